// Asks one question of an input. The question is checked before the input is opened.
import type { Input } from "../../archive/entry.ts";
import { type CollectOptions, collect } from "../../collect/collect.ts";
import type { Facts } from "../../collect/facts.ts";
import { CLUSTER_PLAN, describeCluster } from "../../engine/cluster.ts";
import { compileExpression } from "../../lang/compile.ts";
import type { ScanPlan } from "../../lang/plan.ts";
import { type Program, planFor } from "../../lang/program.ts";
import { resourcesOf } from "../../overview/fields.ts";
import { createAnonymizer } from "../../redact/anonymize.ts";
import type { Answer } from "./answer.ts";
import { evaluateExpression } from "./expression.ts";
import { grepDemand, listMatches } from "./grep.ts";
import { applyTemplate, parseTemplate } from "./json-path-template.ts";
import { kindNamed } from "./kind-flag.ts";

export type Question =
  | { expression: string }
  | { kind: string; namespace?: string; jsonpath: string }
  | { source: "pod" | "journal"; glob: string; grep: string };

function prepare(program: Program, question: Question): { plan: ScanPlan; answer: (facts: Facts) => Answer } {
  if ("expression" in question) {
    const code = compileExpression(question.expression, program);
    return { plan: planFor(program, [code]), answer: (facts) => evaluateExpression(program, code, facts) };
  }
  if ("grep" in question) {
    const demand = grepDemand(question.source, question.glob, question.grep);
    return { plan: { kinds: [], logs: [demand] }, answer: (facts) => listMatches(facts.matches(demand.id)) };
  }
  const [kind, template] = [kindNamed(question.kind), parseTemplate(question.jsonpath)];
  const plan = { kinds: [{ ...kind, namespaces: null }], logs: [] };
  return { plan, answer: (facts) => applyTemplate(template, facts.resources(kind, question.namespace)) };
}

export async function query(
  program: Program,
  inputs: Input[],
  question: Question,
  options: CollectOptions,
  anonymize: boolean,
): Promise<Answer> {
  const { plan, answer } = prepare(program, question);
  const facts = await collect(inputs, planFor(program, [], [CLUSTER_PLAN, plan]), options);
  const found = answer(facts);
  if (!anonymize) return found;
  const namesOf = (kind: string): string[] => resourcesOf(facts, kind).map((resource) => resource.name);
  const mask = createAnonymizer({
    clusters: [describeCluster(facts).summary],
    nodes: namesOf("Node"),
    machines: namesOf("Machine"),
  });
  const maskToken = (token: string): string => JSON.stringify(mask(JSON.parse(token)));
  return JSON.parse(JSON.stringify(found).replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, maskToken));
}
