// Nodes, events, access, and the other kinds that the API server itself has tables for.
import { ageAt, formatAge } from "../../base/age.ts";
import { at, type JsonObject } from "../../base/json.ts";
import { parseTime, SECOND } from "../../base/time.ts";
import {
  AGE,
  type Cell,
  type Column,
  conditionOf,
  entriesOf,
  field,
  formatSelector,
  listAt,
  NONE,
  type Printers,
  size,
  textAt,
  valueAt,
  WIDE,
} from "./cells.ts";

function nodeStatus(node: JsonObject): string {
  const ready = conditionOf(node, "Ready");
  const status = ready ? (ready.status === "True" ? "Ready" : "NotReady") : "Unknown";
  return valueAt(node, "spec.unschedulable") === true ? `${status},SchedulingDisabled` : status;
}

function nodeRoles(node: JsonObject): string {
  const roles = entriesOf(valueAt(node, "metadata.labels")).map(([key, value]) =>
    key === "kubernetes.io/role" ? value : /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1],
  );
  return [...new Set(roles.filter(Boolean))].sort().join(",") || NONE;
}

const address =
  (type: string): Cell =>
  (node) =>
    textAt(
      listAt(node, "status.addresses").find((one) => one.type === type),
      "address",
    ) || NONE;

const firstOf =
  (...paths: string[]): Cell =>
  (object) =>
    paths.map((path) => textAt(object, path)).find(Boolean) ?? "";

const seen =
  (...paths: string[]): Cell =>
  (event, context) =>
    ageAt(context.now, parseTime(firstOf(...paths)(event, context)));

const joined =
  (separator: string, ...cells: Cell[]): Cell =>
  (object, context) =>
    cells
      .map((cell) => cell(object, context))
      .filter(Boolean)
      .join(separator);

function signingStatus(request: JsonObject): string {
  const has = (type: string): boolean => conditionOf(request, type) !== undefined;
  const verdict = ["Denied", "Approved"].find(has) ?? "Pending";
  return `${verdict}${has("Failed") ? ",Failed" : ""}${textAt(request, "status.certificate") ? ",Issued" : ""}`;
}

const quota =
  (ofLimits: boolean): Cell =>
  (object) =>
    entriesOf(valueAt(object, "status.hard"))
      .filter(([resource]) => resource.startsWith("limits.") === ofLimits)
      .map(([resource, hard]) => `${resource}: ${at(object, "status", "used", resource) ?? 0}/${hard}`)
      .join(", ");

const subjects =
  (kind: string): Cell =>
  (binding) =>
    listAt(binding, "subjects")
      .filter((subject) => subject.kind === kind)
      .map((subject) => (kind === "ServiceAccount" ? `${textAt(subject, "namespace")}/` : "") + textAt(subject, "name"))
      .join(", ");

const BINDING: Column[] = [
  ["ROLE", joined("/", field("roleRef.kind"), field("roleRef.name"))],
  AGE,
  ["USERS", subjects("User"), WIDE],
  ["GROUPS", subjects("Group"), WIDE],
  ["SERVICEACCOUNTS", subjects("ServiceAccount"), WIDE],
];

function availability(service: JsonObject): string {
  const available = conditionOf(service, "Available");
  const [status, reason] = [textAt(available, "status") || "Unknown", textAt(available, "reason")];
  return status !== "True" && reason ? `${status} (${reason})` : status;
}

const CREATED: Column[] = [["CREATED AT", field("metadata.creationTimestamp")]];
const WEBHOOKS: Column[] = [["WEBHOOKS", size("webhooks")], AGE];
const QUEUING = "spec.limited.limitResponse.queuing";

const UNSET = "<unset>";

const pair =
  (first: string, second: string): Cell =>
  (object) =>
    textAt(object, second) ? `${textAt(object, first) || "*"}/${textAt(object, second)}` : UNSET;

const paramRef: Cell = (binding, context) => {
  const selector = valueAt(binding, "spec.paramRef.selector");
  return selector ? formatSelector(selector) : pair("spec.paramRef.namespace", "spec.paramRef.name")(binding, context);
};

export const CLUSTER_PRINTERS: Printers = {
  "/Node": [
    ["STATUS", nodeStatus],
    ["ROLES", nodeRoles],
    AGE,
    ["VERSION", field("status.nodeInfo.kubeletVersion")],
    ["INTERNAL-IP", address("InternalIP"), WIDE],
    ["EXTERNAL-IP", address("ExternalIP"), WIDE],
    ["OS-IMAGE", field("status.nodeInfo.osImage", "<unknown>"), WIDE],
    ["KERNEL-VERSION", field("status.nodeInfo.kernelVersion", "<unknown>"), WIDE],
    ["CONTAINER-RUNTIME", field("status.nodeInfo.containerRuntimeVersion", "<unknown>"), WIDE],
  ],
  "/Event": [
    [
      "LAST SEEN",
      seen("series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp", "firstTimestamp", "eventTime"),
    ],
    ["TYPE", field("type")],
    ["REASON", field("reason")],
    [
      "OBJECT",
      joined(
        "/",
        (event, context) => firstOf("involvedObject.kind", "regarding.kind")(event, context).toLowerCase(),
        firstOf("involvedObject.name", "regarding.name"),
      ),
    ],
    ["SUBOBJECT", firstOf("involvedObject.fieldPath", "regarding.fieldPath"), WIDE],
    [
      "SOURCE",
      joined(", ", firstOf("source.component", "reportingComponent"), firstOf("source.host", "reportingInstance")),
      WIDE,
    ],
    ["MESSAGE", (event, context) => firstOf("message", "note")(event, context).trim()],
    ["FIRST SEEN", seen("firstTimestamp", "deprecatedFirstTimestamp", "eventTime"), WIDE],
    ["COUNT", (event, context) => String(Number(firstOf("series.count", "count")(event, context)) || 1), WIDE],
    ["NAME", field("metadata.name"), WIDE],
  ],
  "/Namespace": [["STATUS", field("status.phase")], AGE],
  "/ConfigMap": [["DATA", size("data", "binaryData")], AGE],
  "/Secret": [["TYPE", field("type", "Opaque")], ["DATA", size("data")], AGE],
  "/ServiceAccount": [["SECRETS", size("secrets")], AGE],
  "/ResourceQuota": [["REQUEST", quota(false)], ["LIMIT", quota(true)], AGE],
  "/LimitRange": CREATED,
  "apiextensions.k8s.io/CustomResourceDefinition": CREATED,
  "rbac.authorization.k8s.io/Role": CREATED,
  "rbac.authorization.k8s.io/ClusterRole": CREATED,
  "rbac.authorization.k8s.io/RoleBinding": BINDING,
  "rbac.authorization.k8s.io/ClusterRoleBinding": BINDING,
  "admissionregistration.k8s.io/MutatingWebhookConfiguration": WEBHOOKS,
  "admissionregistration.k8s.io/ValidatingWebhookConfiguration": WEBHOOKS,
  "admissionregistration.k8s.io/ValidatingAdmissionPolicy": [
    ["VALIDATIONS", size("spec.validations")],
    ["PARAMKIND", pair("spec.paramKind.apiVersion", "spec.paramKind.kind")],
    AGE,
  ],
  "admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding": [
    ["POLICYNAME", field("spec.policyName")],
    ["PARAMREF", paramRef],
    AGE,
  ],
  "coordination.k8s.io/Lease": [["HOLDER", field("spec.holderIdentity")], AGE],
  "apiregistration.k8s.io/APIService": [
    [
      "SERVICE",
      (object, context) =>
        joined("/", field("spec.service.namespace"), field("spec.service.name"))(object, context) || "Local",
    ],
    ["AVAILABLE", availability],
    AGE,
  ],
  "certificates.k8s.io/CertificateSigningRequest": [
    AGE,
    ["SIGNERNAME", field("spec.signerName", NONE)],
    ["REQUESTOR", field("spec.username")],
    [
      "REQUESTEDDURATION",
      (request) =>
        textAt(request, "spec.expirationSeconds")
          ? formatAge(Number(textAt(request, "spec.expirationSeconds")) * SECOND)
          : NONE,
    ],
    ["CONDITION", signingStatus],
  ],
  "scheduling.k8s.io/PriorityClass": [
    ["VALUE", field("value", "0")],
    ["GLOBAL-DEFAULT", field("globalDefault", "false")],
    AGE,
    ["PREEMPTIONPOLICY", field("preemptionPolicy")],
  ],
  "flowcontrol.apiserver.k8s.io/FlowSchema": [
    ["PRIORITYLEVEL", field("spec.priorityLevelConfiguration.name")],
    ["MATCHINGPRECEDENCE", field("spec.matchingPrecedence")],
    ["DISTINGUISHERMETHOD", field("spec.distinguisherMethod.type", NONE)],
    AGE,
    ["MISSINGPL", (schema) => textAt(conditionOf(schema, "Dangling"), "status") || "?"],
  ],
  "flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration": [
    ["TYPE", field("spec.type")],
    ["NOMINALCONCURRENCYSHARES", field("spec.limited.nominalConcurrencyShares", NONE)],
    ["QUEUES", field(`${QUEUING}.queues`, NONE)],
    ["HANDSIZE", field(`${QUEUING}.handSize`, NONE)],
    ["QUEUELENGTHLIMIT", field(`${QUEUING}.queueLengthLimit`, NONE)],
    AGE,
  ],
};
