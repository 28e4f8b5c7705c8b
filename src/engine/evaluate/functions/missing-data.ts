import { rememberedByObject } from "../../../base/remembering.ts";
import { seenOf } from "../compare.ts";
import type { Session } from "../session.ts";
import { isUndecided, List, Unknown, type Value } from "../values.ts";

/** A join is indexed only if it meets the same list again. */
const takenAsWhole = rememberedByObject(
  ({ items, proofs, gaps }: List) =>
    new List(
      items,
      proofs,
      gaps.map((gap) => ({ ...gap, minor: true })),
    ),
);

export const DOUBT_FUNCTIONS = {
  optional(_: Session, value: Value): Value {
    if (!(value instanceof List)) return value instanceof Unknown ? null : seenOf(value);
    return value.doubts.length === 0 ? value : takenAsWhole(value);
  },

  collected: (_: Session, value: Value): boolean =>
    value instanceof List ? value.doubts.length === 0 : !isUndecided(value),
};
