// `query`: an expression, a JSONPath or a search of logs. The question is checked before the input is opened.
import type { Facts } from "../../collect/facts.ts";
import { CLUSTER_PLAN } from "../../engine/cluster.ts";
import { fieldsKnownTo, openFieldsIn } from "../../lang/check/field-spelling.ts";
import { compileExpression } from "../../lang/compile.ts";
import type { ScanPlan } from "../../lang/plan.ts";
import { type Program, planFor } from "../../lang/program.ts";
import type { QueryAnswer } from "../../result/answers.ts";
import { evaluateExpression } from "./expression.ts";
import { fieldWarnings } from "./field-warnings.ts";
import { grepDemand, listMatches } from "./grep.ts";
import { applyTemplate, parseTemplate } from "./json-path-template.ts";
import { kindNamed } from "./kind-flag.ts";

export type QueryQuestion =
  | { expression: string }
  | { kind: string; namespace?: string; jsonpath: string }
  | { source: "pod" | "journal"; glob: string; grep: string };

export interface PreparedQuery {
  plan: ScanPlan;
  /** Redacted, and not yet anonymized. */
  answer(facts: Facts): QueryAnswer;
}

/** The names after a dot, outside of quotes. A name with an escaped dot is a label's, which can be anything. */
const PATH_FIELD = /(?<!\\)\.([A-Za-z]\w*)(?![\w\\/-])/g;

export function prepareQuery(program: Program, question: QueryQuestion): PreparedQuery {
  const known = (): Set<string> => fieldsKnownTo(program).add("items");
  if ("expression" in question) {
    const code = compileExpression(question.expression, program);
    const fields = openFieldsIn(code.body).map(({ text }) => text);
    return {
      plan: planFor(program, [code], [CLUSTER_PLAN]),
      answer(facts: Facts): QueryAnswer {
        const objects = planFor(program, [code]).kinds.flatMap((kind) => facts.resources(kind).items);
        // What a text holds when it is parsed is in no object.
        const read = /parse_\w+\(/.test(question.expression) ? [] : objects;
        return { ...evaluateExpression(program, code, facts), warnings: fieldWarnings(fields, read, known) };
      },
    };
  }
  if ("grep" in question) {
    const demand = grepDemand(question.source, question.glob, question.grep);
    return {
      plan: planFor(program, [], [CLUSTER_PLAN, { kinds: [], logs: [demand] }]),
      answer: (facts) => ({ ...listMatches(facts.matches(demand.id)), warnings: [] }),
    };
  }
  const [kind, template] = [kindNamed(question.kind), parseTemplate(question.jsonpath)];
  const unquoted = question.jsonpath.replace(/"[^"]*"|'[^']*'|(?<=^|\})[^{}]*(?=\{)|(?<=\})[^{}]*$/g, "");
  const fields = [...unquoted.matchAll(PATH_FIELD)].map(([, field = ""]) => field);
  return {
    plan: planFor(program, [], [CLUSTER_PLAN, { kinds: [{ ...kind, namespaces: null }], logs: [] }]),
    answer(facts: Facts): QueryAnswer {
      const objects = facts.resources(kind, question.namespace);
      return { ...applyTemplate(template, objects), warnings: fieldWarnings(fields, objects.items, known) };
    },
  };
}
