// Everything that reaches stdout and stderr goes through here.
import { fstatSync, writeFileSync } from "node:fs";
import { systemMessage } from "../../base/read-file.ts";
import { UserError } from "../../base/user-error.ts";
import { printable } from "../../report/escape.ts";

/** Set for a child whose stderr its parent passes on to a terminal of this width. */
export const STDERR_COLUMNS = "MUST_ANALYZE_STDERR_COLUMNS";

export const OUT_OF_MEMORY =
  "out of memory. Allow more, as with NODE_OPTIONS=--max-old-space-size=8192, or run fewer rules with --only.";

const TOO_LONG = "the output is too large for memory. Leave out the rule with the most findings, with --skip.";

let printsToFile = false;

/** A failed write is reported to its callback; without a listener it would also crash the process. */
export function guardStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  printsToFile = fstatSync(process.stdout.fd).isFile();
  const columns = process.env[STDERR_COLUMNS];
  if (columns) Object.assign(process.stderr, { isTTY: true, columns: Number(columns) });
}

/** Resolves once the text is flushed. A reader that left early, as `head` does, is no error. */
export async function print(text: string): Promise<void> {
  await write(text);
}

const FLUSH_AT = 16 * 1024;

/** Takes the pieces only as fast as they are read, and no more once the reader has left. Resolves to how many it took. */
export async function printAll(pieces: Iterable<string>): Promise<number> {
  let [waiting, taken] = ["", 0];
  for (const piece of pieces) {
    taken++;
    waiting += piece;
    if (waiting.length < FLUSH_AT) continue;
    if (!(await write(waiting))) return taken;
    waiting = "";
  }
  await write(waiting);
  return taken;
}

/** Resolves to whether the reader is still there. */
async function write(text: string): Promise<boolean> {
  showStatus("");
  try {
    // Node's stream for a file takes a write that fell short for a whole one.
    if (printsToFile) writeFileSync(process.stdout.fd, text);
    else
      await new Promise((resolve, reject) =>
        process.stdout.write(text, (error) => (error ? reject(error) : resolve(null))),
      );
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EPIPE" || code === "ERR_STREAM_DESTROYED") return false;
    throw new UserError(`cannot write to stdout: ${systemMessage(error)}`);
  }
}

/** A message on stderr. It may quote an input, so it cannot move the cursor, set colours or reorder text. */
export function say(message: string): void {
  showStatus("");
  process.stderr.write(`${printable(message)}\n`);
}

let hasStatus = false;

/** A line on stderr that the next one, or a message, replaces. */
export function showStatus(line: string): void {
  if (line || hasStatus) process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  hasStatus = line !== "";
}

/** A message, kept to one line. */
export function sayLine(message: string): void {
  say(message.replace(/\s*\n\s*/g, " "));
}

export function describeError(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof RangeError && /allocation failed/i.test(message)) return OUT_OF_MEMORY;
  if (error instanceof RangeError && message === "Invalid string length") return TOO_LONG;
  return `internal error: ${message.split("\n")[0]} (this is a bug; MUST_ANALYZE_DEBUG=1 shows where)`;
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}
