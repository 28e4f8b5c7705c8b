// npm run bench [-- --only <row>] [--rounds <n>] [--peer '<command>']
// Times the built command, with every rule and the HTML report, against a yardstick in the same run.
import { mkdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Result } from "../../src/result/result.ts";
import { CACHE, cluster, FLOOD_LINES, flood, gather, gatherWithLongLogs, REAL } from "./inputs.ts";
import { type Measurement, measure, median } from "./measure.ts";

const { values: flags } = parseArgs({
  options: { only: { type: "string" }, rounds: { type: "string", default: "5" }, peer: { type: "string" } },
});

const RESULT = join(CACHE, "result.json");
const command = [process.execPath, "dist/cli.js"];
const analyze = (input: string): string[] => [...command, input, "-o", join(CACHE, "report.html")];
const list = async (input: string): Promise<string[]> => ["tar", "-tzf", input];
const bareNode = async (): Promise<string[]> => [process.execPath, "-e", "0"];

interface Row {
  name: string;
  input: () => Promise<string | null>;
  yardstick: (input: string) => Promise<string[]>;
  against: string;
  /** A ratio, or with `extra` the seconds above the yardstick. */
  most: number;
  extra?: true;
  megabytes?: number;
  /** Text that a finding must hold. */
  finds?: string;
}

const ROWS: Row[] = [
  { name: "gather", input: gather, yardstick: list, against: "tar -tzf", most: 2, megabytes: 300 },
  { name: "long-logs", input: gatherWithLongLogs, yardstick: list, against: "tar -tzf", most: 1, megabytes: 350 },
  {
    name: "flood",
    input: flood,
    yardstick: list,
    against: "tar -tzf",
    most: 4,
    megabytes: 350,
    finds: ` ${FLOOD_LINES} `,
  },
  {
    name: "500-nodes",
    input: () => cluster(500),
    yardstick: async () => analyze(await cluster(50)),
    against: "50 nodes",
    most: 12,
    megabytes: 1500,
    finds: "50 nodes",
  },
  {
    name: "demo",
    input: async () => "fixtures/demo.tar.gz",
    yardstick: bareNode,
    against: "node -e 0",
    most: 0.4,
    extra: true,
  },
  { name: "help", input: async () => null, yardstick: bareNode, against: "node -e 0", most: 0.15, extra: true },
];

function isFound(input: string, text: string): boolean {
  measure([[...command, input, "-o", RESULT]], 1);
  const { findings }: Result = JSON.parse(readFileSync(RESULT, "utf8"));
  return findings.some(({ message }) => message.includes(text));
}

async function run(row: Row): Promise<string[]> {
  const input = await row.input();
  // The peer gets the input as $1, and also in place of {}.
  const peer =
    flags.peer && input
      ? [
          [
            "sh",
            "-c",
            flags.peer.includes("{}") ? flags.peer.replaceAll("{}", '"$1"') : `${flags.peer} "$1"`,
            "sh",
            input,
          ],
        ]
      : [];
  const commands = [await row.yardstick(input ?? ""), input ? analyze(input) : [...command, "--help"], ...peer];
  const [yardstick = [], ours = [], theirs] = measure(commands, Number(flags.rounds));
  const compared = (runs: Measurement[]): number =>
    median(
      runs.map(({ seconds }, round) =>
        row.extra ? seconds - (yardstick[round]?.seconds ?? 0) : seconds / (yardstick[round]?.seconds ?? 0),
      ),
    );
  const show = (value: number): string => (row.extra ? `+${value.toFixed(2)} s` : `${value.toFixed(2)} x`);
  const time = (runs: Measurement[]): string => `${median(runs.map(({ seconds }) => seconds)).toFixed(2)} s`;
  const peak = (runs: Measurement[]): number => Math.max(...runs.map(({ megabytes }) => megabytes ?? Number.NaN));
  const memory = (runs: Measurement[]): string =>
    Number.isNaN(peak(runs)) ? "needs GNU time" : `${peak(runs).toFixed(0)} MB`;
  const misses = [
    compared(ours) > row.most && "time",
    peak(ours) > (row.megabytes ?? Infinity) && "memory",
    input && row.finds && !isFound(input, row.finds) && "answer",
  ].filter(Boolean);
  return [
    ...[row.name, time(ours), `${time(yardstick)} (${row.against})`, show(compared(ours)), memory(ours)],
    `${show(row.most)}${row.megabytes ? `, ${row.megabytes} MB` : ""}: ${misses.length > 0 ? `missed (${misses.join(", ")})` : "met"}`,
    ...(flags.peer ? [theirs ? `${show(compared(theirs))}, ${memory(theirs)}` : ""] : []),
  ];
}

const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const rows = ROWS.filter(({ name }) => name === (flags.only ?? name));
if (rows.length === 0) throw new Error(`--only takes one of: ${ROWS.map(({ name }) => name).join(", ")}`);
mkdirSync(CACHE, { recursive: true });
console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}; medians of ${flags.rounds} rounds; the gather is ${REAL ? "real" : "invented"}.\n`,
);
const header = ["Input", "Time", "Yardstick", "Compared", "Peak memory", "Target", ...(flags.peer ? ["Peer"] : [])];
print(header);
print(header.map(() => "---"));
for (const row of rows) print(await run(row));
