// Puts findings in the order in which an expert would look at them. docs/result-format.md states the order.
import { compareText } from "../../base/order.ts";
import { publicRole, ROLES } from "../../lang/program.ts";
import { rankClass } from "../../result/rank.ts";
import { SEVERITIES } from "../../result/result.ts";
import { ancestorsOf, isUnexplained, type Linked } from "../causality/linked.ts";
import { givesReason } from "../causality/statements.ts";
import { compareContext } from "./context-rank.ts";

interface Reach {
  /** The worst severity of the finding and of what it explains. */
  worst: number;
  /** How many findings lie beneath it, and how many above. */
  explained: number;
  depth: number;
}

const severityOf = (finding: Linked): number => SEVERITIES.indexOf(finding.severity);

/** 0: it names a cause. 1: a known failure, without a reason. 2: only that something fails. */
function vaguenessOf(finding: Linked, { explained }: Reach): number {
  const { rule, statements } = finding;
  if (isUnexplained(finding)) return rule.role === "symptom" && explained > 0 ? 1 : 2;
  return Number(publicRole(rule) === "either" && explained === 0 && !givesReason(statements));
}

/** Each finding with its direct causes, nearest first; causes come before their symptoms. */
export function rankFindings<Finding extends Linked>(findings: Finding[]): { finding: Finding; causes: Finding[] }[] {
  const stats = new Map<Linked, Reach>(
    findings.map((finding) => [finding, { worst: severityOf(finding), explained: 0, depth: 0 }]),
  );
  const statsOf = (finding: Linked): Reach => stats.get(finding) as Reach;
  for (const finding of findings) {
    const ancestors = ancestorsOf(finding);
    statsOf(finding).depth = ancestors.size;
    for (const ancestor of ancestors) {
      const above = statsOf(ancestor);
      above.explained++;
      if (rankClass(finding) === rankClass(ancestor)) above.worst = Math.min(above.worst, severityOf(finding));
    }
  }

  const byImportance = (a: Linked, b: Linked): number =>
    rankClass(a) - rankClass(b) ||
    statsOf(a).worst - statsOf(b).worst ||
    compareContext(a, b) ||
    vaguenessOf(a, statsOf(a)) - vaguenessOf(b, statsOf(b)) ||
    statsOf(b).explained - statsOf(a).explained ||
    ROLES.indexOf(publicRole(a.rule)) - ROLES.indexOf(publicRole(b.rule)) ||
    severityOf(a) - severityOf(b) ||
    (a.timing.onset?.at ?? Number.MAX_SAFE_INTEGER) - (b.timing.onset?.at ?? Number.MAX_SAFE_INTEGER) ||
    compareText(a.rule.id, b.rule.id) ||
    compareText(a.message, b.message);

  const sorted = findings.toSorted(byImportance);
  const symptoms = new Map<Linked, Finding[]>(sorted.map((finding) => [finding, []]));
  for (const finding of sorted) for (const cause of finding.causes.keys()) symptoms.get(cause)?.push(finding);

  // Depth first, so that a tree stays together; a symptom waits until all its causes are placed.
  const position = new Map<Linked, number>();
  const firstRoot = new Map<Linked, number>();
  const ranked: Finding[] = [];
  for (const start of sorted) {
    const pending = [start];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const causes = [...next.causes.keys()];
      if (position.has(next) || rankClass(next) !== rankClass(start) || !causes.every((cause) => position.has(cause)))
        continue;
      firstRoot.set(next, Math.min(ranked.length, ...causes.map((cause) => firstRoot.get(cause) ?? 0)));
      position.set(next, ranked.push(next));
      pending.push(...(symptoms.get(next) ?? []).toReversed());
    }
  }
  const nearestFirst = (a: Linked, b: Linked): number =>
    (firstRoot.get(a) ?? 0) - (firstRoot.get(b) ?? 0) ||
    statsOf(b).depth - statsOf(a).depth ||
    (position.get(a) ?? 0) - (position.get(b) ?? 0);
  return ranked.map((finding) => ({ finding, causes: ([...finding.causes.keys()] as Finding[]).sort(nearestFirst) }));
}
