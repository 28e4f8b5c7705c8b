// Some files of an Insights archive sum up many objects. Each becomes objects again: of the real kind where enough is
// left of it, and else of a kind in the group `archive.insights`, which no cluster has.
import { at, type FieldPath, isJsonObject, type Json, type JsonObject, stringAt } from "../../base/json.ts";

export const SUMMARY_GROUP = "archive.insights";

export interface Summarized {
  data: JsonObject;
  /** Where in the file a field of the object comes from. */
  sourceOf(path: FieldPath): FieldPath;
}

interface Summary {
  kind: string;
  read(file: Json): Summarized[];
}

const itemsOf = (list: Json): [number, Json][] => (Array.isArray(list) ? [...list.entries()] : []);
const fieldsOf = (value: Json): [string, Json][] => (isJsonObject(value) ? Object.entries(value) : []);

/** An operator is named `<package>.<namespace>`, and its last condition is its state. */
function operators(file: Json): Summarized[] {
  return itemsOf(file).flatMap(([index, operator]) => {
    const [, name, namespace = null] = /^(.+)\.([^.]+)$/.exec(stringAt(operator, "name") ?? "") ?? [];
    const conditions = itemsOf(at(operator, "csv_conditions"));
    const [last = 0, state] = conditions.at(-1) ?? [];
    if (!name || !isJsonObject(state)) return [];
    const data = {
      metadata: { name: [name, stringAt(operator, "version")].filter(Boolean).join("."), namespace },
      spec: { displayName: at(operator, "displayName") },
      status: { ...state, conditions: at(operator, "csv_conditions") },
    };
    const sourceOf = ([first, ...rest]: FieldPath): FieldPath => {
      if (first !== "status") return first === undefined ? [index] : [index, "name"];
      return [index, "csv_conditions", ...(rest[0] === "conditions" ? rest.slice(1) : [last, ...rest])];
    };
    return { data, sourceOf };
  });
}

function ingressCertificates(file: Json): Summarized[] {
  return itemsOf(file).flatMap(([index, certificate]) => {
    if (!isJsonObject(certificate)) return [];
    const metadata = { name: at(certificate, "name"), namespace: at(certificate, "namespace") };
    return { data: { ...certificate, metadata }, sourceOf: (path: FieldPath): FieldPath => [index, ...path] };
  });
}

function connectivityFailures(file: Json): Summarized[] {
  return fieldsOf(file).flatMap(([reason, messages]) =>
    fieldsOf(messages).map(([message, time], index) => ({
      data: { metadata: { name: `${reason}-${index}` }, reason, message, time, target: message.split(": ")[0] ?? "" },
      sourceOf: (): FieldPath => [reason, message],
    })),
  );
}

function uidRangeOverlaps(file: Json): Summarized[] {
  return itemsOf(file).map(([index, namespaces]) => ({
    data: { metadata: { name: `overlap-${index}` }, namespaces },
    sourceOf: ([first, ...rest]: FieldPath): FieldPath => (first === "namespaces" ? [index, ...rest] : [index]),
  }));
}

/** By the plural of the kind. */
export const SUMMARIES: Record<string, Summary> = {
  clusterserviceversions: { kind: "ClusterServiceVersion", read: operators },
  ingresscertificates: { kind: "IngressCertificate", read: ingressCertificates },
  connectivityfailures: { kind: "ConnectivityFailure", read: connectivityFailures },
  uidrangeoverlaps: { kind: "UidRangeOverlap", read: uidRangeOverlaps },
};
