// Equality and order. A string is read as a time or a version when it meets one.
import { compareText } from "../../base/order.ts";
import { parseTime } from "../../base/time.ts";
import type { Comparison } from "../../lang/ast.ts";
import { compareVersions, parseVersion } from "../../lang/version.ts";
import type { Session } from "./session.ts";
import {
  Duration,
  Estimate,
  isUndecided,
  type Known,
  List,
  mergeGaps,
  NO_GAPS,
  Place,
  Regex,
  Time,
  Unknown,
  type Value,
  Version,
  WrittenRow,
} from "./values.ts";

export function toTime(value: Value): Time | null {
  if (value instanceof Time) return value;
  const at = parseTime(value);
  return at === null ? null : new Time(at);
}

export function toVersion(value: Value): Version | null {
  if (typeof value !== "string") return value instanceof Version ? value : null;
  const parts = parseVersion(value);
  return parts && new Version(value, parts);
}

export type Measured = number | Time | Duration;

export function magnitude(value: Measured): number {
  return typeof value === "number" ? value : value instanceof Time ? value.at : value.length;
}

export function isMeasured(value: Value): value is Measured {
  return typeof value === "number" || value instanceof Time || value instanceof Duration;
}

/** Null where the two have no order. */
export function order(left: Value, right: Value): number | null {
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (left instanceof Duration && right instanceof Duration) return left.length - right.length;
  if (left instanceof Time || right instanceof Time) {
    const [first, second] = [toTime(left), toTime(right)];
    return first && second && first.at - second.at;
  }
  if (left instanceof Version || right instanceof Version) {
    const [first, second] = [toVersion(left), toVersion(right)];
    return first && second && compareVersions(first.parts, second.parts);
  }
  return null;
}

const identities = new WeakMap<object, number>();
let identityCount = 0;

/** Equal values, and only those, have the same key. */
export function keyOf(session: Session, value: Value): string {
  const key = describe(session, value);
  session.spendOnText(key, 16);
  return key;
}

function describe(session: Session, value: Value): string {
  if (typeof value === "string") return `"${value.length}:${value}`;
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof Time) return `@${value.at}`;
  if (value instanceof Duration) return `+${value.length}`;
  if (value instanceof Version) return `v${value.text}`;
  if (value instanceof Regex) return `\`${value.source}`;
  if (value instanceof Estimate) return describe(session, value.seen);
  if (value instanceof Unknown) return "?";
  if (value instanceof List) return `[${value.items.map((item) => keyOf(session, item))}]`;
  if (value instanceof WrittenRow) return `{${value.fields}:${value.values.map((item) => keyOf(session, item))}}`;
  if (value instanceof Place) {
    const { owner, parent, data } = value;
    return owner && !parent ? `<${owner.group}/${owner.kind}/${owner.namespace}/${owner.name}` : JSON.stringify(data);
  }
  if (!identities.has(value)) identities.set(value, identityCount++);
  return `#${identities.get(value)}`;
}

function equal(session: Session, left: Known, right: Known): boolean {
  if (typeof left === "string") session.spendOnText(left, 1024);
  if (left === right) return true;
  if (left === null || right === null || (typeof left !== "object" && typeof right !== "object")) return false;
  const ordered = order(left, right);
  if (ordered !== null) return ordered === 0;
  return typeof left === "object" && typeof right === "object" && keyOf(session, left) === keyOf(session, right);
}

const HOLDS: Record<Comparison, (sign: number) => boolean> = {
  "==": (sign) => sign === 0,
  "!=": (sign) => sign !== 0,
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
};

export function holds(operator: Comparison, sign: number | null): boolean {
  return sign === null ? operator === "!=" : HOLDS[operator](sign);
}

export function gapsOf(...values: Value[]): Unknown["gaps"] {
  return values.reduce<Unknown["gaps"]>(
    (gaps, value) => (isUndecided(value) ? mergeGaps(gaps, value.gaps) : gaps),
    NO_GAPS,
  );
}

/** The least and the most that a number, time or duration can be. */
export function rangeOf(value: Value): [low: number, high: number] {
  if (value instanceof Estimate) return [value.low, value.high];
  const measured = isMeasured(value) ? value : toTime(value);
  const exact = measured === null ? Number.NaN : magnitude(measured);
  return [exact, exact];
}

export const seenOf = (value: Value): Known | Unknown => (value instanceof Estimate ? value.seen : value);

export function compare(session: Session, operator: Comparison, left: Value, right: Value): boolean | Unknown {
  if ((operator === "==" || operator === "!=") && typeof left !== "object" && typeof right !== "object") {
    if (typeof left === "string") session.spendOnText(left, 1024);
    return (left === right) === (operator === "==");
  }
  if (!isUndecided(left) && !isUndecided(right)) {
    if (operator === "==" || operator === "!=") return equal(session, left, right) === (operator === "==");
    return holds(operator, order(left, right));
  }
  if (left instanceof Unknown || right instanceof Unknown) return new Unknown(gapsOf(left, right));
  if (order(seenOf(left), seenOf(right)) === null) return holds(operator, null);
  // Decided only if it comes out the same wherever in their ranges the two values lie.
  const [[leftLow, leftHigh], [rightLow, rightHigh]] = [rangeOf(left), rangeOf(right)];
  const [least, most] = [leftLow - rightHigh, leftHigh - rightLow];
  const answers = [least, most, ...(least < 0 && most > 0 ? [0] : [])].map((sign) => holds(operator, sign));
  return answers.every((answer) => answer === answers[0])
    ? answers[0] === true
    : new Unknown(gapsOf(left, right), holds(operator, order(seenOf(left), seenOf(right))));
}
