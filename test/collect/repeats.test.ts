import fc from "fast-check";
import { expect, it } from "vitest";
import { patternHash } from "../../src/collect/logs/patterns/pattern.ts";
import { patternIdAt } from "../../src/collect/logs/patterns/repeats.ts";

function idOf(line, offset = 0) {
  const bytes = Buffer.from(`${"#".repeat(offset)}${line}\n`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return patternIdAt(bytes, view, offset, bytes.length - 1);
}

it("a repeat with other numbers has the same id, and one with another term has not", () => {
  expect(idOf("link eth0 is down after 12s")).toBe(idOf("link eth0 is down after 47s"));
  expect(idOf("link eth0 is down after 12s")).not.toBe(idOf("link eth1 is down after 12s"));
});

it("a remembered id is the one that masking the line gives", () => {
  const part = fc.constantFrom(
    "E#### ##:##:##.###### ",
    "eth#",
    "x###",
    "#",
    "##.#",
    "a#b#",
    "-",
    " ",
    ":",
    "/",
    "?",
    "é",
  );
  const lines = fc.tuple(fc.array(part, { maxLength: 40 }), fc.array(fc.nat(9), { minLength: 1 }), fc.nat(7));
  const sameAsMasked = ([parts, digits, offset]) => {
    for (let turn = 0; turn < 4; turn++) {
      const line = parts.join("").replace(/#/g, (_, at) => digits[(at * turn) % digits.length]);
      expect(idOf(line, offset + turn)).toBe(patternHash(Buffer.from(line), 0, Buffer.byteLength(line)));
    }
  };
  fc.assert(fc.property(lines, sameAsMasked), { seed: 1, numRuns: 500 });
});
