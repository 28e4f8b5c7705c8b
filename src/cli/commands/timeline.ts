import type { Command } from "commander";
import { parseDuration, parseTime } from "../../base/time.ts";
import { UserError } from "../../base/user-error.ts";
import type { Result } from "../../result/result.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputOptions, inputPaths } from "../options/input-options.ts";
import { time } from "../options/option-values.ts";
import { loadPolicy } from "../options/policy.ts";
import { addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";
import { addOutputOptions, type OutputFlags, planOutputs, writeOutputs } from "../output/destinations.ts";

const FORMATS = ["text", "markdown", "html", "json", "jira"] as const;

/** A time, or how long before the gather. */
type Bound = Date | number;

interface Flags extends InputFlags, PolicyFlags, OutputFlags<(typeof FORMATS)[number]> {
  since?: Bound;
  until?: Bound;
  object?: string;
  full?: boolean;
}

export function register(program: Command): void {
  const bound = (value: string): Bound => parseDuration(value) ?? time(value);
  const command = program
    .command("timeline")
    .description("show what happened, in order")
    .argument("<input...>", "the parts of one cluster's data, or a saved result")
    .option("--since <time>", "start at this time, or this long before the gather, as in 2h", bound)
    .option("--until <time>", "end at this time, or this long before the gather", bound)
    .option("--object <glob>", "only what happened to these objects, as name, kind/name or namespace/name");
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
  const { resultOf } = await import("../saved-or-fresh.ts");
  const { renderTimeline } = await import("../../report/timeline.ts");
  const result = await resultOf(inputs, policy, inputOptions(flags));
  const [since, until] = [flags.since, flags.until].map((bound) => timeOf(bound, result));
  if (since !== undefined && until !== undefined && since > until) throw new UserError("--since is later than --until");
  const { object, full } = flags;
  await writeOutputs(outputs, (format, look) =>
    renderTimeline(result, format, { ...look, since, until, object, full }),
  );
}

function timeOf(bound: Bound | undefined, { cluster }: Result): number | undefined {
  if (typeof bound !== "number") return bound?.getTime();
  const now = parseTime(cluster.gatheredAt);
  if (now === null) throw new UserError("the input does not say when it was gathered: give a time, or add --now");
  return now - bound;
}
