import { at, type Json, stringAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import type { BootstrapService } from "../facts.ts";
import type { SideDocument } from "./side-documents.ts";

/** Services retry. A failure stands until the stage that failed, or the whole service, ends well. */
function decidingEntry(entries: Json[]): number {
  const failed = entries.findLastIndex((entry) => at(entry, "result") === "failure");
  if (failed < 0) return entries.length - 1;
  // The service's end repeats the failure of its stage, but does not name the stage.
  const index = at(entries, failed - 1, "result") === "failure" && !at(entries, failed, "stage") ? failed - 1 : failed;
  const stage = at(entries, index, "stage");
  const recovered = entries
    .slice(failed)
    .some(
      (entry) =>
        at(entry, "result") === "success" &&
        (at(entry, "phase") === "service end" || (stage && at(entry, "stage") === stage)),
    );
  return recovered || failed === entries.length - 1 ? entries.length - 1 : index;
}

export function readBootstrapServices(documents: SideDocument[]): BootstrapService[] {
  return documents.flatMap(({ data, origin }) => {
    if (!Array.isArray(data) || data.length === 0) return [];
    const index = decidingEntry(data);
    const field = (key: string): string | null => stringAt(data, index, key);
    const key = ["errorMessage", "result"].find(field) ?? "phase";
    return {
      origin,
      quote: { path: [index, key], text: field(key) ?? "" },
      name: origin.file.slice(origin.file.lastIndexOf("/") + 1).replace(/\.json(\.gz)?$/, ""),
      time: parseTime(at(data, index, "timestamp")),
      phase: field("phase"),
      stage: field("stage"),
      result: field("result"),
      message: field("errorMessage"),
    };
  });
}
