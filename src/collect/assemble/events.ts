// Events come in the shape of two APIs, and with any of four ways to say when.
import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import { rememberedByObject } from "../../base/remembering.ts";
import { parseTime } from "../../base/time.ts";
import { groupOf } from "../../kubernetes/kind-names.ts";
import type { EventFact, Resource } from "../facts.ts";

// Events are most of a cluster's objects, so their fields are read directly: no name used here is an inherited one.
const NO_FIELDS: JsonObject = {};
const fieldsOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : NO_FIELDS);
const textOf = (value: Json | undefined): string | null => (typeof value === "string" ? value : null);
const numberOf = (value: Json | undefined): number | null => (typeof value === "number" ? value : null);

function toEvent({ data, origin, namespace }: Resource): EventFact {
  const object = fieldsOf(data.involvedObject ?? data.regarding);
  const source = fieldsOf(data.source ?? data.deprecatedSource);
  const series = fieldsOf(data.series);
  const messageKey = typeof data.note === "string" ? "note" : "message";
  const message = textOf(data[messageKey]) ?? "";
  const recorded = (): number | null =>
    parseTime(data.eventTime) ?? parseTime(fieldsOf(data.metadata).creationTimestamp);
  const time =
    parseTime(series.lastObservedTime) ??
    parseTime(data.lastTimestamp) ??
    parseTime(data.deprecatedLastTimestamp) ??
    recorded();
  return {
    origin,
    quote: { path: [messageKey], text: message },
    namespace,
    time,
    firstTime: parseTime(data.firstTimestamp) ?? parseTime(data.deprecatedFirstTimestamp) ?? recorded() ?? time,
    count: Math.max(1, numberOf(series.count) ?? numberOf(data.count) ?? numberOf(data.deprecatedCount) ?? 1),
    type: textOf(data.type),
    reason: textOf(data.reason),
    message,
    object: {
      group: groupOf(textOf(object.apiVersion) ?? ""),
      kind: textOf(object.kind),
      namespace: textOf(object.namespace) || null,
      name: textOf(object.name),
      uid: textOf(object.uid),
      fieldPath: textOf(object.fieldPath),
    },
    component: textOf(source.component) || textOf(data.reportingComponent) || textOf(data.reportingController) || null,
    host: textOf(source.host) || null,
  };
}

const eventOf = rememberedByObject(toEvent);

/** Oldest first. */
export function toEvents(resources: readonly Resource[]): EventFact[] {
  return resources.map(eventOf).sort((left, right) => (left.time ?? 0) - (right.time ?? 0));
}
