import type { Command } from "commander";
import { TOPICS, type Topic } from "../../result/glance.ts";
import { examples } from "../options/help.ts";
import { addQuestionOptions, INPUT_HELP, type QuestionFlags } from "../options/question-options.ts";
import { FLEET_FORMATS, writeOutputs } from "../output/destinations.ts";

export function register(program: Command): void {
  const command = program
    .command("overview")
    .summary("show the cluster at a glance")
    .description("Show what the cluster is: a page with a little of each topic, or one topic in depth.")
    .argument("<input>", INPUT_HELP)
    .argument("[topic]", TOPICS.join(", "));
  addQuestionOptions(command, FLEET_FORMATS)
    .addHelpText(
      "after",
      examples(
        "overview must-gather.tar.gz",
        "overview must-gather.tar.gz certificates --format markdown",
        "overview must-gather.tar.gz api --with audit-logs.tar.gz",
      ),
    )
    .action(run);
}

async function run(
  input: string,
  topic: Topic | undefined,
  flags: QuestionFlags<(typeof FLEET_FORMATS)[number]>,
): Promise<void> {
  const [{ ask }, { renderAnswer }] = await Promise.all([import("../ask.ts"), import("../../api/render-answer.ts")]);
  const { answer, outputs } = await ask(input, flags, FLEET_FORMATS, (opened) => opened.overview({ topic }));
  await writeOutputs(outputs, (format, look) => renderAnswer(answer, format, look));
}
