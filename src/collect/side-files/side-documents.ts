// Side files are redirected command output, so any of them can be empty or hold an error in place of its JSON.
import { at, type FieldPath, isJsonObject, type Json } from "../../base/json.ts";
import { rememberedByObject } from "../../base/remembering.ts";
import type { Note } from "../../result/result.ts";
import type { Gather } from "../assemble/gathers.ts";
import { readDocument } from "../documents/read-objects.ts";
import type { SourceOrigin } from "../documents/source-origin.ts";
import type { LineRange, Origin } from "../facts.ts";
import type { SideFileName } from "../layouts/layout.ts";
import type { SideFile } from "../scan/scan.ts";

export interface SideDocument {
  data: Json;
  origin: Origin;
  /** Like `origin`, but its excerpts show only the record at this path: Prometheus answers in one very long line. */
  originOf(record: FieldPath): Origin;
}

function sideDocument(data: Json, whole: SourceOrigin): SideDocument {
  const originOf = (record: FieldPath): Origin => ({
    file: whole.file,
    locate: (path: FieldPath): LineRange => whole.locate(path),
    source: (): ReturnType<Origin["source"]> => whole.within(...record).source(),
  });
  return { data, origin: whole, originOf };
}

/** Or else what is wrong with the file. */
const documentIn = rememberedByObject(({ file, bytes }: SideFile): SideDocument | string => {
  const document = readDocument(file, bytes);
  if ("problem" in document) return document.problem;
  return typeof document.data === "object" ? sideDocument(document.data, document.origin) : "it holds text, not JSON";
});

/** The readable documents of that name, in the order of the gathers. The others are added to `notes`. */
export function sideDocuments(gathers: Gather[], name: SideFileName, notes: Note[]): SideDocument[] {
  return gathers
    .flatMap((gather) => gather.sideFiles.filter((side) => side.name === name))
    .flatMap((side) => {
      const document = documentIn(side);
      if (typeof document !== "string") return [document];
      notes.push(unreadableFile(side.file, document));
      return [];
    });
}

export function unreadableFile(file: string, problem: string): Note {
  return { code: "unreadable-file", file, message: `The file could not be read whole: ${problem}.` };
}

/** The path of each item of a list. */
export function itemPaths(data: Json, path: FieldPath): FieldPath[] {
  const list = at(data, ...path);
  return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
}

/** Labels or annotations. */
export function stringsOf(value: Json): Record<string, string> {
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}
