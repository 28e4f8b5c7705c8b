#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { CommanderError } from "commander";
import { describeError, guardStreams, say } from "./output/terminal.ts";
import { createProgram } from "./program.ts";

const COULD_NOT_RUN = 2;

function fail(error: unknown): void {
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

async function run(): Promise<void> {
  const program = createProgram(fileURLToPath(import.meta.url));
  if (process.argv.length <= 2) program.help({ error: true });
  await program.parseAsync();
}

function stalled(): void {
  fail(new Error("the run stopped before it had an answer"));
}

guardStreams();
// Node's own exit code for a crash is 1, which would read as a failed gate; for work that never settles it is 0.
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
process.once("beforeExit", stalled);
run()
  .catch(fail)
  .finally(() => process.off("beforeExit", stalled));
