#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { guardStreams } from "./output/terminal.ts";
import { fail, runCommand } from "./run-command.ts";
import { endWithParent, isChild } from "./startup/parent-watch.ts";
import { mayFillMemory, supervise } from "./startup/supervise.ts";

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
if (isChild()) endWithParent();
const args = process.argv.slice(2);
const run =
  !isChild() && mayFillMemory(args) ? supervise().catch(fail) : runCommand(args, fileURLToPath(import.meta.url));
run.finally(() => process.off("beforeExit", stalled));
