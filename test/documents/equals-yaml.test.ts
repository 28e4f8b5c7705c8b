import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { readBlock } from "../../src/collect/documents/block-reader.ts";
import { OPTIONS, same } from "./yaml-library.ts";

const readFast = (bytes) => readBlock(bytes, { start: 0, end: bytes.length }, false);

/** Returns whether the reader took the text. */
function check(text) {
  const bytes = Buffer.from(text);
  const ours = readFast(bytes);
  if (ours === undefined) return false;
  const theirs = parse(bytes.toString(), OPTIONS);
  if (!same(ours, theirs)) expect(ours).toEqual(theirs);
  return true;
}

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));

describe("the block reader equals the library", () => {
  it("on written documents", () => {
    const text = textOf([..."   \n\n'\"\\:#-?|é😀\t01.e", "word", "longer words", "null", "True", "0x1F"], 14);
    const key = fc.oneof({ weight: 9, arbitrary: fc.constantFrom("a", "b/c", "1", "f:x") }, text);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(text, text, text, fc.integer(), fc.boolean(), fc.constant(null)),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(key, tie("value"), { maxKeys: 3 }),
      ),
    }));
    const style = fc.record({
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      singleQuote: fc.boolean(),
      lineWidth: fc.constantFrom(0, 20),
    });
    let taken = 0;
    fc.assert(
      fc.property(value, style, (data, options) => {
        if (check(stringify({ data }, { ...options, minContentWidth: 5, blockQuote: "literal" }))) taken++;
      }),
      { seed: 1, numRuns: 5000 },
    );
    expect(taken).toBeGreaterThan(3500);
  });

  it("on any run of YAML's own pieces, valid or not", () => {
    const lead = fc.constantFrom("", "", "", " ", "  ", "  ", "    ", "- ", "  - ", "- - ");
    const key = fc.constantFrom("", "", "a: ", "b: ", "c:", "'q': ", "1.0: ");
    const pieces = [
      ..."xxx '\"\\:#-?|\t\r,~",
      "|-",
      "|+",
      "|2",
      "{}",
      "[]",
      "'y'",
      '"z"',
      "1e3",
      "\\n",
      "\ufeff",
      "---",
    ];
    const lines = fc.array(fc.tuple(lead, key, textOf(pieces, 2)), { maxLength: 4 });
    let taken = 0;
    fc.assert(
      fc.property(fc.constantFrom("k:", "k: |", "k: |+", "k: x", 'k: "x', "- k: 'x"), lines, (first, rest) => {
        if (check([first, ...rest.map((parts) => parts.join(""))].join("\n"))) taken++;
      }),
      { seed: 1, numRuns: 40000 },
    );
    expect(taken).toBeGreaterThan(4000);
  });
});
