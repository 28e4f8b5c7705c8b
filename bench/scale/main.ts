// `npm run bench:scale` runs every built-in rule on a very large broken cluster and on a quarter of it, and shows
// which of them grow faster than the cluster does.
import { Command } from "commander";
import type { Size } from "../large-cluster.ts";
import { CITING, type Cost, costsAt, FINISHING, LINKING, READING } from "./measure.ts";

const FULL = { nodes: 2_000, pods: 150_000, events: 50_000, requests: 20_000, logs: 200_000 };
const LINKING_SIZE: Size = { nodes: 500, downEvery: 10, pods: 15_000, troubledEvery: 50, events: 5_000, requests: 0 };
const MOST_LINKING_SECONDS = 1;

const FACTOR = 4;
/** Growth is the exponent: 1 is linear, and 2 is quadratic. */
const MOST_GROWTH = 1.4;
/** Below these, growth is noise. */
const [FEWEST_STEPS, FEWEST_SECONDS] = [20_000, 0.5];
const ROWS_SHOWN = 15;

const flags = new Command("npm run bench:scale --")
  .option("--scale <share>", "of 2,000 nodes, 150,000 pods, 20,000 signing requests and 200,000 logs", Number, 1)
  .option("--only <part>", "`rules` or `linking`")
  .option("--all", "show every rule, not only the costliest")
  .parse()
  .opts<{ scale: number; only?: string; all?: true }>();

function costsAtScale(scale: number): Promise<Map<string, Cost>> {
  const { logs, ...counts } = Object.fromEntries(
    Object.entries(FULL).map(([name, count]) => [name, Math.ceil(count * scale)]),
  ) as typeof FULL;
  console.log(`${counts.nodes} nodes with half down, ${counts.pods} pods, ${counts.requests} requests, ${logs} logs`);
  return costsAt({ ...counts, downEvery: 2, troubledEvery: 50 }, logs);
}

const growthOf = (small: number, large: number): number => Math.log(large / small) / Math.log(FACTOR);

interface Row extends Cost {
  name: string;
  stepGrowth: number;
  timeGrowth: number;
  faults: string[];
}

function rowOf(name: string, small: Cost, large: Cost): Row {
  const stepGrowth = large.steps < FEWEST_STEPS ? Number.NaN : growthOf(small.steps, large.steps);
  const timeGrowth = large.seconds < FEWEST_SECONDS ? Number.NaN : growthOf(small.seconds, large.seconds);
  const faults = [...(stepGrowth > MOST_GROWTH ? ["its steps grow faster than the cluster"] : []), ...large.errors];
  return { ...large, name, stepGrowth, timeGrowth, faults };
}

function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(40) + cells.map((cell) => cell.padStart(11)).join(""));
}

async function benchRules(): Promise<boolean> {
  const small = await costsAtScale(flags.scale / FACTOR);
  const large = await costsAtScale(flags.scale);
  const rows = [...large].map(([name, cost]) => rowOf(name, small.get(name) ?? cost, cost));
  const isShown = ({ name, faults }: Row, rank: number): boolean =>
    flags.all || rank < ROWS_SHOWN || faults.length > 0 || [READING, CITING, LINKING, FINISHING].includes(name);
  const exponent = (growth: number): string => (Number.isNaN(growth) ? "" : growth.toFixed(2));
  printRow("\nGrowth: 1 is linear, 2 is quadratic", "findings", "steps", "growth", "CPU s", "growth");
  for (const row of rows.sort((left, right) => right.seconds - left.seconds).filter(isShown)) {
    const { name, findings, steps, stepGrowth, seconds, timeGrowth, faults } = row;
    printRow(name, String(findings), steps.toFixed(0), exponent(stepGrowth), seconds.toFixed(2), exponent(timeGrowth));
    for (const fault of faults) console.log(`  FAILED: ${fault}`);
  }
  return rows.every(({ faults }) => faults.length === 0);
}

async function benchLinking(): Promise<boolean> {
  const costs = await costsAt(LINKING_SIZE, 0);
  const [citing, linking, finishing] = [CITING, LINKING, FINISHING].map((stage) => costs.get(stage)) as [
    Cost,
    Cost,
    Cost,
  ];
  const { findings, elapsed: seconds } = linking;
  const errors = [...linking.errors, ...finishing.errors];
  const passed = seconds < MOST_LINKING_SECONDS && errors.length === 0;
  console.log(
    `\nLinks for ${findings} findings on ${LINKING_SIZE.nodes} nodes and ${LINKING_SIZE.pods} pods: ` +
      `${seconds.toFixed(2)} s, where the target is ${MOST_LINKING_SECONDS} s.${passed ? "" : " FAILED"}`,
    `Evidence takes ${citing.elapsed.toFixed(2)} s more, and leads ${finishing.elapsed.toFixed(2)} s.`,
    ...errors,
  );
  return passed;
}

if (flags.only !== "linking" && !(await benchRules())) process.exitCode = 1;
if (flags.only !== "rules" && !(await benchLinking())) process.exitCode = 1;
