// Reads a file of one or more JSON documents. A list is parsed item by item, so that damage loses only its own item
// and a list of hundreds of megabytes is never one string.

import type { Json } from "../../base/json.ts";
import { Byte } from "../byte.ts";
import {
  CUT_OFF,
  dropManagedFields,
  type Located,
  MAX_DEPTH,
  type Reading,
  type ReadSettings,
  type Span,
  TOO_DEEP,
} from "./document.ts";
import { type Collection, type Extent, jsonFinder, outlineCollection, skipSpace } from "./json-outline.ts";
import type { KeptSource } from "./kept-source.ts";
import { SourceOrigin } from "./source-origin.ts";

const INVALID = "it is not valid JSON";
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** etcd's ids are bare 64-bit integers, which JSON.parse would round. */
function quoteLargeIntegers(text: string): string {
  if (!/\d{16}/.test(text)) return text;
  return text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

/** The start of the next document's content, past any `---` between documents. */
function nextContent(bytes: Buffer, from: number): number {
  const at = skipSpace(bytes, from);
  return bytes.toString("latin1", at, at + 3) === "---" ? skipSpace(bytes, at + 3) : at;
}

function opensCollection(byte: number | undefined): boolean {
  return byte === Byte.OpenCurly || byte === Byte.OpenSquare;
}

function readWhole(bytes: Buffer): Json {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    // Another part of a damaged list.
    return null;
  }
}

export function looksLikeJson(bytes: Buffer): boolean {
  return opensCollection(bytes[nextContent(bytes, 0)]);
}

export function readJsonFile(kept: KeptSource, bytes: Buffer, { kubernetes }: ReadSettings): Reading {
  const { documents, problems }: Reading = { documents: [], problems: [] };
  const complain = (at: number, error: string): void => {
    problems.push(problems.length > 0 ? error : `from line ${kept.lineAt(at)}, ${error}`);
  };
  const originOf = ({ start, end }: Span): SourceOrigin =>
    new SourceOrigin({ kept, start, end, finderFor: jsonFinder, readWhole }, []);

  function parse({ start, end, depth }: Extent): Json | undefined {
    try {
      const text = bytes.toString("utf8", start, end);
      if (depth <= MAX_DEPTH) return JSON.parse(kubernetes ? text : quoteLargeIntegers(text));
      complain(start, TOO_DEEP);
    } catch {
      complain(start, INVALID);
    }
    return undefined;
  }

  function readList(document: Collection, list: Collection): void {
    const items: Located[] = [];
    for (const { value } of list.entries) {
      const data = parse(value);
      if (data === undefined) continue;
      // Dropped here, and not with the rest, so that a huge list never holds all of them at once.
      if (kubernetes) dropManagedFields(data);
      items.push({ data, origin: originOf(value) });
    }
    const values = items.map(({ data }) => data);
    const head = list === document ? [] : document.entries.filter(({ value }) => value !== list);
    const fields = head.map(({ key, value }) => [key, parse(value) ?? null]);
    const data = list === document ? values : { ...Object.fromEntries(fields), items: values };
    documents.push({ data, origin: originOf(document), items });
  }

  for (let at = nextContent(bytes, 0); at < bytes.length; ) {
    const document = opensCollection(bytes[at]) ? outlineCollection(bytes, at) : null;
    const list = bytes[at] === Byte.OpenSquare ? document : document?.items;
    if (document && list) readList(document, list);
    else if (document?.closed) {
      const data = parse(document);
      if (data !== undefined) documents.push({ data, origin: originOf(document), items: null });
    }
    if (document?.closed) at = nextContent(bytes, document.end);
    else if (document && document.end >= bytes.length) {
      problems.push(CUT_OFF);
      break;
    } else {
      complain(document?.end ?? at, INVALID);
      const next = bytes.indexOf("\n{", Math.max(at, (document?.end ?? at) - 1));
      at = next < 0 ? bytes.length : next + 1;
    }
  }
  return { documents, problems };
}
