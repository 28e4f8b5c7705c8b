import type { Command } from "commander";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputOptions, inputPaths } from "../options/input-options.ts";
import { loadPolicy } from "../options/policy.ts";
import { addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";
import { addOutputOptions, FLEET_FORMATS, type FleetFlags, planOutputs, writeOutputs } from "../output/destinations.ts";
import { sayLine } from "../output/terminal.ts";

export function register(program: Command): void {
  const command = program
    .command("diff")
    .description("show what changed between two gathers")
    .argument("<before>", "an input or a saved result")
    .argument("<after>", "an input or a saved result");
  addOutputOptions(command, FLEET_FORMATS);
  addRuleOptions(command);
  addInputOptions(command, { logs: false })
    .addHelpText(
      "after",
      examples("diff monday.tar.gz tuesday.tar.gz", "diff baseline.json must-gather.tar.gz --format markdown"),
    )
    .action(run);
}

async function run(before: string, after: string, flags: InputFlags & PolicyFlags & FleetFlags): Promise<void> {
  const policy = await loadPolicy(flags);
  const outputs = planOutputs(flags, FLEET_FORMATS, [...inputPaths([before, after], flags), ...policy.sources]);
  const { resultOf } = await import("../saved-or-fresh.ts");
  const { diff } = await import("../../api/diff.ts");
  const { renderFleet } = await import("../../report/fleet/render-fleet.ts");
  const options = inputOptions(flags);
  const plain = { ...policy, anonymize: false };
  const sides = [await resultOf([before], plain, options), await resultOf([after], plain, options)] as const;
  if (sides.some((side) => side.anonymized)) {
    sayLine("note: a side was saved with --anonymize, so the same alias may mean another object on the other side");
  }
  const changes = await diff(...sides, { anonymize: policy.anonymize });
  await writeOutputs(outputs, (format, look) => renderFleet(changes, format, look));
}
