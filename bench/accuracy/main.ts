// npm run bench:accuracy [-- --only <glob of causes or names>] [--on <platform>] [--verbose]
// Lays constructed incidents over real healthy gathers, and counts how often the true cause comes first.
import { parseArgs } from "node:util";
import { matchesGlob } from "../../src/base/glob.ts";
import { realGather } from "../corpus.ts";
import { loadBase } from "./base.ts";
import { DoesNotFit, type Incident, readIncidents } from "./incident.ts";
import { runTrial, type Trial } from "./trial.ts";

const GATHERS = { GCP: "gcp-4.18.tar.gz", Azure: "azure-4.8.tar.gz", AWS: "aws-4.8.tar.xz" };
const TARGET = 0.95;

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", multiple: true, default: ["*"] },
    on: { type: "string" },
    verbose: { type: "boolean" },
  },
});
const incidents = readIncidents().filter(({ cause, name }) =>
  flags.only.some((glob) => matchesGlob(glob, cause ?? "healthy") || matchesGlob(glob, name)),
);

function describe(incident: Incident, platform: string, { result, right, strays, miscited }: Trial): string {
  const ruleOf = (id: string): string | undefined => result.findings.find((finding) => finding.id === id)?.rule;
  const shown = flags.verbose || !right ? result.findings.filter(({ severity }) => severity !== "info") : strays;
  return [
    `${right ? "right" : "WRONG"}  ${platform.padEnd(5)}  ${incident.cause ?? "healthy"}: ${incident.name}`,
    ...shown.map(
      ({ rule, severity, status, causedBy, message }) =>
        `         ${rule} (${severity}, ${status}) < ${causedBy.map(ruleOf).join(", ") || "root"}: ${message.slice(0, 140)}`,
    ),
    ...miscited.map(({ file, line, text }) => `         miscited: ${file}:${line}: ${text.slice(0, 80)}`),
  ].join("\n");
}

const trials: { incident: Incident; right: boolean; whole: boolean }[] = [];
for (const [platform, name] of Object.entries(GATHERS).filter(([each]) => each === (flags.on ?? each))) {
  const archive = realGather(name);
  if (archive === null) throw new Error(`This benchmark needs the real gather ../shared/corpus/${name}.`);
  const base = await loadBase(archive);
  for (const incident of incidents.filter(({ on }) => on?.includes(platform) ?? true)) {
    try {
      const trial = await runTrial(base, incident);
      trials.push({ incident, right: trial.right, whole: trial.right && trial.strays.length === 0 });
      console.log(describe(incident, platform, trial));
    } catch (error) {
      if (!(error instanceof DoesNotFit)) throw error;
      console.log(`unfit  ${platform.padEnd(5)}  ${incident.name}: this gather has ${error.message}`);
    }
  }
}

const share = (some: typeof trials, key: "right" | "whole"): number =>
  some.filter((trial) => trial[key]).length / some.length;
const show = (some: typeof trials, key: "right" | "whole"): string =>
  `${some.filter((trial) => trial[key]).length} of ${some.length} (${(100 * share(some, key)).toFixed(1)}%)`;
const [faults, healthy] = [
  trials.filter(({ incident }) => incident.cause),
  trials.filter(({ incident }) => !incident.cause),
];
const countOf = (some: typeof trials): number => new Set(some.map(({ incident }) => incident)).size;
console.log(
  `\n${countOf(faults)} constructed incidents and ${countOf(healthy)} healthy look-alikes, each over every gather that it fits.`,
);
if (faults.length > 0)
  console.log(
    `The true cause is findings[0]: ${show(faults, "right")}\nAnd every other active finding is beneath it: ${show(faults, "whole")}`,
  );
if (healthy.length > 0) console.log(`A look-alike is quiet: ${show(healthy, "right")}`);
if (share(faults, "right") < TARGET) process.exitCode = 1;
