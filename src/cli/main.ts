#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { guardStreams } from "./output/terminal.ts";
import { fail, runCommand } from "./run-command.ts";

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
runCommand(process.argv.slice(2), fileURLToPath(import.meta.url)).finally(() => process.off("beforeExit", stalled));
