// A line's pattern is the line with `*` for whatever differs between repeats: numbers, times, addresses, ids and
// generated names.
//   E1024 13:34:43.824677  1 sync.go:88] pod web-6b8d7c9f5-t8w2n: dial tcp 10.0.0.5:443: i/o timeout
//   sync.go:*] pod *: dial tcp *: i/o timeout
import { Byte } from "../../byte.ts";

/** Of a longer pattern, the start and the end count: the cause of a wrapped error is at its end. */
const HEAD = 600;
const TAIL = 400;
const ELLIPSIS = Buffer.from(" … ");
const LONGEST_LINE = 64 * 1024;
const KLOG_HEADER = "E1024 13:34:43.824677".length;
const STAR = 42;
const GENERATED_SUFFIX = 5;
const LONGEST_TERM = 8;

enum Class {
  Other = 0,
  Consonant = 1,
  Vowel = 2,
  Digit = 4,
  Dash = 8,
  /** Between two variable parts it joins them into one, as in an address or a time. */
  Joiner = 16,
  InWord = Consonant | Vowel | Digit | Dash,
}

const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/[aeiouyA-Z]/.test(character)) return Class.Vowel;
  if (/[a-z]/.test(character)) return Class.Consonant;
  if (/\d/.test(character)) return Class.Digit;
  if (character === "-") return Class.Dash;
  return /[.:/+, ]/.test(character) ? Class.Joiner : Class.Other;
});

const classAt = (bytes: Buffer, at: number): number => CLASSES[bytes[at] as number] as number;

const patternWords = new Int32Array(LONGEST_LINE / 4 + 1);
const pattern = Buffer.from(patternWords.buffer);

/** `x509`, `k8s`, `http2` and `eth0` name a thing: they are short, start with a letter, and have one number. */
function isTerm(bytes: Buffer, from: number, to: number, classes: number): boolean {
  if (to - from > LONGEST_TERM || classes & Class.Dash || classAt(bytes, from) === Class.Digit) return false;
  let numbers = 0;
  let digits = 0;
  for (let at = from + 1; at < to; at++) {
    if (classAt(bytes, at) !== Class.Digit) continue;
    digits++;
    if (classAt(bytes, at - 1) !== Class.Digit) numbers++;
  }
  return numbers === 1 && digits <= 3;
}

/** Kubernetes ends a generated name with five characters, none of them a vowel. */
function endsGenerated(bytes: Buffer, from: number, to: number): boolean {
  if (to - from <= GENERATED_SUFFIX + 1 || bytes[to - GENERATED_SUFFIX - 1] !== Byte.Dash) return false;
  for (let at = to - GENERATED_SUFFIX; at < to; at++) if (classAt(bytes, at) !== Class.Consonant) return false;
  return true;
}

function mask(bytes: Buffer, start: number, end: number, keptDigits?: number[]): number {
  let size = 0;
  for (let at = start; at < end; ) {
    const from = at;
    const sizeBefore = size;
    let classes = 0;
    for (; at < end; at++) {
      const byte = bytes[at] as number;
      const next = CLASSES[byte] as number;
      if (!(next & Class.InWord)) break;
      classes |= next;
      pattern[size++] = byte;
    }
    const varies =
      classes & Class.Digit
        ? !isTerm(bytes, from, at, classes)
        : classes & Class.Dash && endsGenerated(bytes, from, at);
    if (varies) {
      size = sizeBefore;
      while (size > 0 && classAt(pattern, size - 1) === Class.Joiner && sizeBefore - size < 2) size--;
      if (pattern[size - 1] !== STAR) {
        size = sizeBefore;
        pattern[size++] = STAR;
      }
    } else if (keptDigits && classes & Class.Digit) {
      for (let each = from; each < at; each++) if (classAt(bytes, each) === Class.Digit) keptDigits.push(each);
    }
    if (at < end) {
      const byte = bytes[at++] as number;
      // Columns are padded to the width of their numbers.
      if (byte !== Byte.Space || pattern[size - 1] !== Byte.Space) pattern[size++] = byte;
    }
  }
  return size;
}

function afterKlogHeader(bytes: Buffer, start: number, end: number): number {
  if (end - start <= KLOG_HEADER || bytes[start + 8] !== Byte.Colon || bytes[start + 14] !== Byte.Dot) return start;
  if (classAt(bytes, start) === Class.Digit || classAt(bytes, start + 1) !== Class.Digit) return start;
  let at = start + KLOG_HEADER;
  while (at < end && (bytes[at] === Byte.Space || classAt(bytes, at) === Class.Digit)) at++;
  return at;
}

/** Writes the pattern of a line to `pattern`, and returns its length. */
function write(bytes: Buffer, start: number, end: number, keptDigits?: number[]): number {
  const text = afterKlogHeader(bytes, start, end);
  const size = mask(bytes, text, Math.min(end, text + LONGEST_LINE), keptDigits);
  if (size <= HEAD + TAIL + ELLIPSIS.length) return size;
  ELLIPSIS.copy(pattern, HEAD);
  return HEAD + ELLIPSIS.length + pattern.copy(pattern, HEAD + ELLIPSIS.length, size - TAIL, size);
}

/** The same number for all lines of one pattern. `keptDigits` gets the positions of the digits that are not masked. */
export function patternHash(bytes: Buffer, start: number, end: number, keptDigits?: number[]): number {
  const size = write(bytes, start, end, keptDigits);
  pattern[size] = pattern[size + 1] = pattern[size + 2] = 0;
  let hash = size;
  for (let word = 0; word * 4 < size; word++) {
    hash = Math.imul(hash ^ (patternWords[word] as number), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash & 0x3fffffff;
}

export function patternOf(text: string): string {
  const bytes = Buffer.from(text);
  return pattern.toString("utf8", 0, write(bytes, 0, bytes.length));
}
