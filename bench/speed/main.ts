// npm run bench [-- --only <row>] [--rounds <n>] [--peer '<command>']
// Times the built command, with every rule and the HTML report, against a yardstick in the same run.
import { mkdirSync, readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Result } from "../../src/result/result.ts";
import { CACHE, gather, REAL } from "./inputs.ts";
import { type Measurement, measure, median } from "./measure.ts";
import { analyze, COMMAND, ROWS, type Row } from "./rows.ts";
import { SERVER_ROW, serverRow } from "./server.ts";

const { values: flags } = parseArgs({
  options: { only: { type: "string" }, rounds: { type: "string", default: "5" }, peer: { type: "string" } },
});

const RESULT = join(CACHE, "result.json");

function isAnswerRight(text: string): boolean {
  const { findings, rules }: Result = JSON.parse(readFileSync(RESULT, "utf8"));
  return findings.some(({ message }) => message.includes(text)) && rules.every(({ outcome }) => outcome !== "error");
}

/** The peer gets the input in place of {}, or else as its last argument. */
function peerCommand(peer: string, input: string): string[] {
  return ["sh", "-c", peer.includes("{}") ? peer.replaceAll("{}", '"$1"') : `${peer} "$1"`, "sh", input];
}

const failureIn = (runs: Measurement[]): string | undefined => runs.find(({ failure }) => failure)?.failure;
const peak = (runs: Measurement[]): number => Math.max(...runs.map(({ megabytes }) => megabytes));
const figure = (value: number, digits: number, unit: string): string =>
  Number.isNaN(value) ? "needs GNU time" : `${value.toFixed(digits)} ${unit}`;
const time = (runs: Measurement[], clock: "seconds" | "cpuSeconds"): string =>
  figure(median(runs.map((each) => each[clock])), 2, "s");

function commandOf({ question, finds }: Row, input: string): string[] {
  return question
    ? [...COMMAND, ...question.toSpliced(1, 0, input)]
    : [...analyze(input), ...(finds ? ["-o", RESULT] : [])];
}

async function run(row: Row): Promise<string[]> {
  const input = await row.input?.();
  const commands = [
    await row.yardstick.command(input ?? ""),
    input ? commandOf(row, input) : [...COMMAND, "--help"],
    ...(flags.peer && input && !row.question ? [peerCommand(flags.peer, input)] : []),
  ];
  const [yardstick = [], ours = [], theirs] = measure(commands, Number(flags.rounds));
  const failure = failureIn([...yardstick, ...ours]);
  if (failure) throw new Error(failure);

  const compared = (runs: Measurement[]): number =>
    median(
      runs.map(({ seconds }, round) => {
        const against = yardstick[round]?.seconds ?? Number.NaN;
        return row.extra ? seconds - against : seconds / against;
      }),
    );
  const show = (value: number): string => figure(value, 2, row.extra ? "s more" : "x");
  const describePeer = (runs: Measurement[]): string =>
    failureIn(runs) ? "failed" : `${show(compared(runs))}, ${figure(peak(runs), 0, "MB")}`;
  const misses = [
    compared(ours) > row.most && "time",
    peak(ours) > (row.megabytes ?? Infinity) && "memory",
    row.finds && !isAnswerRight(row.finds) && "answer",
  ].filter(Boolean);
  const target = `${show(row.most)}${row.megabytes ? `, ${row.megabytes} MB` : ""}`;
  return [
    ...[row.name, time(ours, "seconds"), time(ours, "cpuSeconds")],
    ...[`${time(yardstick, "seconds")} (${row.yardstick.name})`, show(compared(ours)), figure(peak(ours), 0, "MB")],
    `${target}: ${misses.length > 0 ? `missed (${misses.join(", ")})` : "met"}`,
    ...(flags.peer ? [theirs ? describePeer(theirs) : ""] : []),
  ];
}

const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const rows = ROWS.filter(({ name }) => name === (flags.only ?? name));
const withServer = (flags.only ?? SERVER_ROW) === SERVER_ROW;
if (rows.length === 0 && !withServer)
  throw new Error(`--only takes one of: ${ROWS.map(({ name }) => name).join(", ")}, ${SERVER_ROW}`);
if (!/^[1-9]\d*$/.test(flags.rounds)) throw new Error("--rounds takes a whole number above 0");
mkdirSync(CACHE, { recursive: true });
console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}.`,
);
console.log(`Medians of ${flags.rounds} rounds. The gather is ${REAL ? "real" : "invented"}.\n`);
const header = ["Input", "Time", "CPU time", "Yardstick", "Compared", "Peak memory", "Target"];
if (flags.peer) header.push("Peer");
print(header);
print(header.map(() => "---"));
for (const row of rows) print(await run(row));
if (withServer) print(await serverRow(await gather(), Number(flags.rounds)));
