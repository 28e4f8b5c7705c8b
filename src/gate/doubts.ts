// Finding nothing proves a cluster healthy only if there was something to look at, and the rules did look.
import { matchesRule } from "../base/rule-id.ts";
import { NOT_SELECTED, type Result, type RuleOutcome } from "../result/result.ts";
import { someOf } from "./wording.ts";

export interface Demands {
  /** Globs of rules whose findings count, whatever their severity and status. */
  failOnRules?: string[];
  /** Globs of rules that must have had their data. */
  require?: string[];
  /** Judge a damaged or partial input by what it does hold. */
  allowIncomplete?: boolean;
}

/** Why the result cannot show that the cluster is healthy, a clause each. */
export function doubtsAbout(
  result: Result,
  { failOnRules = [], require = [], allowIncomplete = false }: Demands = {},
): string[] {
  const having = (...outcomes: string[]): RuleOutcome[] =>
    result.rules.filter((rule) => outcomes.includes(rule.outcome));
  const failed = having("error").map((rule) => rule.id);
  const [unknown, ...moreUnknown] = having("unknown").filter(({ id }) => require.some((glob) => matchesRule(glob, id)));
  const doubts: string[] = [];
  if (!result.complete && !allowIncomplete) doubts.push(`the input is incomplete (${whatIsMissing(result)})`);
  if (result.cluster.phase === "installing") doubts.push("the install has not finished");
  if (failed.length > 0) doubts.push(`the rule ${someOf(failed)} failed to run`);
  if (unknown) {
    const ids = someOf([unknown, ...moreUnknown].map((rule) => rule.id));
    doubts.push(`the required rule ${ids} could not be checked (${unknown.reason ?? "data is missing"})`);
  }
  const leftOut = [...failOnRules, ...require].filter((glob) =>
    result.rules.every(({ id, reason }) => reason === NOT_SELECTED || !matchesRule(glob, id)),
  );
  if (leftOut.length > 0) doubts.push(`${someOf(leftOut)} was left out of the analysis`);
  if (doubts.length === 0 && having("found", "clear").length === 0) doubts.push("no rule could be checked");
  return doubts;
}

function whatIsMissing({ coverage }: Result): string {
  const core = coverage.missing.filter((missing) => missing.core).map((missing) => missing.what);
  return core.length > 0 ? `missing: ${core.join(", ")}` : "it is cut off or damaged";
}
