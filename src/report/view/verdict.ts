// The first lines of every report: the verdict, and how far to trust it.
import type { Finding, Result, VerdictLevel } from "../../result/result.ts";
import { countOutcome, reasonsForDoubt, verdictOf } from "../../result/verdict.ts";
import { capitalized, clip, counted, listed } from "./words.ts";

export interface VerdictView {
  tone: "critical" | "warning" | "unsure" | "quiet" | "healthy";
  label: string;
  headline: string;
  /** How far to trust it, and what else was seen: a sentence each. */
  remarks: string[];
}

const TONES: Record<VerdictLevel, VerdictView["tone"]> = {
  critical: "critical",
  degraded: "warning",
  inconclusive: "unsure",
  unsettled: "unsure",
  quiet: "quiet",
  healthy: "healthy",
};

const MAX_SENTENCE = 200;
const MAX_ACTIVITIES = 3;

export function verdictView(result: Result): VerdictView {
  const { level, summary } = verdictOf(result);
  const checked = counted(countOutcome(result, "clear", "found"), "rule");
  const unknown = countOutcome(result, "unknown");
  const remarks = [
    ...reasonsForDoubt(result),
    result.coverage.failed && "The collector failed or was interrupted.",
    ...youngFaults(result.findings, level),
    ...alsoSeen(result.findings),
    `${checked} checked; ${unknown > 0 ? `${unknown} unknown for lack of data` : "none lacked data"}.`,
  ].filter((remark) => remark !== false);
  return { tone: TONES[level], label: capitalized(level), headline: clip(summary, MAX_SENTENCE), remarks };
}

function youngFaults(findings: readonly Finding[], level: VerdictLevel): (string | false)[] {
  const young = findings.filter(({ tooNew }) => tooNew);
  if (young.length === 0) return [];
  const expected = young.flatMap(({ expectedDuring }) => expectedDuring ?? []);
  const which =
    expected.length < young.length ? `${expected.length} of them` : young.length === 1 ? "It" : "All of them";
  const during = clip(listed([...new Set(expected)], MAX_ACTIVITIES), MAX_SENTENCE);
  return [
    level !== "unsettled" && `${counted(young.length, "fault is", "faults are")} too new to judge.`,
    expected.length > 0 && `${which} can be normal during ${during}.`,
    level === "unsettled" && "Gather again later, or add --no-grace to judge now.",
  ];
}

function alsoSeen(findings: readonly Finding[]): (string | false)[] {
  const count = (status: string): number =>
    findings.filter((finding) => finding.status === status && finding.severity !== "info").length;
  const [past, exposed] = [count("past"), count("exposed")];
  return [
    past > 0 && `${counted(past, "earlier problem is", "earlier problems are")} over.`,
    exposed > 0 && `The cluster is exposed to ${counted(exposed, "known risk")}.`,
  ];
}
