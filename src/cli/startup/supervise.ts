// When V8 runs out of memory it prints a native stack and aborts, and nothing inside the process can stop that. So a
// run that might fill the memory goes into a child process, and this one turns the crash into a message. A run that is
// small for the machine does not pay for a second start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { UserError } from "../../base/user-error.ts";
import { statOf } from "../output/file-identity.ts";
import { isTerminal, OUT_OF_MEMORY, STDERR_COLUMNS, showStatus } from "../output/terminal.ts";
import { childEnvironment } from "./parent-watch.ts";

/** Bytes of memory for a byte of input, for an archive of nothing but objects. A whole gather needs about ten. */
const GROWTH = 100;
const LITTLE_MEMORY = 2 ** 29;
/** To measure a larger folder would take longer than to start a child. */
const MOST_MEASURED = 300;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const START_OF_CRASH = /\n?(?:<--- Last few GCs|FATAL ERROR: |#\n# Fatal |terminate called )/;
const SIGN_OF_NO_MEMORY = /out of memory|allocation failed|OOM|bad_alloc|invalid (?:array|table) (?:length|size)/i;

export function mayFillMemory(args: readonly string[]): boolean {
  // A batch has workers of its own, and a child would not inherit the descriptor of `<(command)`.
  if (args[0] === "batch" || args.some((arg) => /\/(?:dev|proc\/self)\/fd\//.test(arg))) return false;
  const memory = Math.min(getHeapStatistics().heap_size_limit, process.constrainedMemory() || Infinity);
  return memory < LITTLE_MEMORY || args.includes("-") || sizeOf(args) * GROWTH > memory;
}

function sizeOf(args: readonly string[]): number {
  const paths = [...args];
  let size = 0;
  for (const path of paths) {
    const stats = statOf(path);
    size += stats?.size ?? 0;
    try {
      if (stats?.isDirectory()) for (const name of readdirSync(path)) paths.push(join(path, name));
    } catch {
      // The analysis says why it cannot be read.
    }
    if (paths.length > MOST_MEASURED) return Infinity;
  }
  return size;
}

/** Runs the same command line in a child, and ends as the child does. */
export async function supervise(): Promise<void> {
  const columns = isTerminal(process.stderr) ? { [STDERR_COLUMNS]: String(process.stderr.columns) } : {};
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: ["inherit", "inherit", "pipe"],
    env: { ...childEnvironment(), ...columns },
  });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  let held = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    const start = held ? 0 : text.search(START_OF_CRASH);
    process.stderr.write(start < 0 ? text : text.slice(0, start));
    if (start >= 0) held += text.slice(start);
  });
  const [code, signal] = (await once(child, "close")) as [number | null, NodeJS.Signals | null];
  for (const each of SIGNALS) process.off(each, forward);

  if (code !== null && code <= 3) {
    process.stderr.write(held);
    process.exitCode = code;
  } else if (SIGNALS.some((each) => each === signal)) process.kill(process.pid, signal ?? undefined);
  else {
    // The child may have left a line of progress.
    if (isTerminal(process.stderr)) showStatus(" ");
    throw crashOf(held, signal ?? `exit code ${code}`);
  }
}

function crashOf(dump: string, how: string): Error {
  if (SIGN_OF_NO_MEMORY.test(dump)) return new UserError(OUT_OF_MEMORY);
  if (how === "SIGKILL")
    return new UserError("the analysis was killed, most likely because the system ran out of memory");
  return Object.assign(new Error(`the analysis crashed (${how})`), { stack: dump });
}
