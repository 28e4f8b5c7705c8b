// A gather is scanned once. For each incident only the files that differ are scanned again, and the two scans are
// assembled as one. A test holds the result equal to that of reading the whole changed gather.
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { compareText } from "../../src/base/order.ts";
import { assemble } from "../../src/collect/assemble/assemble.ts";
import type { Facts } from "../../src/collect/facts.ts";
import { Scan } from "../../src/collect/scan/scan.ts";
import type { ScanPlan } from "../../src/lang/plan.ts";

export type Files = Map<string, Buffer>;
/** By path; null removes a file. */
export type ChangedFiles = Map<string, Buffer | null>;

export const INPUT_NAME = "must-gather.tar";

// Events and log lines are most of the facts. Those of the gather serve as they are, unless one of these files changes.
const OF_EVENTS = /\/events[./]/;
const OF_LOGS = /\/(?:pods|nodes)[./]|(?<!\.yaml|\.json)$/;

async function scanOf(files: Files, plan: ScanPlan): Promise<Scan> {
  const scan = new Scan(plan, Number.MAX_SAFE_INTEGER);
  for (const source of await resolveInputs([{ name: INPUT_NAME, content: await packTar(files) }])) {
    await readInput(
      source,
      scan.visitor(0, ({ path }) => path),
    );
  }
  scan.finish();
  return scan;
}

/** `base`, with some of its fields replaced. */
function overriding<Base extends object>(base: Base, fields: Partial<Base>): Base {
  return Object.assign(Object.create(base), fields);
}

/** Gives the facts of the gather with some files changed. Its time stays as it is. */
export async function rescanner(files: Files, plan: ScanPlan): Promise<(changed: ChangedFiles) => Promise<Facts>> {
  const base = await scanOf(files, plan);
  let baseLogs: ReturnType<Scan["scanner"]["finish"]> | undefined;
  const factsOf = (scan: Scan): Facts => assemble(scan, plan, { names: [INPUT_NAME], cut: false, notes: [] }, {});
  const { events, matches, tail, logPatterns, podLogs } = factsOf(base);

  return async (changed) => {
    const written: Files = new Map();
    for (const [path, content] of changed) if (content) written.set(path, content);
    const added = written.size > 0 ? await scanOf(written, plan) : new Scan(plan, 0);
    const scanner = overriding(base.scanner, {
      finish(now) {
        baseLogs ??= base.scanner.finish(now);
        const logs = [...baseLogs.filter(({ target }) => !changed.has(target.file)), ...added.scanner.finish(now)];
        return logs.sort((left, right) => compareText(left.target.file, right.target.file));
      },
    });
    // Every list that a scan holds is a list of records about files.
    const lists = Object.entries(base)
      .filter(([, value]) => Array.isArray(value))
      .map(([key, records]: [string, { file: string }[]]) => [
        key,
        [...records.filter(({ file }) => !changed.has(file)), ...Reflect.get(added, key)],
      ]);
    const replaced = [...changed.keys()].filter((path) => files.has(path)).length;
    const scan = overriding(base, {
      ...Object.fromEntries(lists),
      scanner,
      files: base.files - replaced + added.files,
    });
    const touches = (paths: RegExp): boolean => [...changed.keys()].some((path) => paths.test(path));
    return {
      ...factsOf(scan),
      ...(!touches(OF_EVENTS) && { events }),
      ...(!touches(OF_LOGS) && { matches, tail, logPatterns, podLogs }),
    };
  };
}
