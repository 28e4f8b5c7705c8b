import type { Command } from "commander";
import { openForCommand } from "../open-input.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { addRuleOptions } from "../options/policy-options.ts";
import { addTimeOptions, type QuestionFlags, scopeOf } from "../options/question-options.ts";
import { addOutputOptions, planOutputs, writeOutputs } from "../output/destinations.ts";
import { clearProgress } from "../output/progress.ts";

const FORMATS = ["text", "markdown", "html", "json", "jira"] as const;

interface Flags extends QuestionFlags<(typeof FORMATS)[number]> {
  object?: string;
  full?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("timeline")
    .description("show what happened, in order")
    .argument("<input...>", "the parts of one cluster's data, or a saved result");
  addTimeOptions(command).option(
    "--object <glob>",
    "only what happened to these objects, as name, kind/name or namespace/name",
  );
  addOutputOptions(command, FORMATS).option("--full", "shorten nothing");
  addRuleOptions(command);
  addInputOptions(command)
    .addHelpText(
      "after",
      examples("timeline must-gather.tar.gz --since 2h", "timeline result.json --object '*master-0' -o timeline.md"),
    )
    .action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const policy = await loadPolicy(flags);
  const outputs = planOutputs(flags, FORMATS, [...inputPaths(inputs, flags), ...policy.sources]);
  const { isSaved, resultOf } = await import("../saved-or-fresh.ts");
  const { since, until } = scopeOf(flags);
  const question = { since, until, object: flags.object, full: flags.full };
  const shown = isSaved(inputs)
    ? (await import("../../api/timeline.ts")).timeline(await resultOf(inputs, policy, {}), question)
    : await (await openForCommand(inputs, flags, { policy })).timeline(question).finally(clearProgress);
  await writeOutputs(outputs, shown.render);
}
