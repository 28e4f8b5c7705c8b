import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import { inReadingOrder } from "../report/view/choose.ts";
import { findingTrees, flattened } from "../report/view/tree.ts";
import type { Finding, Result } from "../result/result.ts";

const SHORTEST_ID = 6;

/** As the reports number them: each symptom after its cause. */
export function inReportOrder({ findings }: Result): Finding[] {
  return inReadingOrder(findingTrees(findings), new Set())
    .flatMap(flattened)
    .map(({ finding }) => finding);
}

/** By its id or the start of it, by its number in the report, or by its rule. */
export function findingNamed(result: Result, word: string): Finding {
  const { findings } = result;
  const found =
    findings.find(({ id, rule }) => rule === word || (word.length >= SHORTEST_ID && id.startsWith(word))) ??
    (/^\d+$/.test(word) ? inReportOrder(result)[Number(word) - 1] : undefined);
  if (found) return found;
  const names = findings.flatMap(({ id, rule }) => [id, rule]);
  const hint = findings.length === 0 ? " This input has no findings." : didYouMean(word, names);
  throw new UserError(`there is no finding "${word}": give its id, its number in the report or its rule.${hint}`);
}
