// One file of Kubernetes objects, read into resources.
import { isJsonObject, type JsonObject, stringAt } from "../../base/json.ts";
import { groupOf, keyOfKind, kindOfPlural } from "../../kubernetes/kind-names.ts";
import { type FileObjects, readObjects } from "../documents/read-objects.ts";
import type { Origin, Resource } from "../facts.ts";
import type { ObjectsRole } from "../layouts/layout.ts";
import { unwrapPaste } from "../layouts/pasted-text.ts";
import { readInsightsShape } from "./insights-shapes.ts";

export const LONGEST_PASTE: number = 64 * 1024 * 1024;

export interface FileContent {
  resources: Resource[];
  /** For each list in the file, the key of the kind that it declares, or null for a plain `List`. */
  lists: (string | null)[];
  /** A clause about the file, such as "it is cut off". */
  problem: string | null;
}

function toResource(data: JsonObject, origin: Origin, role: ObjectsRole | null, index: number): Resource | null {
  const kind = stringAt(data, "kind") || (role && kindOfPlural(role.group, role.plural)?.kind);
  // An event's name says nothing, so one that was trimmed away is no loss.
  const name = stringAt(data, "metadata", "name") || (kind === "Event" && `${origin.file}#${index}`);
  if (!kind || !name) return null;
  const apiVersion = stringAt(data, "apiVersion") || (role?.group ? `${role.group}/v1` : "v1");
  data.kind = kind;
  data.apiVersion = apiVersion;
  const namespace = stringAt(data, "metadata", "namespace") || (role?.namespace ?? null);
  if (namespace && isJsonObject(data.metadata)) data.metadata.namespace = namespace;
  return { group: groupOf(apiVersion), kind, namespace, name, data, origin };
}

function readSaved(file: string, bytes: Buffer, cut: boolean): FileObjects {
  const asWritten = readObjects(file, bytes, { cut });
  const isSound = asWritten.problem === null && (asWritten.lists.length > 0 || asWritten.objects.length > 0);
  if (isSound || bytes.length > LONGEST_PASTE) return asWritten;
  const unwrapped = readObjects(file, Buffer.from(unwrapPaste(bytes)), { cut });
  return unwrapped.problem === null || unwrapped.objects.length > asWritten.objects.length ? unwrapped : asWritten;
}

export function readObjectFile(file: string, bytes: Buffer, role: ObjectsRole | null, cut: boolean): FileContent {
  const { objects, lists, problem } = (role && readInsightsShape(file, bytes, role)) ?? readSaved(file, bytes, cut);
  const resources = objects.flatMap(({ data, origin }, index) => toResource(data, origin, role, index) ?? []);
  const holdsNothing = role !== null && resources.length === 0 && lists.length === 0;
  const dropped = resources.length < objects.length && lists.length > 0 && (role !== null || resources.length > 0);
  return {
    resources,
    lists: lists.map(({ apiVersion, kind }) => {
      const itemKind = kind?.slice(0, -"List".length);
      return itemKind ? keyOfKind({ group: groupOf(apiVersion ?? ""), kind: itemKind }) : null;
    }),
    problem:
      problem ?? (holdsNothing ? "it holds no Kubernetes objects" : dropped ? "an item has no kind or name" : null),
  };
}
