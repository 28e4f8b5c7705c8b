// filter, map, flat_map, exists, all, find and sort_by. Each keeps what its test read with the items that passed.
import type { ExprOf } from "../../lang/ast.ts";
import type { MethodName } from "../../lang/builtins.ts";
import { order, seenOf } from "./compare.ts";
import type { Evaluator } from "./evaluator.ts";
import { LIST_FUNCTIONS } from "./functions/lists.ts";
import { narrowing } from "./selection.ts";
import type { Frame, Run } from "./session.ts";
import { asList, List, mergeGaps, type Proof, Row, Unknown, type Value } from "./values.ts";

export const THINNED = new Unknown([
  { reason: "a log has so many matching lines that only a sample of them was kept", command: null, minor: false },
]);

/** Whether lines that a flood dropped could have been what was looked for. */
const isThinned = (item: Value | undefined): boolean => item instanceof Row && item.weight > 1;

export function compileMethod(evaluator: Evaluator, expr: ExprOf<"method">, file: string): Run {
  const { session } = evaluator;
  const method = expr.method.text as MethodName;
  const slot = expr.variable.slot ?? 0;
  const target = evaluator.compile(expr.target, file);
  const body = evaluator.compileCharged(expr.body, file);
  const bodyFor = (list: List, index: number, frame: Frame): Value => {
    frame.values[slot] = list.items[index] ?? null;
    frame.proofs[slot] = undefined;
    return body(frame);
  };

  if (method === "map" || method === "flat_map" || method === "sort_by") {
    return (frame) => {
      const list = asList(target(frame));
      const proofs: Proof[] = [];
      const values = list.items.map((_, index) => {
        const mark = session.mark;
        session.read(list.proofs[index]);
        const value = bodyFor(list, index, frame);
        proofs.push(session.take(mark));
        return value;
      });
      if (method === "map") return new List(values, proofs, list.gaps);
      if (method === "flat_map") return LIST_FUNCTIONS.flatten(session, new List(values, proofs, list.gaps));
      session.spend(values.length * Math.log2(values.length + 1));
      const keys = values.map((value) => (typeof value === "boolean" ? Number(value) : seenOf(value)));
      const byKey = (a: number, b: number): number =>
        order(keys[a] ?? null, keys[b] ?? null) ?? Number(keys[b] === null) - Number(keys[a] === null);
      const sorted = [...keys.keys()].sort(byKey);
      const items = sorted.map((index) => list.items[index] ?? null);
      return new List(
        items,
        sorted.map((index) => list.proofs[index]),
        list.gaps,
      );
    };
  }

  // `all` looks for an item that fails, as `exists` looks for one that passes.
  const sought = method !== "all";
  const narrow = narrowing(session, (part) => evaluator.compile(part, file), sought ? [expr.body] : [], slot);
  return (frame) => {
    const list = asList(target(frame));
    const positions = narrow(list, frame);
    const items: Value[] = [];
    const proofs: Proof[] = [];
    let gaps = method === "filter" ? list.gaps : list.doubts;
    const start = session.mark;
    for (let turn = 0, turns = (positions ?? list.items).length; turn < turns; turn++) {
      const index = positions ? (positions[turn] ?? 0) : turn;
      const mark = session.mark;
      const answer = bodyFor(list, index, frame);
      if (answer instanceof Unknown) gaps = mergeGaps(gaps, answer.gaps);
      if (answer instanceof Unknown || (answer === true) !== sought) {
        // Every item is part of the proof that all of them pass.
        if (method === "all") session.read(list.proofs[index]);
        else session.forget(mark);
        if (method === "exists" && isThinned(list.items[index])) gaps = mergeGaps(gaps, THINNED.gaps);
        continue;
      }
      session.read(list.proofs[index]);
      const proof = session.take(mark);
      if (method !== "filter") {
        session.forget(start);
        session.read(proof);
        return method === "find" ? (list.items[index] ?? null) : sought;
      }
      items.push(list.items[index] ?? null);
      proofs.push(proof);
    }
    if (method === "filter") return new List(items, proofs, gaps);
    const answer = method === "find" ? null : !sought;
    return gaps.length > 0 ? new Unknown(gaps, answer) : answer;
  };
}
