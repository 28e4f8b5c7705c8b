import type { Command } from "commander";
import { UserError } from "../../base/user-error.ts";
import { isGate } from "../../gate/gate.ts";
import { announce } from "../apply-policy.ts";
import { EXIT_CODES, examples } from "../options/help.ts";
import { loadPolicy } from "../options/policy.ts";
import { addConfigOptions, addGateOptions, type PolicyFlags } from "../options/policy-options.ts";
import { addOutputOptions, FLEET_FORMATS, type FleetFlags, planOutputs } from "../output/destinations.ts";

export function register(program: Command): void {
  const command = program
    .command("summarize")
    .description("fold saved results into one summary: which causes hit how many clusters")
    .argument("<dir...>", "folders of results, searched at any depth, or single results");
  addOutputOptions(command, FLEET_FORMATS).option("--anonymize", "name no input, path or cluster");
  addConfigOptions(addGateOptions(command))
    .addHelpText("after", examples("summarize results/ -o fleet.html", "summarize shard-*/ --fail-on critical"))
    .addHelpText("after", EXIT_CODES)
    .action(run);
}

async function run(folders: string[], flags: PolicyFlags & FleetFlags): Promise<void> {
  const policy = await loadPolicy(flags);
  const { findRecords } = await import("../batch/find-records.ts");
  const { summarizeRecords } = await import("../batch/summarize-records.ts");
  const { writeSummary } = await import("../batch/write-summary.ts");
  const { records, manifests } = findRecords(folders);
  const outputs = planOutputs(flags, FLEET_FORMATS, [...records, ...manifests, ...policy.sources]);
  const { summary, reports } = summarizeRecords(records, manifests, policy);
  if (summary.totals.inputs === summary.totals.failed) {
    const why = summary.inputs[0]?.detail ?? "Write some with: must-analyze batch <input>... --out <dir>";
    throw new UserError(`there is no usable result in ${folders.join(", ")}. ${why}`);
  }
  await writeSummary({ summary, reports }, outputs);
  if (isGate(policy.gate)) announce(summary.gate);
}
