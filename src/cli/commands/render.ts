import type { Command } from "commander";
import { isGate } from "../../gate/gate.ts";
import { FORMATS } from "../../report/render.ts";
import { announce, applyPolicy } from "../apply-policy.ts";
import { examples } from "../options/help.ts";
import { ANONYMIZE_HELP, inputPaths } from "../options/input-options.ts";
import { once } from "../options/option-values.ts";
import { loadPolicy } from "../options/policy.ts";
import { addGateOptions, type PolicyFlags } from "../options/policy-options.ts";
import { planOutputs } from "../output/destinations.ts";
import { addReportOptions, type ReportFlags, writeReports } from "../output/reports.ts";

export function register(program: Command): void {
  const command = program
    .command("render")
    .summary("make any report from a saved result")
    .description("Make any report from a saved result. With gate flags, judge it again.")
    .argument("<result.json>", "a result saved with -o or --format json, or - for stdin");
  addReportOptions(command).option("--anonymize", ANONYMIZE_HELP);
  addGateOptions(command)
    .option("--config <file>", "read the gate's settings from this file", once)
    .addHelpText(
      "after",
      examples(
        "render result.json -o report.html",
        "render result.json --format jira --anonymize",
        "render result.json --fail-on critical",
      ),
    )
    .action(run);
}

async function run(path: string, flags: PolicyFlags & ReportFlags): Promise<void> {
  // A saved result renders the same in every folder, so no config file is read unasked.
  const policy = await loadPolicy({ config: false, ...flags });
  const outputs = planOutputs(flags, FORMATS, [...inputPaths([path], {}), ...policy.sources]);
  const { readResult } = await import("../../result/read-result.ts");
  const result = await applyPolicy(policy, readResult(path));
  await writeReports(result, outputs, flags);
  if (isGate(policy.gate)) announce(result.gate);
}
