// Side files are redirected command output, so any of them can be empty or hold an error in place of its JSON.
import type { Json } from "../../base/json.ts";
import type { Note } from "../../result/result.ts";
import type { Gather } from "../assemble/gathers.ts";
import { readDocument } from "../documents/read-objects.ts";
import type { Origin } from "../facts.ts";
import type { SideFileName } from "../layouts/layout.ts";

export interface SideDocument {
  data: Json;
  origin: Origin;
}

/** The readable documents of that name, in the order of the gathers. The others are added to `notes`. */
export function sideDocuments(gathers: Gather[], name: SideFileName, notes: Note[]): SideDocument[] {
  return gathers
    .flatMap((gather) => gather.sideFiles.filter((side) => side.name === name))
    .flatMap(({ file, bytes }) => {
      const document = readDocument(file, bytes);
      if ("data" in document && typeof document.data === "object") return [document];
      notes.push(unreadableFile(file, "problem" in document ? document.problem : "it holds text, not JSON"));
      return [];
    });
}

export function unreadableFile(file: string, problem: string): Note {
  return { code: "unreadable-file", file, message: `The file could not be read whole: ${problem}.` };
}
