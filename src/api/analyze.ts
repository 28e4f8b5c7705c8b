import type { Input } from "../archive/entry.ts";
import { collect } from "../collect/collect.ts";
import { explain } from "../engine/rules/explain.ts";
import { findRule } from "../packs/select.ts";
import type { Result, Severity } from "../result/result.ts";
import { analysisPlan, analyzeFacts } from "./analysis.ts";
import { collectOptionsOf, type InputOptions } from "./input-options.ts";
import { loadRules, type RuleSet, unwrapRules } from "./rules.ts";

export interface AnalyzeOptions extends InputOptions {
  /** From `loadRules`. The default is every built-in rule. */
  rules?: RuleSet;
  /** Overrides, by a glob of rule ids; the last that fits wins. */
  severities?: Record<string, Severity>;
  /** False judges faults however young they are, as `--no-grace` does. */
  grace?: boolean;
  /** Says how many rows survived each clause of one rule. */
  explain?: { rule: string; write: (text: string) => void };
}

/** Several inputs are parts of one cluster's data. Throws a UserError if they cannot be analyzed. */
export async function analyze(inputs: Input | Input[], options: AnalyzeOptions = {}): Promise<Result> {
  const { program, selected } = unwrapRules(options.rules ?? (await loadRules()));
  const explained = options.explain && findRule(program.rules, options.explain.rule);
  const facts = await collect([inputs].flat(), analysisPlan({ program, selected }), collectOptionsOf(options));
  const { result, runs } = analyzeFacts({ program, selected }, facts, options);
  const run = runs.find(({ rule }) => rule === explained);
  if (run) options.explain?.write(explain(run, program.sources[run.rule.file] ?? ""));
  return options.anonymize ? (await import("../redact/anonymize.ts")).anonymize(result) : result;
}
