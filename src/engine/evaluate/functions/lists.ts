// Functions over lists. On a partial list an aggregate is a bound: `count(xs) >= 5` can hold, `count(xs) < 5` cannot.
import { HOUR, MINUTE } from "../../../base/time.ts";
import { calculate, concatenate } from "../arithmetic.ts";
import { isMeasured, keyOf, magnitude, order, seenOf, toTime } from "../compare.ts";
import { readField, readItem } from "../fields.ts";
import type { Session } from "../session.ts";
import {
  asList,
  Duration,
  Estimate,
  List,
  mergeGaps,
  Place,
  type Proof,
  Row,
  Time,
  Unknown,
  type Value,
} from "../values.ts";

const weightOf = (item: Value): number => (item instanceof Row ? item.weight : 1);

/** Which way missing items could move the value. */
type Drift = "up" | "down" | "either";

function estimated(value: Value, list: List, drift: Drift): Value {
  const undecided = list.items.filter((item) => item instanceof Unknown || item instanceof Estimate);
  const gaps = undecided.reduce((all, item) => mergeGaps(all, item.gaps), list.doubts);
  if (gaps.length === 0) return value;
  // The fields of objects are strings, and those worth aggregating are times.
  const seen = isMeasured(value) ? value : toTime(value);
  if (seen === null) return value ?? new Unknown(gaps);
  const exact = magnitude(seen);
  return new Estimate(seen, drift === "up" ? exact : -Infinity, drift === "down" ? exact : Infinity, gaps);
}

/** Reads a whole list: all of it becomes part of the proof. */
function whole(session: Session, value: Value): List {
  const list = asList(value);
  session.spend(list.items.length);
  session.read(list.proofs);
  return list;
}

function present(list: List): Value[] {
  return list.items.map(seenOf).filter((item) => item !== null && !(item instanceof Unknown));
}

function extreme(session: Session, value: Value, sign: 1 | -1): Value {
  const list = asList(value);
  session.spend(list.items.length);
  let [best, bestIndex]: [Value, number] = [null, -1];
  for (const [index, item] of list.items.map(seenOf).entries()) {
    if (order(item, item) === null) continue;
    if (best === null || (order(item, best) ?? 0) * sign > 0) [best, bestIndex] = [item, index];
  }
  session.read(list.proofs[bestIndex]);
  return estimated(best, list, sign > 0 ? "up" : "down");
}

export function timeOf(session: Session, item: Value, field = "time"): number | null {
  const mark = session.mark;
  const time = toTime(item instanceof Row || item instanceof Place ? readField(session, item, field) : item);
  session.forget(mark);
  return time?.at ?? null;
}

/** A rate over less log than this says nothing. */
const SHORTEST_SPAN = 10 * MINUTE;

export const LIST_FUNCTIONS = {
  count(session: Session, value: Value): Value {
    const list = whole(session, value);
    const count = list.items.reduce<number>((total, item) => total + weightOf(item), 0);
    return list.doubts.length === 0 ? count : new Estimate(count, count, Infinity, list.doubts);
  },

  min: (session: Session, value: Value): Value => extreme(session, value, -1),
  max: (session: Session, value: Value): Value => extreme(session, value, 1),

  sum(session: Session, value: Value): Value {
    const list = whole(session, value);
    const [first = 0, ...rest] = present(list).filter((item) => typeof item === "number" || item instanceof Duration);
    return estimated(
      rest.reduce<Value>((total, item) => calculate(session, "+", total, item), first),
      list,
      "up",
    );
  },

  /** Of an even count, the lower of the two in the middle. */
  median(session: Session, value: Value): Value {
    const list = whole(session, value);
    const sorted = present(list).sort((left, right) => order(left, right) ?? 0);
    return estimated(sorted[Math.floor((sorted.length - 1) / 2)] ?? null, list, "either");
  },

  first: (session: Session, value: Value): Value => readItem(session, asList(value), 0),
  last: (session: Session, value: Value): Value => readItem(session, asList(value), -1),

  /** A negative count takes from the end. */
  take(session: Session, value: Value, count: Value): Value {
    const { items, proofs, gaps } = asList(value);
    if (typeof count !== "number") return null;
    const [from, to] =
      count < 0 ? [Math.max(0, items.length + count), items.length] : [0, Math.min(count, items.length)];
    session.spend(to - from);
    return new List(items.slice(from, to), proofs.slice(from, to), gaps);
  },

  distinct(session: Session, value: Value): List {
    const list = asList(value);
    const firsts = new Map<string, number>();
    list.items.forEach((item, index) => {
      const key = keyOf(session, item);
      if (item !== null && !firsts.has(key)) firsts.set(key, index);
    });
    const kept = [...firsts.values()];
    return new List(
      kept.map((index) => list.items[index] ?? null),
      kept.map((index) => list.proofs[index]),
      list.gaps,
    );
  },

  flatten(session: Session, value: Value): List {
    const outer = asList(value);
    session.spend(outer.items.length);
    const lists = outer.items.map((item, index) => {
      const inner = item instanceof List || item instanceof Unknown || item === null ? asList(item) : new List([item]);
      session.spend(inner.items.length);
      const proofs = inner.items.map((_, position): Proof => [outer.proofs[index], inner.proofs[position]]);
      return new List(inner.items, proofs, inner.gaps);
    });
    return concatenate(session, [...lists, new List([], [], outer.gaps)]);
  },

  /** The time from each record to the next. */
  gaps(session: Session, value: Value): List {
    const list = asList(value);
    session.spend(list.items.length * 4);
    const timed = list.items
      .map((item, index) => ({
        at: timeOf(session, item) ?? Number.NaN,
        weight: weightOf(item),
        proof: list.proofs[index],
      }))
      .filter(({ at }) => !Number.isNaN(at))
      .sort((left, right) => left.at - right.at);
    const later = timed.slice(1);
    const gaps = later.map(({ at, weight }, index) => new Duration((at - (timed[index]?.at ?? at)) / weight));
    return new List(
      gaps,
      later.map(({ proof }) => proof),
      list.gaps,
    );
  },

  /** Per hour of the log that lies within the window before the gather. */
  per_hour(session: Session, value: Value, window: Value): Value {
    const { now } = session.sources;
    if (!(now instanceof Time)) return now;
    if (!(window instanceof Duration)) return null;
    const list = asList(value);
    const opens = now.at - window.length;
    let [count, start] = [0, now.at];
    session.spend(list.items.length * 2);
    list.items.forEach((item, index) => {
      start = Math.min(start, timeOf(session, item, "logStart") ?? opens);
      if ((timeOf(session, item) ?? -Infinity) < opens) return;
      count += weightOf(item);
      session.read(list.proofs[index]);
    });
    const span = Math.max(now.at - Math.max(start, opens), Math.min(SHORTEST_SPAN, window.length), 1);
    return estimated((count * HOUR) / span, list, "up");
  },

  empty(session: Session, value: Value): Value {
    if (value instanceof Place) return Object.keys(value.data ?? {}).length === 0;
    if (!(value instanceof List)) return value === null || value === "";
    session.read(value.proofs);
    return value.items.length === 0 && value.doubts.length > 0
      ? new Unknown(value.doubts, true)
      : value.items.length === 0;
  },
};
