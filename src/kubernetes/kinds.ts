// The kinds that a rule can name directly. Where groups share a kind's name, all but the best known get a suffix.

export interface KindName {
  /** Empty for the core group. */
  group: string;
  kind: string;
  /** Null for a kind that only a rule's `kind("group/Kind")` names. */
  plural: string | null;
}

/** Per group: `Kind`, or `Alias=Kind`. */
const KINDS_BY_GROUP: Record<string, string> = {
  "": `ConfigMap Endpoints LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod ReplicationController
    ResourceQuota Secret Service ServiceAccount`,
  "admissionregistration.k8s.io": "MutatingWebhookConfiguration ValidatingWebhookConfiguration",
  "apiextensions.k8s.io": "CustomResourceDefinition",
  "apiregistration.k8s.io": "APIService",
  "apiserver.openshift.io": "APIRequestCount",
  apps: "DaemonSet Deployment ReplicaSet StatefulSet",
  autoscaling: "HorizontalPodAutoscaler",
  "autoscaling.openshift.io": "ClusterAutoscaler MachineAutoscaler",
  batch: "CronJob Job",
  "certificates.k8s.io": "CertificateSigningRequest",
  "cloudcredential.openshift.io": "CredentialsRequest",
  "config.openshift.io": `APIServer ClusterOperator ClusterVersion FeatureGate ImageDigestMirrorSet ImageTagMirrorSet
    Infrastructure OAuth OperatorHub Proxy Scheduler AuthenticationConfig=Authentication DNSConfig=DNS ImageConfig=Image
    IngressConfig=Ingress NetworkConfig=Network NodeConfig=Node`,
  "controlplane.operator.openshift.io": "PodNetworkConnectivityCheck",
  "coordination.k8s.io": "Lease",
  "discovery.k8s.io": "EndpointSlice",
  "hypershift.openshift.io": "HostedCluster HostedControlPlane NodePool",
  "imageregistry.operator.openshift.io": "ImagePruner ImageRegistry=Config",
  "ingress.operator.openshift.io": "DNSRecord",
  "machine.openshift.io": "ControlPlaneMachineSet Machine MachineHealthCheck MachineSet",
  "machineconfiguration.openshift.io":
    "ContainerRuntimeConfig ControllerConfig KubeletConfig MachineConfig MachineConfigPool",
  "metal3.io": "BareMetalHost",
  "monitoring.coreos.com": "Alertmanager Prometheus",
  "networking.k8s.io": "Ingress IngressClass NetworkPolicy",
  "olm.operatorframework.io": "ClusterCatalog ClusterExtension",
  "operator.openshift.io": `CloudCredential ClusterCSIDriver Etcd ImageContentSourcePolicy IngressController
    KubeAPIServer KubeControllerManager KubeScheduler OpenShiftAPIServer OpenShiftControllerManager
    AuthenticationOperator=Authentication ConsoleOperator=Console DNSOperator=DNS NetworkOperator=Network
    StorageOperator=Storage`,
  "operators.coreos.com": "CatalogSource ClusterServiceVersion InstallPlan OperatorGroup Subscription",
  policy: "PodDisruptionBudget",
  "quota.openshift.io": "ClusterResourceQuota",
  "rbac.authorization.k8s.io": "ClusterRole ClusterRoleBinding Role RoleBinding",
  "route.openshift.io": "Route",
  "security.openshift.io": "SecurityContextConstraints",
  "storage.k8s.io": "CSIDriver CSINode StorageClass VolumeAttachment",
};

/** The plural that Kubernetes tools derive from a kind's name. */
export function guessPlural(kind: string): string {
  const lower = kind.toLowerCase();
  if (/(points|constraints)$/.test(lower)) return lower;
  if (/(s|x|ch|sh)$/.test(lower)) return `${lower}es`;
  return /[^aeiou]y$/.test(lower) ? `${lower.slice(0, -1)}ies` : `${lower}s`;
}

/** By the name that rules use. */
export const KINDS: ReadonlyMap<string, KindName> = new Map(
  Object.entries(KINDS_BY_GROUP).flatMap(([group, names]) =>
    names.split(/\s+/).map((entry): [string, KindName] => {
      const [alias = entry, kind = alias] = entry.split("=");
      return [alias, { group, kind, plural: guessPlural(kind) }];
    }),
  ),
);

/** A kind from the table, for our own code. */
export function knownKind(name: string): KindName {
  const kind = KINDS.get(name);
  if (!kind) throw new Error(`${name} is not in the table of kinds`);
  return kind;
}

const SHORT_NAMES: Record<string, string> = {
  cm: "ConfigMap",
  co: "ClusterOperator",
  cpms: "ControlPlaneMachineSet",
  crd: "CustomResourceDefinition",
  csr: "CertificateSigningRequest",
  csv: "ClusterServiceVersion",
  deploy: "Deployment",
  cv: "ClusterVersion",
  ds: "DaemonSet",
  mc: "MachineConfig",
  mcp: "MachineConfigPool",
  no: "Node",
  ns: "Namespace",
  pdb: "PodDisruptionBudget",
  po: "Pod",
  pv: "PersistentVolume",
  pvc: "PersistentVolumeClaim",
  pvcs: "PersistentVolumeClaim",
  pvs: "PersistentVolume",
  rs: "ReplicaSet",
  sc: "StorageClass",
  scc: "SecurityContextConstraints",
  sts: "StatefulSet",
  svc: "Service",
};

/** As in `oc get co`. */
export function kindOfShortName(name: string): KindName | null {
  return Object.hasOwn(SHORT_NAMES, name) ? knownKind(SHORT_NAMES[name] ?? "") : null;
}

/** Reads `group/Kind`; the core group is `core` or empty. */
export function parseKindName(text: string): KindName | null {
  const parts = /^([a-z0-9.-]*)\/([A-Z][A-Za-z0-9]*)$/.exec(text);
  if (!parts) return null;
  const [, written = "", kind = ""] = parts;
  const group = written === "core" ? "" : written;
  return (
    [...KINDS.values()].find((known) => known.group === group && known.kind === kind) ?? { group, kind, plural: null }
  );
}
