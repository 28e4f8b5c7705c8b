import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { collect } from "../../src/collect/collect.ts";
import {
  codes,
  gather,
  list,
  logPath,
  NODE,
  names,
  OPERATOR,
  object,
  of,
  pack,
  plan,
  read,
  reasons,
  runningPod,
  stamps,
  TROUBLE,
  VERSION,
  version,
} from "./trees.ts";

const CSR = "CertificateSigningRequest";
const ETCD_PODS = "namespaces/openshift-etcd/core/pods.yaml";
const etcdLog = (pod) => logPath("openshift-etcd", pod, "etcd");

describe("a kind without files", () => {
  it.each([
    ["an operator relates all of it", "Machine", {}],
    ["the gather script asks for it", "Subscription", {}],
    ["its list is empty", "Lease", { "namespaces/a/coordination.k8s.io/leases.yaml": "items: []\n" }],
    ["its list is null", "Route", { "namespaces/a/route.openshift.io/routes.yaml": "items: null\nkind: RouteList\n" }],
    ["the release is too old for it", "ControlPlaneMachineSet", { [VERSION]: version("id-one", "4.10.3") }],
    [
      "the control plane is hosted",
      "MachineSet",
      {
        "cluster-scoped-resources/config.openshift.io/infrastructures.yaml": list(
          object("Infrastructure", "cluster", { status: { controlPlaneTopology: "External" } }),
        ),
      },
    ],
    [
      "its capability is off",
      "MachineSet",
      {
        [VERSION]: object("ClusterVersion", "version", {
          status: { capabilities: { knownCapabilities: ["MachineAPI"] } },
        }),
      },
    ],
    [
      "its definition is absent",
      "HostedCluster",
      {
        [OPERATOR]: object("ClusterOperator", "machine-api", {
          status: { relatedObjects: [{ group: "apiextensions.k8s.io", resource: "customresourcedefinitions" }] },
        }),
        "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/a.example.com.yaml": object(
          "CustomResourceDefinition",
          "a.example.com",
        ),
      },
    ],
  ])("is empty if %s", async (_, kind, more) => {
    expect(of(await read(gather(more)), kind)).toEqual({ items: [], gaps: [] });
  });

  it.each([
    ["nothing asks for it", "ControlPlaneMachineSet", {}],
    [
      "a Node names its Machine",
      "Machine",
      { [NODE]: object("Node", "master-0", { metadata: { annotations: { "machine.openshift.io/machine": "a/b" } } }) },
    ],
    ["another image made the gather", "Subscription", { version: "storage\n" }],
    ["the gather was killed", CSR, { "gather.logs": "Disk usage exceeds the volume percentage of 30\n" }],
    [
      "a step never ended",
      CSR,
      { timestamp: stamps("2031-03-04T10:00:00Z", "2031-03-04T10:00:01Z", "2031-03-04T10:00:02Z") },
    ],
    ["the gather was cleaned", CSR, { "watermark.txt": "cleaned\n" }],
  ])("was not collected if %s", async (_, kind, more) => {
    expect(of(await read(gather(more)), kind).gaps).toEqual([
      { reason: `no ${kind}s were collected`, command: expect.stringMatching(/^oc get .* -o yaml$/), minor: false },
    ]);
  });
});

describe("a namespace", () => {
  it("that was left out has a gap, while the bare kind has none", async () => {
    const facts = await read(gather({ "namespaces/a/core/pods.yaml": list(object("Pod", "a/web")) }));
    expect([of(facts, "Pod"), of(facts, "Pod", "a"), of(facts, "Pod", "openshift-sdn")].flatMap(reasons)).toEqual([]);
    expect(of(facts, "Pod", "b").gaps).toEqual([
      { reason: "no Pods in b were collected", command: "oc adm inspect ns/b", minor: false },
    ]);
    expect(reasons(facts.events("a"))).toEqual(["no events in a were collected"]);
  });

  it("is not covered by objects that were reached by name", async () => {
    const facts = await read(gather({ "namespaces/a/core/configmaps/one.yaml": object("ConfigMap", "a/one") }));
    expect(reasons(of(facts, "ConfigMap", "a"))).toEqual(["only some ConfigMaps in a were collected"]);
  });

  it("is covered by the files of its Pods where their list is empty", async () => {
    const facts = await read({
      "namespaces/a/core/pods.yaml": "",
      "namespaces/a/pods/web/web.yaml": object("Pod", "a/web"),
    });
    expect(of(facts, "Pod", "a")).toMatchObject({ items: [{ name: "web" }], gaps: [] });
  });
});

describe("damage", () => {
  it("to one list loses only that list", async () => {
    const facts = await read(
      gather({ "namespaces/a/core/pods.yaml": "items: [ {", "namespaces/b/core/pods.yaml": list() }),
    );
    expect(reasons(of(facts, "Pod", "a"))).toEqual([
      "Pods in a could not be read whole from namespaces/a/core/pods.yaml",
    ]);
    expect([reasons(of(facts, "Pod", "b")), codes(facts), facts.complete]).toEqual([[], ["unreadable-file"], false]);
  });

  it.each(["", "{ broken", "REDACTED", "a: b\n"])("to a core file makes the result incomplete: %j", async (content) => {
    const facts = await read(gather({ "cluster-scoped-resources/core/nodes/master-1.yaml": content }));
    expect([facts.complete, names(of(facts, "Node")), codes(facts)]).toEqual([
      false,
      ["master-0"],
      ["unreadable-file"],
    ]);
    expect(facts.coverage.missing[0]).toEqual({ what: "some Nodes", core: true, command: "oc get nodes -o yaml" });
  });

  it("by a cut leaves whole lists whole, and all else partial", async () => {
    const tar = await pack(
      gather({ "namespaces/a/core/pods.yaml": list(), [etcdLog("etcd-0")]: TROUBLE, "zz-last.txt": "x".repeat(9000) }),
    );
    const facts = await collect([{ name: "cut.tar", content: tar.subarray(0, tar.length - 6000) }], plan, {});
    expect([facts.complete, reasons(of(facts, "Pod", "a"))]).toEqual([false, []]);
    for (const partial of [
      of(facts, "Node"),
      of(facts, "Pod"),
      of(facts, CSR),
      facts.matches("etcd"),
      facts.podLogs(),
    ]) {
      expect(reasons(partial)).toEqual([expect.stringContaining("cut off")]);
    }
  });

  it("by a cut at any offset never passes for whole", async () => {
    const tar = await pack(
      gather({ [ETCD_PODS]: list(runningPod("openshift-etcd/etcd-0", "m0")), [etcdLog("etcd-0")]: TROUBLE }),
    );
    for (let length = 300; length < tar.length - 1024; length += 64) {
      const outcome = await collect([{ name: "cut.tar", content: tar.subarray(0, length) }], plan, {}).then(
        (facts) => (facts.complete || reasons(facts.matches("etcd")).length === 0 ? "whole" : "partial"),
        (error) => error.name,
      );
      expect(["partial", "UserError"], `at ${length}`).toContain(outcome);
    }
  });

  it("to an item's name is a gap, except for an event", async () => {
    const facts = await read({
      "namespaces/a/core/pods.yaml": list(object("Pod", "a/web"), { kind: "Pod", metadata: [] }),
      "namespaces/a/core/events.yaml": list({ message: "one" }, { message: "two" }),
    });
    expect([names(of(facts, "Pod")), reasons(of(facts, "Pod")).length]).toEqual([["web"], 1]);
    expect(facts.events("a")).toMatchObject({ items: [{ message: "one" }, { message: "two" }], gaps: [] });
  });

  it("by the limit on a file keeps its whole items", async () => {
    const text = stringify(list(...["a", "b", "c"].map((name) => object("Node", name))), { indentSeq: false });
    const facts = await read({ "nodes.yaml": text }, { maxFileBytes: text.indexOf("name: c") });
    expect([names(of(facts, "Node")), facts.complete]).toEqual([["a", "b"], false]);
    expect(facts.notes[0]).toMatchObject({
      code: "file-too-large",
      message: expect.stringContaining("--max-file-bytes"),
    });
  });
});

describe("core data", () => {
  const nodesAndPods = (labels) => ({
    "nodes.yaml": list(object("Node", "a", { metadata: { labels } })),
    "pods.yaml": list(object("Pod", "a/web")),
  });

  it("is Nodes and Pods only where nothing shows OpenShift", async () => {
    expect((await read(nodesAndPods({}))).complete).toBe(true);
    expect((await read(nodesAndPods({ "node.openshift.io/os_id": "rhcos" }))).complete).toBe(false);
  });

  it("is not one Node pasted alone", async () => {
    expect(reasons(of(await read({ "node.yaml": object("Node", "a") }), "Node"))).toEqual([
      "only one Node was given, not the list of them",
    ]);
  });
});

describe("a search of logs", () => {
  const pods = list(runningPod("openshift-etcd/etcd-0", "m0"), runningPod("openshift-etcd/etcd-1", "m1"));

  it.each([
    ["no log fits", {}, ["no logs of openshift-etcd/etcd-*/etcd were collected"]],
    ["no log fits, and no Pod does", { [ETCD_PODS]: list(runningPod("openshift-etcd/guard", "m0")) }, []],
    ["Pods fit, but no log", { [ETCD_PODS]: pods }, ["no logs of openshift-etcd/etcd-*/etcd were collected"]],
    ["a log has no Pod", { [etcdLog("etcd-0")]: TROUBLE }, []],
    [
      "a running Pod has no log",
      { [ETCD_PODS]: pods, [etcdLog("etcd-0")]: TROUBLE },
      ["no log of openshift-etcd/etcd-1/etcd was collected"],
    ],
    [
      "a log is the kubelet's error",
      {
        [ETCD_PODS]: pods,
        [etcdLog("etcd-0")]: TROUBLE,
        [etcdLog("etcd-1")]: "unable to retrieve container logs for cri-o://1f",
      },
      ["no log of openshift-etcd/etcd-1/etcd was collected"],
    ],
    ["one log is empty", { [ETCD_PODS]: pods, [etcdLog("etcd-0")]: TROUBLE, [etcdLog("etcd-1")]: "" }, []],
    [
      "all logs of a node are empty",
      {
        [ETCD_PODS]: pods,
        [etcdLog("etcd-0")]: TROUBLE,
        [etcdLog("etcd-1")]: "",
        "namespaces/a/core/pods.yaml": list(runningPod("a/dns", "m1", "dns")),
        [logPath("a", "dns", "dns")]: "",
      },
      ["all pod logs from m1 are empty"],
    ],
  ])("where %s", async (_, more, expected) => {
    expect(reasons((await read(gather(more))).matches("etcd"))).toEqual(expected);
  });

  it("under a wide glob only remarks on a few missing logs", async () => {
    const many = Array.from({ length: 40 }, (_, index) => `web-${index}`);
    const facts = await read({
      "namespaces/a/core/pods.yaml": list(...many.map((pod) => runningPod(`a/${pod}`, "n", "c"))),
      ...Object.fromEntries(many.slice(1).map((pod) => [logPath("a", pod, "c"), "fine\n"])),
    });
    expect(facts.matches("any").gaps).toMatchObject([{ reason: "no log of a/web-0/c was collected", minor: true }]);
  });

  it("in a rule's test takes the logs given for all, and what is omitted for not collected", async () => {
    const facts = await read(
      {
        timestamp: stamps("2031-03-04T10:00:00Z"),
        [ETCD_PODS]: pods,
        [etcdLog("etcd-0")]: TROUBLE,
        "cluster-scoped-resources/core/nodes.yaml": list(object("Node", "m0")),
      },
      { allowEmpty: true },
    );
    expect([reasons(facts.matches("etcd")), facts.notes]).toEqual([[], []]);
    expect(
      [of(facts, "Machine"), of(facts, "Pod", "openshift-sdn"), facts.matches("kubelet")].flatMap(reasons),
    ).toHaveLength(3);
  });
});
