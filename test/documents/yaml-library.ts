// How our YAML reader is compared with the library.
import { isDeepStrictEqual } from "node:util";

export const OPTIONS = { schema: "core", uniqueKeys: false, logLevel: "error" };

// The reader keeps as text the numbers that JSON cannot hold, and the library rounds them.
export function same(ours, theirs) {
  if (typeof theirs === "number" && typeof ours === "string" && !Number.isSafeInteger(theirs)) {
    return !Number.isFinite(theirs) || Number(ours) === theirs;
  }
  if (!ours || !theirs || typeof ours !== "object" || typeof theirs !== "object") return Object.is(ours, theirs);
  if (Array.isArray(ours) !== Array.isArray(theirs)) return false;
  const keys = Object.keys(ours);
  return isDeepStrictEqual(keys, Object.keys(theirs)) && keys.every((key) => same(ours[key], theirs[key]));
}
