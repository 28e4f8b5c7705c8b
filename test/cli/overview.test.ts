import { expect, test } from "vitest";
import { cluster, workspace } from "./workspace.ts";

const GRAPH = {
  "graph/channels/stable-4.17.yaml": "name: stable-4.17\nversions: [4.16.3, 4.17.1, 4.17.2]\n",
  "graph/blocked-edges/4.17.1.yaml": "to: 4.17.1\nfrom: .*\n",
};

test("overview prints a topic, and refuses one that it does not have", async () => {
  const { call } = workspace({ "cluster.json": cluster() });
  const { stdout } = await call("overview", "cluster.json", "cluster", "--format", "json");
  expect(JSON.parse(stdout).sections[0].facts[0]).toEqual({ label: "Version", value: "4.16.3" });
  expect(await call("overview", "cluster.json", "nodes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("The topics are"),
  });
});

test.each([
  ["--to 4.17.2 --graph-data graph", 0, "No blocker was found"],
  ["--to 4.17.1 --graph-data graph", 1, "Do not update yet"],
  ["--to 4.17.9 --graph-data graph", 3, "No channel lists 4.17.9"],
  ["--to 4.17 --require update-removes-used-api", 3, "cannot be called safe"],
  ["--to 4.17.1 --graph-data absent", 2, "absent"],
  ["--format json", 2, "--to"],
])("upgrade-check %s exits %i", async (flags, expected, words) => {
  const { call } = workspace({ "cluster.json": cluster(), ...GRAPH });
  const { status, stdout, stderr } = await call("upgrade-check", "cluster.json", ...flags.split(" "));
  expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(words)]);
});

test("upgrade-check names the input in the commands of its advice", async () => {
  const broken = JSON.parse(cluster());
  broken.items[1].status.conditions[0].status = "False";
  const { call } = workspace({ "cluster.json": JSON.stringify(broken) });
  const { stdout } = await call("upgrade-check", "cluster.json", "--to", "4.17", "--format", "markdown");
  expect(stdout).toContain("must-analyze describe cluster.json clusteroperator dns");
});
