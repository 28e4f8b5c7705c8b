// `rules new`: an example to change, or a draft from an input.
import { existsSync } from "node:fs";
import type { DraftSource, RuleDraft } from "../../api/draft-rule.ts";
import { counted } from "../../base/plural.ts";
import { qualifiedId } from "../../base/rule-id.ts";
import { UserError } from "../../base/user-error.ts";
import { isRuleId } from "../../lang/compile.ts";
import { isBuiltInPath } from "../../packs/rule-files.ts";
import { printable } from "../../report/escape.ts";
import { STARTER_TESTS, starterRule } from "../../rule-tests/starter.ts";
import type { NewRuleFlags } from "../commands/rules.ts";
import { openOptionsOf } from "../open-input.ts";
import { inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { print } from "../output/terminal.ts";
import { writeFiles } from "../output/write-files.ts";

const MOST_SHOWN = 3;

function sourceOf({ from, finding, lead, pattern, logs, journal }: NewRuleFlags): DraftSource {
  if (!from && (finding ?? lead ?? pattern) !== undefined)
    throw new UserError("--finding, --lead and --pattern choose from an input. Name it with --from.");
  if (pattern !== undefined) return { pattern, logs, journal };
  if ((logs ?? journal) !== undefined) throw new UserError("--logs and --journal say where to look for --pattern");
  return { finding: finding ?? "1", lead };
}

async function draftFrom(inputs: string[], id: string, source: DraftSource, flags: NewRuleFlags): Promise<RuleDraft> {
  inputPaths(inputs, flags);
  const options = await openOptionsOf(flags, await loadPolicy(flags));
  return (await import("../../api/draft-rule.ts")).draftRule(id, inputs, source, options);
}

function describe({ origin, messages, explains }: RuleDraft): string {
  const beneath = explains > 0 ? `, with ${counted(explains, "other finding")} beneath` : "";
  const lines = [
    `It was drafted from ${origin}, and its tests pass.`,
    `On this input it gives ${counted(messages.length, "finding")}${beneath}:`,
    ...messages.slice(0, MOST_SHOWN).map((message) => `  ${message}`),
    ...(messages.length > MOST_SHOWN ? ["  …"] : []),
    "Write its title and advice, and check that it finds nothing on a healthy cluster.",
  ];
  return `\n${printable(lines.join("\n"))}\n`;
}

export async function create(written: string, flags: NewRuleFlags): Promise<void> {
  if (!isRuleId(written))
    throw new UserError(`"${written}" is no rule id. Use lower-case words and dashes, such as team/pool-exhausted.`);
  const source = sourceOf(flags);
  const id = isBuiltInPath(".") ? written : qualifiedId(written);
  const name = written.slice(written.indexOf("/") + 1);
  const [ruleFile, testFile] = [`${name}.rule`, `${name}.test.yaml`];
  const existing = [ruleFile, testFile].find((path) => existsSync(path));
  if (existing) throw new UserError(`${existing} is already there. Choose another id, or remove it.`);
  const draft = flags.from && (await draftFrom(flags.from, id, source, flags));
  await writeFiles([
    { path: ruleFile, text: draft?.rule ?? starterRule(id) },
    { path: testFile, text: draft?.tests ?? STARTER_TESTS },
  ]);
  await print(`Wrote ${ruleFile} and ${testFile}, for the rule ${id}.${draft ? describe(draft) : " "}Next:
  must-analyze rules test ${ruleFile}
  must-analyze must-gather.tar.gz --rules ${ruleFile} --explain ${id}
`);
}
