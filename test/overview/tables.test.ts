import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { collect } from "../../src/collect/collect.ts";
import { createEvaluator } from "../../src/engine/diagnose.ts";
import { buildOverview, overviewPlan } from "../../src/overview/overview.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { ago, finding } from "../report/samples.ts";

const object = (apiVersion, kind, metadata, body = {}) => ({ apiVersion, kind, metadata, ...body });
const conditions = (...states) => ({
  conditions: states.map(([type, status, minutes, message]) => ({
    type,
    status,
    lastTransitionTime: ago(minutes),
    message,
  })),
});
const operator = (name, ...states) =>
  object("config.openshift.io/v1", "ClusterOperator", { name }, { status: conditions(...states) });
const node = (name, ready = "True", role = "worker") =>
  object(
    "v1",
    "Node",
    { name, labels: { [`node-role.kubernetes.io/${role}`]: "" } },
    { status: conditions(["Ready", ready, 30]) },
  );
const master = (name, nodeName, provider = {}) =>
  object(
    "machine.openshift.io/v1beta1",
    "Machine",
    { name, namespace: "openshift-machine-api", labels: { "machine.openshift.io/cluster-api-machine-role": "master" } },
    {
      spec: { providerSpec: { value: { kind: "AzureMachineProviderSpec", ...provider } } },
      status: { phase: "Running", nodeRef: { name: nodeName } },
    },
  );
const pod = (name, status, namespace = "shop") =>
  object("v1", "Pod", { name, namespace }, { spec: { nodeName: "n1" }, status });
const event = (kind, name, reason, minutes, more = {}) =>
  object(
    "v1",
    "Event",
    { name: `${name}.${reason}.${minutes}`, namespace: "default" },
    { involvedObject: { kind, name }, reason, message: reason, type: "Normal", lastTimestamp: ago(minutes), ...more },
  );
const logOf = (namespace, name, container) =>
  `namespaces/${namespace}/pods/${name}/${container}/${container}/logs/current.log`;

async function overviewOf(items, { files = {}, findings = [], redact = (text) => text } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "overview-"));
  try {
    const all = { "objects.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }), ...files };
    for (const [path, content] of Object.entries(all)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const facts = await collect([folder], overviewPlan(builtInProgram()));
    return buildOverview(createEvaluator(builtInProgram(), facts), findings, redact);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const story = ({ timeline }) =>
  timeline.map(({ label, time, until, ongoing }) => [label, time, ongoing ? "now" : until]);

describe("the details of objects", () => {
  it("have bad conditions first, the latest events, relations and a node's pods, all redacted", async () => {
    const owned = pod("till-1", {
      phase: "Running",
      ...conditions(["Initialized", "True", 9, "fine"], ["Ready", "False", 5, "secret"]),
    });
    owned.metadata.ownerReferences = [{ apiVersion: "apps/v1", kind: "ReplicaSet", name: "till" }];
    const events = [9, 8, 7, 6, 5, 4].map((minutes) => event("Node", "n1", `Step${minutes}`, minutes));
    const { objects } = await overviewOf(
      [node("n1"), owned, event("Node", "n1", "Old", 50, { type: "Warning" }), ...events],
      {
        redact: (text) => text.replace("secret", "[redacted]"),
      },
    );
    expect(objects).toMatchObject([
      {
        name: "till-1",
        conditions: [
          { type: "Ready", bad: true, message: "[redacted]" },
          { type: "Initialized", bad: false, message: null },
        ],
        relations: [{ kind: "node" }, { kind: "owner", object: { group: "apps", name: "till" } }],
      },
      { name: "n1", totals: { events: 7, pods: 1 } },
    ]);
    expect(objects[1].events.map(({ reason }) => reason)).toEqual(["Old", "Step7", "Step6", "Step5", "Step4"]);
  });

  it("the lane of changes has what was made in the hour before the first problem", async () => {
    const made = (name, minutes) =>
      object("v1", "ConfigMap", { name, namespace: "openshift-config", creationTimestamp: ago(minutes) });
    const changes = async (findings) =>
      (await overviewOf([node("n1"), made("old", 500), made("near", 45), made("later", 5)], { findings })).timeline
        .filter(({ lane }) => lane === "changes")
        .map(({ name }) => name);
    expect([await changes([finding("a")]), await changes([])]).toEqual([["near"], []]);
  });
});

describe("the overview's tables", () => {
  it("put the worst first, and tell an empty table from one that was not collected", async () => {
    const overview = await overviewOf([
      operator("a", ["Available", "True", 90]),
      operator("b", ["Available", "True", 90], ["Degraded", "True", 20, "limping"]),
      operator("c", ["Available", "False", 10, "down"], ["Degraded", "True", 20, "limping"]),
      node("n1"),
      node("n2", "Unknown"),
      pod("done", { phase: "Succeeded" }),
    ]);
    expect(overview.operators.map(({ name, message }) => [name, message])).toEqual([
      ["c", "down"],
      ["b", "limping"],
      ["a", null],
    ]);
    expect(overview.nodes.map(({ name, ready }) => [name, ready])).toEqual([
      ["n2", false],
      ["n1", true],
    ]);
    expect(overview.totals).toMatchObject({ pods: 0, pools: null, alerts: null, etcdMembers: null });
  });

  it("count what they cut, and keep what a finding names", async () => {
    const pods = Array.from({ length: 260 }, (_, index) => pod(`p${1000 + index}`, { phase: "Pending" }));
    const findings = [finding("a", { subjects: [{ group: "", kind: "Pod", namespace: "shop", name: "p1259" }] })];
    const overview = await overviewOf(pods, { findings });
    expect([overview.pods.length, overview.totals.pods, overview.pods[0].name]).toEqual([200, 260, "p1259"]);
  });

  it("redact a whole value before they cut it", async () => {
    const message = `${"x".repeat(380)} BEGIN${"secret".repeat(30)}END`;
    const overview = await overviewOf(
      [operator("a", ["Degraded", "True", 5, message]), event("Pod", "p", "Failed", 3, { type: "Warning", message })],
      { redact: (text) => text.replace(/BEGIN.*END/, "<gone>") },
    );
    expect(JSON.stringify(overview)).not.toContain("secret");
    expect(JSON.stringify(overview).split("<gone>")).toHaveLength(6);
  });

  it.each([null, 7, "text", [null, [], 3], { length: 1 }])("survive %j in every field", async (odd) => {
    const names = `conditions versions history phase nodeRef nodeStatuses containerStatuses taints replicas providerSpec`;
    const fields = Object.fromEntries(names.split(" ").map((name) => [name, odd]));
    const items = overviewPlan(builtInProgram()).kinds.flatMap(({ group, kind }) =>
      [odd, fields].map((part, index) =>
        object(
          group ? `${group}/v1` : "v1",
          kind,
          { name: `o${index}`, labels: odd, annotations: odd },
          { spec: part, status: part },
        ),
      ),
    );
    expect((await overviewOf(items)).totals).toMatchObject({ operators: 2, nodes: 2, machines: 2, pools: 2 });
  });

  it("give etcd's latency from its log, old wording or new", async () => {
    const lines = [
      '{"msg":"apply request took too long","took":"1.5s"}',
      '{"msg":"apply request took too long","took":"210.4ms"}',
      'etcdserver: read-only range request "key" with result "size:4" took too long (300ms) to execute',
    ];
    const files = { [logOf("openshift-etcd", "etcd-n1", "etcd")]: lines.map((line) => `${ago(9)} ${line}\n`).join("") };
    expect((await overviewOf([node("n1")], { files })).etcdMembers).toMatchObject([
      { name: "n1", slowApplies: { count: 3, medianMs: 300, maxMs: 1500 }, slowSyncs: { count: 0 } },
    ]);
  });
});

describe("the control plane", () => {
  it("is listed by index, with a row for an index that stands empty", async () => {
    const { controlPlane } = await overviewOf([
      object(
        "machine.openshift.io/v1",
        "ControlPlaneMachineSet",
        { name: "cluster", namespace: "openshift-machine-api" },
        { spec: { replicas: 3 } },
      ),
      object(
        "operator.openshift.io/v1",
        "KubeAPIServer",
        { name: "cluster" },
        { status: { nodeStatuses: [{ nodeName: "n0", currentRevision: 4, targetRevision: 5 }] } },
      ),
      master("x-master-0", "n0", { internalLoadBalancer: "x-internal" }),
      master("x-master-2", "n2"),
      master("x-master-abcde-0", null),
      node("n0", "True", "master"),
    ]);
    expect(controlPlane.map((row) => [row.index, row.machine?.name, row.node?.name, row.loadBalancer?.names])).toEqual([
      [0, "x-master-0", "n0", ["x-internal"]],
      [0, "x-master-abcde-0", undefined, []],
      [1, undefined, undefined, undefined],
      [2, "x-master-2", undefined, []],
    ]);
    expect(controlPlane[0].revisions).toEqual([{ operand: "kube-apiserver", current: 4, target: 5 }]);
  });

  it("is made of Nodes where there are no Machines", async () => {
    const { controlPlane } = await overviewOf([node("n0", "True", "control-plane"), node("n1")]);
    expect(controlPlane).toMatchObject([{ index: null, machine: null, node: { name: "n0" }, etcd: null }]);
  });
});

describe("the timeline's entries", () => {
  it("recall an operator's earlier trouble from events", async () => {
    const changed = (minutes, change) =>
      event("Deployment", "dns-operator", "OperatorStatusChanged", minutes, {
        message: `Status for clusteroperator/dns changed: Degraded changed from ${change} ("why")`,
      });
    const items = [
      operator("dns", ["Degraded", "True", 10]),
      changed(50, "False to True"),
      changed(40, "True to False"),
      changed(10, "False to True"),
    ];
    expect(story(await overviewOf(items))).toEqual([
      ["Degraded", ago(50), ago(40)],
      ["Degraded", ago(10), "now"],
    ]);
  });

  it("do not let a state last until now merely because its end was not seen", async () => {
    expect(story(await overviewOf([node("n1"), event("Node", "n1", "NodeNotSchedulable", 20)]))).toContainEqual([
      "Cordoned",
      ago(20),
      null,
    ]);
  });

  it("show a drain with its length, and a reboot once though both a log and an event report it", async () => {
    const namespace = "openshift-machine-config-operator";
    const log = [
      "00.100Z Update prepared; beginning drain",
      "01.000Z drain complete",
      "01.010Z initiating reboot: Node will reboot",
    ];
    const files = {
      [logOf(namespace, "machine-config-daemon-a", "machine-config-daemon")]: log
        .map((line) => `2031-03-04T11:50:${line}\n`)
        .join(""),
    };
    const items = [pod("machine-config-daemon-a", {}, namespace), event("Node", "n1", "Reboot", 9.98)];
    expect((await overviewOf(items, { files })).timeline).toMatchObject([
      { name: "n1", label: "Drained in 900ms" },
      { name: "n1", label: "Reboot", count: 1 },
    ]);
  });

  it("count a Machine's drain retries, with or without a klog header", async () => {
    const lines = ["E0304 11:50:00.000000 1 drain.go:9] ", "", ""].map(
      (header, index) => `${ago(10 - index)} ${header}x-master-0: failed to drain node for machine: requeue in: 20s\n`,
    );
    const files = {
      [logOf("openshift-machine-api", "machine-api-controllers-a", "machine-controller")]: lines.join(""),
    };
    expect((await overviewOf([master("x-master-0", "n0")], { files })).timeline).toMatchObject([
      { name: "x-master-0", label: "Drain retried", count: 3, time: ago(10), until: ago(8) },
    ]);
  });

  it("join warnings that come close together, and bound each lane on its own", async () => {
    const warning = (name, minutes) => event("Pod", name, "BackOff", minutes, { type: "Warning", count: 2 });
    const burst = await overviewOf([node("n1"), warning("p", 90), warning("p", 8), warning("p", 5)]);
    expect(burst.timeline.filter(({ lane }) => lane === "events").map(({ count }) => count)).toEqual([2, 4]);
    const flood = await overviewOf([node("n1"), ...Array.from({ length: 500 }, (_, index) => warning(`p${index}`, 1))]);
    expect([flood.timeline.length, flood.totals.timeline, flood.timeline[0].label]).toEqual([301, 501, "Ready"]);
  });
});
