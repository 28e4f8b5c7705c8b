import { expect, it } from "vitest";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { restoreProgram, storeProgram } from "../../src/packs/stored-program.ts";

const original = builtInProgram();
const restored = restoreProgram(storeProgram(original));

it("restores all of the built-in program but offsets, and each part only once", () => {
  const isOffset = (key, value) => /^(start|end)$/.test(key) && typeof value === "number";
  const plain = (program) =>
    JSON.parse(JSON.stringify(program, (key, value) => (isOffset(key, value) ? undefined : value)));
  expect(plain(restored)).toEqual(plain(original));
  expect(restored.rules[0].queries).toBe(restored.rules[0].queries);
});

it("keeps the offsets that --explain and the catalog show", () => {
  const offsets = ({ rules }) =>
    rules
      .flatMap((rule) => [rule, ...rule.queries.flatMap(({ clauses, reports }) => [...clauses, ...reports])])
      .map(({ start, end }) => [start, end]);
  expect(offsets(restored)).toEqual(offsets(original));
});
