import type { Command } from "commander";
import { examples } from "../options/help.ts";
import {
  addNamespaceOptions,
  addQuestionOptions,
  addTimeOptions,
  INPUT_HELP,
  type QuestionFlags,
  scopeOf,
} from "../options/question-options.ts";
import { writeOutputs } from "../output/destinations.ts";
import { sayLine } from "../output/terminal.ts";

const FORMATS = ["text", "json", "yaml"] as const;

interface Flags extends QuestionFlags<(typeof FORMATS)[number]> {
  for?: string;
  types?: string[];
  grep?: string;
  timestamps?: boolean;
  showSource?: boolean;
  headers: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("events")
    .summary("list events, oldest first")
    .description(
      "List events, oldest first. The text folds repeats; JSON and YAML are a List of the Events themselves.",
    )
    .argument("<input>", INPUT_HELP);
  addTimeOptions(addNamespaceOptions(command))
    .option("--for <kind/name>", "only the events about this object; the name can be a glob")
    .option("--types <types>", "Normal, Warning or both", (value, earlier: string[] = []) => [
      ...earlier,
      ...value.split(","),
    ])
    .option("--grep <pattern>", "only those whose reason or message matches this RE2 pattern")
    .option("--timestamps", "show times in place of ages")
    .option("--show-source", "add each event's file and line")
    .option("--no-headers", "leave out the headings");
  addQuestionOptions(command, FORMATS)
    .addHelpText(
      "after",
      examples("events must-gather.tar.gz --types Warning --since 1h", "events must-gather.tar.gz --for node/master-0"),
    )
    .action(run);
}

async function run(input: string, flags: Flags): Promise<void> {
  const { ask, eventsText, listOf, printable, refuseIfUnknown, renderJson, sayGaps, toYaml } = await import(
    "../ask.ts"
  );
  const scope = scopeOf(flags);
  const { answer, outputs } = await ask(input, flags, FORMATS, (opened, { stdout, files }) => {
    const objects = stdout !== "text" || files.some(({ format }) => format !== "text");
    return opened.events({ ...scope, for: flags.for, types: flags.types, grep: flags.grep, objects });
  });
  refuseIfUnknown(answer.groups.length, answer.gaps);
  await writeOutputs(outputs, async (format) => {
    if (format === "text")
      return eventsText(answer, { ...flags, noHeaders: !flags.headers, withNamespace: !scope.namespace });
    return format === "json" ? renderJson(listOf(answer.objects)) : printable(await toYaml(listOf(answer.objects)));
  });
  if (answer.groups.length === 0) sayLine("No events found.");
  sayGaps(answer.gaps);
}
