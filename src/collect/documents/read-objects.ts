// The way in to YAML and JSON files. The format and the encoding are told from the content, never from the name.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { at, isJsonObject, type Json, type JsonObject, stringAt } from "../../base/json.ts";
import { decodeText, NOT_TEXT } from "../../base/text-file.ts";
import { Byte } from "../byte.ts";
import type { Origin } from "../facts.ts";
import { CUT_OFF, dropManagedFields, type Located, messageOf, type Reading, type ReadSettings } from "./document.ts";
import { looksLikeJson, readJsonFile } from "./json-file.ts";
import { KeptSource } from "./kept-source.ts";
import { readYamlFile } from "./yaml-file.ts";

export interface ListType {
  apiVersion: string | null;
  kind: string | null;
}

export interface FileObjects {
  objects: { data: JsonObject; origin: Origin }[];
  /** Every list in the file, even an empty one: it shows that its kind was collected. */
  lists: ListType[];
  /** Why objects may be missing, as a clause about the file: "it is cut off". It never quotes the file. */
  problem: string | null;
}

const EMPTY = "it is empty";

/** UTF-8 with no BOM and with LF line ends. The lines keep their numbers. */
function normalize(bytes: Buffer): Buffer {
  return getBOMEncoding(bytes) || bytes.includes(Byte.Return) ? Buffer.from(decodeText(bytes)) : bytes;
}

function readFile(file: string, raw: Buffer, settings: ReadSettings): Reading {
  try {
    const bytes = normalize(raw);
    if (bytes.subarray(0, 4).includes(0)) return { documents: [], problems: [NOT_TEXT] };
    const kept = new KeptSource(file, bytes);
    if (!looksLikeJson(bytes)) return readYamlFile(kept, bytes, settings);
    const json = readJsonFile(kept, bytes, settings);
    if (json.problems.length === 0 || json.problems.includes(CUT_OFF)) return json;
    if (json.documents.some(({ items }) => items?.length)) return json;
    // YAML's flow style starts with a bracket too.
    const yaml = readYamlFile(kept, bytes, settings);
    return yaml.problems.length === 0 && !settings.cut ? yaml : json;
  } catch (error) {
    // Such as a file that is too long to be a string.
    return { documents: [], problems: [`it could not be read (${messageOf(error)})`] };
  }
}

function summarize(problems: string[]): string | null {
  const [first, ...others] = problems.filter((problem) => problem !== CUT_OFF);
  const damage = others.length > 0 ? `${first}, and ${others.length} more of its parts cannot be read` : first;
  return [damage, problems.includes(CUT_OFF) && CUT_OFF].filter(Boolean).join("; ") || null;
}

/** A custom resource may have a field named `items`, but only a list has it and no name. */
function isList(data: JsonObject): boolean {
  return (Array.isArray(data.items) || data.items === null) && !at(data, "metadata", "name");
}

function flatten(into: FileObjects, { data, origin }: Located, items: Located[] | null, parent: ListType | null): void {
  if (isJsonObject(data) && !isList(data)) {
    dropManagedFields(data);
    const itemKind = parent?.kind?.slice(0, -"List".length);
    if (itemKind) {
      data.kind ||= itemKind;
      if (parent?.apiVersion && data.kind === itemKind) data.apiVersion ||= parent.apiVersion;
    }
    into.objects.push({ data, origin });
  } else if (isJsonObject(data) || (Array.isArray(data) && parent === null)) {
    const kind = stringAt(data, "kind");
    const type = { apiVersion: stringAt(data, "apiVersion"), kind: kind?.endsWith("List") ? kind : null };
    into.lists.push(type);
    const [values, path] = Array.isArray(data) ? [data, []] : [(data.items ?? []) as Json[], ["items"]];
    const entries = items ?? values.map((value, index) => ({ data: value, origin: origin.within(...path, index) }));
    for (const entry of entries) flatten(into, entry, null, type);
  }
}

/** The Kubernetes objects of a file, with lists flattened. A damaged file gives those that are whole. Never throws. */
export function readObjects(file: string, bytes: Buffer, { cut = false }: { cut?: boolean } = {}): FileObjects {
  const { documents, problems } = readFile(file, bytes, { cut, kubernetes: true });
  const found: FileObjects = { objects: [], lists: [], problem: summarize(cut ? [...problems, CUT_OFF] : problems) };
  for (const document of documents) flatten(found, document, document.items, null);
  if (documents.length === 0) found.problem ??= EMPTY;
  else if (documents.some(({ data }) => typeof data !== "object")) found.problem ??= "it holds text, not objects";
  return found;
}

/** A file's first document, of any shape. Integers beyond 2^53 come as decimal strings. Never throws. */
export function readDocument(file: string, bytes: Buffer): Located | { problem: string } {
  const { documents, problems } = readFile(file, bytes, { cut: false, kubernetes: false });
  const [first] = documents;
  const problem = summarize(problems);
  return first && problem === null ? { data: first.data, origin: first.origin } : { problem: problem ?? EMPTY };
}
