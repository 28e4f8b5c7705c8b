// A file that someone gave and that added nothing is named, so that nobody takes it for checked. A collector's own
// files are not: it writes many that no rule needs.
import { compareText, groupBy } from "../../base/order.ts";
import type { Note } from "../../result/result.ts";
import { type Gather, holdsTraces } from "../assemble/gathers.ts";
import type { Scan } from "../scan/scan.ts";

const MOST_NAMED = 10;

const NO_OBJECTS = "it holds no Kubernetes object with a kind and a name";

function unusedFile(file: string, reason: string): Note {
  return { code: "unused-file", file, message: `This was not used: ${reason}.` };
}

/** `names` are those of the inputs, by position. */
export function unusedFiles(scan: Scan, gathers: Gather[], names: string[]): Note[] {
  const hollow = gathers
    .flatMap(({ objectFiles }) => objectFiles)
    .filter(({ resources, lists, problem }) => resources.length === 0 && lists.length === 0 && problem === null);
  const byInput = groupBy(
    [...scan.unused, ...hollow.map((file) => ({ ...file, reason: NO_OBJECTS }))],
    ({ input }) => input,
  );
  return names.flatMap((name, input) => {
    const used = gathers.filter((gather) => gather.inputs.has(input) && holdsTraces(gather));
    if (used.some(({ layout }) => layout !== "loose")) return [];
    const files = (byInput.get(input) ?? []).sort((left, right) => compareText(left.file, right.file));
    const isExplained = used.length > 0 || [...scan.tables, ...scan.auditLogs].some((file) => file.input === input);
    if (files.length === 0) return isExplained ? [] : unusedFile(name, "it holds no cluster data");
    const more = files.length - MOST_NAMED;
    return [
      ...files.slice(0, MOST_NAMED).map(({ file, reason }) => unusedFile(file, reason)),
      ...(more > 0 ? [{ code: "unused-file", file: name, message: `${more} more files were not used.` }] : []),
    ];
  });
}
