// Fields of the wrong type and null items fail no rule, no format and not the schema.
import { Ajv } from "ajv";
import { afterAll, expect, it } from "vitest";
import { parse } from "yaml";
import schema from "../../schema/result.schema.json" with { type: "json" };
import { filesOf } from "../../scripts/fixture-gathers.ts";
import { analyze } from "../../src/api/analyze.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { FORMATS, render } from "../../src/report/render.ts";
import { removeFolders, seeded } from "../archive/packing.ts";
import { fixtures } from "./demo.ts";

afterAll(removeFolders);

const ODD = [
  null,
  0,
  -1,
  1e300,
  true,
  "",
  "text",
  "9999-99-99T00:00:00Z",
  "0001-01-01T00:00:00Z",
  [],
  [null],
  [[]],
  {},
];
ODD.push({ toString: 1, length: 5 });
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(schema);

function spoil(value, random, rarity) {
  if (random(rarity) === 0) return ODD[random(ODD.length)];
  if (Array.isArray(value)) return value.map((item) => spoil(item, random, rarity));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, spoil(field, random, rarity)]));
}

it.each(fixtures.map((fixture, seed) => ({ ...fixture, seed })))("$name with spoilt fields", async (fixture) => {
  const random = seeded(fixture.seed);
  for (const rarity of [8, 30]) {
    const files = [...filesOf(fixture)].map(([path, text]) => {
      if (!/\.(yaml|json)$/.test(path)) return [path, text];
      return [path, JSON.stringify(spoil(parse(text), random, rarity))];
    });
    const result = await analyze(
      { name: "gather.tar", content: await packTar(new Map(files)) },
      { anonymize: rarity === 8 },
    );
    expect(result.rules.filter(({ outcome }) => outcome === "error")).toEqual([]);
    expect(fitsSchema(JSON.parse(JSON.stringify(result))), JSON.stringify(fitsSchema.errors)).toBe(true);
    for (const format of FORMATS)
      expect(await render(result, format)).not.toMatch(/\bNaN\b|\[object Object\]|undefined/);
  }
});
