// + - * / on numbers, times and durations, and + on lists. Operands that do not fit give null.
import type { Arithmetic } from "../../lang/ast.ts";
import { gapsOf, isMeasured, type Measured, magnitude, rangeOf, seenOf, toTime } from "./compare.ts";
import type { Session } from "./session.ts";
import { asList, Duration, Estimate, List, mergeGaps, type Proof, Time, Unknown, type Value } from "./values.ts";

type Unit = "number" | "time" | "duration";

const RESULTS: Partial<Record<`${Unit}${Arithmetic}${Unit}`, Unit>> = {
  "number+number": "number",
  "number-number": "number",
  "number*number": "number",
  "number/number": "number",
  "duration+duration": "duration",
  "duration-duration": "duration",
  "duration*number": "duration",
  "number*duration": "duration",
  "duration/number": "duration",
  "duration/duration": "number",
  "time+duration": "time",
  "duration+time": "time",
  "time-duration": "time",
  "time-time": "duration",
};

const APPLY: Record<Arithmetic, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

const unitOf = (value: Measured): Unit =>
  typeof value === "number" ? "number" : value instanceof Time ? "time" : "duration";

function measured(value: Value): Measured | null {
  const seen = seenOf(value);
  return isMeasured(seen) ? seen : toTime(seen);
}

export function concatenate(session: Session, lists: List[]): List {
  const items: Value[] = [];
  const proofs: Proof[] = [];
  for (const list of lists) {
    session.spend(list.items.length);
    list.items.forEach((item, index) => {
      items.push(item);
      proofs.push(list.proofs[index]);
    });
  }
  return new List(items, proofs, lists.map((list) => list.gaps).reduce(mergeGaps, []));
}

export function calculate(session: Session, operator: Arithmetic, left: Value, right: Value): Value {
  if (operator === "+" && (left instanceof List || right instanceof List)) {
    return concatenate(session, [asList(left), asList(right)]);
  }
  if (left instanceof Unknown || right instanceof Unknown) return new Unknown(gapsOf(left, right));
  const [first, second] = [measured(left), measured(right)];
  if (first === null || second === null) return null;
  const unit = RESULTS[`${unitOf(first)}${operator}${unitOf(second)}`];
  const amount = APPLY[operator](magnitude(first), magnitude(second));
  if (!unit || !Number.isFinite(amount)) return null;
  const seen = unit === "number" ? amount : unit === "time" ? new Time(amount) : new Duration(amount);
  if (!(left instanceof Estimate || right instanceof Estimate)) return seen;

  const [low, high] = rangeOf(right);
  const corners = rangeOf(left).flatMap((end) => [APPLY[operator](end, low), APPLY[operator](end, high)]);
  // Infinity less infinity: the other corners already span all that it could be.
  const ends = corners.filter((corner) => !Number.isNaN(corner));
  if (operator === "/" && low <= 0 && high >= 0) ends.push(-Infinity, Infinity);
  return new Estimate(seen, Math.min(amount, ...ends), Math.max(amount, ...ends), gapsOf(left, right));
}
