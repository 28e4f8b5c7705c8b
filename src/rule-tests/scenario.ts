// A scenario is a cluster in a few lines of YAML: what a rule's test gives. docs/testing-rules.md has the format.
import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import { didYouMean } from "../base/suggest.ts";
import { formatTime, parseDuration, parseTime } from "../base/time.ts";
import { UserError } from "../base/user-error.ts";

export const SCENARIO_KEYS = [
  "version",
  "from",
  "phase",
  "platform",
  "topology",
  "resources",
  "events",
  "logs",
  "journals",
  "alerts",
  "prometheusRules",
  "targets",
  "etcd",
  "files",
] as const;

export type Scenario = Partial<Record<(typeof SCENARIO_KEYS)[number], Json>>;

const RELATIVE = /^now(?:([+-])(\w[\w.]*))?$/;

function relativeTime(text: string, now: number): number | null {
  const parts = RELATIVE.exec(text);
  const offset = parts && parseDuration(parts[2] ?? "0s");
  return offset === null ? null : now + (parts?.[1] === "-" ? -offset : offset);
}

/** `now-50m` or a timestamp. */
export function timeIn(value: Json | undefined, now: number): number {
  const time = typeof value === "string" ? (relativeTime(value, now) ?? parseTime(value)) : null;
  if (time === null) throw new UserError(`expected a time such as now-50m, found ${JSON.stringify(value)}`);
  return time;
}

/** Fills in every `now-50m` that is a whole value, and every `${now-50m}` within a text. */
export function withTimes(value: Json, now: number): Json {
  if (Array.isArray(value)) return value.map((item) => withTimes(item, now));
  if (isJsonObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withTimes(item, now)]));
  if (typeof value !== "string") return value;
  const stamp = (text: string): string => formatTime(timeIn(text, now));
  return RELATIVE.test(value) ? stamp(value) : value.replace(/\$\{(now[^}]*)\}/g, (_, text: string) => stamp(text));
}

export function listIn(value: Json | undefined, what: string): Json[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw new UserError(`${what} must be a list`);
  // An alias may stand for several items.
  return value.flatMap((item) => (Array.isArray(item) ? listIn(item, what) : [item]));
}

export function mappingIn(value: Json | undefined, what: string, keys?: readonly string[]): JsonObject {
  if (value === undefined || value === null) return {};
  if (!isJsonObject(value)) throw new UserError(`${what} must hold "key: value" pairs`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (!unknown) return value;
  throw new UserError(
    `unknown key "${unknown}" in ${what}.${didYouMean(unknown, keys) || ` The keys are ${keys.join(", ")}.`}`,
  );
}

export function textIn(value: Json | undefined, what: string): string {
  if (typeof value === "string") return value;
  throw new UserError(value === undefined ? `${what} is missing` : `${what} must be a string; put it in quotes`);
}
