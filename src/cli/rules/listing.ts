// `rules list` and `rules show`.
import { loadRules, unwrapRules } from "../../api/rules.ts";
import { matchesGlob } from "../../base/glob.ts";
import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import { describeRule } from "../../packs/describe.ts";
import { findRule } from "../../packs/select.ts";
import { renderRuleCatalog, renderRuleList, renderRulePage } from "../../report/rule-catalog.ts";
import type { RuleDescription } from "../../result/rule-description.ts";
import { LISTING_FORMATS, type ListingFlags } from "../commands/rules.ts";
import { loadPolicy } from "../options/policy.ts";
import { planOutputs, writeOutputs } from "../output/destinations.ts";

async function prepare(
  flags: ListingFlags,
): Promise<
  ReturnType<typeof unwrapRules> & { write: (texts: Record<ListingFlags["format"], string>) => Promise<void> }
> {
  const policy = await loadPolicy(flags);
  const outputs = planOutputs(flags, LISTING_FORMATS, policy.sources);
  return {
    ...unwrapRules(await loadRules(policy.selection)),
    write: (texts) => writeOutputs(outputs, (format) => texts[format]),
  };
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export async function list(words: string | undefined, flags: ListingFlags): Promise<void> {
  const { program, selected, write } = await prepare(flags);
  const all = selected.map((rule) => describeRule(program, rule));
  const { area, severity } = flags;
  const areas = new Set(all.map((rule) => rule.area));
  if (area !== undefined && !areas.has(area)) {
    throw new UserError(
      `there is no area "${area}".${didYouMean(area, areas) || ` The areas are ${[...areas].sort().join(", ")}.`}`,
    );
  }
  const mentions = ({ id, title, about }: RuleDescription): boolean =>
    words === undefined ||
    matchesGlob(words, id) ||
    `${id} ${title} ${about ?? ""}`.toLowerCase().includes(words.toLowerCase());
  const rules = all.filter(
    (rule) =>
      mentions(rule) &&
      (area ?? rule.area) === rule.area &&
      (!severity || rule.severities.some((each) => each === severity)),
  );
  await write({ text: renderRuleList(rules), json: asJson(rules), markdown: renderRuleCatalog(rules) });
}

export async function show(id: string, flags: ListingFlags): Promise<void> {
  const { program, write } = await prepare(flags);
  const rule = describeRule(program, findRule(program.rules, id));
  const source = program.sources[rule.file] ?? "";
  await write({
    text: renderRulePage(rule, source),
    json: asJson({ ...rule, source }),
    markdown: renderRuleCatalog([rule]),
  });
}
