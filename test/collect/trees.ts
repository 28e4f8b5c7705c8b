// Small invented inputs, as maps from path to content.
import { buffer } from "node:stream/consumers";
import tar from "tar-stream";
import { stringify } from "yaml";
import { collect } from "../../src/collect/collect.ts";
import { KINDS, knownKind } from "../../src/kubernetes/kinds.ts";

const search = (id, source, glob) => ({
  id,
  source,
  globs: [glob],
  patterns: [{ source: "trouble", literals: ["trouble"], plain: "exact-case" }],
});

export const plan = {
  kinds: [...KINDS.values()].map((kind) => ({ ...kind, namespaces: null })),
  logs: [
    search("etcd", "pod", "openshift-etcd/etcd-*/etcd"),
    search("any", "pod", "*/*/*"),
    search("kubelet", "journal", "kubelet"),
  ],
};

export function object(name, id, fields = {}) {
  const { group, kind } = name === "Event" ? { group: "", kind: name } : knownKind(name);
  const [namespace, own] = id.includes("/") ? id.split("/") : [undefined, id];
  const metadata = { name: own, namespace, ...fields.metadata };
  return { apiVersion: group ? `${group}/v1` : "v1", kind, ...fields, metadata };
}

export const list = (...items) => ({ apiVersion: "v1", items, kind: "List" });

export const version = (clusterID = "id-one", release = "4.16.3") =>
  object("ClusterVersion", "version", { spec: { clusterID }, status: { desired: { version: release } } });

export const runningPod = (id, node, container = "etcd") =>
  object("Pod", id, { spec: { nodeName: node, containers: [{ name: container }] }, status: { phase: "Running" } });

export const stamps = (...times) =>
  times.map((time) => `${time.replace("T", " ").replace("Z", "")} +0000 UTC m=+1.5\n`).join("");

export const logPath = (namespace, pod, container, file = "current.log") =>
  `namespaces/${namespace}/pods/${pod}/${container}/${container}/logs/${file}`;

export const TROUBLE = "2031-03-04T09:00:00.000000000Z trouble\n";
export const OPERATOR = "cluster-scoped-resources/config.openshift.io/clusteroperators/machine-api.yaml";
export const VERSION = "cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml";
export const NODE = "cluster-scoped-resources/core/nodes/master-0.yaml";

/** The least that counts as a whole must-gather. */
export function gather(more = {}) {
  const relatedObjects = [{ group: "machine.openshift.io", resource: "machines", namespace: "openshift-machine-api" }];
  return {
    version: "openshift/must-gather\n4.16.0\n",
    timestamp: stamps("2031-03-04T10:00:00Z", "2031-03-04T10:02:00Z"),
    [VERSION]: version(),
    [OPERATOR]: object("ClusterOperator", "machine-api", { status: { relatedObjects } }),
    [NODE]: object("Node", "master-0"),
    ...more,
  };
}

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

/** Keeps the order of the entries. */
export function pack(files) {
  const render = (path, content) => {
    if (typeof content === "string" || content instanceof Uint8Array) return content;
    return path.endsWith(".json") ? JSON.stringify(content) : stringify(content, { indentSeq: false });
  };
  const archive = tar.pack();
  for (const [name, content] of Object.entries(files)) {
    if (content !== undefined) archive.entry({ name }, Buffer.from(render(name, content)));
  }
  archive.finalize();
  return buffer(archive);
}

export async function read(files, options = {}) {
  return collect([{ name: "input.tar", content: await pack(files) }], plan, options);
}

export const bare = (name, text) => ({ name, content: Buffer.from(text) });
export const of = (facts, kind, namespace) => facts.resources(knownKind(kind), namespace);
export const names = (collected) => collected.items.map((item) => item.name);
export const reasons = (collected) => collected.gaps.filter((gap) => !gap.minor).map((gap) => gap.reason);
export const codes = (facts) => facts.notes.map((note) => note.code);
