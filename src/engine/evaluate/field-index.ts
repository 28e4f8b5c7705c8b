// Dozens of rules go through all events for those with some `reason` or `type`. Where a test demands
// `item.field == "text"` or `item.field in ["text", …]`, they share one index of the list by that field.
import { constantText, type Expr } from "../../lang/ast.ts";
import { FactRow } from "./rows.ts";
import type { Session } from "./session.ts";
import type { List, Value } from "./values.ts";

export interface FieldTest {
  /** Such as `reason` or `object.kind`. */
  field: string;
  texts: string[];
}

/** Null where the items cannot be told apart by plain values. */
type FieldIndex = Map<Value, number[]> | null;

const indexes = new WeakMap<List, Map<string, FieldIndex>>();

/** The fields that lead from the item to the value of this expression; null if it is something else. */
function pathFromItem(expr: Expr, slot: number): string[] | null {
  if (expr.type === "name") return expr.binding?.to === "variable" && expr.binding.slot === slot ? [] : null;
  const above = expr.type === "member" ? pathFromItem(expr.target, slot) : null;
  return above && expr.type === "member" ? [...above, expr.field.text] : null;
}

/** The first such test among those that must all hold. */
export function fieldTestIn(test: Expr | undefined, slot: number): FieldTest | null {
  if (test?.type !== "binary") return null;
  const { operator, left, right } = test;
  if (operator === "and") return fieldTestIn(left, slot) ?? fieldTestIn(right, slot);
  const path = pathFromItem(left, slot);
  if (!path?.length) return null;
  const options = operator === "==" ? [right] : operator === "in" && right.type === "list" ? right.items : [];
  const texts = options.flatMap((option) => constantText(option) ?? []);
  return texts.length > 0 && texts.length === options.length ? { field: path.join("."), texts } : null;
}

function build(session: Session, { items }: List, field: string): FieldIndex {
  const index = new Map<Value, number[]>();
  const path = field.split(".");
  const ignore = (): void => {};
  for (let position = 0; position < items.length; position++) {
    const item = items[position];
    // A line that stands for others leaves a doubt even where it fails the test.
    if (!(item instanceof FactRow) || item.weight > 1) return null;
    let value: Value = item;
    for (const step of path) {
      if (!(value instanceof FactRow)) return null;
      value = value.get(step, ignore);
    }
    if (value !== null && typeof value === "object") return null;
    const positions = index.get(value);
    if (positions) positions.push(position);
    else index.set(value, [position]);
  }
  session.spend(items.length);
  return index;
}

/** The positions of the items that pass, in order; null if the list has no such index. */
export function positionsPassing(session: Session, list: List, { field, texts }: FieldTest): readonly number[] | null {
  const ofList = indexes.get(list) ?? new Map<string, FieldIndex>();
  if (!ofList.has(field)) indexes.set(list, ofList.set(field, build(session, list, field)));
  const index = ofList.get(field);
  if (!index) return null;
  const [first = [], ...others] = [...new Set(texts)].map((text) => index.get(text) ?? []);
  if (others.length === 0) return first;
  const positions = first.concat(...others);
  session.spend(positions.length);
  return positions.sort((left, right) => left - right);
}
