import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import schema from "../../schema/result.schema.json";
import { resultSchema } from "../../scripts/schema.ts";
import { analyze } from "../../src/api/analyze.ts";
import { gate } from "../../src/gate/gate.ts";
import { cluster } from "../cli/workspace.ts";
import { corpus, hasCorpus } from "../corpus.ts";
import { finding, result } from "./results.ts";

const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const errorsIn = (document) => (validate(JSON.parse(JSON.stringify(document))) ? [] : validate.errors);

async function expectValid(input) {
  const analysed = await analyze(input);
  expect(errorsIn(analysed)).toEqual([]);
  const waivers = [{ rule: "*", reason: "a test" }];
  expect(errorsIn(gate(analysed, { failOn: "info", baseline: analysed, waivers, asOf: "2025-01-01" }))).toEqual([]);
}

test("the schema is current; if not, `npm run schema`", () => {
  expect(schema).toEqual(resultSchema());
});

test("it refuses a wrong value and allows a new field", () => {
  expect(errorsIn(result([finding("disk", { severity: "fatal" })]))).toHaveLength(1);
  expect(errorsIn(result([finding("disk", { later: true })]))).toEqual([]);
  expect(JSON.stringify(schema)).not.toContain('"additionalProperties":false');
});

test("it accepts the result of a loose file", () =>
  expectValid({ name: "cluster.json", content: Buffer.from(cluster({ down: 1 })) }));

const fixtures = fileURLToPath(new URL("../../fixtures", import.meta.url));
const gathers = readdirSync(fixtures).filter((name) => !["README.md", "scenarios"].includes(name));
for (const name of gathers) test(`it accepts the result of fixtures/${name}`, () => expectValid(join(fixtures, name)));

describe.skipIf(!hasCorpus)("on real data", () => {
  test.each(["azure-4.8.tar.gz", "inspect.zip", "support-bundle.tar.gz", "oc-get/master-not-ready"])(
    "it accepts the result of %s",
    (name) => expectValid(join(corpus, name)),
  );
});
