// One file of Kubernetes objects, read into resources.
import { isJsonObject, type JsonObject, stringAt } from "../base/json.ts";
import { readObjects } from "./documents/read-objects.ts";
import type { Origin, Resource } from "./facts.ts";
import { readInsightsShape } from "./insights-shapes.ts";
import { groupOf, keyOfKind, kindOfPlural } from "./kind-names.ts";
import type { ObjectsRole } from "./layouts/layout.ts";

export interface FileContent {
  resources: Resource[];
  /** For each list in the file, the key of the kind that it declares, or null for a plain `List`. */
  lists: (string | null)[];
  /** A clause about the file, such as "it is cut off". */
  problem: string | null;
}

function toResource(data: JsonObject, origin: Origin, role: ObjectsRole | null): Resource | null {
  const expected = role && kindOfPlural(role.group, role.plural);
  const kind = stringAt(data, "kind") || expected?.kind;
  const name = stringAt(data, "metadata", "name");
  if (!kind || !name) return null;
  const apiVersion = stringAt(data, "apiVersion") || (role?.group ? `${role.group}/v1` : "v1");
  data.kind = kind;
  data.apiVersion = apiVersion;
  const namespace = stringAt(data, "metadata", "namespace") || (role?.namespace ?? null);
  if (namespace && isJsonObject(data.metadata)) data.metadata.namespace = namespace;
  return { group: groupOf(apiVersion), kind, namespace, name, data, origin };
}

export function readObjectFile(file: string, bytes: Buffer, role: ObjectsRole | null, cut: boolean): FileContent {
  const { objects, lists, problem } =
    (role && readInsightsShape(file, bytes, role)) ?? readObjects(file, bytes, { cut });
  const resources = objects.flatMap(({ data, origin }) => toResource(data, origin, role) ?? []);
  const holdsNothing = role !== null && resources.length === 0 && (lists.length === 0 || objects.length > 0);
  return {
    resources,
    lists: lists.map(({ apiVersion, kind }) => {
      const itemKind = kind?.slice(0, -"List".length);
      return itemKind ? keyOfKind({ group: groupOf(apiVersion ?? ""), kind: itemKind }) : null;
    }),
    problem: problem ?? (holdsNothing ? "it holds no Kubernetes objects" : null),
  };
}
