// Loading and compiling code is a third of a short run, and Node 20 keeps no compiled code between runs. So the
// command is one script, beside which the build leaves V8's code cache. Another version of V8 ignores that cache.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

/** ASCII alone, so that it needs no decoding and takes one byte a character. */
export const SCRIPT_FILE = "command.js";
export const CACHE_FILE = "command.cache";

/** The build wraps the script in this, and has it take `entryUrl` for `import.meta.url`. */
export const SCRIPT_WRAPPER = { start: '(function (require, entryUrl) { "use strict";', end: "})" };

/** Starts the command that lies beside the file `entryUrl`. */
export function startCommand(entryUrl: string): Script {
  const [filename, cache] = [SCRIPT_FILE, CACHE_FILE].map((name) => fileURLToPath(new URL(name, entryUrl))) as [
    string,
    string,
  ];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  script.runInThisContext()(createRequire(entryUrl), entryUrl);
  return script;
}
