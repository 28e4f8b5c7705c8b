// Grace periods, and how sure an onset is.
import { compare, seenOf, toTime } from "../compare.ts";
import type { Session } from "../session.ts";
import { Time, type Value } from "../values.ts";
import { NUMBER_FUNCTIONS } from "./numbers.ts";

export const ONSET_FUNCTIONS = {
  /** Only what is certainly younger fails, and only while grace periods hold. */
  has_lasted(session: Session, span: Value, since: Value): boolean {
    if (compare(session, "<", NUMBER_FUNCTIONS.age(session, seenOf(since)), span) !== true) return true;
    session.youngSeen++;
    return !session.grace;
  },

  or_earlier(_: Session, value: Value): Value {
    const time = toTime(seenOf(value));
    return time && new Time(time.at, true);
  },
};
