// Installs the package as users do, from a fresh copy of the tracked files, and uses it from another folder.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node.js";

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

const [clone, context, prefix, project] = ["clone", "context", "prefix", "project"].map(folder);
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

  // The Containerfile packs the package and installs it. Its command runs here, on the files that a build would get.
  for (const name of readFileSync(".dockerignore", "utf8").match(/(?<=^!).*/gm))
    cpSync(join(clone, name), join(context, name), { recursive: true });
  const [, packAndInstall] = /^RUN (npm .*)/m.exec(readFileSync("Containerfile", "utf8"));
  run(context, "sh", "-c", packAndInstall.replaceAll("/out", prefix));
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run(project, "npm", "install", "--no-audit", `git+file://${clone}`);
  copyFileSync(join(installed, "dist/must-analyze.mjs"), join(scratch, "must-analyze.mjs"));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it("a fresh clone analyses the demo with nothing run before", () => {
  expect(expected.findings[0]).toMatchObject({ severity: "critical", status: "active", causedBy: [] });
});

/** For each command, its arguments and something that it prints. The others have tests of their own below. */
const COMMANDS = {
  analyze: [[demo, "-o", "result.json"], /internal load balancer/],
  get: [[demo, "nodes"], /^demo-abc12-worker-a +NotReady/m],
  describe: [[demo, "node", "demo-abc12-worker-a"], /node-not-ready/],
  events: [[demo, "-A"], /DrainProceeds/],
  logs: [[demo, "*/*/*", "--tail", "1"], /^\d{4}-.*:\d+: /],
  changes: [[demo], /ClusterVersion version was created/],
  timeline: [[demo], /demo-abc12/],
  query: [[demo, "count(master_nodes)"], /^3$/m],
  overview: [[demo], /Nodes/],
  "upgrade-check": [[demo, "--to", "4.99.0"], /4\.99\.0/],
  diff: [["result.json", demo], /0 new, 0 changed/],
  render: [["result.json", "--format", "markdown"], /^#+ .*internal load balancer/m],
  batch: [[demo, "--out", "results"], /internal-lb-missing/],
  summarize: [["results"], /internal-lb-missing/],
  completion: [["bash"], /complete .*must-analyze/],
};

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

  it("has no command that is not run here", () => {
    const listed = run(cwd, command, "--help")
      .split("Commands:")[1]
      .split("\n\n")[0]
      .match(/(?<=^ {2})[a-z-]+/gm);
    expect(listed.sort()).toEqual([...Object.keys(COMMANDS), "rules", "mcp", "lsp", "help"].sort());
  });

  it.each(Object.entries(COMMANDS))("runs %s", (word, [args, printed]) => {
    const { status, stdout, stderr } = spawnSync(command, [word, ...args], { cwd, env, encoding: "utf8" });
    // The demo cluster is broken, so it may not be updated.
    expect({ status, stderr }).toMatchObject({ status: word === "upgrade-check" ? 1 : 0 });
    expect(stdout).toMatch(printed);
  });

  it("serves an assistant", async () => {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command, args: ["mcp", demo], cwd }));
    onTestFinished(() => client.close());
    const { content } = await client.callTool({ name: "get", arguments: { kind: "nodes" } });
    expect(content[0].text).toContain("demo-abc12-worker-a");
  });

  it("serves an editor, and ends when it is told to", async () => {
    const server = spawn(command, ["lsp", "--stdio"], { cwd, env });
    onTestFinished(() => server.kill());
    const client = createMessageConnection(server.stdout, server.stdin);
    const published = new Promise((done) => client.onNotification("textDocument/publishDiagnostics", done));
    client.listen();
    await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
    const textDocument = { uri: "untitled:1", languageId: "rule", version: 1, text: "def a = is_ready(nmae)" };
    await client.sendNotification("textDocument/didOpen", { textDocument });
    expect((await published).diagnostics).toMatchObject([{ code: "unknown-name" }]);
    const hover = await client.sendRequest("textDocument/hover", { textDocument, position: { line: 0, character: 9 } });
    expect(hover.contents.value).toContain("def is_ready(");
    await client.sendRequest("shutdown");
    await client.sendNotification("exit");
    expect(await once(server, "exit")).toEqual([0, null]);
  });

  it("starts, drafts and tests rules", () => {
    run(cwd, command, "rules", "new", "team/first");
    expect(run(cwd, command, "rules", "test")).toBe("3 passed, 0 failed\n");
    expect(run(cwd, command, "rules", "new", "team/second", "--from", demo)).toContain("its tests pass");
    expect(run(cwd, command, "rules", "check")).toBe("2 rules checked, no mistakes\n");
    expect(run(cwd, command, "rules", "list", "etcd")).toContain("etcd-slow-disk");
    expect(run(cwd, command, "rules", "show", "etcd-slow-disk")).toContain('rule "etcd-slow-disk"');
  });
});

it.runIf(process.getuid?.() === 0)("the image's install works for a user who has no name and no home", () => {
  const cwd = folder("work");
  chmodSync(scratch, 0o755);
  chmodSync(cwd, 0o1777);
  const input = join(clone, "fixtures/demo.tar.gz");
  const options = { cwd, uid: 1_000_650_000, gid: 0, env: { PATH: env.PATH, HOME: "/" }, encoding: "utf8" };
  const printed = execFileSync(join(prefix, "bin/must-analyze"), ["batch", input, "--out", "results"], options);
  expect(printed).toContain(expected.findings[0].rule);
});

describe("the library", () => {
  const evaluate = (code) => run(project, "node", "--input-type=module", "-e", code).trim();

  it("exports its names, and nothing else can be imported", () => {
    expect(evaluate('console.log(Object.keys(await import("must-analyze")).join())')).toBe(
      "UserError,analyze,diff,gate,loadRules,open,render,renderAnswer,timeline",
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

it("the CycloneDX list names exactly the packages in the single file, and each has its licence", () => {
  const read = (file) => readFileSync(join(installed, "dist", file), "utf8");
  const { components } = JSON.parse(read("must-analyze.cdx.json"));
  const names = components.map(({ group, name }) => (group ? `${group}/${name}` : name));
  // The bundler names each module in a comment.
  const bundled = read("must-analyze.mjs").match(
    /(?<=^\/\/ (?:.*\/)?node_modules\/)(?!.*node_modules)(?:@[^/]+\/)?[^/]+/gm,
  );
  expect(new Set(names)).toEqual(new Set(bundled));
  expect(names).toEqual(expect.arrayContaining(["yaml", "vscode-languageserver"]));
  const notices = read("THIRD-PARTY-NOTICES.txt");
  expect(names.filter((name, index) => !notices.includes(`\n${name} ${components[index].version} (`))).toEqual([]);
});

it("the package holds the files for editors and CI systems", () => {
  const files = ["schema/config.schema.json", "editors/vscode/extension.cjs", "integrations/ci-operator"];
  expect(files.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
});

it("the lockfile names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
