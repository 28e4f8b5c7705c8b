import type { ObjectTables } from "../../result/answers.ts";
import { alignColumns } from "./columns.ts";

export function tablesText({ tables }: ObjectTables, { noHeaders = false }: { noHeaders?: boolean } = {}): string {
  return tables.map(({ columns, rows }) => alignColumns(noHeaders ? rows : [columns, ...rows])).join("\n");
}
