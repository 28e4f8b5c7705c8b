// Makes an incident begin earlier and still go on: its old times move back, and its recent ones stay.
import { isJsonObject, type Json, type JsonObject } from "../../src/base/json.ts";
import { MINUTE, parseDuration, SECOND } from "../../src/base/time.ts";
import { listIn, mappingIn, timeIn } from "../../src/rule-tests/scenario.ts";

/** A time that is younger than this says that the fault goes on. An older one says when it began. */
export const RECENT: number = 15 * MINUTE;

const ageOf = (time: Json | undefined): number => -timeIn(time, 0);

export function aged<Value extends Json>(value: Value, by: number): Value {
  if (by === 0) return value;
  const moved = (time: string): string => (ageOf(time) < RECENT ? time : `now-${(ageOf(time) + by) / SECOND}s`);
  return JSON.parse(JSON.stringify(value).replace(/(?<="|\$\{)now-[\w.]+(?="|\})/g, moved));
}

/** A line that repeats until lately is repeated more often, so that it ends when it did. */
function agedLine(line: Json, by: number): Json {
  if (!isJsonObject(line) || line.at === undefined || typeof line.repeat !== "number") return aged(line, by);
  const step = parseDuration(String(line.every ?? "1s")) ?? SECOND;
  const goesOn = ageOf(line.at) >= RECENT && ageOf(line.at) - line.repeat * step < RECENT;
  return { ...aged(line, by), repeat: line.repeat + (goesOn ? Math.floor(by / step) : 0) };
}

export function agedLogs(logs: Json | undefined, by: number): JsonObject {
  const entries = Object.entries(mappingIn(logs, "logs"));
  return Object.fromEntries(
    entries.map(([name, lines]) => [name, listIn(lines, name).map((line) => agedLine(line, by))]),
  );
}

/** How long ago the earliest condition, event, deletion or log line of an incident is. */
export function onsetAgeOf(incident: object): number {
  const times = JSON.stringify(incident).match(/(?<="(?:since|first|at|deleted)":")now-[\w.]+/g) ?? [];
  return Math.max(0, ...times.map(ageOf));
}
