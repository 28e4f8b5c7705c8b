// The pieces that the tables of `oc get` are made of. Any field can be absent or of another type.
import { ageAt } from "../../base/age.ts";
import { at, isJsonObject, type Json, type JsonObject, objectsAt, scalarTextAt } from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import { parseTime } from "../../base/time.ts";

export interface Context {
  now: number | null;
}

export type Cell = (object: JsonObject, context: Context) => string;

/** A column marked `WIDE` shows only with `-o wide`. */
export type Column = [heading: string, cell: Cell, only?: typeof WIDE];
export const WIDE = "wide";

/** By `group/Kind`. The name is the first column, unless the kind has a NAME column of its own. */
export type Printers = Record<string, Column[]>;

export const NONE = "<none>";

/** The value at a path such as `status.phase`. */
export function valueAt(value: Json | undefined, path: string): Json {
  return at(value, ...path.split("."));
}

/** A plain value as text; anything else is empty. */
export function textAt(value: Json | undefined, path: string): string {
  return scalarTextAt(valueAt(value, path));
}

export function listAt(value: Json | undefined, path: string): JsonObject[] {
  return objectsAt(value, ...path.split("."));
}

export function textsAt(value: Json | undefined, path: string): string[] {
  const found = valueAt(value, path);
  return Array.isArray(found) ? found.flatMap((item) => (typeof item === "object" ? [] : String(item))) : [];
}

export function entriesOf(map: Json): [string, string][] {
  const entries = Object.entries(isJsonObject(map) ? map : {});
  return entries
    .map(([key, value]): [string, string] => [key, scalarTextAt(value)])
    .sort(([left], [right]) => compareText(left, right));
}

export function conditionOf(object: Json, type: string, path = "status.conditions"): JsonObject | undefined {
  return listAt(object, path).find((condition) => condition.type === type);
}

export const field =
  (path: string, absent = ""): Cell =>
  (object) =>
    textAt(object, path) || absent;

export const count = (path: string): Cell => field(path, "0");

export const size =
  (...paths: string[]): Cell =>
  (object) => {
    const sizeOf = (value: Json): number =>
      typeof value === "object" && value !== null ? Object.keys(value).length : 0;
    return String(paths.reduce((total, path) => total + sizeOf(valueAt(object, path)), 0));
  };

export const since =
  (path: string): Cell =>
  (object, { now }) =>
    ageAt(now, parseTime(valueAt(object, path)));

export const AGE: Column = ["AGE", since("metadata.creationTimestamp")];

export function isDeleted(object: JsonObject): boolean {
  return textAt(object, "metadata.deletionTimestamp") !== "";
}

export function formatLabels(labels: Json): string {
  return (
    entriesOf(labels)
      .map(([key, value]) => `${key}=${value}`)
      .join(",") || NONE
  );
}

export function formatSelector(selector: Json): string {
  const expressions = listAt(selector, "matchExpressions").map((expression): [string, string] => {
    const [key, operator] = [textAt(expression, "key"), textAt(expression, "operator")];
    if (/Exist/.test(operator)) return [key, operator === "Exists" ? key : `!${key}`];
    return [key, `${key} ${operator.toLowerCase()} (${textsAt(expression, "values").sort().join(",")})`];
  });
  const labels = entriesOf(valueAt(selector, "matchLabels")).map(([key, value]): [string, string] => [
    key,
    `${key}=${value}`,
  ]);
  const terms = [...labels, ...expressions].sort(([left], [right]) => compareText(left, right));
  return terms.map(([, term]) => term).join(",") || NONE;
}

/** `a,b,c + 2 more...` */
export function firstThree(items: string[]): string {
  return items.slice(0, 3).join(",") + (items.length > 3 ? ` + ${items.length - 3} more...` : "");
}
