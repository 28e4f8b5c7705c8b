import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { CATALOG_PAGE, catalogPage } from "../../scripts/catalog.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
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
    },
  );

  // This one needs the runs above.
  it("finds every field that the shared definitions read", () => {
    const shared = Object.keys(program.sources).filter((file) => file.startsWith("rules/lib/"));
    expect(shared.flatMap((file) => run.unreadIn(file))).toEqual([]);
  });
});

it("every definition and log is used by some rule", () => {
  // The overview and upgrade-check read the definitions of these files directly.
  const readByCode = Object.values(program.defs).filter(({ file }) =>
    /^rules\/overview\/|\/(metrics|knowledge)\.rule$/.test(file),
  );
  const used = new Set([
    ...readByCode.map(({ id }) => id),
    ...program.rules.flatMap(({ uses }) => [...uses.defs, ...uses.logs]),
  ]);
  for (const id of used)
    for (const other of [...(program.defs[id]?.uses.defs ?? []), ...(program.defs[id]?.uses.logs ?? [])])
      used.add(other);
  const inLogs = (name) =>
    Object.values(program.sources).some((text) => new RegExp(`(contains|matches|and|\\+)\\s+${name}\\b`).test(text));
  const unused = [
    ...Object.values(program.defs)
      .filter(({ name }) => !inLogs(name))
      .map(({ id }) => id),
    ...Object.keys(program.logs),
  ];
  expect(unused.filter((id) => !used.has(id))).toEqual([]);
});

it("the catalog page is current (npm run generate)", () => {
  expect(readFileSync(CATALOG_PAGE, "utf8")).toBe(catalogPage());
});
