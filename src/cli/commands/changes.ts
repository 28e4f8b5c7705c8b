import type { Command } from "commander";
import { thousands } from "../../base/plural.ts";
import { examples } from "../options/help.ts";
import {
  ANSWER_FORMATS,
  addNamespaceOptions,
  addQuestionOptions,
  addTimeOptions,
  INPUT_HELP,
  type QuestionFlags,
  scopeOf,
} from "../options/question-options.ts";
import { writeOutputs } from "../output/destinations.ts";
import { sayLine } from "../output/terminal.ts";

/** Without a start time, the text shows only the latest. */
const LATEST = 100;

interface Flags extends QuestionFlags {
  object?: string;
  actor?: string;
  full?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("changes")
    .summary("show who changed what, and when")
    .description("Show who changed what and when, with the difference between revisions where both were collected.")
    .argument("<input>", INPUT_HELP);
  addTimeOptions(addNamespaceOptions(command))
    .option("--object <glob>", "only the changes of these objects, as name, kind/name or namespace/name")
    .option("--actor <glob>", "only the changes that these programs or users made")
    .option("--full", "shorten nothing");
  addQuestionOptions(command, ANSWER_FORMATS)
    .addHelpText(
      "after",
      examples(
        "changes must-gather.tar.gz --since 10m",
        "changes must-gather.tar.gz --object 'deploy/router-*' --full",
      ),
    )
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const { ask, changesText, renderJson, sayGaps } = await import("../ask.ts");
  const question = { ...scopeOf(flags), object: flags.object, actor: flags.actor };
  const { answer, outputs } = await ask(input, flags, ANSWER_FORMATS, (opened, { stdout, files }) => {
    const wantsAll = flags.full || question.since !== undefined || stdout === "json" || files.length > 0;
    return opened.changes({ ...question, limit: wantsAll ? undefined : LATEST });
  });
  const { changes, total, gaps } = answer;
  await writeOutputs(outputs, (format) => (format === "json" ? renderJson(answer) : changesText(changes, flags)));
  if (total === 0) sayLine("No changes found.");
  if (changes.length < total)
    sayLine(`These are the latest ${LATEST} of ${thousands(total)} changes. Add --since or --full for more.`);
  sayGaps(gaps);
}
