import { escapeTerminal } from "../escape.ts";

const GAP = 3;
const NARROWEST = 6;

/** Rows as `oc` aligns them. A cell is kept to one line, and the last one is not padded. */
export function alignColumns(rows: string[][], indent = ""): string {
  const safe = rows.map((row) => row.map(escapeTerminal));
  const widths: number[] = [];
  for (const row of safe) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? NARROWEST, cell.length + GAP);
  }
  const line = (row: string[]): string =>
    row.map((cell, index) => (index < row.length - 1 ? cell.padEnd(widths[index] ?? 0) : cell)).join("");
  return safe.map((row) => `${indent}${line(row)}`.trimEnd().concat("\n")).join("");
}
