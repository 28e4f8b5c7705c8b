// Runs the built command with the given arguments, and saves the code that V8 compiled for it.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { CACHE_FILE, startCommand } from "../src/cli/startup/compiled-command.ts";
import { RUNTIME_FLAGS } from "../src/cli/startup/tune-runtime.ts";

const script = startCommand(pathToFileURL("dist/cli.js").href);
process.on("exit", () => {
  // A cache is good only under the flags that it was saved with, so this undoes `tuneRuntime`.
  for (const { usual } of RUNTIME_FLAGS) setFlagsFromString(usual);
  writeFileSync(`dist/${CACHE_FILE}`, script.createCachedData());
});
