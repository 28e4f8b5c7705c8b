import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KINDS } from "../../src/kubernetes/kinds.ts";
import {
  codes,
  gather,
  list,
  logPath,
  NODE,
  names,
  object,
  of,
  plan,
  read,
  runningPod,
  stamps,
  TROUBLE,
  under,
  VERSION,
  version,
} from "./trees.ts";

const otherCluster = gather({ [VERSION]: version("id-two"), [NODE]: object("Node", "other") });

describe("several clusters", () => {
  const files = { ...under("one", gather()), ...under("two", otherCluster) };

  it("are listed, never merged", async () => {
    await expect(read(files)).rejects.toThrow(
      /^The input holds data of 2 different clusters.*\n {2}1: id-one, one\/\n {2}2: id-two, two\/$/,
    );
    await expect(read(files, { cluster: "id-" })).rejects.toThrow("fits more than one");
    await expect(read(files, { cluster: "three" })).rejects.toThrow("fits none");
  });

  it.each(["2", "id-two", "two/"])("are chosen between with %s", async (cluster) => {
    const facts = await read(files, { cluster });
    expect([names(of(facts, "Node")), codes(facts)]).toEqual([["other"], ["other-cluster"]]);
  });

  it("each keep the loose files beside them", async () => {
    const loose = (id) => under(id, { "cv.yaml": version(id), "nodes.yaml": list(object("Node", id)) });
    const facts = await read(
      { ...loose("a"), ...loose("b"), "nodes.yaml": list(object("Node", "whose")) },
      { cluster: "b" },
    );
    expect(names(of(facts, "Node"))).toEqual(["b"]);
  });

  it("are told by their Nodes where they have no id", async () => {
    const bundle = (name) => under(name, { "cluster-resources/nodes.json": list(object("Node", name)) });
    await expect(read({ ...bundle("a"), ...bundle("b") })).rejects.toThrow("2 different clusters");
  });
});

describe("snapshots of one cluster", () => {
  const earlier = stamps("2031-03-01T10:00:00Z", "2031-03-01T10:02:00Z");
  const pods = (...ids) =>
    Object.fromEntries(ids.map((id) => [`namespaces/${id.split("/")[0]}/core/pods.yaml`, list(object("Pod", id))]));

  it("do not bring back what was deleted between two gathers", async () => {
    const old = gather({ timestamp: earlier, "cluster-scoped-resources/core/nodes/gone.yaml": object("Node", "gone") });
    const facts = await read({ ...under("z-old", old), ...under("new", gather()) });
    expect([names(of(facts, "Node")), codes(facts), facts.now]).toEqual([
      ["master-0"],
      ["older-snapshot"],
      Date.parse("2031-03-04T10:02:00Z"),
    ]);
  });

  it("give way only where a newer one overlaps", async () => {
    const facts = await read({
      ...under("old", gather({ timestamp: earlier, ...pods("a/gone", "b/kept") })),
      ...under("new", { timestamp: stamps("2031-03-04T10:00:00Z"), ...pods("a/fresh") }),
    });
    expect([names(of(facts, "Pod")), facts.complete]).toEqual([["fresh", "kept"], true]);
  });

  it("take from a loose file of unknown age only what still exists", async () => {
    const pod = (id, resourceVersion) =>
      object("Pod", id, { metadata: { resourceVersion, creationTimestamp: "2031-01-01T00:00:00Z" } });
    const facts = await read({
      ...under("gather", gather({ "namespaces/a/core/pods.yaml": list(pod("a/web", "1")) })),
      "pods.yaml": list(pod("a/web", "2"), pod("a/gone", "2")),
    });
    expect(of(facts, "Pod").items).toMatchObject([{ name: "web", origin: { file: "pods.yaml" } }]);
  });

  it("count a log once where two images both took it", async () => {
    const log = { [logPath("a", "web", "c")]: TROUBLE };
    const facts = await read({ ...under("default", gather(log)), ...under("plugin", log) });
    expect([facts.matches("any").items.length, facts.notes]).toEqual([1, []]);
  });
});

describe("now", () => {
  const node = object("Node", "a", {
    metadata: { deletionTimestamp: "2032-01-01T00:00:00Z" },
    status: { conditions: [{ lastHeartbeatTime: "2031-03-04T08:00:00Z", lastTransitionTime: "2031-01-01T00:00:00Z" }] },
  });

  it.each([
    [gather(), { now: 5 }, 5, "flag"],
    [{ "dump-2033-01-01.yaml": node }, {}, Date.parse("2031-03-04T08:00:00Z"), "observed"],
    [{ [NODE]: node, [logPath("a", "web", "c")]: TROUBLE }, {}, Date.parse("2031-03-04T09:00:00Z"), "observed"],
    [
      { [NODE]: node, timestamp: "2031-03-04 12:00:00.5 +0200 CEST m=+1\n" },
      {},
      Date.parse("2031-03-04T10:00:00.5Z"),
      "timestamp",
    ],
    [{ [NODE]: object("Node", "a"), timestamp: "garbage" }, {}, null, null],
  ])("case %#", async (files, options, now, nowSource) => {
    expect(await read(files, options)).toMatchObject({ now, nowSource });
  });
});

it("gives the same facts in any order of entries", async () => {
  const pod = (phase) => ({ ...runningPod("openshift-etcd/etcd-0", "master-0"), status: { phase } });
  const shared = {
    "namespaces/openshift-etcd/core/pods.yaml": list(pod("Pending")),
    [logPath("openshift-etcd", "etcd-0", "etcd")]: TROUBLE,
  };
  const entries = Object.entries({
    ...under(
      "default",
      gather({
        ...shared,
        "namespaces/openshift-etcd/pods/etcd-0/etcd-0.yaml": pod("Running"),
        "namespaces/a/core/events.yaml": "{ broken",
        "namespaces/b/core/events.yaml": list(object("Event", "b/one", { message: "one" })),
        "namespaces/c/core/events.yaml": list(object("Event", "c/two", { message: "two" })),
        "host_service_logs/masters/kubelet_service.log": "Mar 04 09:00:00.000001 master-0 kubelet[1]: trouble\n",
        "nodes/master-0/master-0_logs_kubelet.gz": "Mar 04 09:00:00.000001 master-0 kubelet[1]: trouble\n",
      }),
    ),
    ...under("plugin", shared),
    ...under("foreign", otherCluster),
    "default/nodes.yaml": list(object("Node", "master-0")),
  });
  const digest = async (some) => {
    const facts = await read(Object.fromEntries(some), { cluster: "id-one" });
    const sources = [
      ...[...KINDS.values()].map((kind) => facts.resources(kind)),
      ...plan.logs.map(({ id }) => facts.matches(id)),
      facts.events(),
      facts.podLogs(),
    ];
    return JSON.stringify([facts, sources], (key, value) => (key === "origin" ? value.file : value));
  };
  const expected = await digest(entries);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(entries, { minLength: entries.length }), async (shuffled) => {
      expect(await digest(shuffled)).toBe(expected);
    }),
    { seed: 5, numRuns: 25 },
  );
});
