// An analysis under a policy, as every command runs it.
import { type AnalyzeOptions, analyze } from "../api/analyze.ts";
import { loadRules, type RuleSet } from "../api/rules.ts";
import { matchesRule } from "../base/rule-id.ts";
import { UserError } from "../base/user-error.ts";
import { checkOptions, checkRuleGlob } from "../gate/gate.ts";
import type { Result } from "../result/result.ts";
import { applyPolicy } from "./apply-policy.ts";
import type { Policy } from "./options/policy.ts";
import { clearProgress } from "./output/progress.ts";
import { tuneRuntime } from "./startup/tune-runtime.ts";

/** Loads the rules, and checks all that the policy says about them before a long read begins. */
export async function loadPolicyRules({ selection, places, gate }: Policy): Promise<RuleSet> {
  const checkPlaces = ({ rules }: RuleSet): void => {
    for (const [glob, where] of places) checkRuleGlob(glob, where, rules);
  };
  const ruleSet = await loadRules(selection).catch(async (error: unknown) => {
    // If a glob of the config file is at fault, this finds its line.
    if (places.size > 0) checkPlaces(await loadRules({ paths: selection.paths }));
    throw error;
  });
  checkPlaces(ruleSet);
  checkOptions(gate, ruleSet.rules);
  const selected = ruleSet.rules.filter((rule) => rule.selected);
  const idle = [...(gate.failOnRules ?? []), ...(gate.require ?? [])].find(
    (glob) => !selected.some(({ id }) => matchesRule(glob, id)),
  );
  if (idle) throw new UserError(`the gate depends on "${idle}", which --only or --skip leaves out`);
  return ruleSet;
}

export async function analyzeUnder(policy: Policy, inputs: string[], options: AnalyzeOptions): Promise<Result> {
  tuneRuntime();
  try {
    const rules = options.rules ?? (await loadPolicyRules(policy));
    const { severities, grace } = policy;
    const result = await analyze(inputs, { ...options, rules, severities, grace, anonymize: false });
    return await applyPolicy(policy, result);
  } finally {
    clearProgress();
  }
}
