// Writes the result's JSON Schema from its types: `npm run schema`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";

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
  writeFileSync(fromRoot("schema/result.schema.json"), `${JSON.stringify(resultSchema(), null, 2)}\n`);
}
