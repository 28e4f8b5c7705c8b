// A fingerprint names a fault without naming the cluster. Each subject is reduced to what two clusters built the same
// way share: a node to its role, a pod to its workload, any other name to what is left without its generated parts.
import { createHash } from "node:crypto";
import { at, type JsonObject, objectsAt, scalarTextAt, stringAt } from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import type { Subject } from "../../result/result.ts";

export interface FingerprintContext {
  infrastructureName: string | null;
  /** Roles by name. */
  nodeRoles: ReadonlyMap<string, string>;
  machineRoles: ReadonlyMap<string, string>;
}

/** 16 hex digits. The number and order of like subjects do not count; `data` is null for an object not collected. */
export function fingerprint(
  rule: string,
  subjects: { subject: Subject; data: JsonObject | null }[],
  context: FingerprintContext,
): string {
  const identities = subjects.map(({ subject, data }) =>
    JSON.stringify([
      subject.group,
      subject.kind,
      stableNamespace(subject.namespace ?? ""),
      stableIdentity(subject, data, context),
    ]),
  );
  const text = [rule, ...[...new Set(identities)].sort(compareText)].join("\n");
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

function stableIdentity({ kind, name }: Subject, data: JsonObject | null, context: FingerprintContext): string {
  switch (kind) {
    case "Node":
    case "Machine":
    case "MachineConfigNode":
    case "BareMetalHost":
      return knownRole(name, context) ?? guessRole(name);
    case "MachineSet":
      return (
        stringAt(data, "spec", "template", "metadata", "labels", "machine.openshift.io/cluster-api-machine-role") ??
        guessRole(name)
      );
    case "CertificateSigningRequest":
      return stringAt(data, "spec", "signerName") ?? stableName(name.replace(/^csr-.*/, "csr"), context);
    case "InstallPlan": {
      const versions = at(data, "spec", "clusterServiceVersionNames");
      const operators = Array.isArray(versions)
        ? versions.map((version) => stableName(scalarTextAt(version), context))
        : [];
      return operators.sort(compareText).join();
    }
    case "PersistentVolume":
      return stringAt(data, "spec", "storageClassName") ?? stableName(name, context);
    case "Namespace":
    case "Project":
      return stableNamespace(name);
    // People name these, so a number or a word without vowels tells two apart.
    case "Deployment":
    case "StatefulSet":
    case "DaemonSet":
    case "CronJob":
    case "Service":
    case "MachineConfigPool":
      return withoutHost(name, context).replace(UUID, "").replace(VERSION, "");
    case "Pod":
      return stableName(workloadOf(name, data), context);
    default:
      return stableName(withoutGeneratedEnd(name, data), context);
  }
}

function knownRole(name: string, context: FingerprintContext): string | undefined {
  return context.nodeRoles.get(name) ?? context.machineRoles.get(name);
}

function guessRole(name: string): string {
  if (/master|control-?plane/.test(name)) return "master";
  if (/worker|compute/.test(name)) return "worker";
  return /infra/.test(name) ? "infra" : "node";
}

/** A pod's name without the node that static, installer and guard pods carry in theirs, and without its suffix. */
function workloadOf(name: string, data: JsonObject | null): string {
  const node = stringAt(data, "spec", "nodeName");
  if (node && name.endsWith(`-${node}`)) return name.slice(0, -node.length - 1);
  return withoutGeneratedEnd(name, data);
}

function withoutGeneratedEnd(name: string, data: JsonObject | null): string {
  const prefix = stringAt(data, "metadata", "generateName");
  if (!prefix) return name;
  const hash = stringAt(data, "metadata", "labels", "pod-template-hash");
  const owner = objectsAt(data, "metadata", "ownerReferences")[0];
  const base = stringAt(owner, "name") ?? prefix.replace(/-$/, "");
  return hash && base.endsWith(`-${hash}`) ? base.slice(0, -hash.length - 1) : base;
}

// Kubernetes draws suffixes and template hashes from an alphabet without vowels, so that they spell no word.
const GENERATED_END = /(?:-[b-df-hj-np-tv-xz24-9]{6,10})?-[b-df-hj-np-tv-xz24-9]{5}$|-[4-9bcdf]{7,10}$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const VERSION = /[.-]v?\d+\.\d+.*$/;
const ADDRESS_HOST = /(?:^|-)ip(?:-\d{1,3}){4}(?:\..*)?$/;
const VARYING_PART = /^(?:\d+|retry|(?=.*\d)[\da-f]{8,}|[\da-f]{30,}.*)$/;

function stableName(name: string, context: FingerprintContext): string {
  return withoutHost(name, context)
    .replace(UUID, "")
    .replace(VERSION, "")
    .replace(GENERATED_END, "")
    .split("-")
    .filter((part) => part !== "" && !VARYING_PART.test(part))
    .join("-");
}

function withoutHost(name: string, context: FingerprintContext): string {
  const whole = knownRole(name, context);
  if (whole !== undefined) return whole;
  for (let dash = name.indexOf("-"); dash >= 0; dash = name.indexOf("-", dash + 1)) {
    if (knownRole(name.slice(dash + 1), context) !== undefined) return name.slice(0, dash);
  }
  const cluster = context.infrastructureName ? name.indexOf(context.infrastructureName) : -1;
  if (cluster === 0) return guessRole(name.slice(context.infrastructureName?.length));
  return cluster > 0 ? name.slice(0, cluster) : name.replace(ADDRESS_HOST, "");
}

/** Numbers stay, since `team-1` and `team-2` are different tenants; a test run's namespace ends in a random part. */
function stableNamespace(namespace: string): string {
  if (/^(?:e2e|ci-op|ci-ln|openshift-must-gather|openshift-debug)-/.test(namespace)) {
    return namespace.replace(/-(?:[a-z\d]{5}|[a-z]*\d[a-z\d]*)$|(?<=^ci-..)-.*/, "");
  }
  return namespace.replace(UUID, "").replace(/-(?=[a-z]*\d)[b-df-hj-np-tv-xz24-9]{5}$/, "");
}
