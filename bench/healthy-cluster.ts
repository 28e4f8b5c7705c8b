// A small invented cluster in good health: three masters, three workers, and the platform's main workloads.
import { createHash } from "node:crypto";
import type { JsonObject } from "../src/base/json.ts";
import type { Scenario } from "../src/rule-tests/scenario.ts";

const INFRA = "demo-abc12";
const VERSION = "4.18.3";
const MACHINE_API = "openshift-machine-api";
const SETTLED = "now-29d";

type Role = "master" | "worker";
const HOSTS = ["master-0", "master-1", "master-2", "worker-a", "worker-b", "worker-c"].map((suffix, index) => ({
  name: `${INFRA}-${suffix}`,
  role: (index < 3 ? "master" : "worker") as Role,
  address: `10.0.0.${index + 1}`,
}));
type Host = (typeof HOSTS)[number];
const hostsOf = (role: Role): Host[] => HOSTS.filter((host) => host.role === role);
const PLACES = {
  "one master": hostsOf("master").slice(0, 1),
  "two masters": hostsOf("master").slice(1),
  masters: hostsOf("master"),
  "one worker": hostsOf("worker").slice(2),
  "two workers": hostsOf("worker").slice(0, 2),
  everywhere: HOSTS,
};

/** The path is `namespace/name/container`, less `openshift-`. */
type Workload = [kind: string, path: string, place: keyof typeof PLACES, service?: string];
const operator = (path: string): Workload => ["Deployment", path, "one master"];

const WORKLOADS_BY_OPERATOR: Record<string, Workload[]> = {
  authentication: [["Deployment", "authentication/oauth-openshift/oauth-openshift", "masters", "oauth-openshift"]],
  "cloud-credential": [],
  console: [
    operator("console-operator/console-operator/console-operator"),
    ["Deployment", "console/console/console", "two masters", "console"],
    ["Deployment", "console/downloads/download-server", "two workers", "downloads"],
  ],
  "control-plane-machine-set": [
    operator("machine-api/control-plane-machine-set-operator/control-plane-machine-set-operator"),
  ],
  dns: [["DaemonSet", "dns/dns-default/dns", "everywhere", "dns-default"]],
  etcd: [operator("etcd-operator/etcd-operator/etcd-operator"), ["Node", "etcd/etcd/etcd", "masters", "etcd"]],
  "image-registry": [["Deployment", "image-registry/image-registry/registry", "two workers", "image-registry"]],
  ingress: [
    operator("ingress-operator/ingress-operator/ingress-operator"),
    ["Deployment", "ingress/router-default/router", "two workers", "router-default"],
  ],
  insights: [operator("insights/insights-operator/insights-operator")],
  "kube-apiserver": [["Node", "kube-apiserver/kube-apiserver/kube-apiserver", "masters", "apiserver"]],
  "kube-controller-manager": [
    ["Node", "kube-controller-manager/kube-controller-manager/kube-controller-manager", "masters"],
  ],
  "kube-scheduler": [["Node", "kube-scheduler/openshift-kube-scheduler/kube-scheduler", "masters"]],
  "machine-api": [
    operator("machine-api/machine-api-operator/machine-api-operator"),
    operator("machine-api/machine-api-controllers/machine-controller"),
  ],
  "machine-approver": [operator("cluster-machine-approver/machine-approver/machine-approver-controller")],
  "machine-config": [
    operator("machine-config-operator/machine-config-controller/machine-config-controller"),
    ["DaemonSet", "machine-config-operator/machine-config-daemon/machine-config-daemon", "everywhere"],
  ],
  marketplace: [["Deployment", "marketplace/redhat-operators/registry-server", "one worker", "redhat-operators"]],
  monitoring: [
    operator("monitoring/cluster-monitoring-operator/cluster-monitoring-operator"),
    ["StatefulSet", "monitoring/prometheus-k8s/prometheus", "two workers", "prometheus-k8s"],
    ["StatefulSet", "monitoring/alertmanager-main/alertmanager", "two workers", "alertmanager-main"],
  ],
  network: [
    ["DaemonSet", "multus/multus/kube-multus", "everywhere"],
    ["DaemonSet", "ovn-kubernetes/ovnkube-node/ovnkube-controller", "everywhere"],
  ],
  "openshift-apiserver": [["Deployment", "apiserver/apiserver/openshift-apiserver", "masters", "api"]],
  "service-ca": [],
  storage: [],
};
const WORKLOADS = [
  ...Object.values(WORKLOADS_BY_OPERATOR).flat(),
  operator("cluster-version/cluster-version-operator/cluster-version-operator"),
];

const holding = (statuses: Record<string, boolean>): JsonObject[] =>
  Object.entries(statuses).map(([type, status]) => ({ type, status, since: SETTLED, reason: "AsExpected" }));
const namespaceOf = ([, path]: Workload): string => `openshift-${path.split("/")[0]}`;

/** Looks like the random part of a generated name. */
const suffix = (seed: string, length: number): string =>
  [...createHash("sha256").update(seed).digest().subarray(0, length)].map((byte) => "bcdf456789"[byte % 10]).join("");

function hostObjects({ name, role, address }: Host): JsonObject[] {
  const addresses = [
    { type: "InternalIP", address },
    { type: "Hostname", address: name },
  ];
  const providerID = `gce://demo/us-east1-b/${name}`;
  const size = { cpu: "4", memory: "16Gi", pods: "250" };
  const node = {
    kind: "Node",
    name,
    labels: { [`node-role.kubernetes.io/${role}`]: "", "kubernetes.io/hostname": name },
    annotations: {
      "machine.openshift.io/machine": `${MACHINE_API}/${name}`,
      "machineconfiguration.openshift.io/currentConfig": `rendered-${role}-1f0c`,
      "machineconfiguration.openshift.io/desiredConfig": `rendered-${role}-1f0c`,
      "machineconfiguration.openshift.io/state": "Done",
    },
    spec: {
      providerID,
      ...(role === "master" && { taints: [{ key: "node-role.kubernetes.io/master", effect: "NoSchedule" }] }),
    },
    status: { addresses, capacity: size, allocatable: size, nodeInfo: { kubeletVersion: "v1.31.6" } },
    conditions: holding({ MemoryPressure: false, DiskPressure: false, PIDPressure: false, Ready: true }),
  };
  const machine: JsonObject = {
    kind: "Machine",
    namespace: MACHINE_API,
    name,
    labels: { "machine.openshift.io/cluster-api-machine-role": role },
    metadata: role === "worker" ? { ownerReferences: [ownedBy("MachineSet", `${INFRA}-worker`)] } : {},
    spec: {
      providerID,
      providerSpec: {
        value: { kind: "GCPMachineProviderSpec", ...(role === "master" && { targetPools: [`${INFRA}-api`] }) },
      },
    },
    status: { phase: "Running", nodeRef: { kind: "Node", name }, addresses },
  };
  return [node, machine];
}

function poolObjects(role: Role): JsonObject[] {
  const configuration = { name: `rendered-${role}-1f0c` };
  const counts = { machineCount: 3, readyMachineCount: 3, updatedMachineCount: 3, degradedMachineCount: 0 };
  const pool = {
    kind: "MachineConfigPool",
    name: role,
    spec: { configuration, nodeSelector: { matchLabels: { [`node-role.kubernetes.io/${role}`]: "" } } },
    status: { configuration, ...counts },
    conditions: holding({ Updated: true, Updating: false, Degraded: false }),
  };
  return [pool, { kind: "MachineConfig", ...configuration }];
}

function ownedBy(kind: string, name: string): JsonObject {
  const apiVersion = { Node: "v1", MachineSet: "machine.openshift.io/v1beta1" }[kind] ?? "apps/v1";
  return { apiVersion, kind, name, controller: true };
}

/** Its controllers, pods and Service, and the names of its logs. */
function workloadParts(workload: Workload, index: number): { objects: JsonObject[]; logs: string[] } {
  const [kind, path, place, service] = workload;
  const [, name = "", container = ""] = path.split("/");
  const [namespace, hosts, labels] = [namespaceOf(workload), PLACES[place], { app: name }];
  const replicaSet = `${name}-${suffix(name, 10)}`;
  const containers = [{ name: container, image: `registry.example.com/openshift/${name}:${VERSION}` }];
  const pods = hosts.map((host, ordinal) => {
    const generated = `${kind === "Deployment" ? replicaSet : name}-${suffix(name + host.name, 5)}`;
    const owner = kind === "Deployment" ? ownedBy("ReplicaSet", replicaSet) : ownedBy(kind, name);
    const running = { ready: true, restartCount: 0, state: { running: { startedAt: SETTLED } } };
    return {
      kind: "Pod",
      namespace,
      name: { Node: `${name}-${host.name}`, StatefulSet: `${name}-${ordinal}` }[kind] ?? generated,
      labels: { ...labels, "k8s-app": name },
      metadata: { ownerReferences: [kind === "Node" ? ownedBy(kind, host.name) : owner] },
      spec: { nodeName: host.name, containers },
      status: {
        phase: "Running",
        podIP: kind === "Node" ? host.address : `10.128.${HOSTS.indexOf(host)}.${index + 10}`,
        containerStatuses: [{ name: container, ...running }],
      },
      conditions: holding({ PodScheduled: true, Ready: true }),
    };
  });
  const replicas = hosts.length;
  const controller: JsonObject = {
    kind,
    namespace,
    name,
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } },
    status:
      kind === "DaemonSet"
        ? {
            desiredNumberScheduled: replicas,
            updatedNumberScheduled: replicas,
            numberReady: replicas,
            numberAvailable: replicas,
          }
        : { replicas, updatedReplicas: replicas, readyReplicas: replicas, availableReplicas: replicas },
  };
  const objects: JsonObject[] = kind === "Node" ? [...pods] : [...pods, controller];
  if (kind === "Deployment") {
    const metadata = { ownerReferences: [ownedBy(kind, name)] };
    objects.push({ ...controller, kind: "ReplicaSet", name: replicaSet, metadata });
  }
  if (service) {
    const addresses = pods.map((pod) => ({
      ip: pod.status.podIP,
      targetRef: { kind: "Pod", namespace, name: pod.name },
    }));
    objects.push(
      { kind: "Service", namespace, name: service, spec: { selector: labels, clusterIP: `172.30.1.${index}` } },
      { kind: "Endpoints", namespace, name: service, subsets: [{ addresses }] },
    );
  }
  return { objects, logs: pods.map((pod) => `${namespace}/${pod.name}/${container}`) };
}

function operatorObject([name, workloads]: [string, Workload[]]): JsonObject {
  const namespaces = [...new Set(workloads.map(namespaceOf))];
  return {
    kind: "ClusterOperator",
    name,
    status: {
      versions: [{ name: "operator", version: VERSION }],
      relatedObjects: namespaces.map((namespace) => ({ group: "", resource: "namespaces", name: namespace })),
    },
    conditions: holding({ Available: true, Progressing: false, Degraded: false }),
  };
}

const SINGLE_OBJECTS: JsonObject[] = [
  {
    kind: "MachineSet",
    namespace: MACHINE_API,
    name: `${INFRA}-worker`,
    spec: { replicas: 3 },
    status: { replicas: 3, readyReplicas: 3, availableReplicas: 3 },
  },
  {
    kind: "IngressController",
    namespace: "openshift-ingress-operator",
    name: "default",
    conditions: holding({ Available: true }),
  },
  {
    kind: "APIService",
    name: "v1.route.openshift.io",
    spec: { group: "route.openshift.io", service: { namespace: "openshift-apiserver", name: "api" } },
    conditions: holding({ Available: true }),
  },
  {
    kind: "StorageClass",
    name: "standard-csi",
    annotations: { "storageclass.kubernetes.io/is-default-class": "true" },
    provisioner: "pd.csi.storage.gke.io",
  },
  {
    kind: "CertificateSigningRequest",
    name: "csr-b7d4f",
    status: { certificate: "LS0t" },
    conditions: holding({ Approved: true }),
  },
  {
    kind: "config.openshift.io/Network",
    name: "cluster",
    spec: { networkType: "OVNKubernetes" },
    status: { networkType: "OVNKubernetes" },
  },
  { kind: "Proxy", name: "cluster", spec: {} },
];

export function healthyCluster(): Scenario {
  const parts = WORKLOADS.map(workloadParts);
  const started = [{ at: SETTLED, text: "Starting." }];
  return {
    version: VERSION,
    platform: "GCP",
    resources: [
      ...HOSTS.flatMap(hostObjects),
      ...poolObjects("master"),
      ...poolObjects("worker"),
      ...Object.entries(WORKLOADS_BY_OPERATOR).map(operatorObject),
      ...[...new Set(WORKLOADS.map(namespaceOf))].map((name) => ({
        kind: "Namespace",
        name,
        status: { phase: "Active" },
      })),
      ...parts.flatMap(({ objects }) => objects),
      ...SINGLE_OBJECTS,
    ],
    logs: Object.fromEntries(parts.flatMap(({ logs }) => logs).map((name) => [name, started])),
    etcd: hostsOf("master").map(({ name, address }) => ({ name, address })),
    alerts: [],
    files: { version: `openshift/must-gather\n${VERSION}\n` },
  };
}
