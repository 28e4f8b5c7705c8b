import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { CACHE_FILE, SCRIPT_FILE } from "../../src/cli/startup/compiled-command.ts";
import { CLI } from "./workspace.ts";

const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8", cwd: dirname(CLI) });

it("builds a code cache that V8 accepts", () => {
  const script = `new vm.Script(fs.readFileSync("${SCRIPT_FILE}", "utf8"), { cachedData: fs.readFileSync("${CACHE_FILE}") })`;
  expect(node("-p", `${script}.cachedDataRejected`)).toBe("false\n");
});

it("gives the same result with a cache that does not fit, and with none", () => {
  const copy = mkdtempSync(join(tmpdir(), "code-cache-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(CLI, join(copy, "cli.mjs"));
  cpSync(join(dirname(CLI), SCRIPT_FILE), join(copy, SCRIPT_FILE));
  const analyze = (command) => node(command, "../fixtures/demo.tar.gz", "--format", "json");
  const expected = analyze(CLI);
  expect(analyze(join(copy, "cli.mjs"))).toBe(expected);
  writeFileSync(join(copy, CACHE_FILE), "from another V8 ".repeat(100));
  expect(analyze(join(copy, "cli.mjs"))).toBe(expected);
});
