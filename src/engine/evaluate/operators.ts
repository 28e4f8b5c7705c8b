// The binary operators. Logic is three-valued, and keeps on the trail only the side that decided.
import { rememberedByText } from "../../base/remembering.ts";
import type { Arithmetic, Comparison, ExprOf } from "../../lang/ast.ts";
import { anyOf, compilePattern, type Pattern } from "../../lang/pattern.ts";
import { calculate } from "./arithmetic.ts";
import { compare, gapsOf } from "./compare.ts";
import type { Run, Session } from "./session.ts";
import { apparentOf, asList, isUndecided, List, Marked, mergeGaps, Regex, Unknown, type Value } from "./values.ts";

/** `decisive`: the answer of one side that settles the whole; false for `and`, true for `or`. */
function logic(session: Session, decisive: boolean, left: Run, right: Run): Run {
  return (frame) => {
    const mark = session.mark;
    const first = left(frame);
    if (!(first instanceof Unknown) && (first === true) === decisive) return decisive;
    const firstProof = session.take(mark);
    const second = right(frame);
    if (!(second instanceof Unknown) && (second === true) === decisive) return decisive;
    session.read(firstProof);
    if (!(first instanceof Unknown || second instanceof Unknown)) return !decisive;
    const seemsDecided = [first, second].some((side) => (apparentOf(side) === true) === decisive);
    return new Unknown(gapsOf(first, second), seemsDecided === decisive);
  };
}

const wordPatterns = new WeakMap<List, Pattern | null>();
const patternOfWord = rememberedByText((word) => compilePattern(anyOf([word])));

/** A pattern as itself; a string or a list of strings as "holds any of these, in any case". */
export function patternOf(session: Session, words: Value): Pattern | null {
  if (words instanceof Regex) return words.pattern;
  if (typeof words === "string" && words !== "") {
    session.spendOnText(words);
    return patternOfWord(words);
  }
  if (!(words instanceof List)) return null;
  if (!wordPatterns.has(words)) {
    const texts = words.items.filter((word): word is string => typeof word === "string" && word !== "");
    for (const text of texts) session.spend(50 + text.length);
    wordPatterns.set(words, texts.length > 0 ? compilePattern(anyOf(texts)) : null);
  }
  return wordPatterns.get(words) ?? null;
}

function textTest(session: Session, left: Run, right: Run): Run {
  return (frame) => {
    const mark = session.mark;
    const text = left(frame);
    const proof = session.take(mark);
    const words = right(frame);
    if (text instanceof Unknown || words instanceof Unknown) return new Unknown(gapsOf(text, words));
    if (typeof text === "string") {
      const pattern = patternOf(session, words);
      if (pattern && session.search(pattern, text)) {
        session.read(new Marked("telling", proof, pattern));
        return true;
      }
    }
    session.read(proof);
    return words instanceof List && words.doubts.length > 0 ? new Unknown(words.doubts) : false;
  };
}

const SMALLEST_HASHED = 12;
const textPositions = new WeakMap<List, Map<Value, number> | null>();

/** Where each item is, if all are strings; then a search need not go through them. */
function positionsIn(session: Session, list: List): Map<Value, number> | null {
  if (!textPositions.has(list)) {
    session.spend(list.items.length);
    const allText = list.items.every((item) => typeof item === "string" || item === null);
    textPositions.set(list, allText ? new Map(list.items.map((item, index) => [item, index])) : null);
  }
  return textPositions.get(list) ?? null;
}

function isIn(session: Session, value: Value, list: List): boolean | Unknown {
  const { items, doubts } = list;
  let gaps = isUndecided(value) ? mergeGaps(value.gaps, doubts) : doubts;
  const positions = typeof value === "string" && items.length >= SMALLEST_HASHED ? positionsIn(session, list) : null;
  let index = positions?.get(value) ?? -1;
  for (let at = 0; !positions && index < 0 && at < items.length; at++) {
    session.spend(1);
    const answer = compare(session, "==", value, items[at] ?? null);
    if (answer === true) index = at;
    else if (answer !== false) gaps = mergeGaps(gaps, answer.gaps);
  }
  if (index < 0) return gaps.length > 0 ? new Unknown(gaps) : false;
  session.read(list.proofs[index]);
  return true;
}

export function compileBinary(session: Session, { operator }: ExprOf<"binary">, left: Run, right: Run): Run {
  switch (operator) {
    case "and":
    case "or":
      return logic(session, operator === "or", left, right);
    case "??":
      return (frame) => {
        const mark = session.mark;
        const value = left(frame);
        if (value instanceof Unknown) return new Unknown(value.gaps, value.apparent ?? apparentOf(right(frame)));
        if (value !== null) return value;
        session.forget(mark);
        return right(frame);
      };
    case "matches":
    case "contains":
      return textTest(session, left, right);
    case "in":
      return (frame) => isIn(session, left(frame), asList(right(frame)));
    case "+":
    case "-":
    case "*":
    case "/":
      return (frame) => calculate(session, operator satisfies Arithmetic, left(frame), right(frame));
    default:
      return (frame) => compare(session, operator satisfies Comparison, left(frame), right(frame));
  }
}
