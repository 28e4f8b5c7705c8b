// What the summary says in the same words in every format.
import type { Concentration, InputRow, Summary } from "../../result/fleet.ts";
import { VERDICT_LEVELS, type VerdictLevel } from "../../result/result.ts";
import { counted, thousands } from "../view/words.ts";

export type RowVerdict = VerdictLevel | "not analyzed";

/** In the order of the summary's rows. */
export const ROW_VERDICTS: RowVerdict[] = [...VERDICT_LEVELS.slice(0, 2), "not analyzed", ...VERDICT_LEVELS.slice(2)];

export function rowVerdict({ verdict }: InputRow): RowVerdict {
  return verdict ?? "not analyzed";
}

/** Only the verdicts that some input has. */
export function verdictCounts({ verdicts, totals }: Summary): { verdict: RowVerdict; count: number }[] {
  const counts = { ...verdicts, "not analyzed": totals.failed };
  return ROW_VERDICTS.map((verdict) => ({ verdict, count: counts[verdict] })).filter(({ count }) => count > 0);
}

export function summaryTitle({ totals }: Summary): string {
  return `Summary of ${counted(totals.inputs, "input")}`;
}

/** Sentences on missing inputs and the gate. */
export function summaryRemarks({ missing, gate }: Summary): string[] {
  return [
    ...(missing > 0
      ? [`Missing: ${counted(missing, "more input")} of a batch. A shard is lost or has not finished.`]
      : []),
    ...(gate ? [`Gate ${gate.verdict}: ${gate.reason}`, ...gate.remarks] : []),
  ];
}

/** `12 of 20 clusters on 4.17, against 3 of 180 elsewhere`. */
export function describeConcentration({ name, here, elsewhere }: Concentration): string {
  const rest = `${thousands(elsewhere.hit)} of ${thousands(elsewhere.of)}`;
  return `${thousands(here.hit)} of ${counted(here.of, "cluster")} on ${name}, against ${rest} elsewhere`;
}
