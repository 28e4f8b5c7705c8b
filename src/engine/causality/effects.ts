// What a finding breaks and how it shows, by its rule's `breaks` and `shows as`.
import { isInPack } from "../../base/rule-id.ts";
import { patternOf } from "../evaluate/operators.ts";
import { List, type Value } from "../evaluate/values.ts";
import { type Graph, isService } from "../model/graph.ts";
import type { Draft } from "../rules/drafts.ts";
import type { Linked } from "./linked.ts";

export function effectsOf(graph: Graph, draft: Draft): Pick<Linked, "seat" | "broken" | "signs"> {
  const { knowledge } = graph;
  const { rule, subjects } = draft;
  const args = [new List(subjects), draft.ifLasting ?? draft.severity];
  const valuesOf = (type: "breaks" | "shows"): Value[] =>
    rule.effects.flatMap(({ type: written, value, condition, slots }) => {
      const code = { file: rule.file, slots, builtIn: !isInPack(rule.id) };
      const holds = written === type && (!condition || knowledge.evaluate(condition, code, args) === true);
      return holds ? [knowledge.evaluate(value, code, args)] : [];
    });
  const stated = valuesOf("breaks").flatMap((value) => knowledge.objects(value));
  const broken = graph.verticesOf(stated.length > 0 ? stated : subjects);
  const [first] = broken;
  const seat = first && isService(first) ? [first] : broken.filter(({ object }) => object.kind === first?.object.kind);
  const signs = valuesOf("shows").flatMap((words) => patternOf(knowledge.evaluator.session, words) ?? []);
  return { seat, broken, signs };
}
