import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { CATALOG_PAGE, catalogPage } from "../../scripts/catalog.ts";
import { answersIn } from "../../src/engine/model/knowledge.ts";
import { constantText } from "../../src/lang/ast.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { readCases } from "../../src/rule-tests/cases.ts";
import { TestRun } from "../../src/rule-tests/run-tests.ts";

const program = builtInProgram();

describe("a built-in rule", () => {
  const run = new TestRun(program, (file) => file);

  it.each(program.rules.map((rule) => [rule.id, rule]))(
    "%s is documented, and passes a hit, a near miss and missing data",
    async (id, rule) => {
      expect(basename(rule.file)).toBe(`${id}.rule`);
      expect([rule.about, rule.references[0]]).toEqual([expect.any(String), expect.stringMatching(/^https:/)]);
      const { cases, shortcomings } = await run.testFile(rule.file);
      expect([
        ...cases.flatMap(({ where, problems }) => problems.map((problem) => `${where}: ${problem}`)),
        ...shortcomings,
      ]).toEqual([]);
      // A message must not announce a quotation and then have none.
      const messages = cases.flatMap(({ findings = [] }) => findings.map(({ message }) => message));
      expect(messages.filter((message) => message.endsWith(":"))).toEqual([]);
    },
  );

  it.each(program.rules.map(({ id, file }) => [id, file.replace(/\.rule$/, ".test.yaml")]))(
    "%s checks the subject and the words of each finding that a case expects",
    (_id, file) => {
      const isChecked = ({ subject, subjects, message }) => (subject ?? subjects)?.length > 0 && message?.length > 0;
      const hits = readCases(readFileSync(file, "utf8"), file).filter(({ fields }) => fields.expect === "found");
      expect(hits.filter(({ fields }) => !fields.findings?.every(isChecked)).map(({ where }) => where)).toEqual([]);
    },
  );

  // This one needs the runs above.
  it("finds every field that the shared definitions read", () => {
    const shared = Object.keys(program.sources).filter((file) => file.startsWith("rules/lib/"));
    expect(shared.flatMap((file) => run.unreadIn(file))).toEqual([]);
  });
});

it("every definition and log is used by a rule, the model or the engine", () => {
  // The overview, upgrade-check and the search for leads read the definitions of these files directly.
  const readByCode = Object.values(program.defs).filter(({ file }) =>
    /^rules\/overview\/|\/(metrics|knowledge|leads|oddities)\.rule$/.test(file),
  );
  // A log takes its globs and words from definitions when it is compiled, so the program does not list that use.
  const logTexts = Object.values(program.sources).flatMap(
    (text) => text.match(/^(?:log|journal) .*(?:\n .*)*/gm) ?? [],
  );
  const inLogs = new Set(logTexts.flatMap((text) => text.replace(/`[^`]*`|"(?:\\.|[^"])*"/g, "").match(/\w+/g)));
  const used = new Set([
    ...[...readByCode, ...answersIn(program)].map(({ id }) => id),
    ...Object.values(program.defs).flatMap(({ id, name }) => (inLogs.has(name) ? id : [])),
    ...[...program.rules, ...program.needs, ...program.signs].flatMap(({ uses }) => [...uses.defs, ...uses.logs]),
  ]);
  for (const id of used)
    for (const other of [...(program.defs[id]?.uses.defs ?? []), ...(program.defs[id]?.uses.logs ?? [])])
      used.add(other);
  // Nothing needs to name a service that shows in errors.
  const isShown = ({ body }) => program.signs.some(({ service }) => service === constantText(body.args?.[1] ?? body));
  const defs = Object.values(program.defs).filter((def) => !isShown(def));
  expect([...defs.map(({ id }) => id), ...Object.keys(program.logs)].filter((id) => !used.has(id))).toEqual([]);
});

it("the built-in rules state at most 150 links, and leave the rest to the model", () => {
  expect(program.rules.flatMap(({ links }) => links).length).toBeLessThanOrEqual(150);
});

it("the catalog page is current (npm run generate)", () => {
  expect(readFileSync(CATALOG_PAGE, "utf8") === catalogPage()).toBe(true);
});
