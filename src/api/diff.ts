import { diff as compare } from "../fleet/diff.ts";
import type { Diff } from "../result/fleet.ts";
import type { Result } from "../result/result.ts";

export interface DiffOptions {
  /** Give each host the same stand-in on both sides. For that, analyze both without `anonymize`. */
  anonymize?: boolean;
}

/** What changed between two results. Missing data is never taken for a change. */
export async function diff(before: Result, after: Result, { anonymize }: DiffOptions = {}): Promise<Diff> {
  if (!anonymize) return compare(before, after);
  const mask = (await import("../redact/anonymize.ts")).anonymizerFor([before, after]);
  return compare(mask(before), mask(after));
}
