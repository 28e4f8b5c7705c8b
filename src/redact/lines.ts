// Secrets in an excerpt. A line alone does not show that it is the third line of a password, the `value` of a secret
// `name` or the middle of a private key, so the lines are searched together with what they belong to, and what is found
// is masked line by line.
import { at, isJsonObject, type Json } from "../base/json.ts";
import { isSecretField, redactJson } from "./fields.ts";
import { indentOf, type Scalar, scalarsIn } from "./outline.ts";
import { maskSpans, type Span } from "./spans.ts";
import { findSecrets } from "./text.ts";

/** A part of a line, and what joins it to the next part when they are read as one text. */
interface Piece {
  line: number;
  start: number;
  end: number;
  joint: string;
}

type Mask = (line: number, span: Span) => void;

/** Lines of context on either side: a pair or a header stands near, and a key's body is known by its look. */
const MARGIN = 12;
const LOG_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d) (?:std(?:out|err) [FP] )?/;

/** Lines [from, to) without secrets, and as many. `kind` is that of the object whose source they are; a log has none. */
export function redactLines(lines: string[], from: number, to: number, kind?: string): string[] {
  if (kind !== undefined) return redactWindow(lines, from, to, kind);
  // Without the time before each line, what a container printed has its own shape again.
  const times = lines.map((line) => LOG_TIME.exec(line)?.[0] ?? "");
  const printed = lines.map((line, index) => line.slice(times[index]?.length));
  return redactWindow(printed, from, to, kind).map((line, index) => times[Math.max(0, from) + index] + line);
}

function redactWindow(lines: string[], from: number, to: number, kind: string | undefined): string[] {
  const first = Math.max(0, from);
  const window = lines.slice(first, Math.max(0, to));
  const end = first + window.length;
  const spans = window.map((): Span[] => []);
  const mask: Mask = (line, span) => spans[line - first]?.push(span);

  const whole = (line: number): Piece => ({ line, start: 0, end: lines[line]?.length ?? 0, joint: "\n" });
  const scalars = window.length > 0 ? scalarsIn(lines, first, end) : [];
  const searched = new Set<number>();
  for (const scalar of scalars) {
    const pieces = piecesOf(lines, scalar, first, end);
    if (isSecretScalar(scalar, kind)) for (const piece of pieces) mask(piece.line, [piece.start, piece.end]);
    else if (kind !== undefined && pieces.length > 1) {
      search(lines, pieces, mask);
      for (const piece of pieces) searched.add(piece.line);
    }
  }
  // What is left of a source are fields of one line.
  if (kind === undefined) search(lines, range(first - MARGIN, end + MARGIN, lines).map(whole), mask);
  else for (const line of range(first, end, lines)) if (!searched.has(line)) search(lines, [whole(line)], mask);
  for (const line of range(first, end, lines)) maskKeyBody(lines, line, mask);

  return window.map((line, index) => redactOneLineObject(line, kind) ?? maskSpans(line, spans[index] ?? []));
}

function range(from: number, to: number, lines: readonly string[]): number[] {
  const start = Math.max(0, from);
  return Array.from({ length: Math.min(to, lines.length) - start }, (_, index) => start + index);
}

function isSecretScalar({ path, parent, owner }: Scalar, kind: string | undefined): boolean {
  const inSecret = kind === "Secret" || at(owner, "kind") === "Secret";
  // In a log, `token: expired` at the margin is a sentence; an indented field is part of a printed object.
  if (kind === undefined && path.length < 2) return false;
  const value = at(parent, path.at(-1) ?? "");
  const isFlowMap = typeof value === "string" && value.startsWith("{");
  if (inSecret && isFlowMap && /^(?:data|stringData)$/.test(String(path.at(-1)))) return true;
  return isSecretField(inSecret ? "Secret" : (kind ?? ""), path, parent);
}

/** The text of a scalar in and around the window, without its indentation. */
function piecesOf(lines: readonly string[], scalar: Scalar, from: number, to: number): Piece[] {
  const first = Math.max(scalar.first + (scalar.block ? 1 : 0), from - 10 * MARGIN);
  const quoted = lines[scalar.first]?.[scalar.column] === '"';
  return range(first, Math.min(scalar.end, to + MARGIN), lines).map((line) => {
    const text = lines[line] ?? "";
    let start = line === scalar.first ? scalar.column : Math.max(0, indentOf(text));
    let end = text.trimEnd().length;
    if (scalar.block) return { line, start, end, joint: "\n" };
    if (quoted && (line === scalar.first || text.startsWith("\\ ", start))) start++;
    if (quoted && line === scalar.end - 1) end -= text.endsWith('",', end) ? 2 : Number(text.endsWith('"', end));
    // Between double quotes, a backslash breaks a line in the middle of a word.
    const broken = quoted && line < scalar.end - 1 && text.endsWith("\\", end);
    return { line, start, end: broken ? end - 1 : end, joint: broken ? "" : " " };
  });
}

function search(lines: readonly string[], pieces: readonly Piece[], mask: Mask): void {
  const texts = pieces.map((piece) => (lines[piece.line] ?? "").slice(piece.start, piece.end));
  const found = findSecrets(pieces.map((piece, index) => texts[index] + piece.joint).join(""));
  let offset = 0;
  for (const [index, piece] of pieces.entries()) {
    const text = texts[index] ?? "";
    const indent = Math.max(0, indentOf(text));
    for (const span of found) {
      const [start, end] = [Math.max(span[0] - offset, indent), Math.min(span[1] - offset, text.length)];
      if (start < end) mask(piece.line, [piece.start + start, piece.start + end]);
    }
    offset += text.length + piece.joint.length;
  }
}

// PEM and `base64` wrap at these widths. In a log each line can have a prefix, such as a time.
const FULL_LINE = /(?<=^|\s)(?=\S*[A-Z])(?:[A-Za-z\d+/=]{64}|[A-Za-z\d+/=]{70}|[A-Za-z\d+/=]{76})(?=\s*$)/;
const LAST_LINE = /(?<=^|\s)(?:[A-Za-z\d+/=]{4}){1,19}(?=\s*$)/;

/** Wrapped base64 counts as a private key unless a marker above or below says that it is something public. */
function maskKeyBody(lines: readonly string[], line: number, mask: Mask): void {
  const find = (pattern: RegExp, index: number): RegExpExecArray | null => {
    const text = lines[index] ?? "";
    return text.length < 400 ? pattern.exec(text) : null;
  };
  const isFull = (index: number): boolean => find(FULL_LINE, index) !== null;
  const closesKey = /-----END .{0,30}PRIVATE/.test(lines[line + 1] ?? "");
  const body = find(FULL_LINE, line) ?? (isFull(line - 1) || closesKey ? find(LAST_LINE, line) : null);
  if (!body) return;
  let [above, below] = [line - 1, line + 1];
  while (isFull(above)) above--;
  while (isFull(below)) below++;
  const around = [lines[above], lines[below], lines[below + 1]];
  const marker = around.map((text, index) => (index === 0 ? BEGIN : END).exec(text ?? "")?.[1]).find(Boolean);
  if (marker ? !marker.includes("PRIVATE") : !isFull(line) && !/[A-Z=]/.test(body[0])) return;
  mask(line, [body.index, body.index + body[0].length]);
}

const BEGIN = /-----BEGIN ([A-Z\d ]{1,40})-----\s*$/;
const END = /-----END ([A-Z\d ]{1,40})-----/;

/** JSON on one line has no indentation to go by, so it is parsed. Null for any other line. */
function redactOneLineObject(line: string, kind: string | undefined): string | null {
  if (kind === undefined || !/^\s*[{[].*\S/.test(line)) return null;
  let value: Json;
  try {
    value = JSON.parse(line.replace(/,\s{0,8}$/, ""));
  } catch {
    // A Secret that is cut off: nothing after the start of its data can be trusted.
    const data = kind === "Secret" ? /"(?:data|stringData)" ?: ?/.exec(line) : null;
    return data && maskSpans(line, [...findSecrets(line), [data.index + data[0].length, line.length]]);
  }
  if (!isJsonObject(value) && !Array.isArray(value)) return null;
  const redacted = JSON.stringify(redactJson(value, kind));
  return redacted === JSON.stringify(value) ? line : line.slice(0, indentOf(line)) + redacted;
}
