import type { Command } from "commander";
import type { BatchFlags, Shard } from "../batch/plan.ts";
import { EXIT_CODES, examples } from "../options/help.ts";
import { addInputOptions } from "../options/input-options.ts";
import { invalid, once, timeLimit, wholeNumber } from "../options/option-values.ts";
import { addGateOptions, addRuleOptions } from "../options/policy-options.ts";
import { addOutputOptions, FLEET_FORMATS } from "../output/destinations.ts";

const WORKER_COMMAND = "batch-worker";

export function register(program: Command, script: string): void {
  const command = program
    .command("batch")
    .summary("analyze many clusters: a result and a report each, plus a summary")
    .description(
      "Analyze each input as a cluster of its own: a result and a report each, plus a summary. A rerun resumes.",
    )
    .argument("[input...]", "archives, directories or files")
    .requiredOption("--out <dir>", "the folder for the results", once)
    .option("--from <file>", "also take inputs from this file, one a line; - for stdin", once)
    .option("-j, --jobs <n>", "how many to analyze at once (default: one for each core, at most 8)", wholeNumber)
    .option("--timeout <time>", "give up on an input after this long, such as 10m", timeLimit)
    .option("--no-reports", "write no HTML report for each input")
    .option("--shard <i/n>", "take only share i of n of the inputs; i counts from 0", shard);
  addOutputOptions(command, FLEET_FORMATS);
  addRuleOptions(command);
  addGateOptions(command);
  addInputOptions(command, { logs: false })
    .addHelpText(
      "after",
      examples(
        "batch gathers/*.tar.gz --out results",
        "batch --from inputs.txt --out results --shard 3/20 --fail-on critical",
      ),
    )
    .addHelpText("after", EXIT_CODES)
    .action(async (inputs: string[], flags: BatchFlags) => {
      await (await import("../batch/run-batch.ts")).runBatch(inputs, flags, { script, args: [WORKER_COMMAND] });
    });
  program.command(WORKER_COMMAND, { hidden: true }).action(async () => (await import("../batch/worker.ts")).serve());
}

function shard(value: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(value) ?? [];
  if (!(Number(index) < Number(count))) invalid("Give i/n with i from 0 to n-1: the shards of 3 are 0/3, 1/3 and 2/3.");
  return { index: Number(index), count: Number(count) };
}
