// Events come in the shape of two APIs, and with any of four ways to say when.
import { at, type FieldPath, numberAt, stringAt } from "../base/json.ts";
import { parseTime } from "../base/time.ts";
import type { EventFact, Resource } from "./facts.ts";
import { groupOf } from "./kind-names.ts";

const CREATED = ["metadata", "creationTimestamp"];
const LAST_SEEN = [
  ["series", "lastObservedTime"],
  ["lastTimestamp"],
  ["deprecatedLastTimestamp"],
  ["eventTime"],
  CREATED,
];
const FIRST_SEEN = [["firstTimestamp"], ["deprecatedFirstTimestamp"], ["eventTime"], CREATED];

function toEvent({ data, origin, namespace }: Resource): EventFact {
  const firstTime = (paths: FieldPath[]): number | null =>
    paths.reduce<number | null>((found, path) => found ?? parseTime(at(data, ...path)), null);
  const object = at(data, "involvedObject") ?? at(data, "regarding");
  const source = at(data, "source") ?? at(data, "deprecatedSource");
  const messageKey = stringAt(data, "note") === null ? "message" : "note";
  const message = stringAt(data, messageKey) ?? "";
  const time = firstTime(LAST_SEEN);
  return {
    origin,
    quote: { path: [messageKey], text: message },
    namespace,
    time,
    firstTime: firstTime(FIRST_SEEN) ?? time,
    count: Math.max(
      1,
      numberAt(data, "series", "count") ?? numberAt(data, "count") ?? numberAt(data, "deprecatedCount") ?? 1,
    ),
    type: stringAt(data, "type"),
    reason: stringAt(data, "reason"),
    message,
    object: {
      group: groupOf(stringAt(object, "apiVersion") ?? ""),
      kind: stringAt(object, "kind"),
      namespace: stringAt(object, "namespace") || null,
      name: stringAt(object, "name"),
      uid: stringAt(object, "uid"),
      fieldPath: stringAt(object, "fieldPath"),
    },
    component:
      stringAt(source, "component") ||
      stringAt(data, "reportingComponent") ||
      stringAt(data, "reportingController") ||
      null,
    host: stringAt(source, "host") || null,
  };
}

/** Oldest first. */
export function toEvents(resources: readonly Resource[]): EventFact[] {
  return resources.map(toEvent).sort((left, right) => (left.time ?? 0) - (right.time ?? 0));
}
