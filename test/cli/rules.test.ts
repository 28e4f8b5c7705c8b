import { describe, expect, it } from "vitest";
import { callIn, PACK, workspace } from "./workspace.ts";

const rule = (id, body) => `rule "${id}" {\n  title: "t"\n  advice: "a"\n  ${body}\n}\n`;

describe("an author", () => {
  it("starts a rule that checks, passes its tests and runs under the id that was typed", async () => {
    const { path } = workspace({ "pack/.keep": "" });
    const inPack = (args) => callIn(path("pack"), args.split(" "));
    expect((await inPack("rules new pool")).status).toBe(0);
    expect(await inPack("rules new pool")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already there"),
    });
    expect(await inPack("rules check")).toMatchObject({ status: 0, stdout: "1 rule checked, no mistakes\n" });
    expect(await inPack("rules test --strict")).toMatchObject({ status: 0, stdout: "3 passed, 0 failed\n" });
    expect((await inPack("rules show pool --rules .")).stdout).toContain("connection pool exhausted");
    const run = await inPack("../healthy.json --rules . --only pool --explain pool --require pool");
    expect(run.status).toBe(3);
    expect(run.stderr).toMatch(/local\/pool \(pool\.rule\): unknown.*dropped the last row.*missing: /s);
  });

  it("has a pack in folders tested from its root, with its shared definitions", async () => {
    const { path } = workspace({
      "pack/lib/nodes.rule": "def down = Node.filter(n, not is_ready(n))\n",
      "pack/nodes/down.rule": rule("team/down", 'for node in down report warning node: "{node} is down."'),
      "pack/nodes/down.test.yaml": "- name: nothing was gathered\n  expect: clear\n",
    });
    const { status, stdout } = await callIn(path("pack"), ["rules", "test"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/FAIL nodes\/down\.test\.yaml:1: nothing was gathered.*unknown/s);
  });

  it("is told of every mistake: by check and test with exit 1, by analyze with exit 2", async () => {
    const { call } = workspace({ "bad.rule": rule("a/b", 'for n in Nodes where cuont(n) > 1 report warning n: "x"') });
    const runs = [await call("rules", "check", "bad.rule"), await call("rules", "test", "bad.rule")];
    runs.push(await call("healthy.json", "--rules", "bad.rule"));
    expect(runs.map(({ status }) => status)).toEqual([1, 1, 2]);
    for (const { stderr } of runs) expect(stderr).toMatch(/bad\.rule:4:12.*`Node`.*bad\.rule:4:24.*`count`/s);
  });

  it("lists a pack as JSON", async () => {
    const { stdout } = await workspace().call("rules", "list", ...PACK, "--format", "json");
    expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(["team/no-pods", "team/node-down"]);
  });
});
