// Times, durations, numbers and versions.
import { parseDuration } from "../../../base/time.ts";
import { parseQuantity } from "../../../kubernetes/quantity.ts";
import { isUnfixed } from "../../../lang/version.ts";
import { calculate } from "../arithmetic.ts";
import { toTime, toVersion } from "../compare.ts";
import type { Session } from "../session.ts";
import { asList, Duration, Estimate, isUndecided, List, Time, type Value } from "../values.ts";

const BYTE_UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
/** Nothing longer is a number, a duration or a version. */
const LONGEST = 200;
const short = (value: Value): value is string => typeof value === "string" && value.length <= LONGEST;

const clamped = (length: number): Duration => new Duration(Math.max(0, length));
const time = (_: Session, value: Value): Value => (isUndecided(value) ? value : toTime(value));

export const NUMBER_FUNCTIONS = {
  now: ({ sources }: Session): Value => sources.now,

  time,

  /** Never negative: a gather takes minutes, so something can be newer than its own timestamp. */
  age(session: Session, value: Value): Value {
    const since = time(session, value);
    const { now } = session.sources;
    if (since instanceof Time && now instanceof Time) return clamped(now.at - since.at);
    const age = since === null ? null : calculate(session, "-", now, since);
    if (!(age instanceof Estimate && age.seen instanceof Duration)) return age;
    return new Estimate(clamped(age.seen.length), Math.max(0, age.low), Math.max(0, age.high), age.gaps);
  },

  duration(_: Session, value: Value): Value {
    const length = short(value) ? parseDuration(value) : null;
    return length !== null ? new Duration(length) : value instanceof Duration ? value : null;
  },

  number(_: Session, value: Value): Value {
    if (value instanceof Duration) return value.length / 1000;
    if (value instanceof Time) return value.at / 1000;
    return short(value) ? parseQuantity(value) : typeof value === "number" ? value : null;
  },

  round(_: Session, value: Value): Value {
    if (!(value instanceof Estimate))
      return typeof value === "number" ? Math.round(value) : isUndecided(value) ? value : null;
    if (typeof value.seen !== "number") return null;
    return new Estimate(Math.round(value.seen), Math.round(value.low), Math.round(value.high), value.gaps);
  },

  power(_: Session, base: Value, exponent: Value): Value {
    const result = typeof base === "number" && typeof exponent === "number" ? base ** exponent : Number.NaN;
    return Number.isFinite(result) ? result : null;
  },

  bytes(_: Session, value: Value): Value {
    if (typeof value !== "number") return null;
    const unit = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log2(Math.max(1, value)) / 10));
    return `${Number((value / 1024 ** unit).toFixed(1))} ${BYTE_UNITS[unit]}`;
  },

  version: (_: Session, value: Value): Value => toVersion(value),

  unfixed(session: Session, versions: Value, since: Value, fixes: Value): Value {
    const partsOf = (items: readonly Value[]): NonNullable<ReturnType<typeof toVersion>>["parts"][] =>
      items.flatMap((item) => toVersion(item)?.parts ?? []);
    const running = partsOf(versions instanceof List ? versions.items : [versions]);
    const fixed = partsOf(asList(fixes).items);
    session.spend((running.length + 1) * (fixed.length + 1));
    return running.some((version) => isUnfixed(version, toVersion(since)?.parts ?? null, fixed));
  },
};
