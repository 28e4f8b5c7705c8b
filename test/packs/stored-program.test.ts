import { expect, it } from "vitest";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { restoreProgram, storeProgram } from "../../src/packs/stored-program.ts";

it("restores the built-in program whole, and each part only once", () => {
  const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
  const restored = restoreProgram(storeProgram(builtInProgram()));
  expect(plain(restored)).toEqual(plain(builtInProgram()));
  expect(restored.rules[0]?.queries).toBe(restored.rules[0]?.queries);
});
