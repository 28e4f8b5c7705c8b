// Writes the JSON Schemas: the result's from its types, and those of the files that users write: `npm run schema`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";
import { RULE_TESTS_SCHEMA } from "./schemas/rule-tests.ts";
import { CONFIG_SCHEMA, WAIVERS_SCHEMA } from "./schemas/settings.ts";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function resultSchema(): object {
  const schema = createGenerator({
    path: fromRoot("src/result/result.ts"),
    tsconfig: fromRoot("tsconfig.json"),
    additionalProperties: true,
    skipTypeCheck: true,
    topRef: false,
  }).createSchema("Result");
  // Later releases add fields, and their results must stay valid. The option above misses mapped types.
  const open = (key: string, value: unknown): unknown =>
    key === "additionalProperties" && value === false ? undefined : value;
  return JSON.parse(JSON.stringify({ $schema: schema.$schema, title: "must-analyze result", ...schema }, open));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const schemas = {
    result: resultSchema(),
    "rule-tests": RULE_TESTS_SCHEMA,
    waivers: WAIVERS_SCHEMA,
    config: CONFIG_SCHEMA,
  };
  for (const [name, schema] of Object.entries(schemas))
    writeFileSync(fromRoot(`schema/${name}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
}
