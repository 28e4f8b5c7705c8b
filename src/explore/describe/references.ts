// The objects that an object names in its own fields, by the conventions of the Kubernetes API.
import { isJsonObject, type Json, stringAt } from "../../base/json.ts";
import type { Resource } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { Subject } from "../../result/result.ts";

/** By the field that holds the name, or an object with the name. */
const KIND_OF_FIELD = new Map(
  Object.entries({
    ConfigMap: "configMap configMapRef configMapKeyRef",
    Secret: "secret secretName secretRef secretKeyRef imagePullSecrets",
    ServiceAccount: "serviceAccountName",
    PersistentVolumeClaim: "claimName",
    PersistentVolume: "volumeName",
    StorageClass: "storageClassName",
    Service: "service serviceName",
  }).flatMap(([kind, fields]) => fields.split(" ").map((field) => [field, knownKind(kind)] as const)),
);
const CLUSTER_SCOPED = /^(?:PersistentVolume|StorageClass)$/;
const MAX_DEPTH = 16;

export function referencesOf({ data, namespace: home }: Resource): Subject[] {
  const found: Subject[] = [];
  const visit = (value: Json, field: string, depth: number): void => {
    if (Array.isArray(value)) {
      for (const item of value) visit(item, field, depth);
      return;
    }
    const kind = stringAt(value, "kind") === "Service" ? knownKind("Service") : KIND_OF_FIELD.get(field);
    const name = typeof value === "string" ? value : stringAt(value, "name");
    const namespace = kind && CLUSTER_SCOPED.test(kind.kind) ? null : (stringAt(value, "namespace") ?? home);
    if (kind && name) found.push({ group: kind.group, kind: kind.kind, namespace, name });
    else if (isJsonObject(value) && depth < MAX_DEPTH) {
      for (const [key, item] of Object.entries(value)) if (key !== "metadata") visit(item, key, depth + 1);
    }
  };
  for (const part of ["spec", "webhooks"]) visit(data[part] ?? null, part, 0);
  return found;
}
