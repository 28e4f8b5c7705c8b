// The result in a word and a sentence. It calls a cluster healthy only when the data is enough to tell.
import { groupBy } from "../base/order.ts";
import { counted } from "../base/plural.ts";
import type { Finding, Outcome, Result, Verdict } from "./result.ts";

export function isProblem(finding: Pick<Finding, "status" | "severity">): boolean {
  return finding.status === "active" && finding.severity !== "info";
}

export function countOutcome(result: Pick<Result, "rules">, ...outcomes: Outcome[]): number {
  return result.rules.filter((rule) => outcomes.includes(rule.outcome)).length;
}

/** The saved verdict. A result of the first release has none, and is judged here. */
export function verdictOf(result: Result): Verdict {
  return result.verdict ?? judge(result);
}

/** The result with its verdict, placed near the top, where a reader of the JSON looks first. */
export function withVerdict(result: Result): Result {
  const { schemaVersion, tool, inputs, complete, verdict: _earlier, ...rest } = result;
  return { schemaVersion, tool, inputs, complete, verdict: judge(result), ...rest };
}

function judge(result: Result): Verdict {
  const problems = result.findings.filter(isProblem);
  if (problems.length > 0) {
    const level = problems.some(({ severity }) => severity === "critical") ? "critical" : "degraded";
    return { level, summary: summaryOfProblems(problems) };
  }
  if (reasonsForDoubt(result).length > 0) {
    return { level: "inconclusive", summary: "No active problem found, but this data is not enough to be sure" };
  }
  const young = result.findings.filter(({ tooNew }) => tooNew).length;
  if (young > 0) {
    return { level: "unsettled", summary: `${counted(young, "fault is", "faults are")} too new to judge` };
  }
  if (countOutcome(result, "clear", "found") * 2 <= result.rules.length || result.coverage.failed) {
    return { level: "quiet", summary: "No active problem in what could be checked" };
  }
  return { level: "healthy", summary: "No active problem found" };
}

/** Why finding nothing would not show that the cluster is healthy: a sentence each. */
export function reasonsForDoubt(result: Result): string[] {
  const failed = countOutcome(result, "error");
  const lacksCore = result.coverage.missing.some((gap) => gap.core);
  return [
    !result.complete && `The input is incomplete: ${lacksCore ? "core data is missing" : "it is cut off or damaged"}.`,
    failed > 0 && `${counted(failed, "rule")} failed to run.`,
    result.cluster.phase === "installing" && "The install has not finished.",
    countOutcome(result, "clear", "found") === 0 && "No rule could be checked.",
  ].filter((doubt) => doubt !== false);
}

/** The problems that no other problem explains. */
export function rootsAmong(problems: readonly Finding[]): Finding[] {
  const ids = new Set(problems.map(({ id }) => id));
  return problems.filter(({ causedBy }) => !causedBy.some((id) => ids.has(id)));
}

function summaryOfProblems(problems: readonly Finding[]): string {
  const all = counted(problems.length, "active problem");
  const roots = rootsAmong(problems);
  const causes = roots.filter(({ unexplained }) => !unexplained);
  if (causes.length === 0) return `${all}; the cause was not identified`;
  const traced = `traced to ${counted(causes.length, "root cause")}`;
  if (causes.length === roots.length) return causes.length < problems.length ? `${all}, ${traced}` : all;
  const explained = countBeneath(causes, problems);
  return `${all}: ${counted(explained, "is", "are")} ${traced}, and the cause of the rest was not identified`;
}

/** The causes themselves count too. */
function countBeneath(causes: readonly Finding[], problems: readonly Finding[]): number {
  const links = problems.flatMap((symptom) => symptom.causedBy.map((cause) => ({ cause, symptom })));
  const byCause = groupBy(links, ({ cause }) => cause);
  const reached = new Set(causes);
  for (const { id } of reached) for (const { symptom } of byCause.get(id) ?? []) reached.add(symptom);
  return reached.size;
}
