// What a healthy kubelet writes: its Node, its Lease, its mirror pods and the status of its pods.
import { type V1ContainerStatus, type V1Lease, V1MicroTime, type V1Node, type V1Pod } from "@kubernetes/client-node";
import { KUBERNETES_VERSION } from "../programs.ts";
import type { Host } from "./hosts.ts";
import type { StaticPod } from "./static-pod.ts";

const CONDITIONS = [
  ["MemoryPressure", "False", "KubeletHasSufficientMemory", "kubelet has sufficient memory available"],
  ["DiskPressure", "False", "KubeletHasNoDiskPressure", "kubelet has no disk pressure"],
  ["PIDPressure", "False", "KubeletHasSufficientPID", "kubelet has sufficient PID available"],
  ["Ready", "True", "KubeletReady", "kubelet is posting ready status"],
] as const;

export function nodeOf({ name, role, zone, address }: Host, readySince: Date): V1Node {
  const size = { cpu: "4", memory: "16Gi", pods: "110" };
  const labels = {
    "kubernetes.io/hostname": name,
    "kubernetes.io/os": "linux",
    "topology.kubernetes.io/zone": zone,
    [`node-role.kubernetes.io/${role}`]: "",
  };
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: { name, labels },
    spec: { taints: role === "master" ? [{ key: "node-role.kubernetes.io/master", effect: "NoSchedule" }] : [] },
    status: {
      capacity: size,
      allocatable: size,
      addresses: [{ type: "InternalIP", address }],
      daemonEndpoints: { kubeletEndpoint: { Port: 10250 } },
      nodeInfo: {
        architecture: "amd64",
        operatingSystem: "linux",
        kubeletVersion: `v${KUBERNETES_VERSION}`,
        containerRuntimeVersion: "none://0",
        osImage: "none",
        kernelVersion: "",
        kubeProxyVersion: "",
        bootID: name,
        machineID: name,
        systemUUID: name,
      },
      conditions: CONDITIONS.map(([type, status, reason, message]) => ({
        type,
        status,
        reason,
        message,
        lastHeartbeatTime: new Date(),
        lastTransitionTime: readySince,
      })),
    },
  };
}

export function leaseOf({ name }: Host): V1Lease {
  return {
    apiVersion: "coordination.k8s.io/v1",
    kind: "Lease",
    metadata: { name, namespace: "kube-node-lease" },
    spec: { holderIdentity: name, leaseDurationSeconds: 40, renewTime: new V1MicroTime() },
  };
}

export function mirrorPodOf({ name, namespace, program, node }: StaticPod, nodeUid: string): V1Pod {
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: {
      name,
      namespace,
      labels: { app: program },
      annotations: { "kubernetes.io/config.mirror": name },
      ownerReferences: [{ apiVersion: "v1", kind: "Node", name: node, uid: nodeUid, controller: true }],
    },
    spec: {
      nodeName: node,
      hostNetwork: true,
      tolerations: [{ operator: "Exists" }],
      containers: [{ name: program, image: `registry.example/${program}` }],
    },
  };
}

/** How a container differs from one that runs and is ready. */
export type ContainerTrouble = Partial<V1ContainerStatus>;

export function statusOf(pod: V1Pod, hostIP: string, podIP: string, trouble: ContainerTrouble = {}): V1Pod["status"] {
  const now = new Date();
  const containerStatuses = (pod.spec?.containers ?? []).map(({ name, image = "" }) => ({
    name,
    image,
    imageID: image,
    ready: true,
    restartCount: 0,
    state: { running: { startedAt: now } },
    ...trouble,
  }));
  const ready = trouble.ready === false ? { status: "False", reason: "ContainersNotReady" } : { status: "True" };
  return {
    ...pod.status,
    phase: trouble.state?.waiting && !trouble.restartCount ? "Pending" : "Running",
    hostIP,
    podIP,
    startTime: now,
    containerStatuses,
    conditions: [
      { type: "PodScheduled", status: "True" },
      { type: "Initialized", status: "True" },
      { type: "ContainersReady", ...ready },
      { type: "Ready", ...ready },
    ].map((condition) => ({ ...condition, lastTransitionTime: now })),
  };
}
