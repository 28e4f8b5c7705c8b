// Tells an error line from an ordinary one, on bytes. A logger's own level decides where the line has one:
//   E1024 13:34:43.824677 …     {"level":"error",…}     level=warn     2024-10-24T13:34:43Z⇥ERROR⇥…     [crit]     panic: …
// A line without a level is an error if it holds a plain word for one, as those of shells, systemd and the kernel do.
import { Byte } from "../../byte.ts";
import type { LogLevel } from "../../facts.ts";
import { hashOn, Meaning, meaningOf, WORD_SEED } from "./words.ts";

export enum Level {
  Ordinary,
  Warning,
  Error,
  Fatal,
}

export const LEVEL_NAMES: readonly (LogLevel | null)[] = [null, "warning", "error", "fatal"];

/** A level further into a line than this is part of what the line says, unless a key names it. */
const LEVEL_REACH = 100;
const WORD_REACH = 2048;
const ESCAPE = 27;

function tableOf(characters: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) table[byte] = 1;
  return table;
}

const LETTER = tableOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'");
const DIGIT = tableOf("0123456789");
const OPENS = tableOf("[<|\t");
const CLOSES = tableOf("]>|\t");
/** Beside these a word is part of a name, a path or a flag. */
const JOINS = tableOf("-_/.$");
const KLOG_LEVELS = new Map([..."IWEF"].map((letter, level): [number, Level] => [letter.charCodeAt(0), level]));
const NOTHING = /^"?\s?[=:]?\s*(?:<?nil\b|null\b|none\b|false\b|0(?![.\dx])|""|\[\])/i;

const is = (table: Uint8Array, byte: number | undefined): boolean => table[byte ?? 0] === 1;
const isUpper = (byte: number | undefined): boolean => (byte ?? 0) >= 65 && (byte ?? 0) <= Byte.Z;

export function klogLevel(bytes: Buffer, start: number, end: number): Level | undefined {
  const fits = end - start > 14 && bytes[start + 5] === Byte.Space && bytes[start + 8] === Byte.Colon;
  return fits && is(DIGIT, bytes[start + 1]) ? KLOG_LEVELS.get(bytes[start] as number) : undefined;
}

/** Older etcd: `2021-08-03 09:45:37.123456 W | wal: …`. */
const isLetterBeforeBar = (bytes: Buffer, at: number): boolean => bytes[at + 1] === Byte.Space && bytes[at + 2] === 124;

/** Stack frames, printed objects, their differences and a shell's trace continue or echo another line. */
function isContinuation(bytes: Buffer, start: number): boolean {
  const first = bytes[start] as number;
  return first <= Byte.Space
    ? first !== ESCAPE
    : first === 43 || (first === Byte.Dash && bytes[start + 1] !== Byte.Dash);
}

function standsAsLevel(bytes: Buffer, from: number, to: number, meaning: number, isFirst: boolean): boolean {
  const [before, after] = [bytes[from - 1], bytes[to]];
  if (is(CLOSES, after) && (is(OPENS, before) || before === Byte.Colon)) return true;
  if (is(JOINS, after) || (!isFirst && is(JOINS, before))) return false;
  if (isUpper(bytes[from]) && isUpper(bytes[to - 1])) return true;
  return isFirst && !(meaning & Meaning.Everyday) && (after === Byte.Colon || after === Byte.Space);
}

/** Not `--ignore-errors`, `errors.go`, `0 failed` or `error: <nil>`. */
function reportsTrouble(bytes: Buffer, start: number, from: number, to: number, end: number): boolean {
  if (from > start && is(JOINS, bytes[from - 1])) return false;
  if (to < end && is(JOINS, bytes[to]) && (bytes[to] !== Byte.Dot || is(LETTER, bytes[to + 1]))) return false;
  if (from - start >= 2 && bytes[from - 2] === Byte.Zero && (from - start === 2 || bytes[from - 3] === Byte.Space))
    return false;
  return !NOTHING.test(bytes.toString("latin1", to, Math.min(end, to + 12)));
}

/** `ValueError: …`, `java.io.IOException`. */
function namesException(bytes: Buffer, from: number, to: number, end: number): boolean {
  if (to - from < 7 || !isUpper(bytes[from]) || (to < end && bytes[to] !== Byte.Colon)) return false;
  return (
    (bytes[to - 5] === 69 || bytes[to - 9] === 69) && /(?:Error|Exception)$/.test(bytes.toString("latin1", from, to))
  );
}

/** The level of the text from `start` to `end`. */
export function levelAt(bytes: Buffer, start: number, end: number): Level {
  const klog = klogLevel(bytes, start, end);
  if (klog !== undefined) return klog;
  if (start === end || isContinuation(bytes, start)) return Level.Ordinary;
  const isJson = bytes[start] === Byte.OpenCurly;
  const limit = Math.min(end, start + WORD_REACH);
  let found = Level.Ordinary;
  let words = 0;
  let previous = 0;
  let previousHash = 0;
  let previousEnd = start;
  for (let at = start; at < limit; ) {
    // A colour, such as ESC[31m.
    if (bytes[at] === ESCAPE) while (at < limit && bytes[at++] !== 109);
    else if (LETTER[bytes[at] as number] === 0) at++;
    else {
      const from = at;
      let hash = WORD_SEED;
      for (; at < limit && LETTER[bytes[at] as number] === 1; at++) hash = hashOn(hash, bytes[at] as number);
      // The T and Z of a time are no words.
      if (at - from === 1 && is(DIGIT, bytes[from - 1])) continue;
      const letter = words === 0 && at - from === 1 ? KLOG_LEVELS.get(bytes[from] as number) : undefined;
      if (letter !== undefined && isLetterBeforeBar(bytes, from)) return letter;
      const meaning = meaningOf(hash);
      if (meaning & Meaning.Level) {
        const level: Level = meaning & Meaning.LevelBits;
        if (previous & Meaning.LevelKey && from - previousEnd <= 4 && bytes[previousEnd] !== Byte.Space) return level;
        const isEarly = !isJson && from - start < LEVEL_REACH && found === Level.Ordinary;
        if (isEarly && standsAsLevel(bytes, from, at, meaning, words === 0)) return level;
      }
      if (found === Level.Ordinary && !(previous & Meaning.Negation && meaning & Meaning.Trouble)) {
        const isTrouble =
          meaning & Meaning.Trouble ||
          (previous & Meaning.OpensPhrase && meaningOf(hashOn(previousHash, hash)) & Meaning.Trouble);
        if (isTrouble ? reportsTrouble(bytes, start, from, at, end) : namesException(bytes, from, at, end))
          found = Level.Error;
      }
      words++;
      previous = meaning;
      previousHash = hash;
      previousEnd = at;
    }
  }
  return found;
}

/** Null for an ordinary line. */
export function levelOf(text: string): LogLevel | null {
  const bytes = Buffer.from(text);
  return LEVEL_NAMES[levelAt(bytes, 0, bytes.length)] ?? null;
}
