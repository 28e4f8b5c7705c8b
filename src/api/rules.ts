import { UserError } from "../base/user-error.ts";
import type { Program, Rule } from "../lang/program.ts";
import { builtInProgram } from "../packs/built-in.ts";
import { selectRules } from "../packs/select.ts";

export interface LoadRulesOptions {
  /** Rule files or folders, added to the built-in rules. */
  paths?: string[];
  /** Globs of rule ids. */
  only?: string[];
  skip?: string[];
}

export interface RuleInfo {
  id: string;
  title: string;
  /** What it detects. */
  about: string | null;
  /** False if `only` or `skip` leave it out. */
  selected: boolean;
}

/** Compiled rules, which any number of analyses can share. */
export interface RuleSet {
  readonly rules: readonly RuleInfo[];
}

export interface LoadedRules {
  program: Program;
  selected: Rule[];
}

// Kept beside the public object, so that the compiled form stays free to change.
const loaded = new WeakMap<RuleSet, LoadedRules>();

async function withPacks(paths: string[]): Promise<Program> {
  if (paths.length === 0) return builtInProgram();
  const [{ compile }, { readPacks }] = await Promise.all([
    import("../lang/compile.ts"),
    import("../packs/rule-files.ts"),
  ]);
  return compile(readPacks(paths), builtInProgram());
}

/** Throws a UserError that shows every mistake in the rules. */
export async function loadRules({ paths = [], only = [], skip = [] }: LoadRulesOptions = {}): Promise<RuleSet> {
  const program = await withPacks(paths);
  const selected = selectRules(program.rules, only, skip);
  const rules = program.rules.map((rule) => ({
    id: rule.id,
    title: rule.title,
    about: rule.about,
    selected: selected.includes(rule),
  }));
  const ruleSet = { rules };
  loaded.set(ruleSet, { program, selected });
  return ruleSet;
}

export function unwrapRules(ruleSet: RuleSet): LoadedRules {
  const rules = loaded.get(ruleSet);
  if (!rules) throw new UserError("the `rules` option takes what loadRules() returned");
  return rules;
}
