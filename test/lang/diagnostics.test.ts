import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/base/text-file.ts";
import { compile } from "../../src/lang/compile.ts";
import { RuleError } from "../../src/lang/diagnostics.ts";
import { starterRule } from "../../src/rule-tests/starter.ts";
import { programOf, rule } from "../engine/scenario.ts";

function errorOf(text) {
  try {
    programOf(text);
    return null;
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}
const mistakes = (text) => errorOf(text)?.diagnostics ?? [];
const reporting = (clauses) => rule(`${clauses} report info "s": "m"`);

describe("a mistake in a rule", () => {
  it("is shown with its place, its line, a caret and a suggestion", () => {
    expect(errorOf("def a = 1\ndef b =\tcuont([a])\n").message).toBe(
      [
        "the rules do not compile: 1 mistake",
        "",
        "error[unknown-name]: there is no function `cuont`",
        " --> a.rule:2:9",
        "  |",
        "2 | def b =    cuont([a])",
        "  |            ^^^^^ did you mean `count`?",
      ].join("\n"),
    );
  });

  it.each([
    ["def a = Nodes", "unknown-kind", "did you mean `Node`?"],
    ["def a = CephCluster", "unknown-kind", 'kind("group/CephCluster")'],
    ['def a = kind("cephcluster")', "unknown-kind", "group/Kind"],
    ["def a = count(Node, Pod)", "arguments", "takes 1 argument, but got 2"],
    ["def f(x) = x\ndef a = f", "arguments", "takes 1 argument, but got 0"],
    ['def a = age(now) > "15m"', "type", "without quotes"],
    ["def a = age(now) > 15", "type", "needs a unit"],
    ['def a = "x" matches "y"', "type", "backticks"],
    ["def a = Node.fitler(n, true)", "unknown-method", "`filter`"],
    ["def a = events.map(e, e.mesage)", "unknown-field", "`message`"],
    ['log l in "a/b/c" matches `took (?<took>\\S+)`\ndef a = l.tok', "unknown-field", "`took`"],
    ['def a = capture("x", `(?<one>x)`).two', "unknown-field", "it has one"],
    ['log l in "a/b/c" matches `\\d+ (ok|failed)`', "slow-pattern", "4 or more"],
    ['log l in "a/b" contains "words"', "glob", "namespace/pod/container"],
    ['def g = ["a/b/c", "a/b"]\nlog l in g contains "words"', "glob", "namespace/pod/container"],
    ['def g = []\nlog l in g contains "words"', "glob", "namespace/pod/container"],
    ['log l in Node contains "words"', "glob", "namespace/pod/container"],
    ['log l in "a/b/c" contains Node', "type", "list of strings"],
    ['log l in "a/b/c" matches `at line (?<line>\\d+)`', "capture", "another name"],
    ["def a = `(unclosed`", "pattern", "missing closing )"],
    ["def a = `(?=ahead)`", "pattern", "not valid RE2"],
    ['def a = path(null, ".a[")', "path", "malformed"],
    ['def a = cluster.version > "four"', "version", "4.12"],
    ["def a = 1\ndef a = 2", "duplicate", "already declared"],
    ["def a = b\ndef b = a", "cycle", "a → b → a"],
    ["def a = 1 && 2", "syntax", "write `and`"],
    ["def a = 5 minutes", "syntax", "`5m`"],
    ["def a = 5min", "syntax", "`5m`"],
    ['def a = cluster.name.startsWith("a")', "syntax", "no method `startsWith`"],
    [rule('for n in Node report warn n: "m"'), "syntax", "`warn` is no severity"],
    ["def a = 'x'", "syntax", "double quotes"],
    ['def a = "never closed\n', "syntax", "found the end"],
    ["language 2\nsomething new", "language", "update must-analyze"],
    [reporting("for n in Node where n.a = 1"), "syntax", "write `==`"],
    [reporting("for n in Node wher true"), "syntax", "did you mean `where`?"],
    [reporting("where Node"), "type", ".exists"],
    [reporting("for n in 3"), "type", "expected a list"],
    [reporting("") + reporting(""), "duplicate", 'already a rule "r"'],
    [rule('report info "s": "m" report info "s": "n"'), "unreachable", "no `where`"],
    [rule('report "s": "m"'), "missing-field", "severity"],
    [rule('titel: "x" report info "s": "m"'), "unknown-field", "`title`"],
    [rule('report info "s": "m" causes "othr"') + rule('report info "s": "m"', "other"), "unknown-rule", "`other`"],
    [rule('report info "s": "m" causes "r"'), "cycle", "cannot cause itself"],
    [rule('report info "s": "m"', "Not An Id"), "rule-id", "lower-case"],
  ])("%s", (text, code, words) => {
    const [only, ...others] = mistakes(text);
    expect([only?.code, others]).toEqual([code, []]);
    expect(`${only.message} ${only.hint}`).toContain(words);
  });

  it("does not hide the others, or get blamed on the users of what it broke", () => {
    const text = "def a = (1\ndef b = a + nope\ndef c = ]\ndef d = Pdo\n";
    expect(mistakes(text).map(({ line, code }) => `${line} ${code}`)).toEqual([
      "1 syntax",
      "2 unknown-name",
      "3 syntax",
      "4 unknown-kind",
    ]);
  });

  const many = 20_000;
  it.each([
    ["brackets", `def a = ${"(".repeat(many)}1${")".repeat(many)}`],
    ["not", `def a = ${"not ".repeat(many)}true`],
    ["a sum", `def a = 1${" + 1".repeat(many)}`],
    ["fields", `def a = null${".b".repeat(many)}`],
    ["placeholders", `def a = ${'"{'.repeat(many)}1${'}"'.repeat(many)}`],
    ["definitions", `${Array.from({ length: 3000 }, (_, n) => `def a${n} = a${n + 1}`).join("\n")}\ndef a3000 = 1`],
    [
      "definitions, last first",
      `def a0 = 1\n${Array.from({ length: 3000 }, (_, n) => `def a${n + 1} = a${n}`).join("\n")}`,
    ],
  ])("includes absurd nesting of %s", (_, text) => {
    expect(mistakes(text)[0].code).toBe("too-deep");
  });
});

describe("any text", () => {
  const sample = starterRule("r").replace(/causes.*/, "");
  const pieces = [
    ...new Set(sample.split(/(\W)/)),
    "sequence",
    "start",
    "no",
    "then",
    "if",
    "else",
    "??",
    "[",
    "]",
    "\\",
    "constructor",
    "__proto__",
  ];

  it("compiles or gives diagnostics, and never throws anything else", () => {
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((tokens) => tokens.join(" "));
    const edited = fc
      .tuple(fc.nat(sample.length), fc.nat(12), fc.constantFrom(...pieces))
      .map(([at, length, piece]) => sample.slice(0, at) + piece + sample.slice(at + length));
    const isPlaced = (text) =>
      mistakes(text).every(({ line, column }) => line >= 1 && line <= text.split("\n").length && column >= 1);
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      soup,
      soup.map((text) => `def a = ${text}`),
      edited,
    );
    fc.assert(fc.property(texts, isPlaced), { seed: 3, numRuns: 3000 });
  });

  it("means the same with CRLF, a BOM, tabs or UTF-16", () => {
    const meaning = (bytes) =>
      JSON.stringify(programOf(decodeText(bytes)).rules, (key, value) => (/^(start|end)$/.test(key) ? 0 : value));
    const saved = `\ufeff${sample.replaceAll("\n  ", "\n\t").replaceAll("\n", "\r\n")}`;
    expect(meaning(Buffer.from(saved))).toBe(meaning(Buffer.from(sample)));
    expect(meaning(Buffer.from(saved, "utf16le"))).toBe(meaning(Buffer.from(sample)));
  });
});

describe("a user's pack", () => {
  const base = programOf(`def limit = 1\n${rule('report info "s": "{limit}"', "disk")}`);
  const add = (text) => compile([{ builtIn: false, files: [{ path: "team.rule", text, shared: false }] }], base);

  it("cannot collide with a built-in id, and links to its own rule first", () => {
    const { rules } = add(rule('report info "s": "m"', "disk") + rule('report info "s": "m" causes "disk"', "other"));
    expect(rules.map(({ id }) => id)).toEqual(["disk", "local/disk", "local/other"]);
    expect(rules[2].links[0].rules).toEqual(["local/disk"]);
  });

  it("shadows built-in definitions and functions for itself alone", () => {
    const { rules } = add(`def limit = 2\ndef count = 3\n${rule('report info "s": "{limit}{count}"', "team/x")}`);
    expect(rules.map(({ uses }) => uses.defs)).toEqual([["a.rule#limit"], ["team.rule#limit", "team.rule#count"]]);
  });
});
