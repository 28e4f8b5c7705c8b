// Text patterns. RE2 runs in linear time but is slow, so literals that every match must hold are looked for first.
import { RE2JS } from "re2js";
import { rememberedByObject, rememberedByText } from "../base/remembering.ts";
import type { PatternSpec } from "./plan.ts";

export type Captures = ReadonlyMap<string, string | null>;

export interface Pattern {
  test(text: string): boolean;
  /** Roughly what a search of this text takes, in steps of a rule's budget. */
  cost(text: string): number;
  /** Where the first match starts, or -1. */
  indexIn(text: string): number;
  /** The named groups of each match, at most `limit` of them. A group that took no part is null. */
  captures(text: string, limit: number): Captures[];
}

function escapeLiteral(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** The pattern for "holds one of these, in any case". */
export function anyOf(literals: string[]): PatternSpec {
  return { source: `(?i)${literals.map(escapeLiteral).join("|")}`, literals, plain: "any-case" };
}

/** Once for each pattern of a program, however many inputs it is run on. */
export const compilePattern: (spec: PatternSpec) => Pattern = rememberedByObject(newPattern);

function newPattern(spec: PatternSpec): Pattern {
  // An alternation of literals cannot backtrack far, so the native engine is safe for it.
  const prefilter = new RegExp(spec.literals.map(escapeLiteral).join("|"), spec.plain === "exact-case" ? "" : "i");
  let compiled: RE2JS | undefined;
  const engine = (): RE2JS => {
    compiled ??= RE2JS.compile(spec.source);
    return compiled;
  };
  const matches = rememberedByText((text) => engine().test(text));
  const firstCapture = rememberedByText((text) => capturesIn(engine(), text, 1));
  return {
    test: (text) => prefilter.test(text) && (spec.plain !== null || matches(text)),
    cost(text) {
      const literalCost = 1 + (text.length * (1 + spec.literals.length / 8)) / 256;
      if (spec.plain !== null || !prefilter.test(text)) return literalCost;
      return literalCost + (text.length * engine().programSize()) / 64;
    },
    indexIn(text) {
      const literalAt = text.search(prefilter);
      if (literalAt < 0 || spec.plain !== null) return literalAt;
      const matcher = engine().matcher(text);
      return matcher.find() ? matcher.start() : -1;
    },
    captures(text, limit) {
      if (!prefilter.test(text)) return [];
      return limit === 1 ? firstCapture(text) : capturesIn(engine(), text, limit);
    },
  };
}

function capturesIn(engine: RE2JS, text: string, limit: number): Captures[] {
  const names = Object.keys(engine.namedGroups());
  const matcher = engine.matcher(text);
  const found: Captures[] = [];
  while (found.length < limit && matcher.find()) found.push(new Map(names.map((name) => [name, matcher.group(name)])));
  return found;
}
