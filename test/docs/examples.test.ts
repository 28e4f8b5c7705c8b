import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { BUILTINS, METHODS } from "../../src/lang/builtins.ts";
import { compile, compileExpression } from "../../src/lang/compile.ts";
import { SHAPES } from "../../src/lang/shapes.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { TestRun } from "../../src/rule-tests/run-tests.ts";
import { blocksOf, pages, read } from "./pages.ts";

const blocks = (page, language) => blocksOf(page).flatMap((block) => (block.language === language ? block.text : []));
const compiled = (text) =>
  compile([{ builtIn: false, files: [{ path: "example.rule", text, shared: false }] }], builtInProgram());

describe("the examples in docs", () => {
  it.each(pages.flatMap((page) => blocks(page, "rule").map((text, index) => [page, index + 1, text])))(
    "compile: %s, rule block %i",
    (_, __, text) => {
      expect(() => compiled(text)).not.toThrow();
    },
  );

  it.each(
    pages.flatMap((page) => [...read(page).matchAll(/must-analyze query \S+ '(.+)'$/gm)].map((match) => match[1])),
  )("compile: %s", (text) => {
    expect(() => compileExpression(text, builtInProgram())).not.toThrow();
  });

  it.each([
    ["docs/writing-rules.md", "docs/writing-rules.md"],
    ["docs/language.md", "docs/testing-rules.md"],
    ["docs/causal-model.md", "docs/causal-model.md"],
  ])("pass their tests: the rule of %s", async (rulePage, testPage) => {
    const folder = mkdtempSync(join(tmpdir(), "tutorial-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "example.test.yaml"), blocks(testPage, "yaml")[0]);
    const { cases } = await new TestRun(compiled(blocks(rulePage, "rule")[0]), (file) => join(folder, file)).testFile(
      "example.rule",
    );
    expect(cases.map(({ outcome, problems }) => [outcome, problems])).toEqual([
      ["found", []],
      ["clear", []],
      ["unknown", []],
    ]);
  });
});

it("the language reference names every function, method, field and built-in definition", () => {
  const reference = read("docs/language.md");
  const fields = Object.values(SHAPES).flatMap((shape) => Object.keys(shape.fields));
  const names = [...Object.keys(BUILTINS), ...METHODS, ...fields, ...Object.keys(builtInProgram().shared)];
  expect(names.filter((name) => !new RegExp(`[\`.]${name}[\`(]`).test(reference))).toEqual([]);
});
