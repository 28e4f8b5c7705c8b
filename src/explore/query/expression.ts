// `query '<expr>'`: a value of the rule language as JSON and as a table.
import type { Json } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";
import type { Facts } from "../../collect/facts.ts";
import { createEvaluator } from "../../engine/diagnose.ts";
import { cut, format } from "../../engine/evaluate/format.ts";
import { newFrame, OverBudget, type Session } from "../../engine/evaluate/session.ts";
import { toJson } from "../../engine/evaluate/to-json.ts";
import { isUndecided, List, NO_GAPS, Place, Row, Unknown, type Value } from "../../engine/evaluate/values.ts";
import type { Code, Program } from "../../lang/program.ts";
import type { Answer } from "./answer.ts";

const MAX_CELL = 160;

function cellsOf(session: Session, item: Value): Map<string, Value> | null {
  if (item instanceof Row) return new Map(item.fields.map((field) => [field, item.get(field, () => {})]));
  if (!(item instanceof Place)) return null;
  const { owner, parent } = item;
  if (owner && !parent)
    return new Map(Object.entries({ kind: owner.kind, namespace: owner.namespace, name: owner.name }));
  const fields = Object.entries(toJson(session, item) ?? {});
  return new Map(
    fields.map(([key, data]) => [key, typeof data === "object" && data !== null ? JSON.stringify(data) : data]),
  );
}

function toTable(session: Session, rows: Map<string, Value>[]): string {
  const cell = (value: Value | undefined): string => {
    if (value === null || value === undefined || (value instanceof List && value.items.length === 0)) return "";
    return cut(format(session, value).replace(/\s+/g, " "), MAX_CELL);
  };
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  const columns = names.map((name) => [name.toUpperCase(), ...rows.map((row) => cell(row.get(name)))]);
  const widthOf = (column: string[]): number => column.reduce((width, text) => Math.max(width, text.length), 0);
  // Empty columns go, and the widest come last, where they do least harm.
  const shown = columns
    .filter((column) => widthOf(column.slice(1)) > 0)
    .map((column) => ({ column, width: widthOf(column) }));
  shown.sort((left, right) => Number(left.width > 70) - Number(right.width > 70));
  const line = (index: number): string =>
    shown
      .map(({ column, width }) => (column[index] ?? "").padEnd(width))
      .join("  ")
      .trimEnd();
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index)).join("\n");
}

function toText(session: Session, value: Value, data: Json): string {
  const plain = (json: Json, indent?: number): string =>
    typeof json === "string" ? json : JSON.stringify(json, null, indent);
  if (value instanceof Unknown) return "unknown";
  if (!(value instanceof List && Array.isArray(data))) return plain(data, 2);
  const rows = value.items.map((item) => cellsOf(session, item));
  if (rows.length > 0 && rows.every((row) => row !== null)) return toTable(session, rows);
  return data.map((item) => plain(item)).join("\n");
}

export function evaluateExpression(program: Program, code: Code, facts: Facts): Answer {
  const evaluator = createEvaluator(program, facts);
  try {
    const value = evaluator.compile(code.body, "<expression>")(newFrame(code.slots));
    const data = toJson(evaluator.session, value);
    evaluator.session.restart();
    return {
      data,
      text: toText(evaluator.session, value, data),
      gaps: value instanceof List || isUndecided(value) ? value.gaps : NO_GAPS,
    };
  } catch (error) {
    throw error instanceof OverBudget ? new UserError(`the expression was stopped: ${error.message}`) : error;
  }
}
