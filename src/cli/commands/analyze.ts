import type { Command } from "commander";
import { UserError } from "../../base/user-error.ts";
import { FORMATS } from "../../report/render.ts";
import { announce } from "../apply-policy.ts";
import { EXIT_CODES, examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputOptions, inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { addGateOptions, addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";
import { planOutputs } from "../output/destinations.ts";
import { addReportOptions, type ReportFlags, writeReports } from "../output/reports.ts";
import { say } from "../output/terminal.ts";

type Flags = InputFlags & PolicyFlags & ReportFlags & { explain?: string };

export function register(program: Command): void {
  const command = program
    .command("analyze", { isDefault: true })
    .summary("name what broke in a cluster, and show the proof (the default)")
    .description("Name what broke in a cluster, and show the proof. Several inputs are parts of one cluster's data.")
    .argument("[input...]", "an archive, a directory, a file, or - for stdin");
  addReportOptions(command);
  addRuleOptions(command).option("--explain <id>", "show on stderr, clause by clause, why a rule fired or did not");
  addGateOptions(command);
  addInputOptions(command)
    .addHelpText(
      "after",
      examples(
        "must-gather.tar.gz",
        "must-gather.tar.gz -o report.html -o result.json",
        "must-gather.tar.gz --fail-on warning --waivers waivers.yaml -o junit.xml",
        "oc get clusterversion,clusteroperators,nodes -o yaml | must-analyze -",
      ),
    )
    .addHelpText("after", EXIT_CODES)
    .action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const paths = inputPaths(inputs, flags);
  if (paths.length === 0) throw new UserError("name an input, as in: must-analyze must-gather.tar.gz (see --help)");
  const policy = await loadPolicy(flags);
  const outputs = planOutputs(flags, FORMATS, [...paths, ...policy.sources]);
  const { analyzeUnder } = await import("../analysis.ts");
  const explain = flags.explain === undefined ? undefined : { rule: flags.explain, write: sayExplanation };
  const result = await analyzeUnder(policy, inputs, { ...inputOptions(flags), explain });
  await writeReports(result, outputs, flags, inputs);
  announce(result.gate);
}

function sayExplanation(text: string): void {
  say(text.trimEnd());
}
