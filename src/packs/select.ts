import { matchesRule } from "../base/rule-id.ts";
import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import type { Rule } from "../lang/program.ts";

/** A glob that fits no rule is an error: a typo must not quietly switch a check off. */
export function selectRules(rules: Rule[], only: string[], skip: string[]): Rule[] {
  const fitting = (globs: string[], flag: string): Set<Rule> =>
    new Set(
      globs.flatMap((glob) => {
        const fits = rules.filter((rule) => matchesRule(glob, rule.id));
        if (fits.length === 0) throw new UserError(`${flag} "${glob}" matches no rule.${suggestRule(glob, rules)}`);
        return fits;
      }),
    );
  const [wanted, unwanted] = [fitting(only, "--only"), fitting(skip, "--skip")];
  const selected = rules.filter((rule) => (only.length === 0 || wanted.has(rule)) && !unwanted.has(rule));
  if (selected.length === 0) throw new UserError("--only and --skip leave no rule to run");
  return selected;
}

function suggestRule(text: string, rules: Rule[]): string {
  const ids = rules.map((rule) => rule.id);
  const qualified = ids.find((id) => id.endsWith(`/${text}`));
  return qualified
    ? ` Did you mean "${qualified}"?`
    : didYouMean(text, ids) || " `must-analyze rules list` shows them all.";
}

/** A user's rule is found without its pack part too, where that leaves no doubt. */
export function findRule(rules: Rule[], id: string): Rule {
  const [short, another] = rules.filter((rule) => rule.id.endsWith(`/${id}`));
  const rule = rules.find((each) => each.id === id) ?? (another ? undefined : short);
  if (!rule) throw new UserError(`there is no rule "${id}".${suggestRule(id, rules)}`);
  return rule;
}
