// With zero objects, inspect writes nothing, so no file can mean "none" or "not collected". These tell them apart.
import { matchesGlob } from "../../base/glob.ts";
import { at, objectsAt, stringAt } from "../../base/json.ts";
import { keyOfKind, pluralOf, resourceKey } from "../../kubernetes/kind-names.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import { guessPlural } from "../../kubernetes/kinds.ts";
import { type Gather, resourcesOf } from "../assemble/gathers.ts";
import { isDefaultGather } from "../assemble/snapshots.ts";
import type { Resource } from "../facts.ts";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Every cluster that has these kinds has some of each, so their absence is never the truth. */
const NEVER_EMPTY = words(`Node Namespace Pod Lease ClusterVersion ClusterOperator Infrastructure APIService CSINode
  CustomResourceDefinition SecurityContextConstraints APIRequestCount MachineConfig MachineConfigPool ControllerConfig`);

/** What the default gather script asks for, in all namespaces, by the minor release from which it does. */
const SCRIPT_ASKS: [minor: number, kinds: Set<string>][] = [
  [2, words("CertificateSigningRequest")],
  [6, words("PersistentVolume StorageClass VolumeAttachment")],
  [6, words("CatalogSource ClusterServiceVersion InstallPlan OperatorGroup Subscription")],
  [7, words("MutatingWebhookConfiguration ValidatingWebhookConfiguration")],
  [8, words("CSIDriver ClusterCSIDriver ImageContentSourcePolicy")],
  [18, words("ClusterResourceQuota")],
];

/** What must-gather-clean's example configuration removes. */
const CLEANED_AWAY = words("Secret ConfigMap CertificateSigningRequest MachineConfig");

/** Namespaces that an operator names as related wherever they exist, and that only some clusters have. */
const OPTIONAL_NAMESPACE =
  /^openshift-(sdn|ovn-kubernetes|kuryr|.+-infra|ovn.*|cloud-.*|cluster-(csi-drivers|samples-operator|storage-operator|node-tuning-operator|api|olm-operator)|machine-api|image-registry|console.*|insights|marketplace|network-.*|catalogd|operator-controller)$/;

const BUILT_IN_GROUP =
  /^[^.]*$|\.k8s\.io$|^packages\.|^(apps|authorization|build|image|oauth|project|quota|route|security|template|user)\.openshift\.io$/;
const OPENSHIFT_GROUP = /(^|\.)openshift\.io$|^metal3\.io$|operators\.coreos\.com$|operatorframework\.io$/;

export interface Absences {
  /** Nodes were collected, and nothing shows OpenShift. */
  plainKubernetes: boolean;
  /** The collector asked for every object of the kind there; without a namespace, anywhere. */
  wasAskedFor(kind: KindName, namespace?: string): boolean;
  cannotExist(kind: KindName): boolean;
  /** Some exist, whether or not they were collected. */
  mustExist(kind: KindName): boolean;
  /** Takes a name or a glob. */
  lacksNamespace(namespace: string): boolean;
}

export interface InputState {
  cut: boolean;
  /** The gather script did not run to its end. */
  failed: boolean;
  /** must-gather-clean has been over it. */
  cleaned: boolean;
  /** The list of Nodes does not fit the other files. */
  foreignNodes: boolean;
}

interface Surroundings extends InputState {
  gathers: Gather[];
  all(type: string): readonly Resource[];

  /** A list of all Namespaces was read. */
  namespacesListed: boolean;
}

function isPlainKubernetes({ gathers, all }: Surroundings): boolean {
  const generic = words("loose log support-bundle cluster-info-dump");
  const tellsOpenShift = ({ group, kind, namespace, name, data }: Resource): boolean =>
    group.endsWith("openshift.io") ||
    (kind === "Namespace" ? name : (namespace ?? "")).startsWith("openshift-") ||
    (kind === "Node" && /openshift|rhcos|Red Hat Enterprise Linux CoreOS/.test(JSON.stringify(data)));
  return (
    all("/Node").length > 0 &&
    gathers.every(
      (gather) => generic.has(gather.layout) && !gather.objectFiles.some((file) => file.resources.some(tellsOpenShift)),
    )
  );
}

export function absencesIn(surroundings: Surroundings): Absences {
  const { gathers, all, cut, failed, cleaned, namespacesListed } = surroundings;
  const plainKubernetes = isPlainKubernetes(surroundings);
  const version = all("config.openshift.io/ClusterVersion")[0]?.data;
  const release = /^4\.(\d+)\./.exec(stringAt(version, "status", "desired", "version") ?? "");
  const minor = release ? Number(release[1]) : null;
  const topology = stringAt(all("config.openshift.io/Infrastructure")[0]?.data, "status", "controlPlaneTopology");

  // Inspect follows the related objects of an operator that it was given, and writes that one to a file of its own.
  const inspected = (gather: Gather): Resource[] =>
    gather.objectFiles.flatMap(({ role, resources }) =>
      role?.plural === "clusteroperators" && role.name !== null ? resources : [],
    );
  const trees = cut
    ? []
    : gathers.filter(({ layout }) => layout === "inspect" || (layout === "must-gather" && !failed));
  const related = trees.flatMap(inspected).flatMap(({ data }) => objectsAt(data, "status", "relatedObjects"));
  const wholeGather = trees.some(
    (gather) => isDefaultGather(gather) && resourcesOf(gather, "", "Node").length > 0 && inspected(gather).length > 0,
  );
  const relatedKinds = related
    .filter((entry) => !entry.name)
    .map((entry) => {
      // Some operators write the kind where the plural belongs.
      const resource = stringAt(entry, "resource") ?? "";
      const plural = /^[A-Z]/.test(resource) ? guessPlural(resource) : resource;
      return { key: resourceKey(stringAt(entry, "group") ?? "", plural), namespace: stringAt(entry, "namespace") };
    });
  const namespaces = new Set([
    ...all("/Namespace").map(({ name }) => name),
    ...related.map((entry) => stringAt(entry, entry.resource === "namespaces" ? "name" : "namespace")),
  ]);
  const definitions = trees
    .flatMap((gather) => [...gather.unread, ...gather.objectFiles].map(({ role }) => role))
    .flatMap((role) => (role?.plural === "customresourcedefinitions" && role.name) || []);

  const lacksCapability = (name: string): boolean => {
    const has = (field: string): boolean => {
      const list = at(version, "status", "capabilities", field);
      return Array.isArray(list) && list.includes(name);
    };
    return has("knownCapabilities") && !has("enabledCapabilities");
  };
  const lacksDefinition = (kind: KindName): boolean =>
    wholeGather &&
    !BUILT_IN_GROUP.test(kind.group) &&
    relatedKinds.some(({ key }) => key.endsWith("/customresourcedefinitions")) &&
    definitions.length > 0 &&
    !NEVER_EMPTY.has(kind.kind) &&
    !definitions.some((name) => matchesGlob(`${kind.plural ?? "*"}.${kind.group}`, name));

  return {
    plainKubernetes,
    wasAskedFor(kind: KindName, namespace?: string): boolean {
      if (cleaned && CLEANED_AWAY.has(kind.kind)) return false;
      const key = keyOfKind(kind);
      return (
        relatedKinds.some((one) => one.key === key && (!namespace || !one.namespace || one.namespace === namespace)) ||
        (wholeGather &&
          SCRIPT_ASKS.some(([since, kinds]) => kinds.has(kind.kind) && kind.plural && (minor ?? 0) >= since))
      );
    },
    cannotExist(kind: KindName): boolean {
      if (plainKubernetes) return OPENSHIFT_GROUP.test(kind.group);
      const machineApi = kind.group === "machine.openshift.io";
      if (topology === "External" && (machineApi || kind.group === "machineconfiguration.openshift.io")) return true;
      if (machineApi && lacksCapability("MachineAPI")) return true;
      if (kind.group === "metal3.io" && lacksCapability("baremetal")) return true;
      if (machineApi && pluralOf(kind) === "controlplanemachinesets" && minor !== null && minor < 12) return true;
      return lacksDefinition(kind);
    },
    mustExist({ kind }: KindName): boolean {
      if (NEVER_EMPTY.has(kind)) return true;
      if (kind === "Machine") {
        return all("/Node").some(({ data }) => at(data, "metadata", "annotations", "machine.openshift.io/machine"));
      }
      return all("machine.openshift.io/Machine").some(({ data }) =>
        objectsAt(data, "metadata", "ownerReferences").some((owner) => owner.kind === kind),
      );
    },
    lacksNamespace(namespace: string): boolean {
      if ([...namespaces].some((name) => name !== null && matchesGlob(namespace, name))) return false;
      if (namespacesListed || (plainKubernetes && namespace.startsWith("openshift-"))) return true;
      return wholeGather && related.length > 0 && OPTIONAL_NAMESPACE.test(namespace);
    },
  };
}
