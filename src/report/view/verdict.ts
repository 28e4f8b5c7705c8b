// The first line of every report. It calls a cluster healthy only when the data can vouch for that.
import type { Finding, Outcome, Result } from "../../result/result.ts";
import { counted } from "./words.ts";

export interface Verdict {
  tone: "critical" | "warning" | "unsure" | "quiet" | "healthy";
  label: string;
  headline: string;
  /** How far to trust it, and what else was seen: a sentence each. */
  remarks: string[];
}

export function isProblem(finding: Finding): boolean {
  return finding.status === "active" && finding.severity !== "info";
}

export function countOutcome(result: Result, outcome: Outcome): number {
  return result.rules.filter((rule) => rule.outcome === outcome).length;
}

/** `causes` is the number of trees that hold a problem. */
export function verdictOf(result: Result, causes: number): Verdict {
  const problems = result.findings.filter(isProblem);
  const checked = countOutcome(result, "clear") + countOutcome(result, "found");
  const unknown = countOutcome(result, "unknown");
  const doubts = doubtsOf(result, checked);
  const remarks = [
    ...doubts,
    ...(result.coverage.failed ? ["The collector failed or was interrupted."] : []),
    ...alsoSeen(result.findings),
    unknown > 0
      ? `${counted(checked, "rule")} checked; ${unknown} unknown for lack of data.`
      : `${counted(checked, "rule")} checked; none lacked data.`,
  ];
  if (problems.length > 0) {
    const traced = causes < problems.length ? `, traced to ${counted(causes, "root cause")}` : "";
    const headline = `${counted(problems.length, "active problem")}${traced}`;
    return problems.some((finding) => finding.severity === "critical")
      ? { tone: "critical", label: "Critical", headline, remarks }
      : { tone: "warning", label: "Degraded", headline, remarks };
  }
  if (doubts.length > 0) {
    const headline = "No active problem found, but this data cannot vouch for the cluster";
    return { tone: "unsure", label: "Inconclusive", headline, remarks };
  }
  if (checked * 2 <= result.rules.length || result.coverage.failed) {
    return { tone: "quiet", label: "Quiet", headline: "No active problem in what could be checked", remarks };
  }
  return { tone: "healthy", label: "Healthy", headline: "No active problem found", remarks };
}

function doubtsOf(result: Result, checked: number): string[] {
  const failed = countOutcome(result, "error");
  const lacksCore = result.coverage.missing.some((gap) => gap.core);
  return [
    !result.complete && `The input is incomplete: ${lacksCore ? "core data is missing" : "it is cut off or damaged"}.`,
    failed > 0 && `${counted(failed, "rule")} failed to run.`,
    result.cluster.phase === "installing" && "The install has not finished.",
    checked === 0 && "No rule could be checked.",
  ].filter((doubt) => doubt !== false);
}

function alsoSeen(findings: readonly Finding[]): string[] {
  const count = (status: string): number =>
    findings.filter((finding) => finding.status === status && finding.severity !== "info").length;
  const [past, exposed] = [count("past"), count("exposed")];
  return [
    past > 0 && `${counted(past, "earlier problem is", "earlier problems are")} over.`,
    exposed > 0 && `The cluster is exposed to ${counted(exposed, "known risk")}.`,
  ].filter((remark) => remark !== false);
}
