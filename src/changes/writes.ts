// Creations, deletions, and the writes that `managedFields` record: for each manager, the fields that it owns and when
// it last changed any of them. Earlier writes leave no trace.
import { at, isJsonObject, type Json, type JsonObject, numberAt, stringAt } from "../base/json.ts";
import { parseTime, SECOND } from "../base/time.ts";
import type { Facts, Resource } from "../collect/facts.ts";
import { pluralOf } from "../kubernetes/kind-names.ts";
import { type Change, type ChangeQuestion, CREATION, changeOf, createdAt, isWithin, labelOf } from "./change.ts";
import { stepTo } from "./compare.ts";

/** Controllers make and rewrite these all the time. They record a state, and nobody means anything by them. */
const RECORDS_OF_STATE = new Set(
  `events leases pods endpoints endpointslices podnetworkconnectivitychecks apirequestcounts replicasets
  controllerrevisions volumeattachments csinodes certificatesigningrequests packagemanifests`.split(/\s+/),
);

const WRITTEN_TIME = /(?:\btime|Timestamp)"?: ?["']?(\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-][\d:]+))/g;
const DELETION = ["metadata", "deletionTimestamp"];
/** The two times of a creation are taken one after the other. */
const SAME_REQUEST = 2 * SECOND;
/** They are on every pod template, so the step that differs comes after them. */
const WRAPPERS = /^(?:spec|template|metadata)$/;

function fieldsUnder(owned: Json, path: string[]): string[] {
  const names = Object.keys(isJsonObject(owned) ? owned : {}).flatMap((key) =>
    key.startsWith("f:") ? key.slice(2) : [],
  );
  const goesOn = path.length < 2 || WRAPPERS.test(path.at(-1) ?? "") || path.join(".") === "metadata.labels";
  if (names.length === 0 || !goesOn) return [path.map(stepTo).join("").replace(/^\./, "")];
  return names.flatMap((name) => fieldsUnder(at(owned, `f:${name}`), [...path, name]));
}

/** None for a write that may have changed only the status or annotations, which is how heartbeats are written. */
function fieldsWritten(entry: JsonObject, { data }: Resource): string[] {
  if (entry.subresource === "status" || at(entry, "fieldsV1", "f:status") !== null) return [];
  const specIsAsCreated = numberAt(data, "metadata", "generation") === 1;
  const fields = fieldsUnder(at(entry, "fieldsV1"), []).filter((field) => field !== "");
  const isLabel = (field: string): boolean => field.startsWith("metadata.labels");
  const content = specIsAsCreated ? [] : fields.filter((field) => !field.startsWith("metadata"));
  return content.length > 0 || fields.includes("metadata.annotations") ? content : fields.filter(isLabel);
}

function mentionsTimeIn(question: ChangeQuestion, bytes: Buffer): boolean {
  if (question.since === undefined && question.until === undefined) return true;
  for (const [, time] of bytes.toString("latin1").matchAll(WRITTEN_TIME))
    if (isWithin(question, parseTime(time))) return true;
  return false;
}

export function writesOf(resource: Resource, question: ChangeQuestion): Change[] {
  const label = labelOf(resource);
  const created = createdAt(resource);
  const entries = resource.origin.managedFields?.((bytes) => mentionsTimeIn(question, bytes)) ?? [];
  const isCreation = ({ time }: JsonObject): boolean =>
    Math.abs((parseTime(time) ?? 0) - (created ?? Infinity)) <= SAME_REQUEST;
  const changes = entries.flatMap((entry, index) => {
    const time = parseTime(entry.time);
    const fields = isWithin(question, time) && !isCreation(entry) ? fieldsWritten(entry, resource) : [];
    if (time === null || fields.length === 0) return [];
    const actor = stringAt(entry, "manager");
    const summary = `${label} was changed`;
    return changeOf(resource, ["metadata", "managedFields", index, "time"], {
      time,
      type: "write",
      actor,
      fields,
      summary,
    });
  });
  if (isWithin(question, created)) {
    const creator = entries.find(
      (entry) =>
        isCreation(entry) &&
        fieldsUnder(entry.fieldsV1 ?? null, []).some((field) => !/^(?:status|metadata)/.test(field)),
    );
    const actor = stringAt(creator ?? entries.find(isCreation), "manager");
    changes.push(
      changeOf(resource, CREATION, { time: created, type: "create", actor, summary: `${label} was created` }),
    );
  }
  const deleted = parseTime(at(resource.data, ...DELETION));
  if (isWithin(question, deleted))
    changes.push(
      changeOf(resource, DELETION, { time: deleted, type: "delete", summary: `${label} was marked for deletion` }),
    );
  return changes;
}

/** Only the files that mention a time in the window are parsed. */
export function writesIn(facts: Facts, question: ChangeQuestion): Change[] {
  const { objects, scope } = question;
  const isWanted = (group: string, plural: string, namespace: string | null): boolean =>
    !RECORDS_OF_STATE.has(plural) &&
    (!scope || (namespace ? scope.namespaces.has(namespace) : scope.hasKind(group, plural)));
  const resources =
    objects?.flatMap((object) => facts.resource({ ...object, plural: null }, object.namespace, object.name) ?? []) ??
    facts.search({
      file: ({ group, plural, namespace }, bytes) =>
        isWanted(group, plural, namespace) && mentionsTimeIn(question, bytes()),
      object: ({ group, kind, namespace }) => isWanted(group, pluralOf({ group, kind, plural: null }), namespace),
    });
  return [...new Set(resources)].flatMap((resource) => writesOf(resource, question));
}
