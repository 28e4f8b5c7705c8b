// Folds results into a summary one at a time, keeping only a short row of each. The order in which they come, and so
// the way a batch was sharded, leaves no trace.
import { compareText } from "../base/order.ts";
import { counted } from "../base/plural.ts";
import { doubtsAbout } from "../gate/doubts.ts";
import { CLUSTER_STATES, type ClusterState, type InputRow, type Summary } from "../result/fleet.ts";
import { asksForAction } from "../result/overview.ts";
import { type Finding, type Result, SCHEMA_VERSION, VERDICT_LEVELS, type VerdictLevel } from "../result/result.ts";
import { isProblem, rootsAmong, verdictOf } from "../result/verdict.ts";
import { causesOf, type Hit, slicesOf } from "./causes.ts";

const LONGEST_DETAIL = 300;

const STATES: Record<VerdictLevel, ClusterState> = {
  critical: "broken",
  degraded: "broken",
  inconclusive: "incomplete",
  unsettled: "unsettled",
  quiet: "quiet",
  healthy: "healthy",
};

export class Tally {
  private readonly rows: InputRow[] = [];
  private readonly hits: Hit[] = [];
  private readonly unexplained: string[] = [];
  /** What the gate remarked on every result: a waiver is unused only if no cluster needed it. */
  private remarks: string[] | undefined;

  add(name: string, result: Result): void {
    const problems = result.findings.filter(isProblem);
    const [first] = problems;
    const { level, summary } = verdictOf(result);
    const young = level === "unsettled" ? result.findings.find(({ tooNew }) => tooNew) : undefined;
    const detail =
      (first ?? young)?.title ??
      doubtsAbout(result)[0] ??
      uncountedIn(result) ??
      (level === "healthy" ? null : summary);
    const row: InputRow = {
      name,
      cluster: result.cluster.name,
      state: STATES[level],
      verdict: level,
      version: result.cluster.version,
      platform: result.cluster.platform,
      cause: first?.rule ?? null,
      detail: detail?.slice(0, LONGEST_DETAIL) ?? null,
      gate: result.gate?.verdict ?? null,
    };
    this.rows.push(row);
    const titles = new Map(result.rules.map(({ id, title }) => [id, title]));
    const roots = result.findings.filter(({ severity, causedBy }) => severity !== "info" && causedBy.length === 0);
    // Like hits are kept once, so that a flood of findings takes no room here.
    const hits = roots.map((root): Hit => {
      const { rule, severity, status } = root;
      return { rule, title: titles.get(rule) ?? root.title, severity, status, unexplained: isUnexplained(root), row };
    });
    this.hits.push(
      ...new Map(hits.map((hit) => [`${hit.rule} ${hit.severity} ${hit.status} ${hit.unexplained}`, hit])).values(),
    );
    if (first && rootsAmong(problems).every(isUnexplained)) this.unexplained.push(name);
    const remarks = result.gate?.remarks ?? [];
    this.remarks = this.remarks?.filter((remark) => remarks.includes(remark)) ?? remarks;
  }

  addFailure(name: string, error: string): void {
    const detail = error.slice(0, LONGEST_DETAIL);
    this.rows.push({
      name,
      cluster: null,
      state: "failed",
      verdict: null,
      version: null,
      platform: null,
      cause: null,
      detail,
      gate: null,
    });
  }

  /** `missing` counts inputs of which there is no trace. */
  summary(tool: Result["tool"], missing: number): Summary {
    const inputs = this.rows.toSorted(
      (left, right) =>
        CLUSTER_STATES.indexOf(left.state) - CLUSTER_STATES.indexOf(right.state) ||
        Number(right.verdict === "critical") - Number(left.verdict === "critical") ||
        compareText(left.name, right.name) ||
        compareText(JSON.stringify(left), JSON.stringify(right)),
    );
    const inState = (state: string): number => inputs.filter((row) => row.state === state).length;
    const analyzed = inputs.filter((row) => row.state !== "failed");
    const slices = slicesOf(analyzed);
    return {
      schemaVersion: SCHEMA_VERSION,
      kind: "summary",
      tool,
      totals: {
        inputs: inputs.length,
        broken: inState("broken"),
        healthy: inState("healthy"),
        unsettled: inState("unsettled"),
        quiet: inState("quiet"),
        incomplete: inState("incomplete"),
        failed: inState("failed"),
      },
      verdicts: Object.fromEntries(
        VERDICT_LEVELS.map((level) => [level, inputs.filter(({ verdict }) => verdict === level).length]),
      ) as Summary["verdicts"],
      missing,
      causes: causesOf(this.hits, slices),
      unexplained: this.unexplained.toSorted(compareText),
      ...slices,
      inputs,
      gate: analyzed.length > 0 && analyzed.every((row) => row.gate) ? this.verdict(missing) : null,
    };
  }

  private verdict(missing: number): Summary["gate"] {
    const having = (verdict: InputRow["gate"]): number => this.rows.filter((row) => row.gate === verdict).length;
    const tallies = {
      failed: having("failed"),
      inconclusive: having("inconclusive"),
      unreadable: having(null),
      missing,
    };
    const parts = Object.entries({ ...tallies, passed: having("passed") }).filter(([, number]) => number > 0);
    const total = counted(this.rows.length + missing, "input");
    const told = {
      reason: `Of ${total}: ${parts.map(([what, number]) => `${number} ${what}`).join(", ")}.`,
      remarks: this.remarks ?? [],
    };
    if (tallies.failed > 0) return { verdict: "failed", exitCode: 1, ...told };
    if (Object.values(tallies).some((number) => number > 0)) return { verdict: "inconclusive", exitCode: 3, ...told };
    return { verdict: "passed", exitCode: 0, ...told };
  }
}

function uncountedIn({ overview: { alerts, totals } }: Result): string | null {
  const firing = alerts.filter(asksForAction).length;
  const seen = [
    firing > 0 && `${counted(firing, "alert is", "alerts are")} firing`,
    totals.pods && `${counted(totals.pods, "pod is", "pods are")} not ready`,
  ].filter(Boolean);
  return seen.length > 0 ? `No active problem, but ${seen.join(" and ")}` : null;
}

/** Results of the first release say so only through the role of the rule. */
function isUnexplained({ unexplained, role }: Finding): boolean {
  return unexplained === true || role === "symptom";
}
