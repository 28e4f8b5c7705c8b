// Goes through the items of a list that can pass a test. Where the test says `key(item) == outer value`
// and the same list comes up again, an index on the key makes the join linear.
import type { Expr } from "../../lang/ast.ts";
import { fieldTestIn, positionsPassing } from "./field-index.ts";
import { freeVariables } from "./free-variables.ts";
import type { Frame, Run, Session } from "./session.ts";
import type { List, Value } from "./values.ts";

function conjuncts(expr: Expr): Expr[] {
  return expr.type === "binary" && expr.operator === "and" ? [expr.left, expr.right].flatMap(conjuncts) : [expr];
}

function equalities(tests: Expr[], slot: number): { key: Expr; probe: Expr }[] {
  const ofItem = (expr: Expr): boolean => freeVariables(expr).includes(slot);
  const ofItemAlone = (expr: Expr): boolean => ofItem(expr) && freeVariables(expr).length === 1;
  return tests.flatMap(conjuncts).flatMap((test) => {
    if (test.type !== "binary" || test.operator !== "==") return [];
    const [key, probe] = ofItemAlone(test.left) ? [test.left, test.right] : [test.right, test.left];
    return ofItemAlone(key) && !ofItem(probe) ? [{ key, probe }] : [];
  });
}

const SMALLEST_INDEXED = 12;

/** Null if a value is one that can equal another of a different form, such as a time, or is unknown. */
function plainKey(values: Value[]): string | null {
  const plain = values.every((value) => value === null || typeof value !== "object");
  return plain ? JSON.stringify(values) : null;
}

/** Gives the positions worth testing, or null for all. */
export type Narrow = (list: List, frame: Frame) => readonly number[] | null;

export function narrowing(session: Session, compile: (expr: Expr) => Run, tests: Expr[], slot: number): Narrow {
  const fieldTest = fieldTestIn(tests[0], slot);
  let narrow: Narrow | undefined;
  return (list, frame) => {
    if (list.items.length < SMALLEST_INDEXED) return null;
    narrow ??= byIndex(session, compile, tests, slot);
    return narrow(list, frame) ?? (fieldTest && positionsPassing(session, list, fieldTest));
  };
}

function byIndex(session: Session, compile: (expr: Expr) => Run, tests: Expr[], slot: number): Narrow {
  const pairs = equalities(tests, slot);
  if (pairs.length === 0) return () => null;
  const keys = pairs.map(({ key }) => compile(key));
  const probes = pairs.map(({ probe }) => compile(probe));
  const indexes = new WeakMap<List, Map<string, number[]> | "seen once" | "unusable">();

  const keyFrom = (runs: Run[], frame: Frame): string | null => {
    const mark = session.mark;
    const key = plainKey(runs.map((run) => run(frame)));
    session.forget(mark);
    session.spendOnText(key ?? "", 16);
    return key;
  };
  const build = (list: List, frame: Frame): Map<string, number[]> | "unusable" => {
    const index = new Map<string, number[]>();
    for (const [position, item] of list.items.entries()) {
      frame.values[slot] = item;
      const key = keyFrom(keys, frame);
      if (key === null) return "unusable";
      const positions = index.get(key);
      if (positions) positions.push(position);
      else index.set(key, [position]);
    }
    return index;
  };
  return (list, frame) => {
    const known = indexes.get(list);
    const index = known === undefined ? "seen once" : known === "seen once" ? build(list, frame) : known;
    indexes.set(list, index);
    if (typeof index === "string") return null;
    const probe = keyFrom(probes, frame);
    return probe === null ? null : (index.get(probe) ?? []);
  };
}
