import { Ajv } from "ajv";
import { expect } from "vitest";
import schema from "../../schema/result.schema.json";
import { gate } from "../../src/gate/gate.ts";

const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
export const errorsIn = (document) => (validate(JSON.parse(JSON.stringify(document))) ? [] : validate.errors);

/** It fits the schema, before and after a gate. */
export function expectValid(result) {
  expect(errorsIn(result)).toEqual([]);
  const waivers = [{ rule: "*", reason: "a test" }];
  expect(errorsIn(gate(result, { failOn: "info", baseline: result, waivers, asOf: "2025-01-01" }))).toEqual([]);
}
