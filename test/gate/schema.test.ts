import { expect, test } from "vitest";
import schema from "../../schema/result.schema.json";
import { resultSchema } from "../../scripts/schema.ts";
import { analyze } from "../../src/api/analyze.ts";
import { cluster } from "../cli/workspace.ts";
import { finding, result } from "./results.ts";
import { errorsIn, expectValid } from "./valid-result.ts";

test("the schema is current; if not, `npm run schema`", () => {
  expect(schema).toEqual(resultSchema());
});

test("it refuses a wrong value and allows a new field", () => {
  expect(errorsIn(result([finding("disk", { severity: "fatal" })]))).toHaveLength(1);
  expect(errorsIn(result([finding("disk", { later: true })]))).toEqual([]);
  expect(JSON.stringify(schema)).not.toContain('"additionalProperties":false');
});

test("it accepts the result of a loose file", async () =>
  expectValid(await analyze({ name: "cluster.json", content: Buffer.from(cluster({ down: 1 })) })));
