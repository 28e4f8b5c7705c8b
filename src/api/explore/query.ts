import { prepareQuery, type QueryQuestion } from "../../explore/query/query.ts";
import { shownGaps } from "../../explore/view.ts";
import type { QueryAnswer } from "../../result/answers.ts";
import type { Reader } from "../reader.ts";

export async function query(reader: Reader, question: string | QueryQuestion): Promise<QueryAnswer> {
  const { program } = await reader.rules();
  const { plan, answer } = prepareQuery(program, typeof question === "string" ? { expression: question } : question);
  const facts = await reader.facts(plan);
  const found = answer(facts);
  return reader.publish({ ...found, gaps: shownGaps({ facts, mask: null }, found.gaps) });
}
