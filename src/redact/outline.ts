// Which field each line of an excerpt belongs to. YAML and indented JSON both show their structure by indentation, so
// no parser is needed, and a damaged file or a fragment is read as far as it goes.
import type { FieldPath, Json, JsonObject } from "../base/json.ts";

/** A scalar field. It starts at `column` of line `first`, and its last line is the one before `end`. */
export interface Scalar {
  path: FieldPath;
  /** With the scalars that were read, each by its first line. */
  parent: JsonObject | Json[];
  /** What holds the parent: for a Secret's data, the Secret. */
  owner: Json;
  first: number;
  column: number;
  end: number;
  /** Its lines are kept, as after `|`; otherwise they are one folded line. */
  block: boolean;
}

interface Level {
  indent: number;
  path: FieldPath;
  value: JsonObject | Json[];
  /** The step to a value that starts on a later line. */
  open: string | number | null;
}

const KEY = /(?:"((?:[^"\\]|\\.){0,400})" ?:|'([^']{0,400})':|([^\s"'{[#][^\s]{0,400}?):(?=\s|$)) */y;
/** How far past the window the `name` of a `value` or the `kind` of some `data` is looked for. */
const LOOK_AHEAD = 40;

export function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The scalars that reach into lines [from, to). */
export function scalarsIn(lines: readonly string[], from: number, to: number): Scalar[] {
  const scalars: Scalar[] = [];
  const levels: Level[] = [];
  let index = from;
  while (index > 0 && !/^[^\s#]/.test(lines[index] ?? "")) index--;
  // The items of a top-level field can stand at the margin, as in a List; one is an object, with no need of its parent.
  while (index < Math.min(lines.length, to + LOOK_AHEAD)) {
    const scalar = readLine(lines, index, levels);
    if (scalar && scalar.end > from && scalar.first < to) scalars.push(scalar);
    index = scalar?.end ?? index + 1;
  }
  return scalars;
}

function readLine(lines: readonly string[], index: number, levels: Level[]): Scalar | null {
  const line = lines[index] ?? "";
  let column = indentOf(line);
  if (column < 0 || /^(?:#|---|[\]}],?\s*$)/.test(line.slice(column))) return null;
  let level: Level | null = null;
  while (/^-(?: |$)/.test(line.slice(column, column + 2)) && levels.length < 200) {
    level = enter(levels, column, "item");
    column += 1 + Math.max(0, indentOf(line.slice(column + 1)));
  }
  KEY.lastIndex = column;
  const key = KEY.exec(line);
  if (key) {
    level = enter(levels, column, "field");
    level.open = key[1] ?? key[2] ?? key[3] ?? "";
    column += key[0].length;
  }
  // In JSON an item has no dash.
  const dashless = level === null;
  level ??= enter(levels, column, "item");
  const text = line.slice(column).trimEnd();
  if (/^(?:[{[]|\{\},?|\[\],?|)$/.test(text)) return null;

  const step = level.open ?? "";
  level.open = null;
  Object.defineProperty(level.value, step, { value: unquoted(text), configurable: true, writable: true });
  let end = index + 1;
  for (let next = end; next < lines.length && !(dashless && text.startsWith("{")); next++) {
    const indent = indentOf(lines[next] ?? "");
    if (indent > level.indent) end = next + 1;
    else if (indent >= 0) break;
  }
  const owner = levels.at(-2)?.value ?? null;
  const block = /^[|>][\d+-]{0,2}$/.test(text);
  return { path: [...level.path, step], parent: level.value, owner, first: index, column, end, block };
}

/** The list or map at this indentation, which is opened if it is not there. A list gets a new item. */
function enter(levels: Level[], indent: number, entry: "item" | "field"): Level {
  const isList = (level: Level): boolean => Array.isArray(level.value);
  // YAML may put a list's dashes at the indentation of its key.
  const isOver = (level: Level): boolean =>
    level.indent > indent || (level.indent === indent && isList(level) && entry === "field");
  let level = levels.at(-1);
  while (level && isOver(level)) {
    levels.pop();
    level = levels.at(-1);
  }
  if (!level || level.indent < indent || isList(level) !== (entry === "item")) {
    const path = level ? [...level.path, level.open ?? ""] : [];
    level = { indent, path, value: entry === "item" ? [] : {}, open: null };
    levels.push(level);
  }
  if (Array.isArray(level.value)) level.open = level.value.push(null) - 1;
  return level;
}

function unquoted(text: string): string {
  return /^["']/.test(text) ? text.slice(1).replace(/["'],?$/, "") : text;
}
