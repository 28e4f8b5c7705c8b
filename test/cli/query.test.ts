import { expect, it } from "vitest";
import { workspace } from "./workspace.ts";

it("prints an expression as a table or as JSON", async () => {
  const { call } = workspace();
  const args = ["query", "broken.json", "Node.map(n, {name: name(n), ready: is_ready(n)})"];
  expect((await call(...args)).stdout).toMatch(/^NAME +READY\nlab-x7k2p-worker-0 +false\n/);
  expect(JSON.parse((await call(...args, "--format", "json")).stdout)[1]).toEqual({
    name: "lab-x7k2p-worker-1",
    ready: true,
  });
});

it("says on stderr what was not collected", async () => {
  expect(await workspace().call("query", "healthy.json", "Pod")).toMatchObject({
    status: 0,
    stdout: "",
    lastLine: expect.stringContaining("no Pods were collected"),
  });
});

it("takes a path as oc does", async () => {
  const path = '{range .items[*]}{.status.conditions[?(@.type=="Ready")].status}{"\\n"}{end}';
  const { stdout } = await workspace().call("query", "broken.json", "--kind", "nodes", "--jsonpath", path);
  expect(stdout.trim()).toBe("False\nTrue\nTrue");
});

it("prints matching lines with their file and line", async () => {
  const { call } = workspace({ "gather/namespaces/a/pods/b/c/c/logs/current.log": "one\nslow: 5s\nthree\n" });
  const { stdout } = await call("query", "gather", "--logs", "a/*/*", "--grep", "slow: \\d");
  expect(stdout).toBe("namespaces/a/pods/b/c/c/logs/current.log:2: slow: 5s\n");
});

it.each([
  [["Nodes"], "`Node`"],
  [["--kind", "Node", "--jsonpath", "{.items[}"], "path"],
  [["--logs", "a", "--grep", "x"], "namespace/pod/container"],
  [["--logs", "a/b/c", "--grep", "("], "RE2"],
  [[], "give one of"],
])("refuses %j", async (args, hint) => {
  const { status, stderr } = await workspace().call("query", "healthy.json", ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(hint);
});
