import type { Command } from "commander";
import { examples } from "../options/help.ts";
import {
  ANSWER_FORMATS,
  addNamespaceOptions,
  addQuestionOptions,
  INPUT_HELP,
  type QuestionFlags,
  scopeOf,
} from "../options/question-options.ts";
import { writeOutputs } from "../output/destinations.ts";

export function register(program: Command): void {
  const command = program
    .command("describe")
    .summary("show one object with its relatives, events, changes and findings")
    .description(
      "Show one object: its state, its findings, its owners, what it needs and what needs it, its changes and its events.",
    )
    .argument("<input>", INPUT_HELP)
    .argument("<kind>", "as `get` takes it, or kind/name")
    .argument("[name]", "the object's name");
  addNamespaceOptions(command).option("--full", "shorten nothing");
  addQuestionOptions(command, ANSWER_FORMATS, true)
    .addHelpText(
      "after",
      examples(
        "describe must-gather.tar.gz co etcd",
        "describe must-gather.tar.gz pod/etcd-master-0 -n openshift-etcd",
      ),
    )
    .action(run);
}

async function run(
  input: string,
  kind: string,
  name: string | undefined,
  flags: QuestionFlags & { full?: boolean },
): Promise<void> {
  const { ask, descriptionText, renderJson, sayGaps } = await import("../ask.ts");
  const { answer, outputs } = await ask(input, flags, ANSWER_FORMATS, (opened) =>
    opened.describe({ kind, name, ...scopeOf(flags) }),
  );
  await writeOutputs(outputs, (format) => (format === "json" ? renderJson(answer) : descriptionText(answer, flags)));
  sayGaps(answer.gaps);
}
