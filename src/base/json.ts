export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** The way to a field, such as `["status", "conditions", 1, "message"]`. */
export type FieldPath = readonly (string | number)[];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a field of untrusted data. Anything missing, inherited or of the wrong shape on the way gives null. */
export function at(value: Json | undefined, ...path: FieldPath): Json {
  return follow(value, path);
}

// An indexed loop, and no path spread again: this runs a million times, much of it before it is optimized.
function follow(value: Json | undefined, path: FieldPath): Json {
  let current: Json = value ?? null;
  for (let index = 0; index < path.length; index++) {
    const step = path[index] as string | number;
    if (typeof current !== "object" || current === null) return null;
    if (Array.isArray(current)) current = typeof step === "number" ? (current[step] ?? null) : null;
    else current = typeof step === "string" && Object.hasOwn(current, step) ? (current[step] ?? null) : null;
  }
  return current;
}

export function stringAt(value: Json | undefined, ...path: FieldPath): string | null {
  const found = follow(value, path);
  return typeof found === "string" ? found : null;
}

/** A string, a number or a boolean as text; anything else is empty. `String()` throws on an object with a field `toString`. */
export function scalarTextAt(value: Json | undefined, ...path: FieldPath): string {
  const found = follow(value, path);
  return typeof found === "object" ? "" : String(found);
}

export function numberAt(value: Json | undefined, ...path: FieldPath): number | null {
  const found = follow(value, path);
  return typeof found === "number" ? found : null;
}

/** The objects of a list field; other items, and a field that is no list, give none. */
export function objectsAt(value: Json | undefined, ...path: FieldPath): JsonObject[] {
  const found = follow(value, path);
  return Array.isArray(found) ? found.filter(isJsonObject) : [];
}
