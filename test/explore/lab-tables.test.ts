import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { open } from "../../src/api/open.ts";

const cases = parse(readFileSync(new URL("lab-tables.yaml", import.meta.url), "utf8"));

/** The lab prints its tables a moment after it gathers. */
const withoutAges = (row) => row.replace(/\b(\d+[smh])+\b/g, "AGE");

it.each(cases)("prints what oc printed: $kind $row", async ({ kind, columns, row, object }) => {
  const now = new Date(Date.parse(JSON.parse(object).metadata.creationTimestamp) + 3_600_000);
  const input = await open({ name: "object.json", content: Buffer.from(object) }, { once: true, now });
  const [table] = (await input.table({ kind, wide: true, namespace: JSON.parse(object).metadata.namespace })).tables;
  expect([table.columns.join(" | "), withoutAges(table.rows[0].join(" | "))]).toEqual([columns, withoutAges(row)]);
});
