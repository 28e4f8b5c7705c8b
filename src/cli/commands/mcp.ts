import type { Command } from "commander";
import { UserError } from "../../base/user-error.ts";
import { openOptionsOf } from "../open-input.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";

export function register(program: Command): void {
  const command = program
    .command("mcp")
    .summary("serve inputs to an assistant, over the Model Context Protocol")
    .description(
      "Serve these inputs, and no others, over the Model Context Protocol on stdio. Answers are read-only and redacted.",
    )
    .argument("<input...>", "archives, directories or files; each is a cluster of its own")
    .option(
      "--graph-data <path>",
      "for the upgrade_check tool: a folder or archive of openshift/cincinnati-graph-data",
    );
  addInputOptions(addRuleOptions(command), { logs: false })
    .addHelpText("after", examples("mcp must-gather.tar.gz", "mcp before.tar.gz after.tar.gz --anonymize"))
    .action(run);
}

async function run(inputs: string[], flags: InputFlags & PolicyFlags & { graphData?: string }): Promise<void> {
  if (inputs.some((input) => input === "-" || input === "/dev/stdin"))
    throw new UserError("stdin carries the protocol, so it cannot be an input");
  const options = await openOptionsOf(flags, await loadPolicy(flags));
  await (await import("../../mcp/server.ts")).serve(inputPaths(inputs, flags), {
    ...options,
    graphData: flags.graphData,
  });
}
