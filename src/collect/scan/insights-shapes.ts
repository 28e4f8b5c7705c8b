// Insights writes some kinds in shapes of its own. Each is put back into the shape that the API has.
import { at, type FieldPath, isJsonObject, type Json, type JsonObject, stringAt } from "../../base/json.ts";
import { decodeText } from "../../base/text-file.ts";
import { type FileObjects, readDocument } from "../documents/read-objects.ts";
import type { LineRange, Origin, Resource } from "../facts.ts";
import type { ObjectsRole } from "../layouts/layout.ts";
import { SUMMARIES } from "./insights-summaries.ts";

type Found = FileObjects["objects"];

function movedOrigin(origin: Origin, move: (path: FieldPath) => FieldPath): Origin {
  return {
    file: origin.file,
    locate: (path: FieldPath): LineRange => origin.locate(move(path)),
    source: (): ReturnType<Origin["source"]> => origin.source(),
  };
}

function events(data: Json, origin: Origin): Found {
  const items = at(data, "items");
  return (Array.isArray(items) ? items : []).flatMap((item, index) => {
    if (!isJsonObject(item)) return [];
    const metadata = { name: String(index).padStart(6, "0"), namespace: item.namespace ?? null };
    return { data: { metadata, ...item }, origin: movedOrigin(origin, (path) => ["items", index, ...path]) };
  });
}

const CSR_KEYS: Record<string, string> = { metadata: "ObjectMeta", spec: "Spec", status: "Status" };

function csr(data: Json, origin: Origin): Found {
  const fields = (key: string): JsonObject => {
    const value = at(data, key);
    const entries = isJsonObject(value) ? Object.entries(value) : [];
    return Object.fromEntries(
      entries.map(([name, field]) => [name === "UID" ? "uid" : name.charAt(0).toLowerCase() + name.slice(1), field]),
    );
  };
  const status = fields("Status");
  // The certificate itself is left out, but that one was issued is what tells an approved request from a served one.
  if (status.cert) status.certificate = "(issued)";
  return [
    {
      data: { metadata: fields("ObjectMeta"), spec: fields("Spec"), status },
      origin: movedOrigin(origin, ([first, ...rest]) => (first ? [CSR_KEYS[first] ?? first, ...rest] : [])),
    },
  ];
}

function configKey(file: string, bytes: Buffer, role: ObjectsRole): Found {
  const text = decodeText(bytes);
  const lines = text.replace(/\n$/, "").split("\n");
  const origin: Origin = {
    file,
    locate: (): LineRange => ({ line: 1, endLine: lines.length }),
    source: (): ReturnType<Origin["source"]> => ({ firstLine: 1, lines }),
  };
  return [{ data: { metadata: { name: role.name }, data: { [file.slice(file.lastIndexOf("/") + 1)]: text } }, origin }];
}

/** The file is the status alone, with or without the key around it. */
function cephCluster(data: JsonObject, origin: Origin, { name }: ObjectsRole): Found {
  const head = { kind: "CephCluster", metadata: { name } };
  if (isJsonObject(data.status)) return [{ data: { ...data, ...head }, origin }];
  return [
    {
      data: { ...head, status: data },
      origin: movedOrigin(origin, ([first, ...rest]) => (first === "status" ? rest : [])),
    },
  ];
}

function summarized(file: string, bytes: Buffer, { plural }: ObjectsRole): FileObjects {
  const lists = [{ apiVersion: null, kind: null }];
  // Go writes an empty list as null.
  if (bytes.toString("latin1", 0, 4) === "null") return { objects: [], lists, problem: null };
  const document = readDocument(file, bytes);
  if ("problem" in document) return { objects: [], lists: [], ...document };
  const { kind = null, read } = SUMMARIES[plural] ?? {};
  const objects = (read?.(document.data) ?? []).map(({ data, sourceOf }) => ({
    data: { kind, ...data },
    origin: movedOrigin(document.origin, sourceOf),
  }));
  return { objects, lists, problem: null };
}

/** Null for a file in the API's own shape. */
export function readInsightsShape(file: string, bytes: Buffer, role: ObjectsRole): FileObjects | null {
  if (!role.shape) return null;
  if (role.shape === "config-key") return { objects: configKey(file, bytes, role), lists: [], problem: null };
  if (role.shape === "summary") return summarized(file, bytes, role);
  const document = readDocument(file, bytes);
  if (!("data" in document) || !isJsonObject(document.data)) return null;
  const { data, origin } = document;
  if (data.metadata) return null;
  if (role.shape === "ceph-status") return { objects: cephCluster(data, origin, role), lists: [], problem: null };
  if (role.shape === "events") {
    return { objects: events(data, origin), lists: [{ apiVersion: "v1", kind: "EventList" }], problem: null };
  }
  if (role.shape === "csr") return { objects: csr(data, origin), lists: [], problem: null };
  const metadata = { name: stringAt(data, "name") ?? role.name };
  return { objects: [{ data: { ...data, metadata }, origin }], lists: [], problem: null };
}

/** The ConfigMap that the files of its keys make up. Each key is cited by its own file, and all else by the first. */
export function joinConfigKeys(first: Resource, others: Resource[]): Resource {
  const parts = [first, ...others];
  const keys = parts.flatMap(({ data }) => Object.entries(isJsonObject(data.data) ? data.data : {}));
  const partFor = (path: FieldPath): Origin | undefined =>
    parts.find(({ data }) => at(data, ...path.slice(0, 2)) !== null)?.origin;
  return { ...first, data: { ...first.data, data: Object.fromEntries(keys) }, origin: { ...first.origin, partFor } };
}
