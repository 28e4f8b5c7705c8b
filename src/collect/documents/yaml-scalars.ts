// The value of a scalar under YAML 1.2's core schema. A gather repeats a few thousand keys and values a million
// times, so short ones are remembered by their bytes: most cost no decoding, and all their uses share one string.
import { Byte } from "../byte.ts";

export type Scalar = string | number | boolean | null;

/** Thrown at anything outside the narrow style. It is made once, because a stack trace is slow and of no use. */
export const DECLINED: Error = new Error("not in the style that go-yaml writes");

const NUMBER = /^(?:[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const WORDS = new Map<string, Scalar>([
  ...["~", "null", "Null", "NULL"].map((word): [string, Scalar] => [word, null]),
  ...["true", "True", "TRUE"].map((word): [string, Scalar] => [word, true]),
  ...["false", "False", "FALSE"].map((word): [string, Scalar] => [word, false]),
]);

// biome-ignore format: a table
const ESCAPES: Record<string, string> = {
  0: "\0", a: "\x07", b: "\b", e: "\x1b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v",
  N: "\x85", _: "\xa0", L: "\u2028", P: "\u2029", " ": " ", '"': '"', "/": "/", "\\": "\\",
};
const DOUBLE_QUOTED_PART = /\n[ \n]*|\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)?/g;
const SINGLE_QUOTED_PART = /\n[ \n]*|''/g;

/** One line break reads as a space; more read as one fewer. */
function unfold(breaks: string): string {
  return breaks.includes("\n", 1) ? breaks.slice(1).replaceAll(" ", "") : " ";
}

function decodeEscape(part: string): string {
  if (part[0] === "\n") return unfold(part);
  const code = part.length > 2 ? Number.parseInt(part.slice(2), 16) : Number.NaN;
  const decoded = code <= 0x10ffff ? String.fromCodePoint(code) : ESCAPES[part.slice(1)];
  if (decoded === undefined) throw DECLINED;
  return decoded;
}

/** A number that JSON cannot hold is really text, such as the hash `1234e567`, which go-yaml leaves unquoted. */
export function numberOrText(value: number, text: string, exactIntegers: boolean): number | string {
  if (!Number.isFinite(value)) return text;
  return exactIntegers && !Number.isSafeInteger(value) && /^-?\d+$/.test(text) ? text : value;
}

function resolve(text: string, exactIntegers: boolean): Scalar {
  const first = text.charCodeAt(0);
  if (first === Byte.DoubleQuote) return text.slice(1, -1).replace(DOUBLE_QUOTED_PART, decodeEscape);
  if (first === Byte.SingleQuote)
    return text.slice(1, -1).replace(SINGLE_QUOTED_PART, (part) => (part === "''" ? "'" : unfold(part)));
  if (first <= 57) return NUMBER.test(text) ? numberOrText(Number(text), text, exactIntegers) : text;
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  return word === undefined ? text : word;
}

const SLOT_BITS = 13;
const SLOT_SIZE = 128;
const slotBytes = new Uint8Array(SLOT_SIZE << SLOT_BITS);
const slotLengths = new Uint8Array(1 << SLOT_BITS);
const slotValues: Scalar[] = new Array(1 << SLOT_BITS).fill(null);

/** `start` and `end` include any quotes. `hash` is any function of those bytes; the reader gets it as it scans. */
export function scalarAt(bytes: Buffer, start: number, end: number, hash: number, exactIntegers: boolean): Scalar {
  const length = end - start;
  if (length > SLOT_SIZE) return resolve(bytes.toString("utf8", start, end), exactIntegers);
  const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
  const shift = slot * SLOT_SIZE - start;
  if (slotLengths[slot] === length) {
    let at = start;
    while (at < end && bytes[at] === slotBytes[at + shift]) at++;
    if (at === end) return slotValues[slot] as Scalar;
  }
  const text = bytes.toString("utf8", start, end);
  const value = resolve(text, false);
  if (typeof value === "number" && !Number.isSafeInteger(value)) return numberOrText(value, text, exactIntegers);
  for (let at = start; at < end; at++) slotBytes[at + shift] = bytes[at] as number;
  slotLengths[slot] = length;
  slotValues[slot] = value;
  return value;
}
