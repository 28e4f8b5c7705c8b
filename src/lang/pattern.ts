// Text patterns. RE2 runs in linear time but is slow, so literals that every match must hold are looked for first.
import { RE2JS } from "re2js";
import type { PatternSpec } from "./plan.ts";

export interface Pattern {
  test(text: string): boolean;
  /** Roughly what a search of this text takes, in steps of a rule's budget. */
  cost(text: string): number;
  /** Where the first match starts, or -1. */
  indexIn(text: string): number;
  /** The named groups of each match, at most `limit` of them. A group that took no part is null. */
  captures(text: string, limit: number): Map<string, string | null>[];
}

function escapeLiteral(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** The pattern for "holds one of these, in any case". */
export function anyOf(literals: string[]): PatternSpec {
  return { source: `(?i)${literals.map(escapeLiteral).join("|")}`, literals, plain: "any-case" };
}

const patterns = new WeakMap<PatternSpec, Pattern>();

/** Once for each pattern of a program, however many inputs it is run on. */
export function compilePattern(spec: PatternSpec): Pattern {
  const pattern = patterns.get(spec) ?? newPattern(spec);
  patterns.set(spec, pattern);
  return pattern;
}

function newPattern(spec: PatternSpec): Pattern {
  // An alternation of literals cannot backtrack far, so the native engine is safe for it.
  const prefilter = new RegExp(spec.literals.map(escapeLiteral).join("|"), spec.plain === "exact-case" ? "" : "i");
  let compiled: RE2JS | undefined;
  const engine = (): RE2JS => {
    compiled ??= RE2JS.compile(spec.source);
    return compiled;
  };
  return {
    test: (text) => prefilter.test(text) && (spec.plain !== null || engine().test(text)),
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
      const names = Object.keys(engine().namedGroups());
      const matcher = engine().matcher(text);
      const found: Map<string, string | null>[] = [];
      while (found.length < limit && matcher.find()) {
        found.push(new Map(names.map((name) => [name, matcher.group(name)])));
      }
      return found;
    },
  };
}
