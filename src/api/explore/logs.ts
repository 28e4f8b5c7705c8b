import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import type { Focus } from "../../collect/scan/focus.ts";
import { wishAround } from "../../explore/logs/around.ts";
import { type LogSelection, logLines, logPatterns, type PatternQuestion, selectLogs } from "../../explore/logs/logs.ts";
import { filterOf, globFits, type LogQuestion, wishOf } from "../../explore/logs/question.ts";
import { checkBounds } from "../../explore/time-window.ts";
import { inReadingOrder } from "../../report/view/choose.ts";
import { findingTrees, flattened } from "../../report/view/tree.ts";
import type { LogLines, LogPatterns } from "../../result/answers.ts";
import type { Finding, Result } from "../../result/result.ts";
import type { Reader } from "../reader.ts";

const SHORTEST_ID = 6;

/** By its id or the start of it, by its number in the report, or by its rule. */
export function findingNamed({ findings }: Result, word: string): Finding {
  const numbered = inReadingOrder(findingTrees(findings), new Set()).flatMap(flattened);
  const found =
    findings.find(({ id, rule }) => rule === word || (word.length >= SHORTEST_ID && id.startsWith(word))) ??
    (/^\d+$/.test(word) ? numbered[Number(word) - 1]?.finding : undefined);
  if (found) return found;
  const hint =
    findings.length === 0
      ? " This input has no findings."
      : didYouMean(
          word,
          findings.flatMap(({ id, rule }) => [id, rule]),
        );
  throw new UserError(`there is no finding "${word}": give its id, its number in the report or its rule.${hint}`);
}

async function select(reader: Reader, question: LogQuestion): Promise<LogSelection> {
  const filter = filterOf(question);
  checkBounds(question);
  const masking = { mask: await reader.mask() };
  const focus: Focus = {
    readsObjects: ({ plural, namespace }) =>
      plural === "pods" && filter.containers.some(([glob]) => namespace === null || globFits(masking, glob, namespace)),
  };
  if (question.around === undefined) {
    const { view, shelf } = await reader.logs(wishOf(masking, filter), focus);
    return selectLogs(view, shelf, filter, question);
  }
  const { result, facts } = await reader.analysis();
  const finding = findingNamed(result, question.around);
  const { shelf } = await reader.logs(wishAround({ facts, ...masking }, filter, finding), focus);
  return selectLogs({ facts, ...masking }, shelf, filter, question, finding);
}

export async function logs(reader: Reader, question: LogQuestion): Promise<LogLines> {
  return logLines(await select(reader, question), question);
}

export async function patterns(reader: Reader, question: PatternQuestion): Promise<LogPatterns> {
  return logPatterns(await select(reader, question), question);
}
