// Finds where JSON values start and end without parsing them. It trusts nothing but brackets and quotes: JSON.parse
// judges each piece afterwards.
import type { FindField, Span } from "./document.ts";

const [NEWLINE, QUOTE, COMMA, COLON, BACKSLASH] = [10, 34, 44, 58, 92] as const;
export const OPEN_ARRAY = 91;
export const OPEN_OBJECT = 123;

export interface Extent extends Span {
  /** False if the bytes ran out first. */
  closed: boolean;
  depth: number;
}

/** One entry of an array or object. It starts at its key, if it has one. */
export interface Entry {
  key: string | number;
  start: number;
  value: Extent;
}

export function skipSpace(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] as number) <= 32) at++;
  return at;
}

/** No string spans lines, so in indented JSON a lost quote harms one line only. */
function stringEnd(bytes: Buffer, start: number): number {
  const { length } = bytes;
  for (let at = start + 1; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE || byte === NEWLINE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  return length;
}

function extentAt(bytes: Buffer, start: number): Extent {
  const { length } = bytes;
  let level = 0;
  let depth = 0;
  for (let at = start; at < length; ) {
    const byte = bytes[at] as number;
    // Setting this bit turns square brackets into curly ones.
    const bracket = byte | 32;
    if (level === 0 && (byte === COMMA || byte <= 32 || bracket === 125))
      return { start, end: at, closed: true, depth };
    at = byte === QUOTE ? stringEnd(bytes, at) : at + 1;
    if (bracket === OPEN_OBJECT) depth = Math.max(depth, ++level);
    else if (bracket === 125 && --level === 0) return { start, end: at, closed: true, depth };
  }
  return { start, end: length, closed: false, depth };
}

function keyOf(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted;
  }
}

export interface Collection extends Extent {
  entries: Entry[];
  /** The entries of the array under its `items` key. */
  items: Collection | null;
}

/** The array or object at `start`, as far as it is well formed. */
export function outlineCollection(bytes: Buffer, start: number): Collection {
  const isObject = bytes[start] === OPEN_OBJECT;
  const found: Collection = { start, end: start, closed: false, depth: 1, entries: [], items: null };
  let at = skipSpace(bytes, start + 1);
  while (at < bytes.length && bytes[at] !== (bytes[start] as number) + 2) {
    const entryStart = at;
    let key: string | number = found.entries.length;
    if (isObject) {
      if (bytes[at] !== QUOTE) return { ...found, end: at };
      const keyEnd = stringEnd(bytes, at);
      key = keyOf(bytes.toString("utf8", at, keyEnd));
      at = skipSpace(bytes, keyEnd);
      if (bytes[at] !== COLON) return { ...found, end: at };
      at = skipSpace(bytes, at + 1);
    }
    const items = key === "items" && bytes[at] === OPEN_ARRAY ? outlineCollection(bytes, at) : null;
    const value = items ?? extentAt(bytes, at);
    found.items = items ?? found.items;
    if (!value.closed || value.end === at) return { ...found, end: value.end };
    found.entries.push({ key, start: entryStart, value });
    found.depth = Math.max(found.depth, value.depth + 1);
    at = skipSpace(bytes, value.end);
    if (bytes[at] === COMMA) at = skipSpace(bytes, at + 1);
  }
  return { ...found, end: Math.min(at + 1, bytes.length), closed: at < bytes.length };
}

export function jsonFinder(bytes: Buffer): FindField {
  const outlines = new Map<number, Map<string | number, Entry>>();
  return (path) => {
    let span: Span = { start: 0, end: bytes.length };
    let start = 0;
    for (const step of path) {
      if (bytes[start] !== OPEN_OBJECT && bytes[start] !== OPEN_ARRAY) break;
      const entries =
        outlines.get(start) ?? new Map(outlineCollection(bytes, start).entries.map((entry) => [entry.key, entry]));
      outlines.set(start, entries);
      const entry = entries.get(step);
      if (!entry) break;
      span = { start: entry.start, end: entry.value.end };
      start = entry.value.start;
    }
    return span;
  };
}
