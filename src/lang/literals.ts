// Finds the literals that every match of an RE2 pattern must hold, for the pre-filter.
// For `node \S+: (initiating drain|uncordoning)` that is one of "initiating drain" and "uncordoning".
import { RE2JS } from "re2js";
import type { PatternSpec } from "./plan.ts";

const MAX_SOURCE_LENGTH = 4000;
const MAX_PROGRAM_SIZE = 5000;
const MAX_ALTERNATIVES = 64;

/** What is known of a piece of a pattern. */
interface Piece {
  /** Every text that it can match, where those are few. */
  exact: string[] | null;
  /** Each match holds one of these. */
  required: string[];
}

const ANYTHING: Piece = { exact: null, required: [""] };
const exactly = (...texts: string[]): Piece => ({ exact: texts, required: texts });
const shortest = (texts: string[]): number => Math.min(...texts.map((text) => text.length));

function better(left: string[], right: string[]): string[] {
  return shortest(right) > shortest(left) ? right : left;
}

function concatenate(pieces: Piece[]): Piece {
  let run = [""];
  let best = [""];
  let whole = true;
  for (const { exact, required } of pieces) {
    if (exact && run.length * exact.length <= MAX_ALTERNATIVES) {
      run = run.flatMap((head) => exact.map((tail) => head + tail));
    } else {
      best = better(better(best, run), required);
      run = exact ?? [""];
      whole = false;
    }
  }
  return { exact: whole ? run : null, required: better(best, run) };
}

function alternate(branches: Piece[]): Piece {
  const exact = branches.every((branch) => branch.exact) ? branches.flatMap((branch) => branch.exact ?? []) : null;
  return { exact, required: branches.flatMap((branch) => branch.required) };
}

// In order: a group's opening or flags, a class, a quotation, a long escape, a short one, a repetition, any character.
const TOKEN =
  /\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])|\[\^?\]?(?:\[:\^?\w+:\]|\\[\s\S]|[^\]])*\]|\\Q[\s\S]*?(?:\\E|$)|\\(?:[xpP]\{[^}]*\}|x..|[pP].|\d{1,3})|\\[\s\S]|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[\s\S]/gu;

function atom(token: string): Piece {
  // The byte search folds ASCII case only, so other letters cannot be part of a literal.
  if (/^\\[ -/:-@[-`{-~]$/.test(token)) return exactly(token.slice(1));
  return /^[ -~]$/.test(token) && !".^$".includes(token) ? exactly(token) : ANYTHING;
}

function repeat(piece: Piece, repetition: string): Piece {
  if (repetition.startsWith("?") && piece.exact) return exactly("", ...piece.exact);
  return /^(\+|\{0*[1-9])/.test(repetition) ? { exact: null, required: piece.required } : ANYTHING;
}

function analyze(source: string): Piece {
  const outer: Piece[][][] = [];
  let branches: Piece[][] = [[]];
  for (const [token] of source.matchAll(TOKEN)) {
    const pieces = branches.at(-1) ?? [];
    if (token.startsWith("(")) {
      if (token.endsWith(")")) continue;
      outer.push(branches);
      branches = [[]];
    } else if (token === ")") {
      const group = alternate(branches.map(concatenate));
      branches = outer.pop() ?? [[]];
      branches.at(-1)?.push(group);
    } else if (token === "|") branches.push([]);
    else if (/^([*+?]|\{\d)/.test(token)) pieces.push(repeat(pieces.pop() ?? ANYTHING, token));
    else pieces.push(atom(token));
  }
  return alternate(branches.map(concatenate));
}

/** Validates a pattern, and gives its plan and the names of its groups. */
export function describePattern(source: string): { spec: PatternSpec; groups: string[] } | { problem: string } {
  if (source.length > MAX_SOURCE_LENGTH) return { problem: `it is longer than ${MAX_SOURCE_LENGTH} characters` };
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(source);
  } catch (error) {
    return { problem: (error as Error).message.replace(/^error parsing regexp: /, "") };
  }
  if (compiled.programSize() > MAX_PROGRAM_SIZE) return { problem: "its repetitions make it too large" };
  const anyCase = source.startsWith("(?i)");
  const hasOtherFlags = /\(\?[a-zA-Z-]+[:)]/.test(anyCase ? source.slice(4) : source);
  const { exact, required } = analyze(source);
  const isPlain = exact !== null && !hasOtherFlags && shortest(exact) > 0;
  const literals = [...new Set(isPlain ? exact : required)];
  const spec: PatternSpec = {
    source,
    literals: shortest(literals) > 0 ? literals : [],
    plain: isPlain ? (anyCase ? "any-case" : "exact-case") : null,
  };
  return { spec, groups: Object.keys(compiled.namedGroups()) };
}
