// A query can be held against the data itself: a field that no object has is likely to be mistyped.
import type { Json } from "../../base/json.ts";
import { closest } from "../../base/suggest.ts";
import type { Resource } from "../../collect/facts.ts";
import { fieldMeant } from "../../lang/check/field-spelling.ts";
import { redact } from "../../redact/secrets.ts";

function addKeys(data: Json, keys: Set<string>): void {
  if (typeof data !== "object" || data === null) return;
  if (!Array.isArray(data)) for (const key of Object.keys(data)) keys.add(key);
  for (const item of Object.values(data)) addKeys(item, keys);
}

/** `known` gives the names that are real even where these objects leave them out. */
export function fieldWarnings(fields: string[], objects: readonly Resource[], known: () => Set<string>): string[] {
  if (fields.length === 0) return [];
  const present = new Set<string>();
  for (const { data } of objects) addKeys(data, present);
  const absent = [...new Set(fields)].filter((field) => !present.has(field));
  const real = absent.length > 0 ? known() : present;
  return absent.flatMap((field) => {
    const meant = real.has(field) ? null : (fieldMeant(field, real) ?? closest(field, present));
    if (real.has(field) || (objects.length === 0 && !meant)) return [];
    return `no object here has the field "${field}", so it reads as null.${meant ? ` Did you mean "${redact(meant)}"?` : ""}`;
  });
}
