// The update that `upgrade-check` asks about, as rules see it in `cluster.update`.
import type { Rule } from "../lang/program.ts";
import type { Risk } from "../result/upgrade-check.ts";
import { toVersion } from "./evaluate/compare.ts";
import { rowOf } from "./evaluate/rows.ts";
import { List, Unknown, type Value } from "./evaluate/values.ts";

export interface PlannedUpdate {
  /** Null if the input does not say which version runs. */
  from: string | null;
  to: string;
  /** What the graph data says of it, if there is any. A block is the reason why the update was withdrawn. */
  published: { blocks: string[]; risks: Pick<Risk, "name" | "outcome" | "url" | "message">[] } | null;
}

export const ONLY_FOR_UPDATES = "it runs only in upgrade-check";

export function needsPlannedUpdate({ file }: Rule): boolean {
  return file.startsWith("rules/upgrade-check/");
}

export function plannedUpdateValue({ from, to, published }: PlannedUpdate): Value {
  const missing = (reason: string): Unknown => new Unknown([{ reason, command: null, minor: false }]);
  const unknown = missing(from === null ? "the input does not say which version runs" : "no --graph-data was given");
  const known = from === null ? null : published;
  return rowOf({
    from: toVersion(from) ?? unknown,
    to: toVersion(to),
    blocks: known ? new List(known.blocks) : unknown,
    risks: known
      ? new List(known.risks.map(({ name, outcome, url, message }) => rowOf({ name, outcome, url, message })))
      : unknown,
  });
}
