// Finds where JSON values start and end without parsing them. It trusts nothing but brackets and quotes: JSON.parse
// judges each piece afterwards.
import { Byte } from "../byte.ts";
import type { FindField, Span } from "./document.ts";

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
  while (at < bytes.length && (bytes[at] as number) <= Byte.Space) at++;
  return at;
}

/** No string spans lines, so in indented JSON a lost quote harms one line only. */
function stringEnd(bytes: Buffer, start: number): number {
  const { length } = bytes;
  for (let at = start + 1; at < length; at++) {
    const byte = bytes[at];
    if (byte === Byte.DoubleQuote || byte === Byte.Newline) return at + 1;
    if (byte === Byte.Backslash) at++;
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
    if (level === 0 && (byte === Byte.Comma || byte <= Byte.Space || bracket === Byte.CloseCurly))
      return { start, end: at, closed: true, depth };
    at = byte === Byte.DoubleQuote ? stringEnd(bytes, at) : at + 1;
    if (bracket === Byte.OpenCurly) depth = Math.max(depth, ++level);
    else if (bracket === Byte.CloseCurly && --level === 0) return { start, end: at, closed: true, depth };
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
  const isObject = bytes[start] === Byte.OpenCurly;
  const found: Collection = { start, end: start, closed: false, depth: 1, entries: [], items: null };
  let at = skipSpace(bytes, start + 1);
  while (at < bytes.length && bytes[at] !== (bytes[start] as number) + 2) {
    const entryStart = at;
    let key: string | number = found.entries.length;
    if (isObject) {
      if (bytes[at] !== Byte.DoubleQuote) return { ...found, end: at };
      const keyEnd = stringEnd(bytes, at);
      key = keyOf(bytes.toString("utf8", at, keyEnd));
      at = skipSpace(bytes, keyEnd);
      if (bytes[at] !== Byte.Colon) return { ...found, end: at };
      at = skipSpace(bytes, at + 1);
    }
    const items = key === "items" && bytes[at] === Byte.OpenSquare ? outlineCollection(bytes, at) : null;
    const value = items ?? extentAt(bytes, at);
    found.items = items ?? found.items;
    if (!value.closed || value.end === at) return { ...found, end: value.end };
    found.entries.push({ key, start: entryStart, value });
    found.depth = Math.max(found.depth, value.depth + 1);
    at = skipSpace(bytes, value.end);
    if (bytes[at] === Byte.Comma) at = skipSpace(bytes, at + 1);
  }
  return { ...found, end: Math.min(at + 1, bytes.length), closed: at < bytes.length };
}

export function jsonFinder(bytes: Buffer): FindField {
  const outlines = new Map<number, Map<string | number, Entry>>();
  return (path) => {
    let span: Span = { start: 0, end: bytes.length };
    let start = 0;
    for (const step of path) {
      if (bytes[start] !== Byte.OpenCurly && bytes[start] !== Byte.OpenSquare) break;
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
