// `describe` and `changes`, which look at objects of every kind.
import { Graph } from "../../engine/model/graph.ts";
import { Knowledge } from "../../engine/model/knowledge.ts";
import { type ChangesQuestion, listChanges } from "../../explore/changes.ts";
import { checkDescribed, type DescribeQuestion, describeObject } from "../../explore/describe/describe.ts";
import { checkQuestion } from "../../explore/objects/select.ts";
import { checkBounds } from "../../explore/time-window.ts";
import type { ChangeList, Description } from "../../result/answers.ts";
import type { Reader } from "../reader.ts";

export async function describe(reader: Reader, question: DescribeQuestion): Promise<Description> {
  checkDescribed(question);
  checkQuestion(question);
  const { result, facts, evaluator } = await reader.analysis();
  const analyzed = { findings: result.findings, graph: new Graph(new Knowledge(evaluator)) };
  return describeObject({ facts, mask: await reader.mask() }, analyzed, question);
}

export async function changes(reader: Reader, question: ChangesQuestion): Promise<ChangeList> {
  checkBounds(question);
  const view = await reader.view();
  return listChanges(view, question, (take) => reader.auditLogs(view.facts, take));
}
