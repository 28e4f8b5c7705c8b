// npm run lab [-- --only <glob>] [--captures <folder>] [--programs <folder>] [--grade-only] [--verbose] [--fixtures]
// Breaks a real control plane in many ways, collects each state with oc adm inspect, and grades our answers.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { matchesGlob } from "../../src/base/glob.ts";
import { FAULTS } from "./faults/all.ts";
import { writeFixtures } from "./fixtures.ts";
import { installPrograms } from "./programs.ts";
import { printScores } from "./scores.ts";

const cache = fileURLToPath(new URL("../../node_modules/.cache/lab", import.meta.url));
const { values: flags } = parseArgs({
  options: {
    only: { type: "string", multiple: true, default: ["*"] },
    captures: { type: "string", default: join(cache, "captures") },
    programs: { type: "string", default: join(cache, "programs") },
    "grade-only": { type: "boolean", default: false },
    fixtures: { type: "boolean", default: false },
    verbose: { type: "boolean", default: false },
  },
});
const captures = resolve(flags.captures);
const faults = FAULTS.filter(({ name }) => flags.only.some((glob) => matchesGlob(glob, name)));
if (faults.length === 0) throw new Error(`No fault matches. There are: ${FAULTS.map(({ name }) => name).join(", ")}.`);

/** The new network namespace has only a loopback device, and no process outlives the new process namespace. */
function capture(): void {
  const PATH = [installPrograms(resolve(flags.programs)), process.env.PATH].join(delimiter);
  const isolation = ["--map-root-user", "--net", "--pid", "--kill-child"];
  const script = [process.execPath, ...process.execArgv, fileURLToPath(new URL("capture.ts", import.meta.url))];
  const cwd = mkdtempSync(join(tmpdir(), "fault-lab-"));
  mkdirSync(captures, { recursive: true });
  const args = [...isolation, ...script, captures, ...faults.map(({ name }) => name)];
  const { status, error } = spawnSync("unshare", args, { cwd, env: { PATH }, stdio: "inherit" });
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error("The capture did not finish.", { cause: error });
}

if (!flags["grade-only"]) capture();
if (flags.fixtures) writeFixtures(captures);
if (!(await printScores(captures, faults, flags.verbose))) process.exitCode = 1;
