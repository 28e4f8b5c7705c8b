// Everything that reaches stdout and stderr goes through here.
import { systemMessage } from "../../base/read-file.ts";
import { UserError } from "../../base/user-error.ts";
import { printable } from "../../report/escape.ts";

/** A failed write is reported to its callback; without a listener it would also crash the process. */
export function guardStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** Resolves once the text is flushed. A reader that left early, as `head` does, is no error. */
export function print(text: string): Promise<void> {
  showStatus("");
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      const code = (error as NodeJS.ErrnoException | null | undefined)?.code;
      if (!error || code === "EPIPE" || code === "ERR_STREAM_DESTROYED") resolve();
      else reject(new UserError(`cannot write to stdout: ${systemMessage(error)}`));
    });
  });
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
  return `internal error: ${message.split("\n")[0]} (this is a bug; MUST_ANALYZE_DEBUG=1 shows where)`;
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}
