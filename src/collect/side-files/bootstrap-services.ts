import { at, stringAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import type { BootstrapService } from "../facts.ts";
import type { SideDocument } from "./side-documents.ts";

/** Services retry, so the last entry of each record decides. */
export function readBootstrapServices(documents: SideDocument[]): BootstrapService[] {
  return documents.flatMap(({ data, origin }) => {
    if (!Array.isArray(data) || data.length === 0) return [];
    const index = data.length - 1;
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
