// A change to the cluster, as the input records it. Only its differences are redacted yet.
import { at, type FieldPath, objectsAt, stringAt } from "../base/json.ts";
import { parseTime } from "../base/time.ts";
import type { Origin, Resource } from "../collect/facts.ts";
import { groupOf } from "../kubernetes/kind-names.ts";
import type { Subject } from "../result/result.ts";
import type { Difference } from "./compare.ts";

export type ChangeType = "create" | "write" | "delete" | "revision" | "update" | "operator" | "reboot" | "certificate";

export interface Change {
  time: number;
  type: ChangeType;
  /** A user, from an audit log, or else a field manager, which is a program. Null where the data does not say. */
  actor: string | null;
  object: Subject;
  /** A clause that names the object, such as "Deployment shop/web got revision 4". */
  summary: string;
  /** What the actor owns in the object. Kubernetes does not record which of these the last write changed. */
  fields: string[];
  /** Against the predecessor, where both were collected. They are worked out when asked for. */
  differences(): Difference[];
  /** The object and the field that record the change. */
  record: { origin: Origin; path: FieldPath; object: Subject };
}

export interface ChangeQuestion {
  /** Milliseconds since the epoch; both ends are included. */
  since?: number;
  until?: number;
  /** Only the changes of these objects, and those that they record. */
  objects?: readonly Subject[];
  /** Applied before like writes are folded into one, which would hide all but the first. */
  where?(change: Change): boolean;
  /** Only the changes in these namespaces, and those of the cluster-wide kinds that pass the test. */
  scope?: { namespaces: ReadonlySet<string>; hasKind(group: string, plural: string): boolean };
}

export function isWithin({ since, until }: ChangeQuestion, time: number | null): time is number {
  return time !== null && time >= (since ?? 0) && time <= (until ?? Infinity);
}

export const keyOf = ({ group, kind, namespace, name }: Subject): string =>
  `${group}/${kind}/${namespace ?? ""}/${name}`;

export const labelOf = ({ kind, namespace, name }: Subject): string =>
  `${kind} ${namespace ? `${namespace}/` : ""}${name}`;

export const CREATION: FieldPath = ["metadata", "creationTimestamp"];

export const createdAt = ({ data }: Resource): number | null => parseTime(at(data, ...CREATION));

export function ownerOf({ data, namespace }: Pick<Resource, "data" | "namespace">): Subject | null {
  const owners = objectsAt(data, "metadata", "ownerReferences");
  const owner = owners.find(({ controller }) => controller === true) ?? owners[0];
  const [kind, name] = [stringAt(owner, "kind"), stringAt(owner, "name")];
  return kind && name ? { group: groupOf(stringAt(owner, "apiVersion") ?? ""), kind, namespace, name } : null;
}

/** A change of an object that one of its own fields records. */
export function changeOf(
  resource: Resource,
  path: FieldPath,
  facts: Pick<Change, "time" | "type" | "summary"> & Partial<Change>,
): Change {
  const record = { origin: resource.origin, path, object: resource };
  return { actor: null, object: resource, fields: [], differences: () => [], record, ...facts };
}
