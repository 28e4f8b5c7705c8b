// `describe` and `changes`, which look at objects of every kind.
import { type ChangesQuestion, listChanges } from "../../explore/changes.ts";
import { checkDescribed, type DescribeQuestion, describeObject } from "../../explore/describe/describe.ts";
import { checkQuestion } from "../../explore/objects/select.ts";
import { checkBounds } from "../../explore/time-window.ts";
import type { ChangeList, Description } from "../../result/answers.ts";
import type { Reader } from "../reader.ts";

export async function describe(reader: Reader, question: DescribeQuestion): Promise<Description> {
  checkDescribed(question);
  checkQuestion(question);
  const { result, facts } = await reader.analysis();
  const knowledge = { findings: result.findings, needsOf: () => [], neededBy: () => [] };
  return describeObject({ facts, mask: await reader.mask() }, knowledge, question);
}

export async function changes(reader: Reader, question: ChangesQuestion): Promise<ChangeList> {
  checkBounds(question);
  return listChanges(await reader.view(), question);
}
