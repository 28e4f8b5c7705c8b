// A clue is one thing in an input that a rule can look for. This finds the clues behind a finding's evidence.
import { at, type FieldPath, isJsonObject, type Json } from "../base/json.ts";
import type { AlertFact, EventFact, Facts, LogLine, Resource } from "../collect/facts.ts";
import { redact, redactJson } from "../redact/secrets.ts";
import type { Evidence } from "../result/result.ts";

export type Clue =
  | { type: "line"; line: LogLine; phrases?: string[] }
  | { type: "event"; event: EventFact }
  | { type: "alert"; alert: AlertFact }
  /** `data` is the whole object, redacted. */
  | { type: "field"; object: Resource; data: Json; path: FieldPath };

/** Long evidence is cut, but never this near its start. */
const OPENING = 100;
/** A program that owns more fields may have changed any of them. */
const MOST_OWNED_FIELDS = 3;
const STEP = /([A-Za-z_]\w*)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;

export const isLogLine = ({ path, line }: Evidence): boolean => path === undefined && line !== null;

function ownedFields(owned: Json, path: FieldPath = []): FieldPath[] {
  const keys = Object.keys(isJsonObject(owned) ? owned : {}).filter((key) => key.startsWith("f:"));
  return keys.length === 0 ? [path] : keys.flatMap((key) => ownedFields(at(owned, key), [...path, key.slice(2)]));
}

/** A list or a mapping is known by one value in it: of a taint its key, of a container its name. */
function valueWithin(data: Json, path: FieldPath): FieldPath {
  const value = at(data, ...path);
  if (Array.isArray(value) && value.length > 0) return valueWithin(data, [...path, 0]);
  if (!isJsonObject(value)) return path;
  const key = ["message", "key", "name"].find((name) => name in value) ?? Object.keys(value)[0];
  return key === undefined ? path : valueWithin(data, [...path, key]);
}

function fieldClues(facts: Facts, { subject, path: written = "" }: Evidence): Clue[] {
  const object = subject && facts.resource({ ...subject, plural: null }, subject.namespace, subject.name);
  if (!object) return [];
  const data = redactJson(object.data, object.kind);
  const path: FieldPath = [...written.matchAll(STEP)].map(([, name, index = ""]) => name ?? JSON.parse(index));
  // The evidence of a change is the record of who wrote which fields.
  const write =
    path[1] === "managedFields" &&
    at(
      object.origin.managedFields?.(() => true),
      path[2] ?? 0,
      "fieldsV1",
    );
  const paths = write === false ? [path] : ownedFields(write);
  if (paths.length > MOST_OWNED_FIELDS) return [];
  return paths
    .filter((one) => one.length > 0)
    .map((one) => ({ type: "field", object, data, path: valueWithin(data, one) }));
}

/** For evidence that is no log line. */
export function cluesBehind(facts: Facts, evidence: Evidence): Clue[] {
  const isQuoted = ({ origin, quote }: EventFact | AlertFact): boolean =>
    origin.file === evidence.file && redact(quote.text).startsWith(evidence.text.slice(0, OPENING));
  const event = facts.events().items.findLast((one) => one.object.name === evidence.subject?.name && isQuoted(one));
  if (event) return [{ type: "event", event }];
  const alert = facts.alerts().items.find(isQuoted);
  return alert ? [{ type: "alert", alert }] : fieldClues(facts, evidence);
}
