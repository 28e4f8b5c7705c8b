import type { Command } from "commander";
import { announce } from "../apply-policy.ts";
import { openForCommand } from "../open-input.ts";
import { EXIT_CODES, examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputPaths } from "../options/input-options.ts";
import { once } from "../options/option-values.ts";
import { loadPolicy } from "../options/policy.ts";
import { addGateOptions, addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";
import { addOutputOptions, FLEET_FORMATS, type FleetFlags, planOutputs, writeOutputs } from "../output/destinations.ts";

type Flags = InputFlags & PolicyFlags & FleetFlags & { to: string; graphData?: string };

export function register(program: Command): void {
  const command = program
    .command("upgrade-check")
    .summary("say whether the cluster may be updated")
    .description("Say what stands in the way of an update, and which of its published risks apply.")
    .argument("<input...>", "an archive, a directory, a file, or - for stdin")
    .requiredOption("--to <version>", "the release to update to", once)
    .option("--graph-data <path>", "a folder or archive of openshift/cincinnati-graph-data", once);
  addOutputOptions(command, FLEET_FORMATS);
  addRuleOptions(command);
  addGateOptions(command);
  addInputOptions(command, { logs: false })
    .addHelpText(
      "after",
      examples(
        "upgrade-check must-gather.tar.gz --to 4.19",
        "upgrade-check must-gather.tar.gz --to 4.19.1 --graph-data cincinnati-graph-data -o update.html",
      ),
    )
    .addHelpText("after", EXIT_CODES)
    .action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const { to, graphData } = flags;
  const policy = await loadPolicy({ ...flags, failOn: flags.failOn ?? "warning" });
  const paths = inputPaths(inputs, flags);
  const sources = [...paths, ...policy.sources, ...(graphData ? [graphData] : [])];
  const outputs = planOutputs(flags, FLEET_FORMATS, sources);
  const opened = await openForCommand(inputs, flags, { policy, grace: policy.grace });
  const check = await opened.upgradeCheck({ to, graphData, gate: policy.gate });
  const { renderAnswer } = await import("../../api/render-answer.ts");
  await writeOutputs(outputs, (format, look) =>
    renderAnswer(check, format, { ...look, inputPaths: look.terminal ? paths : undefined }),
  );
  announce(check.gate);
}
