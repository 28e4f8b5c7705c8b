// An invented cluster of any size, with a tenth of its workers down.
import type { JsonObject } from "../src/base/json.ts";
import { gatherFiles } from "../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../src/rule-tests/run-case.ts";

const PODS_PER_NODE = 30;
const EVENTS_PER_NODE = 200;
const PODS_PER_NAMESPACE = 100;
const MASTERS = 3;

const range = (count: number): number[] => [...Array(count).keys()];
const nodeName = (index: number): string => `demo-abc12-${index < MASTERS ? "master" : "worker"}-${index}`;
const isDown = (node: number): boolean => node % 10 === 9;
const ready = (down: boolean, message: string): JsonObject =>
  down
    ? { type: "Ready", status: "Unknown", since: "now-50m", message }
    : { type: "Ready", status: "True", since: "now-9d" };

function hostObjects(index: number): JsonObject[] {
  const [name, role] = [nodeName(index), index < MASTERS ? "master" : "worker"];
  const addresses = [{ type: "InternalIP", address: `10.0.${index >> 8}.${index & 255}` }];
  const conditions = [ready(isDown(index), "Kubelet stopped posting node status.")];
  return [
    { kind: "Node", name, labels: { [`node-role.kubernetes.io/${role}`]: "" }, conditions, status: { addresses } },
    {
      kind: "Machine",
      namespace: "openshift-machine-api",
      name,
      labels: { "machine.openshift.io/cluster-api-machine-role": role },
      status: { phase: "Running", nodeRef: { kind: "Node", name } },
    },
  ];
}

function podAt(index: number, nodes: number): { name: string; namespace: string; node: number; owner: string } {
  const owner = `app-${Math.floor(index / 10)}-5d9f7c6b8`;
  return {
    name: `${owner}-p${index}`,
    namespace: `team-${Math.floor(index / PODS_PER_NAMESPACE)}`,
    node: (index * 7) % nodes,
    owner,
  };
}

function pod(index: number, nodes: number): JsonObject {
  const { name, namespace, node, owner } = podAt(index, nodes);
  const image = `registry.example.com/${namespace}/${owner}:1`;
  const env = range(8).map((each) => ({ name: `SETTING_${each}`, value: `value ${each} of ${name}` }));
  return {
    kind: "Pod",
    name,
    namespace,
    metadata: { labels: { app: owner }, ownerReferences: [{ kind: "ReplicaSet", name: owner, controller: true }] },
    spec: {
      nodeName: nodeName(node),
      containers: [{ name: "app", image, env, resources: { requests: { cpu: "100m", memory: "128Mi" } } }],
    },
    conditions: [
      ready(isDown(node), "The node is unreachable."),
      { type: "PodScheduled", status: "True", since: "now-9d" },
    ],
    status: {
      phase: "Running",
      containerStatuses: [
        { name: "app", image, ready: true, restartCount: 0, state: { running: { startedAt: "now-9d" } } },
      ],
    },
  };
}

function event(index: number, nodes: number): JsonObject {
  const { name, namespace, node } = podAt(index % (nodes * PODS_PER_NODE), nodes);
  const what = isDown(node)
    ? { type: "Warning", reason: "NodeNotReady", message: "Node is not ready" }
    : { type: "Normal", reason: "Pulled", message: `Container image of ${name} already present on machine` };
  return { object: `Pod/${namespace}/${name}`, at: `now-${index % 10_000}s`, host: nodeName(node), ...what };
}

/** The files of its must-gather, with 30 pods and 200 events for each node. */
export function largeCluster(nodes: number): Map<string, string> {
  const available = [{ type: "Available", status: "True", since: "now-9d" }];
  const operators = ["dns", "etcd", "kube-apiserver", "network"].map((name) => ({
    kind: "ClusterOperator",
    name,
    conditions: available,
  }));
  const resources = [
    ...operators,
    ...range(nodes).flatMap(hostObjects),
    ...range(nodes * PODS_PER_NODE).map((index) => pod(index, nodes)),
  ];
  const events = range(nodes * EVENTS_PER_NODE).map((index) => event(index, nodes));
  return gatherFiles({ version: "4.16.3", platform: "None", resources, events }, TEST_NOW);
}
