// Reading the fields that several tables share. Any of them can be absent or of another type.
import { at, type FieldPath, type Json, objectsAt, stringAt } from "../base/json.ts";
import { formatTime, parseTime } from "../base/time.ts";
import type { Facts, Resource } from "../collect/facts.ts";
import { knownKind } from "../kubernetes/kinds.ts";

export interface Condition {
  /** Null for `Unknown`. */
  holds: boolean | null;
  time: number | null;
  message: string | null;
}

export function condition(resource: Resource, type: string): Condition | null {
  const found = objectsAt(resource.data, "status", "conditions").find((entry) => entry.type === type);
  if (!found) return null;
  const status = typeof found.status === "boolean" ? String(found.status) : stringAt(found, "status")?.toLowerCase();
  return {
    holds: status === "true" || status === "false" ? status === "true" : null,
    time: parseTime(found.lastTransitionTime),
    message: stringAt(found, "message") || stringAt(found, "reason") || null,
  };
}

export function timeAt(value: Json, ...path: FieldPath): number | null {
  return parseTime(at(value, ...path));
}

export function stamp(time: number | null | undefined): string | null {
  return typeof time === "number" ? formatTime(time) : null;
}

export function resourcesOf(facts: Facts, kind: string): readonly Resource[] {
  return facts.resources(knownKind(kind)).items;
}

/** Sorts by each score in turn, highest first. Ties keep their order, which the facts have made deterministic. */
export function worstFirst<Item>(items: readonly Item[], scoresOf: (item: Item) => (number | boolean)[]): Item[] {
  return items
    .map((item) => ({ item, scores: scoresOf(item) }))
    .sort((left, right) => {
      const differs = left.scores.findIndex((score, index) => score !== right.scores[index]);
      return differs < 0 ? 0 : Number(right.scores[differs]) - Number(left.scores[differs]);
    })
    .map(({ item }) => item);
}
