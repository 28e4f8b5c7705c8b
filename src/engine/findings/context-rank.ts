// Among findings at info, those first that are likelier to be why someone gathered the cluster.
import { rankClass } from "../../result/rank.ts";
import { isLoggedRemark, type Linked } from "../causality/linked.ts";
import { isLogged } from "../causality/statements.ts";
import { Row } from "../evaluate/values.ts";

enum Context {
  YoungFault,
  Complaint,
  LoggedError,
  Remark,
  OldComplaint,
  Expected,
  OldLoggedError,
}

/** No more lines than this count, and an error of a known class counts as this many more. */
const MANY_LINES = 50;

const namesError = ({ statements }: Linked): boolean => statements.some(({ error }) => error?.meaning && !error.outage);

function contextOf(finding: Linked): Context {
  if (finding.ifLasting) return finding.isExpected ? Context.Expected : Context.YoungFault;
  if (finding.isSinceInstall) return isLogged(finding.statements) ? Context.OldLoggedError : Context.OldComplaint;
  if (finding.rule.role !== "fallback") return Context.Remark;
  return isLoggedRemark(finding) ? Context.LoggedError : Context.Complaint;
}

function weightOf(finding: Linked): number {
  const counts = finding.citations.map(({ source }) => Number(source instanceof Row && source.get("count", () => {})));
  return Math.min(Math.max(0, ...counts), MANY_LINES) + (namesError(finding) ? MANY_LINES : 0);
}

const onsetOf = ({ timing }: Linked): number => timing.onset?.at ?? 0;

/** Zero unless both are active at info. */
export function compareContext(a: Linked, b: Linked): number {
  if (rankClass(a) !== 3 || rankClass(b) !== 3) return 0;
  const context = contextOf(a);
  if (context !== contextOf(b)) return context - contextOf(b);
  if (context === Context.LoggedError) return weightOf(b) - weightOf(a);
  // The later in an install an error began, the less it is part of it.
  if (context === Context.OldLoggedError) return onsetOf(b) - onsetOf(a);
  // The longer a fault lasts, the less a rollout explains it.
  return context === Context.Expected ? onsetOf(a) - onsetOf(b) : 0;
}
