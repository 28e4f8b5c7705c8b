export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** The way to a field, such as `["status", "conditions", 1, "message"]`. */
export type FieldPath = readonly (string | number)[];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a field of untrusted data. Anything missing, inherited or of the wrong shape on the way gives null. */
export function at(value: Json | undefined, ...path: FieldPath): Json {
  let current: Json = value ?? null;
  for (const step of path) {
    if (typeof step === "number") current = Array.isArray(current) ? (current[step] ?? null) : null;
    else current = isJsonObject(current) && Object.hasOwn(current, step) ? (current[step] ?? null) : null;
  }
  return current;
}

export function stringAt(value: Json | undefined, ...path: FieldPath): string | null {
  const found = at(value, ...path);
  return typeof found === "string" ? found : null;
}

export function numberAt(value: Json | undefined, ...path: FieldPath): number | null {
  const found = at(value, ...path);
  return typeof found === "number" ? found : null;
}

/** The objects of a list field; other items, and a field that is no list, give none. */
export function objectsAt(value: Json | undefined, ...path: FieldPath): JsonObject[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found.filter(isJsonObject) : [];
}
