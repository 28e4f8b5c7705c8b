// Installs the package as users do, from a fresh copy of the tracked files, and uses it from another folder.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "must-analyze-package-"));
const demo = resolve("fixtures/demo.tar.gz");
// The settings that npm hands to a script would steer the installs below.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD)/.test(name)),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

const [clone, prefix, project, elsewhere] = ["clone", "prefix", "project", "elsewhere"].map(folder);
const installed = join(prefix, "lib/node_modules/must-analyze");
let expected = null;

beforeAll(() => {
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(clone, file));
  run(clone, "git", "init", "-q");
  run(clone, "git", "add", "-A");
  run(clone, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "copy");
  expected = JSON.parse(
    run(join(clone, "fixtures"), "npm", "run", "-s", "analyze", "--", "demo.tar.gz", "--format", "json"),
  );

  const tarball = run(clone, "npm", "pack", "--silent").trim();
  run(elsewhere, "npm", "install", "--global", "--prefix", prefix, join(clone, tarball));
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run(project, "npm", "install", "--no-audit", `git+file://${clone}`);
  copyFileSync(join(installed, "dist/must-analyze.mjs"), join(scratch, "must-analyze.mjs"));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it("a fresh clone analyses the demo with nothing run before", () => {
  expect(expected.findings[0]).toMatchObject({ severity: "critical", status: "active", causedBy: [] });
});

describe.each([
  ["a global install of the tarball", join(prefix, "bin/must-analyze")],
  ["an install from git", join(project, "node_modules/.bin/must-analyze")],
  ["the single file", join(scratch, "must-analyze.mjs")],
])("%s", (name, command) => {
  const cwd = folder(name);

  it("gives the same result, and writes reports", () => {
    expect(JSON.parse(run(cwd, command, demo, "--format", "json", "-o", "report.html"))).toEqual(expected);
    expect(readFileSync(join(cwd, "report.html"), "utf8")).toBe(readFileSync("reports/demo.html", "utf8"));
  });

  it("starts and tests a rule, and runs a batch", () => {
    run(cwd, command, "rules", "new", "team/first");
    expect(run(cwd, command, "rules", "test")).toBe("3 passed, 0 failed\n");
    expect(run(cwd, command, "batch", demo, "--out", "results")).toContain(expected.findings[0].rule);
  });
});

describe("the library", () => {
  const evaluate = (code) => run(project, "node", "--input-type=module", "-e", code).trim();

  it("exports its five names, and nothing else can be imported", () => {
    expect(evaluate('console.log(Object.keys(await import("must-analyze")).join())')).toBe(
      "UserError,analyze,gate,loadRules,render",
    );
    expect(evaluate('import("must-analyze/dist/cli.js").catch((error) => console.log(error.code))')).toBe(
      "ERR_PACKAGE_PATH_NOT_EXPORTED",
    );
  });

  it("runs and type-checks the example in its docs", () => {
    const [, example] = /^```ts\n(.*?)^```/ms.exec(readFileSync("docs/library.md", "utf8"));
    copyFileSync(demo, join(project, "must-gather.tar.gz"));
    expect(evaluate(example)).toContain(expected.findings[0].title);
    writeFileSync(join(project, "example.ts"), `${example}\n// @ts-expect-error\nresult.nothing;\n`);
    run(
      project,
      resolve("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "example.ts",
    );
  });
});

it("the package has no dependencies, and carries the licences of what it bundles", () => {
  expect(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).dependencies).toBeUndefined();
  expect(readFileSync(join(installed, "LICENSE"), "utf8")).toContain("Apache License");
  for (const file of ["THIRD-PARTY-NOTICES.txt", "must-analyze.mjs"]) {
    expect(readFileSync(join(installed, "dist", file), "utf8")).toMatch(/^chevrotain \d.*^re2js \d/ms);
  }
});

it("the lockfile names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
