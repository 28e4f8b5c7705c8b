// Which values an operator accepts. Fields of objects are strings, so a string may stand for a time or a version.
import type { Arithmetic, Operator } from "../ast.ts";
import { either, isList, isOpen, isPattern, isRecord, itemOf, type Type } from "../types.ts";

const ARITHMETIC: Record<Arithmetic, [Type, Type, Type][]> = {
  "+": [
    ["number", "number", "number"],
    ["duration", "duration", "duration"],
    ["time", "duration", "time"],
    ["duration", "time", "time"],
  ],
  "-": [
    ["number", "number", "number"],
    ["duration", "duration", "duration"],
    ["time", "duration", "time"],
    ["time", "time", "duration"],
  ],
  "*": [
    ["number", "number", "number"],
    ["duration", "number", "duration"],
    ["number", "duration", "duration"],
  ],
  "/": [
    ["number", "number", "number"],
    ["duration", "number", "duration"],
    ["duration", "duration", "number"],
  ],
};

function comparable(left: Type, right: Type): boolean {
  if (isOpen(left) || isOpen(right) || left === right) return true;
  if (typeof left === "object" || typeof right === "object") {
    return (isList(left) && isList(right)) || (isRecord(left) && isRecord(right));
  }
  const other = left === "text" ? right : right === "text" ? left : null;
  return other === "time" || other === "version";
}

export const isText = (type: Type): boolean => isOpen(type) || type === "text";
export const isWords = (type: Type): boolean => isText(type) || (isList(type) && isText(type.list));

function arithmetic(operator: Arithmetic, left: Type, right: Type): Type | null {
  if (operator === "+" && (isList(left) || isList(right))) {
    return [left, right].every((side) => isList(side) || isOpen(side)) ? either(left, right) : null;
  }
  const fits = ARITHMETIC[operator].filter(([a, b]) => (isOpen(left) || left === a) && (isOpen(right) || right === b));
  return fits.length === 0 ? null : fits.map(([, , result]) => result).reduce((a, b) => either(a, b));
}

/** The type of the result, or null where the operator makes no sense. */
export function resultOf(operator: Operator, left: Type, right: Type): Type | null {
  const verdict = (fits: boolean): Type | null => (fits ? "boolean" : null);
  switch (operator) {
    case "and":
    case "or":
      return verdict([left, right].every((side) => isOpen(side) || side === "boolean"));
    case "??":
      return either(left, right);
    case "in":
      return verdict((isOpen(right) || isList(right)) && comparable(left, itemOf(right)));
    case "matches":
      return verdict(isText(left) && (isOpen(right) || isPattern(right)));
    case "contains":
      return verdict(isText(left) && isWords(right));
    case "==":
    case "!=":
      return verdict(comparable(left, right));
    case "<":
    case "<=":
    case ">":
    case ">=":
      return verdict(comparable(left, right) && typeof left === "string" && typeof right === "string");
    default:
      return arithmetic(operator, left, right);
  }
}

export function hintFor(operator: Operator, left: Type, right: Type): string {
  const sides = [left, right];
  if (operator === "matches" && right === "text") return "a pattern takes backticks; for plain text use `contains`";
  if (operator === "contains" && isPattern(right)) return "for a pattern use `matches`";
  if (operator === "contains" && isList(left)) return "for a list write `item in list`, or use `.exists`";
  if (operator === "in" && right === "text") return "for a part of a string use `contains`";
  if (operator === "+" && sides.includes("text")) return 'join strings with placeholders: "{a}{b}"';
  if (sides.includes("duration") && sides.includes("text"))
    return "write a duration without quotes, as in 15m, or use `duration(…)`";
  if (sides.includes("duration") && sides.includes("number")) return "a duration needs a unit, as in 15m";
  if (sides.includes("duration") && sides.includes("time")) return "`age(…)` gives the duration since a time";
  if (sides.includes("number") && sides.includes("text")) return "`number(…)` reads a number from a string";
  return sides.some(isList) ? "use `count(…)`, `max(…)` or `.exists(…)` on a list" : "";
}
