// Finds a YAML file's documents and their lists' items from the lines that start at the left margin, reading no value.
import type { Span } from "./document.ts";

export interface YamlOutline extends Span {
  /** Where the entries of a top-level `items`, or of a top-level sequence, lie. Each starts at its dash's line. */
  list: (Span & { itemStarts: number[] }) | null;
}

const MARGIN_LINE = /\n[^ \n#]/g;
const MARKER = /(?:---|\.\.\.)(?=\s|$)/y;
const REST_IS_EMPTY = /[ \t]*(?:#.*)?(?:\n|$)/y;
const DASH = /-(?:[ \n]|$)/y;
const KEY = /[A-Za-z][\w-]*:(?=\s|$)|k(?:i(?:nd?)?)?$/y;
const ITEMS = /items: *\n(?: *(?:#.*)?\n){0,100}(?=( *)-(?:[ \n]|$))/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The next line after `at` that starts with neither a space nor a comment. */
function nextMarginLine(text: string, at: number): number {
  MARGIN_LINE.lastIndex = at;
  return MARGIN_LINE.test(text) ? MARGIN_LINE.lastIndex - 1 : text.length;
}

/** A stray line is left inside the item before it, which then fails to parse, and the list goes on. */
function outlineList(text: string, start: number, indent: number): NonNullable<YamlOutline["list"]> {
  let end = nextMarginLine(text, start);
  const itemStarts = [start];
  while (end < text.length && !matchAt(KEY, text, end) && !matchAt(MARKER, text, end)) {
    if (indent === 0 && matchAt(DASH, text, end)) itemStarts.push(end);
    end = nextMarginLine(text, end);
  }
  if (indent > 0) {
    const dashes = text.slice(start, end).matchAll(new RegExp(`\\n {${indent}}-(?=[ \\n]|$)`, "g"));
    for (const { index } of dashes) itemStarts.push(start + index + 1);
  }
  return { start, end, itemStarts };
}

/** `text` is the file as Latin-1, so that its indexes are byte offsets. */
export function outlineYaml(text: string): YamlOutline[] {
  const documents: YamlOutline[] = [];
  let current: YamlOutline = { start: 0, end: text.length, list: null };
  let firstKey: string | null = null;
  const startDocument = (previousEnd: number, start: number): void => {
    if (previousEnd > current.start) documents.push({ ...current, end: previousEnd });
    current = { start, end: text.length, list: null };
    firstKey = null;
  };
  for (let at = 0; at < text.length; ) {
    if (matchAt(MARKER, text, at) || (text[at] === "%" && firstKey === null)) {
      const rest = matchAt(text[at] === "%" ? /.*\n?/y : REST_IS_EMPTY, text, at + 3);
      startDocument(at, rest ? at + 3 + rest[0].length : at);
    } else if (firstKey === null && matchAt(DASH, text, at)) {
      current.list = outlineList(text, at, 0);
      firstKey = "-";
      at = current.list.end;
      continue;
    } else if (!"# \n".includes(text[at] as string)) {
      const key: string = matchAt(KEY, text, at)?.[0] ?? "";
      // The outputs of several commands, appended to one file, have no marker between them.
      if (key !== "" && key === firstKey) startDocument(at, at);
      firstKey ??= key;
      const items = key === "items:" && !current.list ? matchAt(ITEMS, text, at) : null;
      if (items) {
        current.list = outlineList(text, at + items[0].length, items[1]?.length ?? 0);
        at = current.list.end;
        continue;
      }
    }
    at = nextMarginLine(text, at);
  }
  startDocument(text.length, text.length);
  return documents;
}
