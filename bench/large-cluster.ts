// An invented cluster of any size, with some of its workers down and some of its pods in trouble.
import type { JsonObject } from "../src/base/json.ts";
import { MINUTE } from "../src/base/time.ts";
import { TEST_NOW } from "../src/rule-tests/run-case.ts";
import type { Scenario } from "../src/rule-tests/scenario.ts";

export interface Size {
  nodes: number;
  /** One worker in this many is down. */
  downEvery: number;
  pods: number;
  /** One workload in this many crashes, and as many cannot be scheduled or cannot pull their image. */
  troubledEvery: number;
  events: number;
  /** Pending signing requests, from the nodes that are down. */
  requests: number;
}

const PODS_PER_WORKLOAD = 10;
const PODS_PER_NAMESPACE = 100;
const MASTERS = 3;

const range = (count: number): number[] => [...Array(Math.ceil(count)).keys()];
const roleOf = (node: number): string => (node < MASTERS ? "master" : "worker");
/** As long as the name in the signing request below. */
const nodeName = (node: number): string => `${roleOf(node)}-${String(node).padStart(7, "0")}`;
const isDown = (node: number, { downEvery }: Size): boolean => node >= MASTERS && node % downEvery === downEvery - 1;
const ready = (down: boolean, message: string): JsonObject =>
  down
    ? { type: "Ready", status: "Unknown", since: "now-50m", message }
    : { type: "Ready", status: "True", since: "now-9d" };

function hostObjects(index: number, size: Size): JsonObject[] {
  const [name, role] = [nodeName(index), roleOf(index)];
  const addresses = [{ type: "InternalIP", address: `10.0.${index >> 8}.${index & 255}` }];
  const conditions = [ready(isDown(index, size), "Kubelet stopped posting node status.")];
  const status = { addresses, allocatable: { cpu: "16", memory: "64Gi", pods: "250" } };
  return [
    { kind: "Node", name, labels: { [`node-role.kubernetes.io/${role}`]: "" }, conditions, status },
    {
      kind: "Machine",
      namespace: "openshift-machine-api",
      name,
      labels: { "machine.openshift.io/cluster-api-machine-role": role },
      status: { phase: "Running", nodeRef: { kind: "Node", name }, addresses },
    },
  ];
}

const TROUBLES = ["CrashLoopBackOff", "Unschedulable", "ImagePullBackOff"] as const;

interface PodPlace {
  name: string;
  namespace: string;
  node: number;
  app: string;
  owner: string;
  address: string;
  trouble: (typeof TROUBLES)[number] | undefined;
  isReady: boolean;
}

function podAt(index: number, size: Size): PodPlace {
  const workload = Math.floor(index / PODS_PER_WORKLOAD);
  const [app, node] = [`app-${workload}`, (index * 7) % size.nodes];
  const trouble = size.troubledEvery === Infinity ? undefined : TROUBLES[workload % size.troubledEvery];
  return {
    name: `${app}-5d9f7c6b8-p${index}`,
    namespace: `team-${Math.floor(index / PODS_PER_NAMESPACE)}`,
    node,
    app,
    owner: `${app}-5d9f7c6b8`,
    address: `10.${128 + (index >> 16)}.${(index >> 8) & 255}.${index & 255}`,
    trouble,
    isReady: !trouble && !isDown(node, size),
  };
}

const NO_ROOM = "0/9 nodes are available: 3 Insufficient cpu, 6 node(s) had untolerated taint.";

function pod({ name, namespace, node, app, owner, address, trouble, isReady }: PodPlace): JsonObject {
  const image = `registry.example.com/${namespace}/${owner}:1`;
  const env = range(8).map((each) => ({ name: `SETTING_${each}`, value: `value ${each} of ${name}` }));
  const containers = [{ name: "app", image, env, resources: { requests: { cpu: "100m", memory: "128Mi" } } }];
  const metadata = { labels: { app }, ownerReferences: [{ kind: "ReplicaSet", name: owner, controller: true }] };
  if (trouble === "Unschedulable") {
    const conditions = [{ type: "PodScheduled", status: "False", since: "now-50m", reason: trouble, message: NO_ROOM }];
    return { kind: "Pod", name, namespace, metadata, spec: { containers }, conditions, status: { phase: "Pending" } };
  }
  const crashed = { restartCount: 14, lastState: { terminated: { exitCode: 1, finishedAt: "now-2m" } } };
  const state: JsonObject = trouble ? { waiting: { reason: trouble } } : { running: { startedAt: "now-9d" } };
  const container = { name: "app", image, ready: !trouble, restartCount: 0, state };
  return {
    kind: "Pod",
    name,
    namespace,
    metadata,
    spec: { nodeName: nodeName(node), containers },
    conditions: [ready(!isReady, "The pod is not ready."), { type: "PodScheduled", status: "True", since: "now-9d" }],
    status: {
      phase: trouble === "ImagePullBackOff" ? "Pending" : "Running",
      podIP: address,
      containerStatuses: [{ ...container, ...(trouble === "CrashLoopBackOff" && crashed) }],
    },
  };
}

function workloadObjects(workload: number, size: Size): JsonObject[] {
  const pods = range(PODS_PER_WORKLOAD).map((each) => podAt(workload * PODS_PER_WORKLOAD + each, size));
  const { namespace, app, owner } = pods[0] as PodPlace;
  const addresses = pods
    .filter(({ isReady }) => isReady)
    .map(({ name, address }) => ({ ip: address, targetRef: { kind: "Pod", namespace, name } }));
  const controller = {
    namespace,
    spec: { replicas: pods.length, selector: { matchLabels: { app } } },
    status: { replicas: pods.length, readyReplicas: addresses.length, availableReplicas: addresses.length },
  };
  const ownerReferences = [{ kind: "Deployment", name: app, controller: true }];
  return [
    ...pods.map(pod),
    { kind: "Deployment", name: app, ...controller },
    { kind: "ReplicaSet", name: owner, metadata: { ownerReferences }, ...controller },
    { kind: "Service", namespace, name: app, spec: { selector: { app } } },
    { kind: "Endpoints", namespace, name: app, subsets: [{ addresses }] },
  ];
}

const WARNINGS = {
  CrashLoopBackOff: { reason: "BackOff", message: "Back-off restarting failed container" },
  Unschedulable: { reason: "FailedScheduling", message: NO_ROOM },
  ImagePullBackOff: { reason: "Failed", message: "Failed to pull image: manifest unknown" },
  down: { reason: "NodeNotReady", message: "Node is not ready" },
};

function event(index: number, size: Size): JsonObject {
  const { name, namespace, node, trouble, isReady } = podAt(index % size.pods, size);
  const what = isReady
    ? { type: "Normal", reason: "Pulled", message: `Container image of ${name} already present on machine` }
    : WARNINGS[trouble ?? "down"];
  return { object: `Pod/${namespace}/${name}`, at: `now-${(index * 37) % 10_000}s`, host: nodeName(node), ...what };
}

/** For `system:node:rack2-worker-7`. Nothing checks its signature, so another name can be put in. */
const REQUEST =
  "MIH3MIGeAgEAMDwxFTATBgNVBAoMDHN5c3RlbTpub2RlczEjMCEGA1UEAwwac3lzdGVtOm5vZGU6cmFjazItd29ya2VyLTcwWTATBgcqhkjOPQ" +
  "IBBggqhkjOPQMBBwNCAASWqVh3FKYrOssWMvS1qGTNLO0jVDTVJhWn54wFGn83hdGFC01MRgog2yCyiXPrjL/CdyTvQKHgMmknpIYZ0J5KoAAw" +
  "CgYIKoZIzj0EAwIDSAAwRQIgY2ujMlbXUpLMObP52J3hbFFAEDVNACktQR4NMn4xPC8CIQCfIRaVNGoyRZetkIIprtUJteOkmzfco2Hjc6Jkcf" +
  "MlNw==";

function signingRequest(index: number, node: number): JsonObject {
  const renamed = btoa(atob(REQUEST).replace("rack2-worker-7", nodeName(node)));
  return {
    kind: "CertificateSigningRequest",
    name: `csr-${index}`,
    created: `now-${10 + (index % 35)}m`,
    spec: {
      signerName: "kubernetes.io/kube-apiserver-client-kubelet",
      username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper",
      request: btoa(`-----BEGIN CERTIFICATE REQUEST-----\n${renamed}\n-----END CERTIFICATE REQUEST-----\n`),
    },
    status: {},
  };
}

export function largeCluster(size: Size): Scenario {
  const available = [{ type: "Available", status: "True", since: "now-9d" }];
  const down = range(size.nodes).filter((node) => isDown(node, size));
  const resources = [
    ...["dns", "etcd", "kube-apiserver", "network"].map((name) => ({
      kind: "ClusterOperator",
      name,
      conditions: available,
    })),
    ...range(size.nodes).flatMap((node) => hostObjects(node, size)),
    ...range(size.pods / PODS_PER_WORKLOAD).flatMap((workload) => workloadObjects(workload, size)),
    ...range(size.requests).map((index) => signingRequest(index, down[index % down.length] ?? 0)),
  ];
  return {
    version: "4.16.3",
    platform: "None",
    resources,
    events: range(size.events).map((index) => event(index, size)),
  };
}

/** A current log for each pod in turn, and then a previous one. Every log holds an error. */
export function podLogs(count: number, size: Size): [path: string, text: string][] {
  return range(count).map((index) => {
    const { namespace, name, address } = podAt(index % size.pods, size);
    const lines = ["level=info msg=started", `level=error msg="dial tcp ${address}:5432: connect: connection refused"`];
    return [
      `namespaces/${namespace}/pods/${name}/app/app/logs/${index < size.pods ? "current" : "previous"}.log`,
      lines.map((line, position) => `${new Date(TEST_NOW - (3 - position) * MINUTE).toISOString()} ${line}\n`).join(""),
    ];
  });
}
