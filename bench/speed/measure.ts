// Runs commands in turn, so that a change in the machine's load hits them all alike.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "./inputs.ts";

export interface Measurement {
  seconds: number;
  /** These two are NaN without GNU time. */
  cpuSeconds: number;
  megabytes: number;
  failure?: string;
}

const GNU_TIME = "/usr/bin/time";
const hasGnuTime = process.platform === "linux" && existsSync(GNU_TIME);

function once(command: string[]): Measurement {
  const record = join(CACHE, "peak.txt");
  const [program = "", ...args] = hasGnuTime ? [GNU_TIME, "-f", "%U %S %M", "-o", record, ...command] : command;
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"], maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  const figures = hasGnuTime && status === 0 ? readFileSync(record, "utf8").split(" ").map(Number) : [];
  const [user = Number.NaN, system = Number.NaN, kibibytes = Number.NaN] = figures;
  const failure = status === 0 ? undefined : `${command.join(" ")} exited with ${status}: ${stderr}`;
  return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6, failure };
}

export function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** For each command, one measurement per round. */
export function measure(commands: string[][], rounds: number): Measurement[][] {
  const all = Array.from({ length: rounds }, () => commands.map(once));
  return commands.map((_, index) => all.flatMap((round) => round[index] ?? []));
}
