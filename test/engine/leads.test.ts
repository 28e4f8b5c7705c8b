import { describe, expect, it, vi } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { collect } from "../../src/collect/collect.ts";
import { diagnose, planOf } from "../../src/engine/diagnose.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { anonymize } from "../../src/redact/anonymize.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

const program = builtInProgram();
const rulesNamed = (...ids) => program.rules.filter(({ id }) => ids.includes(id));
const USUAL = rulesNamed(
  "clusteroperator-unhealthy",
  "console-unavailable",
  "critical-alert-firing",
  "pod-crashloop",
  "node-not-ready",
);

async function factsOf(scenario, rules = USUAL) {
  const files = gatherFiles({ version: "4.16.3", ...scenario }, TEST_NOW);
  const facts = await collect([{ name: "in.tar", content: await packTar(files) }], planOf(program, rules), {});
  return { facts, files };
}

async function analyzed(scenario, rules = USUAL) {
  const { facts, files } = await factsOf(scenario, rules);
  const { result } = diagnose(program, rules, facts);
  const { leads = [] } = result.findings[0];
  const cited = ({ file, line }) => String(files.get(file)).split("\n")[line - 1];
  return { result, leads, texts: leads.map(({ text }) => text), cited };
}

const degraded = (message = "DNS default is degraded") => ({
  kind: "ClusterOperator",
  name: "dns",
  conditions: [{ type: "Degraded", status: true, since: "now-40m", message }],
});
const OPERATOR_LOG = "openshift-dns-operator/dns-operator-1/operator";
const every = (minutesAgo, text) => ({ at: `now-${minutesAgo}m`, repeat: minutesAgo, every: "1m", text });
const error = (text) => `E0615 11:00:00.000000 1 sync.go:9] ${text}`;

const node = (name, ready = true, kernelVersion = "5.14.0-1") => ({
  kind: "Node",
  name,
  labels: {
    "node-role.kubernetes.io/worker": "",
    "kubernetes.io/hostname": name,
    "topology.kubernetes.io/zone": `zone-${name}`,
  },
  status: { nodeInfo: { kernelVersion } },
  conditions: [{ type: "Ready", status: ready || "Unknown", since: "now-40m" }],
});
const CONTAINER = { name: "web", image: "web:1" };
const CRASHING = {
  restartCount: 9,
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { exitCode: 1, finishedAt: "now-2m" } },
};
const pod = (name, nodeName, ready, container = {}) => ({
  kind: "Pod",
  name,
  namespace: "shop",
  metadata: { ownerReferences: [{ apiVersion: "apps/v1", kind: "DaemonSet", name: "web", controller: true }] },
  spec: { nodeName, containers: [{ ...CONTAINER, ...container }] },
  status: { phase: "Running", containerStatuses: [{ name: "web", ready, ...(ready ? {} : CRASHING) }] },
  conditions: [{ type: "Ready", status: ready, since: "now-40m" }],
});

describe("a log", () => {
  it("gives the error that began with the fault, not an older one, one that ended, or everyday noise", async () => {
    const lines = [
      every(300, error("metrics push is switched off")),
      { at: "now-5h", repeat: 9, text: error("cache warmup stumbled") },
      every(41, error("Operation cannot be fulfilled on dnses: the object has been modified")),
      every(41, error("zone has over 15 upstreams")),
    ];
    const { leads, cited } = await analyzed({ resources: [degraded()], logs: { [OPERATOR_LOG]: lines } });
    expect(leads).toMatchObject([
      { kind: "log", text: expect.stringMatching(/"zone has over 15 upstreams".*41 times.*1m before/) },
    ]);
    expect(cited(leads[0].evidence[0])).toContain("zone has over 15 upstreams");
  });

  it("far from the fault comes after one near it, and counts only if it began with the fault", async () => {
    const logs = {
      "shop/web-1/web": [every(41, error("basket is upside down")), every(20, error("till drawer sticks"))],
      [OPERATOR_LOG]: [every(41, error("zone has over 15 upstreams"))],
    };
    const { texts } = await analyzed({ resources: [degraded()], logs });
    expect(texts[0]).toContain("upstreams");
    expect(texts.join()).not.toContain("till drawer");
  });

  it("that began long after the fault comes after one that began soon after it", async () => {
    const lines = [
      { at: "now-5h", text: "started" },
      every(32, error("zone has over 15 upstreams")),
      every(8, error("the drawer sticks")),
    ];
    const { texts } = await analyzed({ resources: [degraded()], logs: { [OPERATOR_LOG]: lines } });
    expect(texts).toEqual([expect.stringContaining("upstreams")]);
  });

  it("of a running kernel counts though it is logged once", async () => {
    const dmesg = [
      { node: "worker-1", at: "now-9h", text: "Linux version 5.14.0" },
      { node: "worker-1", at: "now-9h", text: "acpi PNP0A03:00: _OSC failed" },
      { node: "worker-1", at: "now-50m", text: "md/raid1:md127: Disk failure on sdb4, disabling device." },
    ];
    const { texts } = await analyzed({ resources: [node("worker-1", false)], journals: { dmesg } });
    expect(texts).toEqual([expect.stringContaining("Disk failure on sdb4")]);
  });

  it("of a running kernel counts on any node if it began with the fault", async () => {
    const textsFor = async (at) => {
      const dmesg = [
        { node: "worker-1", at: "now-9h", text: "Linux version 5.14.0" },
        { node: "worker-1", at, text: "NVRM: GPU has fallen off the bus." },
      ];
      return (await analyzed({ resources: [degraded()], journals: { dmesg } })).texts;
    };
    expect(await textsFor("now-41m")).toEqual([expect.stringContaining("fallen off the bus")]);
    expect(await textsFor("now-20m")).toEqual([]);
  });

  it("in an alert's namespace counts, though it began well before the alert", async () => {
    const alerts = [{ name: "NoOrders", severity: "critical", since: "now-40m", labels: { namespace: "shop" } }];
    const { texts } = await analyzed({ alerts, logs: { "shop/web-1/web": [every(62, error("till drawer sticks"))] } });
    expect(texts).toEqual([expect.stringContaining("till drawer sticks")]);
  });

  it("counts during an install, if the fault began there too and the error outlives it", async () => {
    const history = [{ state: "Completed", version: "4.16.3", startedTime: "now-80m", completionTime: "now-20m" }];
    const resources = [{ kind: "ClusterVersion", name: "version", status: { history } }, degraded()];
    const lines = [
      every(41, error("zone has over 15 upstreams")),
      { ...every(41, error("cache is cold")), repeat: 15 },
    ];
    const { texts } = await analyzed({ version: undefined, resources, logs: { [OPERATOR_LOG]: lines } });
    expect(texts).toEqual([expect.stringContaining("upstreams")]);
  });

  it("that holds the plain name of the broken object in quotes comes first", async () => {
    const lines = [every(41, error('zone "dns" has over 15 upstreams')), every(40, error("the drawer sticks"))];
    const { texts } = await analyzed({ resources: [degraded()], logs: { [OPERATOR_LOG]: lines.toReversed() } });
    expect(texts).toEqual([expect.stringContaining("upstreams"), expect.stringContaining("drawer")]);
  });

  it("that only waits comes after one that does not", async () => {
    const lines = [every(41, error("still waiting for the zone")), every(41, error("zone has over 15 upstreams"))];
    const { texts } = await analyzed({ resources: [degraded()], logs: { [OPERATOR_LOG]: lines } });
    expect(texts[0]).toContain("upstreams");
  });

  it("of a fellow victim is no lead", async () => {
    const textsFor = async (ending) => {
      const resources = [
        degraded("cannot read the zone list: lookup zones.example.com: no such host\nwill try again later on"),
      ];
      const logs = { [OPERATOR_LOG]: [every(41, error(`metrics were not pushed: ${ending}`))] };
      return (await analyzed({ resources, logs })).texts.join();
    };
    expect(await textsFor("lookup metrics.example.org: no such host")).not.toContain("pushed");
    expect(await textsFor("write /tmp/batch: no space left on device")).toContain("pushed");
  });

  it("does not give what a program logged after the error that ended it", async () => {
    const lines = ["FATAL the ledger is locked", "ERROR server did not start"].map((text) => ({ at: "now-2m", text }));
    const { result, texts } = await analyzed({
      resources: [pod("web-1", "worker-1", false)],
      logs: { "shop/web-1/web:previous": lines },
    });
    expect(result.findings[0].message).toContain("the ledger is locked");
    expect(texts).toEqual([]);
  });

  it("of the ended pod of a run that failed counts", async () => {
    const conditions = [{ type: "Succeeded", status: false, since: "now-20m", message: "a step ended with code 1" }];
    const owner = { apiVersion: "acme.io/v1", kind: "Bake", name: "bread", controller: true };
    const resources = [
      { kind: "acme.io/Bake", namespace: "shop", name: "bread", conditions },
      {
        kind: "Pod",
        namespace: "shop",
        name: "oven",
        metadata: { ownerReferences: [owner] },
        status: { phase: "Failed" },
      },
    ];
    const logs = { "shop/oven/step": [{ at: "now-21m", text: "Error: no flour" }] };
    const { texts } = await analyzed({ resources, logs }, rulesNamed("resource-unhealthy"));
    expect(texts).toEqual([expect.stringContaining("no flour")]);
  });

  it("anywhere counts if it names the broken object", async () => {
    const logs = {
      "tools/fencer-1/fencer": [
        every(20, error("worker-1 has a bent antenna")),
        every(20, error("worker-2 has a loose lid")),
      ],
    };
    const { texts } = await analyzed({ resources: [node("worker-1", false), node("worker-2")], logs });
    expect(texts).toEqual([expect.stringContaining("bent antenna")]);
  });

  it("that is older than the fault counts if it names what the message names", async () => {
    const logs = {
      [OPERATOR_LOG]: [
        every(300, error('zone "corp.example": the lid is loose')),
        every(300, error("the drawer sticks")),
      ],
    };
    const { texts } = await analyzed({ resources: [degraded('could not apply "corp.example"')], logs });
    expect(texts).toEqual([expect.stringContaining("the lid is loose")]);
  });

  it("with a grave error counts wherever it is", async () => {
    const logs = {
      "db/db-0/db": [every(9, error("write /data: no space left on device")), every(9, error("the drawer sticks"))],
    };
    expect((await analyzed({ resources: [degraded()], logs })).texts).toEqual([
      expect.stringContaining("no space left"),
    ]);
  });

  it("of a lost node counts up to the time when the node was lost", async () => {
    const journals = {
      kubelet: [{ node: "worker-1", at: "now-41m", repeat: 3, text: error("cgroup controller vanished") }],
    };
    expect((await analyzed({ resources: [node("worker-1", false)], journals })).texts[0]).toContain(
      "cgroup controller vanished",
    );
  });

  it("of a lost node does not give a burst that ended well before, or what working nodes log too", async () => {
    const line = (node, at, text) => ({ node, at, repeat: 6, every: "10s", text: error(text) });
    const kubelet = [
      line("worker-1", "now-52m", 'secret "tls" not found'),
      line("worker-1", "now-41m", "the fan is noisy"),
      line("worker-2", "now-41m", "the fan is noisy"),
      line("worker-1", "now-41m", "cgroup controller vanished"),
    ];
    const { texts } = await analyzed({ resources: [node("worker-1", false), node("worker-2")], journals: { kubelet } });
    expect(texts).toEqual([expect.stringContaining("cgroup controller vanished")]);
  });

  it("counts if it names the host that the error names, though it began later", async () => {
    const resources = [degraded("dial tcp: lookup sso.corp.example on 172.30.0.10:53: server misbehaving")];
    const logs = { [OPERATOR_LOG]: [every(20, error("sso.corp.example. A: read udp 192.0.2.53:53: i/o timeout"))] };
    expect((await analyzed({ resources, logs })).texts[0]).toContain("192.0.2.53:53");
  });

  it("does not give what the working pods log too", async () => {
    const shared = every(41, error("telemetry endpoint sulks"));
    const logs = { "shop/web-a/web": [shared], "shop/web-b/web": [shared] };
    const resources = [pod("web-a", "worker-1", false), pod("web-b", "worker-2", true)];
    const quiet = { ...logs, "shop/web-a/web": [shared, { at: "now-10s", text: "fatal: out of cheese" }] };
    expect((await analyzed({ resources, logs: quiet })).texts.join()).not.toContain("sulks");
    const alone = { ...quiet, "shop/web-b/web": ["all is well"] };
    expect((await analyzed({ resources, logs: alone })).texts.join()).toContain("sulks");
  });

  it("does not repeat the message", async () => {
    const logs = { [OPERATOR_LOG]: [every(41, error("sync failed: the zone has over 15 upstream servers"))] };
    expect((await analyzed({ resources: [degraded("the zone has over 15 upstream servers")], logs })).texts).toEqual(
      [],
    );
  });

  it("keeps the end of a long error, and is redacted and anonymized", async () => {
    const text = error(`dial 10.9.8.7 with password=hunter2 ${"and then a step failed: ".repeat(60)}the lid is loose`);
    const { result, texts } = await analyzed({ resources: [degraded()], logs: { [OPERATOR_LOG]: [every(41, text)] } });
    expect(texts[0]).toMatch(/10\.9\.8\.7.*the lid is loose/);
    expect(texts[0].length).toBeLessThan(600);
    expect(JSON.stringify(anonymize(result))).not.toMatch(/hunter2|10\.9\.8\.7/);
  });

  it("gives at most three of a kind", async () => {
    const words = ["apples", "pears", "plums", "figs", "limes", "dates"];
    const logs = Object.fromEntries(
      words.map((word) => [`${OPERATOR_LOG}-${word}`, [every(41, error(`out of ${word}`))]]),
    );
    expect((await analyzed({ resources: [degraded()], logs })).leads).toHaveLength(3);
  });
});

it("an event near the fault is a lead, unless it only says that something is broken", async () => {
  const event = (reason, message) => ({
    object: "Pod/openshift-dns/dns-default-1",
    reason,
    message,
    first: "now-41m",
    at: "now-1m",
    count: 9,
  });
  const events = [event("BackOff", "Back-off restarting failed container"), event("Odd", "the lid is loose")];
  expect((await analyzed({ resources: [degraded()], events })).leads).toMatchObject([
    { kind: "event", text: expect.stringContaining("the lid is loose") },
  ]);
});

it("the status of an object behind the fault is a lead", async () => {
  const status = { nodeRef: { name: "worker-1" }, errorMessage: "The instance has left the building" };
  const machine = { kind: "Machine", namespace: "openshift-machine-api", name: "worker-1", status };
  const { leads, cited } = await analyzed({ resources: [node("worker-1", false), machine] });
  expect(leads).toMatchObject([{ kind: "status", text: expect.stringContaining("has left the building") }]);
  expect(cited(leads[0].evidence[0])).toContain("errorMessage");
});

describe("the reason in a node's annotation", () => {
  const withReason = (reason) => ({
    ...node("worker-1", false),
    annotations: {
      "machineconfiguration.openshift.io/state": "Degraded",
      "machineconfiguration.openshift.io/reason": reason,
    },
  });

  it("is a lead, unless it ends as the message does", async () => {
    const [own, repeated] = [
      withReason("update failed: the lid of the disk is loose"),
      withReason("gave up: the fan has lost a blade"),
    ];
    repeated.conditions[0].message = "Kubelet is silent: the fan has lost a blade";
    expect((await analyzed({ resources: [own] })).texts).toEqual([expect.stringContaining("the lid of the disk")]);
    expect((await analyzed({ resources: [repeated] })).texts).toEqual([]);
  });
});

it("the console is down because logins are, also where only their operator says so", async () => {
  const unavailable = (name, message) => ({
    kind: "ClusterOperator",
    name,
    conditions: [{ type: "Available", status: false, since: "now-40m", message }],
  });
  const { result } = await analyzed({
    resources: [
      unavailable("console", "DeploymentAvailable: 0 replicas available for console deployment"),
      unavailable("authentication", "ReadyIngressNodesAvailable: Got 0 worker nodes"),
    ],
  });
  expect(result.findings.filter(({ causedBy }) => causedBy.length === 0)).toMatchObject([
    { message: expect.stringContaining("0 worker nodes") },
  ]);
});

describe("an event", () => {
  const normal = (reason, count, message) => ({
    object: "Deployment/openshift-widgets/operator",
    type: "Normal",
    first: "now-41m",
    at: "now-1m",
    ...{ reason, count, message },
  });

  it("of the type Normal counts if it repeats in a loop, and names a pod after the broken node", async () => {
    const events = [
      normal("PodCreated", 40, "Created Pod/setup-7-worker-1 because it was missing"),
      normal("SuccessfulCreate", 40, "Created pod: prune-worker-1"),
      normal("ConfigMapCreated", 2, "Created ConfigMap/state-worker-1"),
    ];
    const { texts } = await analyzed({ resources: [node("worker-1", false)], events });
    expect(texts).toEqual([expect.stringMatching(/setup-7-worker-1.*40 times/)]);
  });

  it("about another kind counts if its object has the name and the namespace of the broken one", async () => {
    const textsFor = async (object) => {
      const conditions = [{ type: "Ready", status: false, since: "now-40m", message: "it is stuck" }];
      const resources = [{ kind: "acme.io/Bake", namespace: "shop", name: "bread", conditions }];
      const events = [{ ...normal("DoorOpen", 1, "the door hangs open"), type: "Warning", at: "now-41m", object }];
      return (await analyzed({ resources, events }, rulesNamed("resource-unhealthy"))).texts;
    };
    expect(await textsFor("Oven/shop/bread")).toEqual([expect.stringContaining("the door hangs open")]);
    expect(await textsFor("Oven/shop/cake")).toEqual([]);
    expect(await textsFor("Oven/mill/bread")).toEqual([]);
  });
});

describe("a change", () => {
  const proxy = (manager, time) => ({
    kind: "Proxy",
    name: "cluster",
    metadata: { managedFields: [{ fieldsV1: { "f:spec": { "f:noProxy": {} } }, manager, time }] },
  });

  it("from before the end of the install is no lead", async () => {
    const history = [{ state: "Completed", version: "4.16.3", startedTime: "now-80m", completionTime: "now-41m" }];
    const version = { kind: "ClusterVersion", name: "version", status: { history } };
    const leadsFor = async (time) =>
      (await analyzed({ version: undefined, resources: [version, degraded(), proxy("kubectl-edit", time)] })).leads;
    expect(await leadsFor("now-42m")).toEqual([]);
    expect(await leadsFor("now-40m")).toHaveLength(1);
  });

  it("that is far from the fault in place and time is no lead, even as the only one", async () => {
    const history = [
      { state: "Completed", version: "4.16.3", startedTime: "now-200m", completionTime: "now-150m" },
      { state: "Completed", version: "4.16.2", startedTime: "now-9d", completionTime: "now-8d" },
    ];
    const version = { kind: "ClusterVersion", name: "version", status: { history } };
    expect((await analyzed({ version: undefined, resources: [version, degraded()] })).leads).toEqual([]);
  });

  it("to cluster-wide configuration by a person, shortly before the fault, is a lead", async () => {
    const { leads, cited } = await analyzed({ resources: [degraded(), proxy("kubectl-edit", "now-41m")] });
    expect(leads.map(({ text }) => text)).toEqual([
      "Proxy cluster was changed by kubectl-edit at 11:19:00 UTC, 1m before the fault began. The change was to spec.noProxy.",
    ]);
    expect(cited(leads[0].evidence[0])).toContain("11:19:00");
  });

  it.each([
    ["admin-kubeconfig-client-ca", 1],
    ["openshift-install", 0],
  ])("to ConfigMap %s in openshift-config gives %i leads", async (name, count) => {
    const { metadata } = proxy("kubectl-patch", "now-41m");
    const record = { kind: "ConfigMap", namespace: "openshift-config", name, metadata };
    expect((await analyzed({ resources: [degraded(), record] })).leads).toHaveLength(count);
  });

  it.each([
    ["by the platform", "cluster-network-operator", "now-41m"],
    ["after the fault began", "kubectl-edit", "now-30m"],
    ["long before it", "kubectl-edit", "now-9h"],
  ])("%s is none", async (_, manager, time) => {
    expect((await analyzed({ resources: [degraded(), proxy(manager, time)] })).leads).toEqual([]);
  });
});

describe("a difference", () => {
  const nodes = ["worker-1", "worker-2", "worker-3"].map((name) => node(name));
  const working = [pod("web-b", "worker-2", true), pod("web-c", "worker-3", true)];

  it("between nodes is a lead, but not their names or a zone in which all differ", async () => {
    const { texts, leads, cited } = await analyzed({
      resources: [node("worker-1", false, "5.14.0-2"), ...nodes.slice(1)],
    });
    expect(texts).toEqual([
      "Node worker-1 differs from the 2 similar nodes that work: the kernel is 5.14.0-2, not 5.14.0-1.",
    ]);
    expect(cited(leads[0].evidence[0])).toContain("5.14.0-2");
  });

  it("must set apart all that fail from all that work", async () => {
    const failing = pod("web-a", "worker-1", false, { image: "web:2" });
    expect((await analyzed({ resources: [...nodes, failing, ...working] })).texts).toEqual([
      expect.stringContaining("the image of container web is web:2, not web:1"),
    ]);
    expect(
      (
        await analyzed({
          resources: [...nodes, failing, working[0], pod("web-c", "worker-3", true, { image: "web:2" })],
        })
      ).texts,
    ).toEqual([]);
  });

  it("may be the node that several failing pods share", async () => {
    const failing = [pod("web-a", "worker-1", false), pod("web-d", "worker-1", false)];
    expect((await analyzed({ resources: [...nodes, ...failing, ...working] })).texts[0]).toContain(
      "the node is worker-1",
    );
  });

  it("from the template shows what was added to the pod, without a secret", async () => {
    const set = {
      kind: "DaemonSet",
      name: "web",
      namespace: "shop",
      spec: { template: { spec: { containers: [CONTAINER] } } },
    };
    const volumeMounts = [{ mountPath: "/var/run" }, { mountPath: "/var/run/secrets/kubernetes.io/serviceaccount" }];
    const failing = pod("web-a", "worker-1", false, { volumeMounts, env: [{ name: "DB_PASSWORD", value: "hunter2" }] });
    const { texts, result } = await analyzed({ resources: [set, failing] });
    expect(texts).toEqual([
      "Pod shop/web-a differs from its template in DaemonSet web: the mount /var/run in container web is added; the variable DB_PASSWORD in container web is added.",
    ]);
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });
});

it("looks for changes only if a problem needs leads", async () => {
  const searches = async (resource) => {
    const { facts } = await factsOf({ resources: [resource] });
    const search = vi.fn(facts.search);
    diagnose(program, USUAL, { ...facts, search });
    return search.mock.calls.length;
  };
  expect([await searches(node("worker-1")), await searches(node("worker-1", false))]).toEqual([0, 1]);
});
