import { describe, expect, it } from "vitest";
import { codes, gather, list, NODE, object, of, read, reasons, runningPod, version } from "./trees.ts";

const node = (name, { master = true, ready = "True", address } = {}) =>
  object("Node", name, {
    metadata: { labels: master ? { "node-role.kubernetes.io/master": "" } : {} },
    status: {
      addresses: address ? [{ type: "InternalIP", address }] : [],
      conditions: [{ type: "Ready", status: ready }],
    },
  });
const machine = (name, { role = "master", phase = "Running" } = {}) =>
  object("Machine", `openshift-machine-api/${name}`, {
    metadata: { labels: { "machine.openshift.io/cluster-api-machine-role": role } },
    status: { phase, nodeRef: { name } },
  });
const operator = (message) =>
  object("ClusterOperator", "etcd", { status: { conditions: [{ type: "Degraded", message }] } });
const found = (facts) => facts.contradictions().items.map(({ type, nodes }) => `${type} ${nodes}`);
const MACHINES = "namespaces/openshift-machine-api/machine.openshift.io/machines.yaml";

describe("a Node list that was given by itself", () => {
  const nodes = list(node("b1"), node("b2"));
  const others = (...items) => ({ "nodes.yaml": nodes, "rest.yaml": list(version(), operator("fine"), ...items) });

  it.each([
    ["Machines", others(machine("a1"), machine("a2")), "a1,a2"],
    ["an operator", { ...others(), "rest.yaml": list(version(), operator('node "a2" not ready since noon')) }, "a2"],
    ["a must-gather", gather({ [NODE]: node("master-0"), "../nodes.yaml": nodes }), "master-0"],
  ])("is doubted when it does not fit %s", async (_, files, absent) => {
    const facts = await read(files);
    expect(found(facts)).toEqual([`foreign-nodes ${absent}`]);
    expect(codes(facts)).toContain("contradiction");
    expect(reasons(of(facts, "Node"))).toEqual(["the list of Nodes may be from another cluster or another time"]);
    expect(facts.complete).toBe(false);
  });

  it("is trusted when it fits, or when an operator says that a Node is gone", async () => {
    for (const files of [
      others(machine("b1"), machine("b2")),
      { ...others(), "rest.yaml": list(version(), operator('node "a2" not found; node "b1" not ready')) },
    ]) {
      const facts = await read(files);
      expect([found(facts), facts.complete]).toEqual([[], true]);
    }
  });
});

describe("a Machine whose Node is not listed", () => {
  it("makes the result incomplete if it is a running master, and rules still judge the list", async () => {
    const facts = await read(gather({ [MACHINES]: list(machine("master-0"), machine("master-1")) }));
    expect(found(facts)).toEqual(["missing-masters master-1"]);
    expect([facts.complete, reasons(of(facts, "Node"))]).toEqual([false, []]);
  });

  it("is left to the rules otherwise", async () => {
    const machines = list(machine("w", { role: "worker" }), machine("master-1", { phase: "Failed" }));
    const facts = await read(gather({ [MACHINES]: machines }));
    expect([found(facts), facts.complete]).toEqual([[], true]);
  });
});

it.each([
  ["192.0.2.1", "True", ["placeholder-address a,b"]],
  ["127.0.0.1", "Unknown", ["placeholder-address a,b"]],
  ["x.x.x.x", "Unknown", ["placeholder-address a,b"]],
  ["192.0.2.1", "Unknown", []],
])("tells a placeholder from a renamed host: %s, the other Node's Ready is %s", async (address, ready, expected) => {
  expect(found(await read({ "n.yaml": list(node("a", { address }), node("b", { address, ready })) }))).toEqual(
    expected,
  );
});

describe("a list of Pods that is cut off or empty", () => {
  const PODS = "namespaces/shop/core/pods.yaml";

  it.each(["", "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Pod\n"])("makes it incomplete: %j", async (text) => {
    const facts = await read(gather({ [PODS]: text }));
    expect(facts.complete).toBe(false);
    expect(facts.coverage.missing).toContainEqual(expect.objectContaining({ what: "Pods", core: true }));
  });

  it("does not, if each Pod has its own file", async () => {
    const files = gather({ [PODS]: "", "namespaces/shop/pods/web/web.yaml": runningPod("shop/web", "master-0") });
    expect((await read(files)).complete).toBe(true);
  });
});

it("keeps a bootstrap service's failure while it tries again, and no longer", async () => {
  const failure = { result: "failure", errorMessage: "timed out" };
  const retrying = [
    { phase: "stage end", stage: "wait", ...failure },
    { phase: "service end", ...failure },
    { phase: "service start" },
    { phase: "stage end", stage: "render", result: "success" },
  ];
  const state = async (entries) =>
    (await read({ "bootstrap/services/bootkube.json": entries })).bootstrapServices().items[0];
  expect(await state(retrying)).toMatchObject({ stage: "wait", result: "failure", message: "timed out" });
  expect((await state([...retrying, { phase: "stage end", stage: "wait", result: "success" }])).result).toBe("success");
});
