import { describe, expect, it } from "vitest";
import { PACK, workspace } from "./workspace.ts";

const rule = (id, body) => `rule "${id}" {\n  title: "t"\n  advice: "a"\n  ${body}\n}\n`;
const outcomesIn = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).rules.map(({ id, outcome }) => [id, outcome]));

describe("an author", () => {
  it("starts a rule that checks, passes its tests and runs under the id that was typed", () => {
    const { shell } = workspace({ "pack/.keep": "" });
    const inPack = (args) => shell(`cd pack && must-analyze ${args}`);
    expect(inPack("rules new pool").status).toBe(0);
    expect(inPack("rules new pool")).toMatchObject({ status: 2, stderr: expect.stringContaining("already there") });
    expect(inPack("rules check")).toMatchObject({ status: 0, stdout: "1 rule checked, no mistakes\n" });
    expect(inPack("rules test --strict")).toMatchObject({ status: 0, stdout: "3 passed, 0 failed\n" });
    expect(inPack("rules show pool --rules .").stdout).toContain("connection pool exhausted");
    const run = inPack("../healthy.json --rules . --only pool --explain pool --require pool");
    expect(run.status).toBe(3);
    expect(run.stderr).toMatch(/local\/pool \(pool\.rule\): unknown.*dropped the last row.*missing: /s);
  });

  it("has a pack in folders tested from its root, with its shared definitions", () => {
    const { shell } = workspace({
      "pack/lib/nodes.rule": "def down = Node.filter(n, not is_ready(n))\n",
      "pack/nodes/down.rule": rule("team/down", 'for node in down report warning node: "{node} is down."'),
      "pack/nodes/down.test.yaml": "- name: nothing was gathered\n  expect: clear\n",
    });
    const { status, stdout } = shell("cd pack && must-analyze rules test");
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAIL nodes\/down\.test\.yaml:1: nothing was gathered.*unknown/s);
  });

  it("is told of every mistake: by check and test with exit 1, by analyze with exit 2", () => {
    const { run } = workspace({ "bad.rule": rule("a/b", 'for n in Nodes where cuont(n) > 1 report warning n: "x"') });
    const runs = [run("rules", "check", "bad.rule"), run("rules", "test", "bad.rule")];
    runs.push(run("healthy.json", "--rules", "bad.rule"));
    expect(runs.map(({ status }) => status)).toEqual([1, 1, 2]);
    for (const { stderr } of runs) expect(stderr).toMatch(/bad\.rule:4:12.*`Node`.*bad\.rule:4:24.*`count`/s);
  });

  it("lists a pack as JSON", () => {
    const { stdout } = workspace().run("rules", "list", ...PACK, "--format", "json");
    expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(["team/no-pods", "team/node-down"]);
  });
});

describe("a pack that would never end", () => {
  it("fails in its slow search alone", () => {
    const { run } = workspace({
      "app.log": `it began ${"x".repeat(4000)}\n`.repeat(200),
      "slow.rule": [
        'log slow in "a/*/*" matches `began.*(?:y?){1000}(?:z?){1000}[XYZ]{3}`',
        'log quick in "a/*/*" matches `began (?<what>x)`',
        ...["slow", "quick"].map((log) => rule(`a/${log}`, `for line in ${log} report info line: "x"`)),
      ].join("\n"),
    });
    const args = ["healthy.json", "--log", "a/b/c=app.log", "--rules", "slow.rule", "--only", "a/*"];
    expect(outcomesIn(run(...args, "--format", "json"))).toMatchObject({ "a/slow": "error", "a/quick": "found" });
  });

  it("gets less time for each further rule, and takes none from the others", () => {
    const loops = Array.from({ length: 30 }, (_, depth) => `for n${depth} in Node`).join(" ");
    const endless = Array.from({ length: 12 }, (_, n) => rule(`a/r${n + 10}`, `${loops} report info n0: "x"`));
    const { run } = workspace({ "endless.rule": endless.join("") });
    const done = run("broken.json", "--rules", "endless.rule", "--rules", "team.rule", "--format", "json");
    expect(outcomesIn(done)).toMatchObject({ "a/r21": "error", "team/node-down": "found", "node-not-ready": "found" });
    const budgets = JSON.parse(done.stdout).rules.flatMap(({ reason }) => /of (\d+) steps/.exec(reason)?.[1] ?? []);
    expect(budgets.at(-1) * 10).toBeLessThan(Number(budgets[0]));
  });
});
