import type { Focus } from "../../collect/scan/focus.ts";
import { wishAround } from "../../explore/logs/around.ts";
import { type LogSelection, logLines, logPatterns, type PatternQuestion, selectLogs } from "../../explore/logs/logs.ts";
import { filterOf, globFits, type LogQuestion, wishOf } from "../../explore/logs/question.ts";
import { checkBounds } from "../../explore/time-window.ts";
import type { LogLines, LogPatterns } from "../../result/answers.ts";
import { findingNamed } from "../findings.ts";
import type { Reader } from "../reader.ts";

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
