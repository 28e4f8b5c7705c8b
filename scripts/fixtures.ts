// Writes the gathers in fixtures/ from their scenarios, and the demo's reports: `npm run fixtures`.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { packTar } from "../src/archive/formats/write-tar.ts";
import { archivedFilesOf, DEMO, FIXTURES, filesOf, readFixtures } from "./fixture-gathers.ts";

const fixtures = readFixtures();

for (const entry of readdirSync(FIXTURES, { withFileTypes: true })) {
  if (entry.isDirectory() && entry.name !== "scenarios") rmSync(join(FIXTURES, entry.name), { recursive: true });
}

for (const fixture of fixtures) {
  if (fixture.packed) {
    const archive = gzipSync(await packTar(archivedFilesOf(fixture)), { level: 9 });
    writeFileSync(join(FIXTURES, `${fixture.name}.tar.gz`), archive);
  }
  if (!fixture.saved) continue;
  for (const [path, text] of filesOf(fixture)) {
    const file = join(FIXTURES, fixture.name, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

// Only the built command holds the reports' templates.
const root = dirname(FIXTURES);
const outputs = ["html", "md"].flatMap((suffix) => ["-o", join(root, "reports", `${DEMO}.${suffix}`)]);
execFileSync(process.execPath, ["scripts/launch.mjs", "analyze", join(FIXTURES, `${DEMO}.tar.gz`), ...outputs], {
  cwd: root,
  stdio: ["ignore", "ignore", "inherit"],
});
