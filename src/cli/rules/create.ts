import { existsSync } from "node:fs";
import { qualifiedId } from "../../base/rule-id.ts";
import { UserError } from "../../base/user-error.ts";
import { isRuleId } from "../../lang/compile.ts";
import { isBuiltInPath } from "../../packs/rule-files.ts";
import { STARTER_TESTS, starterRule } from "../../rule-tests/starter.ts";
import { print } from "../output/terminal.ts";
import { writeFiles } from "../output/write-files.ts";

export async function create(written: string): Promise<void> {
  if (!isRuleId(written))
    throw new UserError(`"${written}" is no rule id. Use lower-case words and dashes, such as team/pool-exhausted.`);
  const id = isBuiltInPath(".") ? written : qualifiedId(written);
  const name = written.slice(written.indexOf("/") + 1);
  const files = [
    { path: `${name}.rule`, text: starterRule(id) },
    { path: `${name}.test.yaml`, text: STARTER_TESTS },
  ];
  const existing = files.find(({ path }) => existsSync(path));
  if (existing) throw new UserError(`${existing.path} is already there. Choose another id, or remove it.`);
  await writeFiles(files);
  await print(`Wrote ${name}.rule and ${name}.test.yaml, for the rule ${id}. Next:
  must-analyze rules test ${name}.rule
  must-analyze must-gather.tar.gz --rules ${name}.rule --explain ${id}
`);
}
