import { expect, it } from "vitest";
import { workspace } from "./workspace.ts";

it("prints an expression as a table or as JSON", () => {
  const { run } = workspace();
  const args = ["query", "broken.json", "Node.map(n, {name: name(n), ready: is_ready(n)})"];
  expect(run(...args).stdout).toMatch(/^NAME +READY\nlab-x7k2p-worker-0 +false\n/);
  expect(JSON.parse(run(...args, "--format", "json").stdout)[1]).toEqual({ name: "lab-x7k2p-worker-1", ready: true });
});

it("says on stderr what was not collected", () => {
  expect(workspace().run("query", "healthy.json", "Pod")).toMatchObject({
    status: 0,
    stdout: "",
    lastLine: expect.stringContaining("no Pods were collected"),
  });
});

it("takes a path as oc does", () => {
  const path = '{range .items[*]}{.status.conditions[?(@.type=="Ready")].status}{"\\n"}{end}';
  const { stdout } = workspace().run("query", "broken.json", "--kind", "nodes", "--jsonpath", path);
  expect(stdout.trim()).toBe("False\nTrue\nTrue");
});

it("prints matching lines with their file and line", () => {
  const { run } = workspace({ "gather/namespaces/a/pods/b/c/c/logs/current.log": "one\nslow: 5s\nthree\n" });
  const { stdout } = run("query", "gather", "--logs", "a/*/*", "--grep", "slow: \\d");
  expect(stdout).toBe("namespaces/a/pods/b/c/c/logs/current.log:2: slow: 5s\n");
});

it.each([
  [["Nodes"], "`Node`"],
  [["--kind", "Node", "--jsonpath", "{.items[}"], "path"],
  [["--logs", "a", "--grep", "x"], "namespace/pod/container"],
  [["--logs", "a/b/c", "--grep", "("], "RE2"],
  [[], "give one of"],
])("refuses %j", (args, hint) => {
  const { status, stderr } = workspace().run("query", "healthy.json", ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(hint);
});
