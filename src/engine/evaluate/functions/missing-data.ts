import { seenOf } from "../compare.ts";
import type { Session } from "../session.ts";
import { isUndecided, List, Unknown, type Value } from "../values.ts";

export const DOUBT_FUNCTIONS = {
  optional(_: Session, value: Value): Value {
    if (!(value instanceof List)) return value instanceof Unknown ? null : seenOf(value);
    if (value.doubts.length === 0) return value;
    return new List(
      value.items,
      value.proofs,
      value.gaps.map((gap) => ({ ...gap, minor: true })),
    );
  },

  collected: (_: Session, value: Value): boolean =>
    value instanceof List ? value.doubts.length === 0 : !isUndecided(value),
};
