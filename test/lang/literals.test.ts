import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, it } from "vitest";
import { describePattern } from "../../src/lang/literals.ts";
import { compilePattern } from "../../src/lang/pattern.ts";

it.each([
  ["slow fdatasync", ["slow fdatasync"], "exact-case"],
  ["(?i)disk (full|error)", ["disk full", "disk error"], "any-case"],
  ["node \\S+: (?<what>initiating drain|uncordoning)", [": initiating drain", ": uncordoning"], null],
  ["^panic: ", ["panic: "], null],
  ["colou?r", ["color", "colour"], "exact-case"],
  ["a\\.b[xyz]+longer", ["longer"], null],
  ["(abcd)*", [], null],
])("%s is found by %j", (source, literals, plain) => {
  expect(describePattern(source).spec).toEqual({ source, literals, plain });
});

it("never changes what a pattern matches", () => {
  const parts = [
    "a",
    "b",
    "ab",
    "B",
    ".",
    "\\.",
    "[ab]",
    "[^a]",
    "\\w",
    "\\x61",
    "\\Qa.\\E",
    "(",
    "(?:",
    "(?i:",
    "(?i)",
    ")",
    "|",
    "?",
    "*",
    "+",
    "{2}",
    "{0,1}",
    "^",
    "$",
    "\\b",
    "{",
  ];
  const sources = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 7 }).map((tokens) => tokens.join(""));
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."abAB. {"), maxLength: 7 }), {
    minLength: 12,
    maxLength: 12,
  });
  const agrees = (source, samples) => {
    const { spec } = describePattern(source);
    fc.pre(spec !== undefined);
    const [ours, plain] = [compilePattern(spec), RE2JS.compile(source)];
    expect(samples.map((text) => ours.test(text))).toEqual(samples.map((text) => plain.matcher(text).find()));
  };
  fc.assert(fc.property(sources, texts, agrees), { seed: 5, numRuns: 3000 });
});
