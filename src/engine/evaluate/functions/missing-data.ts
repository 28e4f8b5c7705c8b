import { seenOf } from "../compare.ts";
import type { Session } from "../session.ts";
import { isUndecided, List, Unknown, type Value } from "../values.ts";

/** A join is indexed only if it meets the same list again. */
const takenAsWhole = new WeakMap<List, List>();

export const DOUBT_FUNCTIONS = {
  optional(_: Session, value: Value): Value {
    if (!(value instanceof List)) return value instanceof Unknown ? null : seenOf(value);
    if (value.doubts.length === 0) return value;
    const whole =
      takenAsWhole.get(value) ??
      new List(
        value.items,
        value.proofs,
        value.gaps.map((gap) => ({ ...gap, minor: true })),
      );
    takenAsWhole.set(value, whole);
    return whole;
  },

  collected: (_: Session, value: Value): boolean =>
    value instanceof List ? value.doubts.length === 0 : !isUndecided(value),
};
