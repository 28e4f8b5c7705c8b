// Folds results into a summary one at a time, keeping only a short row of each. The order in which they come, and so
// the way a batch was sharded, leaves no trace.
import { compareText, groupBy } from "../base/order.ts";
import { counted } from "../base/plural.ts";
import { doubtsAbout } from "../gate/doubts.ts";
import { type Cause, CLUSTER_STATES, type InputRow, type Slice, type Summary } from "../result/fleet.ts";
import { type Finding, type Result, SCHEMA_VERSION, SEVERITIES, STATUSES } from "../result/result.ts";

const LONGEST_DETAIL = 300;

type Hit = Pick<Finding, "rule" | "severity" | "status"> & { row: InputRow };

export class Tally {
  private readonly rows: InputRow[] = [];
  private readonly hits: Hit[] = [];
  private readonly unexplained: string[] = [];
  /** What the gate remarked on every result: a waiver is unused only if no cluster needed it. */
  private remarks: string[] | undefined;

  add(name: string, result: Result): void {
    const serious = result.findings.filter((finding) => finding.severity !== "info");
    const active = serious.filter((finding) => finding.status === "active");
    const [first] = active;
    const [doubt] = doubtsAbout(result);
    const row: InputRow = {
      name,
      state: first ? "broken" : doubt ? "incomplete" : "healthy",
      version: result.cluster.version,
      platform: result.cluster.platform,
      cause: first?.rule ?? null,
      detail: (first?.title ?? doubt)?.slice(0, LONGEST_DETAIL) ?? null,
      gate: result.gate?.verdict ?? null,
    };
    this.rows.push(row);
    const roots = serious.filter((finding) => finding.causedBy.length === 0);
    this.hits.push(...roots.map(({ rule, severity, status }) => ({ rule, severity, status, row })));
    if (first && active.every(isUnexplained(result.findings))) this.unexplained.push(name);
    const remarks = result.gate?.remarks ?? [];
    this.remarks = this.remarks?.filter((remark) => remarks.includes(remark)) ?? remarks;
  }

  addFailure(name: string, error: string): void {
    const detail = error.slice(0, LONGEST_DETAIL);
    this.rows.push({ name, state: "failed", version: null, platform: null, cause: null, detail, gate: null });
  }

  /** `missing` counts inputs of which there is no trace. */
  summary(tool: Result["tool"], missing: number): Summary {
    const inputs = this.rows.toSorted(
      (left, right) =>
        CLUSTER_STATES.indexOf(left.state) - CLUSTER_STATES.indexOf(right.state) ||
        compareText(left.name, right.name) ||
        compareText(JSON.stringify(left), JSON.stringify(right)),
    );
    const inState = (state: string): number => inputs.filter((row) => row.state === state).length;
    const analysed = inputs.filter((row) => row.state !== "failed");
    return {
      schemaVersion: SCHEMA_VERSION,
      kind: "summary",
      tool,
      totals: {
        inputs: inputs.length,
        broken: inState("broken"),
        healthy: inState("healthy"),
        incomplete: inState("incomplete"),
        failed: inState("failed"),
      },
      missing,
      causes: [...groupBy(this.hits, (hit) => hit.rule)]
        .map(([rule, hits]) => causeOf(rule, hits))
        .sort((a, b) => b.active - a.active || b.clusters - a.clusters || compareText(a.rule, b.rule)),
      unexplained: this.unexplained.toSorted(compareText),
      ...slicesOf(analysed),
      inputs,
      gate: analysed.length > 0 && analysed.every((row) => row.gate) ? this.verdict(missing) : null,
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

function isUnexplained(findings: Finding[]): (finding: Finding) => boolean {
  const causes = new Set(findings.filter((finding) => finding.role !== "symptom").map((finding) => finding.id));
  return (finding) => !causes.has(finding.id) && !finding.causedBy.some((id) => causes.has(id));
}

function causeOf(rule: string, hits: Hit[]): Cause {
  const byCluster = groupBy(hits, (hit) => hit.row);
  const worst = [...byCluster.values()].map((own) =>
    STATUSES.find((status) => own.some((hit) => hit.status === status)),
  );
  const inStatus = (status: string): number => worst.filter((each) => each === status).length;
  return {
    rule,
    severity: SEVERITIES.find((severity) => hits.some((hit) => hit.severity === severity)) ?? "info",
    clusters: byCluster.size,
    active: inStatus("active"),
    past: inStatus("past"),
    exposed: inStatus("exposed"),
    ...slicesOf([...byCluster.keys()]),
  };
}

function slicesOf(rows: InputRow[]): Pick<Cause, "versions" | "platforms"> {
  const by = (nameOf: (row: InputRow) => string | null | undefined): Slice[] =>
    [...groupBy(rows, (row) => nameOf(row) ?? "unknown")]
      .map(([name, own]) => ({
        name,
        clusters: own.length,
        broken: own.filter((row) => row.state === "broken").length,
      }))
      .sort((left, right) => right.clusters - left.clusters || compareText(left.name, right.name));
  return { versions: by((row) => /\d+\.\d+/.exec(row.version ?? "")?.[0]), platforms: by((row) => row.platform) };
}
