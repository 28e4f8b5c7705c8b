// Runs one command line, and turns whatever it throws into a message and an exit code.
import { CommanderError } from "commander";
import { refuseMistypedCommand } from "./mistyped.ts";
import { describeError, say } from "./output/terminal.ts";
import { createProgram } from "./program.ts";

const COULD_NOT_RUN = 2;

export function fail(error: unknown): void {
  // Commander has printed its message, or the help, already.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    return;
  }
  if (process.env.MUST_ANALYZE_DEBUG && error instanceof Error) say(error.stack ?? "");
  const message = describeError(error);
  // Diagnostics of rules span lines and start with their own place.
  say(message.includes("\n") ? message.trimEnd() : `must-analyze: ${message}`);
  process.exitCode = COULD_NOT_RUN;
}

/** `script` is the file that is running. */
export async function runCommand(args: string[], script: string): Promise<void> {
  try {
    const program = createProgram(script);
    if (args.length === 0) program.help({ error: true });
    refuseMistypedCommand(args, [...program.commands.map((command) => command.name()), "help"]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    fail(error);
  }
}
