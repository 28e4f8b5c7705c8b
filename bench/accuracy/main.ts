// `npm run bench:accuracy` lays constructed incidents over healthy gathers, and scores the answers.
// docs/accuracy.md has the methods.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { matchesGlob } from "../../src/base/glob.ts";
import { groupBy } from "../../src/base/order.ts";
import { loadBase, REAL_BASES } from "./base.ts";
import { DoesNotFit, type Incident, readIncidents } from "./incident.ts";
import { BLIND } from "./modes/blind.ts";
import type { Mode, Score } from "./modes/mode.ts";
import { PAIRS } from "./modes/pairs.ts";
import { SINGLE } from "./modes/single.ts";

const MODES = { single: SINGLE, pairs: PAIRS, blind: BLIND } satisfies Record<string, Mode>;

const flags = new Command("npm run bench:accuracy --")
  .addOption(new Option("--mode <name>", "what to measure").choices(Object.keys(MODES)).default("single"))
  .addOption(
    new Option("--on <bases...>", "the healthy gathers; small is an invented one, and takes seconds")
      .choices(["small", ...Object.keys(REAL_BASES)])
      .default(Object.keys(REAL_BASES)),
  )
  .option("--incidents <folder>", "read the incidents there")
  .option("--only <globs...>", "incidents, by name or by cause; the cause of a look-alike is `healthy`", ["*"])
  .option("--every <n>", "run only every nth test", Number, 1)
  .option("--seed <n>", "draws other pairs", Number, 1)
  .option("--jobs <n>", "how many processes share the work", Number, Math.min(4, availableParallelism()))
  .option("--verbose", "print every test and every finding, not only what is wrong")
  .addOption(new Option("--job <n>").argParser(Number).hideHelp())
  .parse()
  .opts<{
    mode: keyof typeof MODES;
    on: string[];
    incidents?: string;
    only: string[];
    every: number;
    seed: number;
    jobs: number;
    job?: number;
    verbose?: true;
  }>();
const mode: Mode = MODES[flags.mode];

interface Count {
  base: string;
  measure: string;
  part: number;
  whole: number;
}

function print(base: string, { passed, title, problems, details }: Score): void {
  if (passed && problems.length === 0 && !flags.verbose) return;
  const lines = [...problems, ...(flags.verbose ? details : [])].map((line) => `\n         ${line}`);
  console.log(`${passed ? "right" : "WRONG"}  ${base.padEnd(5)}  ${title}${lines.join("")}`);
}

function isChosen({ cause, name }: Incident): boolean {
  return flags.only.some((glob) => matchesGlob(glob, cause ?? "healthy") || matchesGlob(glob, name));
}

async function runShare(job: number): Promise<Count[]> {
  const incidents = readIncidents(flags.incidents);
  const counts: Count[] = [];
  for (const name of flags.on) {
    const base = await loadBase(name);
    const fitting = incidents.filter(({ on }) => on?.includes(base.platform) ?? true);
    const tests = mode.tests(base, fitting, flags.seed).filter((test) => test.incidents.some(isChosen));
    for (const [index, test] of tests.entries()) {
      if (index % (flags.every * flags.jobs) !== job * flags.every) continue;
      try {
        const score = await test.run();
        print(name, score);
        for (const [measure, [part, whole]] of Object.entries(score.counts))
          counts.push({ base: name, measure, part, whole });
      } catch (error) {
        if (!(error instanceof DoesNotFit)) throw error;
        console.log(`unfit  ${name.padEnd(5)}  ${test.incidents[0]?.name}: this gather has ${error.message}`);
      }
    }
  }
  return counts;
}

async function runElsewhere(job: number): Promise<Count[]> {
  const child = fork(process.argv[1] ?? "", [...process.argv.slice(2), "--job", String(job)]);
  let counts: Count[] | undefined;
  child.on("message", (message: Count[]) => (counts = message));
  await once(child, "close");
  if (!counts) throw new Error("A process of the benchmark failed.");
  return counts;
}

const total = (counts: Count[], key: "part" | "whole"): number => counts.reduce((sum, count) => sum + count[key], 0);
const shareOf = (counts: Count[]): number => total(counts, "part") / (total(counts, "whole") || 1);
const describe = (counts: Count[]): string =>
  `${total(counts, "part")} of ${total(counts, "whole")} (${(100 * shareOf(counts)).toFixed(1)}%)`;

function summarize(counts: Count[]): void {
  const byMeasure = groupBy(counts, ({ measure }) => measure);
  console.log(counts.length > 0 ? "" : "No incident fits.");
  for (const [measure, all] of byMeasure) {
    const bases = [...groupBy(all, ({ base }) => base)].map(([base, some]) => `${base} ${describe(some)}`);
    console.log(`${measure}: ${describe(all)}${bases.length > 1 ? `\n  ${bases.join(", ")}` : ""}`);
  }
  const judged = byMeasure.get(mode.target.measure);
  const missed = judged && (shareOf(judged) < mode.target.least || shareOf(judged) > mode.target.most);
  if (missed || counts.length === 0) process.exitCode = 1;
}

if (flags.job === undefined) {
  const others = Array.from({ length: flags.jobs - 1 }, (_, index) => runElsewhere(index + 1));
  summarize((await Promise.all([runShare(0), ...others])).flat());
} else {
  process.send?.(await runShare(flags.job), () => process.disconnect());
}
