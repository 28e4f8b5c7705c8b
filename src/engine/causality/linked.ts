// A finding as linking sees it, and the tests of time and grade that every link must pass.
import { MINUTE } from "../../base/time.ts";
import type { Pattern } from "../../lang/pattern.ts";
import { publicRole, type Rule } from "../../lang/program.ts";
import { rankClass } from "../../result/rank.ts";
import type { Citation } from "../findings/citations.ts";
import type { Timing } from "../findings/times.ts";
import type { Vertex } from "../model/graph.ts";
import type { Draft } from "../rules/drafts.ts";
import { givesReason, isLogged, type Statement } from "./statements.ts";

export interface Linked extends Draft {
  timing: Timing;
  /** It is young, and a normal activity explains it. */
  isExpected: boolean;
  /** It began before the install finished, so the cluster has worked with it. */
  isSinceInstall: boolean;
  /** Those that are shown as evidence. */
  citations: Citation[];
  statements: Statement[];
  /** Where it lies in the model: what it breaks first. Its causes are looked for from here. */
  seat: Vertex[];
  /** All that it breaks, the seat included. */
  broken: Vertex[];
  /** How it reads in the errors of its victims. */
  signs: Pattern[];
  /** Each with the reason of the link. */
  causes: Map<Linked, string>;
}

/** How sure a link is. Where links would form a circle, the least sure one is left out. */
export const Strength = { shownService: 0, path: 1, evidence: 2, sameObject: 3, stated: 4 } as const;

export interface Candidate {
  cause: Linked;
  symptom: Linked;
  strength: number;
  why: string;
}

/** Conditions flap and are reported late, so a symptom may seem a little older than its cause. */
export const SLACK: number = 30 * MINUTE;

export function gradesFit(cause: Linked, symptom: Linked): boolean {
  if (cause === symptom || rankClass(cause) > rankClass(symptom)) return false;
  // A mere remark explains nothing, but a young fault explains what is as young.
  if (rankClass(cause) === 3 && symptom.ifLasting && !cause.ifLasting) return false;
  if (cause.isExpected && symptom.ifLasting && !symptom.isExpected) return false;
  if (rankClass(cause) === 3 && cause.isSinceInstall && !symptom.isSinceInstall) return false;
  if (symptom.status === "active" && cause.status !== "active") return false;
  return (cause.status === "exposed") === (symptom.status === "exposed");
}

/** A time that is not known neither proves nor refutes. */
export function timesFit({ timing: cause }: Linked, { timing: symptom }: Linked): boolean {
  if (!symptom.onset) return true;
  if (cause.onset?.certain && symptom.onset.at < cause.onset.at - SLACK) return false;
  return !(cause.ended !== null && symptom.onset.exact && symptom.onset.at > cause.ended + SLACK);
}

/** An error in a log, too weak for an alarm. */
export const isLoggedRemark = (finding: Linked): boolean =>
  rankClass(finding) === 3 && !finding.ifLasting && finding.rule.role === "fallback" && isLogged(finding.statements);

/** A logged remark does not show that its pod or node is broken. */
export const mayExplain = (cause: Linked, symptom: Linked): boolean =>
  !isLoggedRemark(cause) && gradesFit(cause, symptom) && timesFit(cause, symptom);

export function ancestorsOf(finding: Linked): Set<Linked> {
  const ancestors = new Set(finding.causes.keys());
  for (const ancestor of ancestors) for (const cause of ancestor.causes.keys()) ancestors.add(cause);
  return ancestors;
}

/** Nothing explains it, and neither its rule nor its error names a cause. */
export function isUnexplained({ rule, causes, statements }: Linked): boolean {
  return causes.size === 0 && isCatchAll(rule) && !givesReason(statements);
}

/** The rule reports that something fails, whatever the reason. */
export const isCatchAll = (rule: Rule): boolean => publicRole(rule) === "symptom";

/** All that the cluster said, for matching. */
export const wordsOf = ({ statements }: Linked): string =>
  statements.map(({ label, text }) => `${label}\n${text}`).join("\n");
