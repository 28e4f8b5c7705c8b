// A program as compact text, which the build embeds. Syntax trees and sources are nine tenths of a program, and a run
// needs few of them before its input is read and many never. So each is parsed when it is first asked for.
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Program } from "../lang/program.ts";

/** The fields that wait, each as the object that has it and its key. */
function bulkyFields(program: Program): [owner: object, key: string][] {
  const each = (owners: object[], ...keys: string[]): [object, string][] =>
    keys.flatMap((key) => owners.map((owner): [object, string] => [owner, key]));
  const queries = program.rules.flatMap((rule) => rule.queries);
  return [
    [program, "sources"],
    ...each(program.rules, "links", "effects"),
    ...each(queries, "clauses", "reports", "began", "cited"),
    ...each([...Object.values(program.defs), ...program.needs, ...program.signs], "body"),
  ];
}

/** Lines of JSON: the program without its bulky fields, then each of those. */
export function storeProgram(program: Program): string {
  const outline = structuredClone(program);
  const queries = outline.rules.flatMap((rule) => rule.queries);
  const placed = new Set<unknown>([
    ...outline.rules,
    ...queries.flatMap(({ clauses, reports }) => [...clauses, ...reports]),
  ]);
  // Offsets are a third of a tree. Once it is checked, only those of rules, clauses and reports are ever shown.
  function withoutOffsets(this: unknown, key: string, value: unknown): unknown {
    return (key === "start" || key === "end") && typeof value === "number" && !placed.has(this) ? undefined : value;
  }
  const values = bulkyFields(outline).map(([owner, key]) => {
    const value: unknown = Reflect.get(owner, key);
    Reflect.deleteProperty(owner, key);
    return value;
  });
  const lines = [outline, ...values].map((value) => `${JSON.stringify(value, withoutOffsets)}\n`).join("");
  return brotliCompressSync(lines, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }).toString("base64");
}

export function restoreProgram(stored: string): Program {
  const bytes = brotliDecompressSync(Buffer.from(stored, "base64"), { chunkSize: 8 * 2 ** 20 });
  let next = 0;
  const nextLine = (): (() => unknown) => {
    const start = next;
    const end = bytes.indexOf(0x0a, start);
    let value: unknown;
    next = end + 1;
    return () => (value ??= JSON.parse(bytes.toString("utf8", start, end)));
  };
  const program = nextLine()() as Program;
  for (const [owner, key] of bulkyFields(program)) {
    Object.defineProperty(owner, key, { get: nextLine(), enumerable: true });
  }
  return program;
}
