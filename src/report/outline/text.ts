// An outline for a terminal.
import colors from "picocolors";
import type { Outline, Section } from "../../result/outline.ts";
import { escapeTerminal } from "../escape.ts";
import type { RenderOptions } from "../render.ts";

export function outlineAsText(
  { title, lead, sections }: Outline,
  { color = false, width = 100 }: RenderOptions,
): string {
  const { bold, dim, yellow } = colors.createColors(color);
  const paragraph = (margin: string, text: string): string[] =>
    wrapped(escapeTerminal(text), width - margin.length).map((line) => margin + line);
  const block = (section: Section): string[] => {
    const { heading, nested, text, facts = [], columns, rows, note, missing = [] } = section;
    const margin = nested ? "    " : "  ";
    const [head = [], ...body] = rows.length > 0 ? alignedRows([columns, ...rows], margin, width) : [];
    const pairs = facts.map(({ label, value }) => [`${label}:`, value]);
    return [
      ...paragraph(margin.slice(2), heading).map(bold),
      ...(text ? paragraph(margin, text) : []),
      ...alignedRows(pairs, margin, width).flat(),
      ...(facts.length > 0 && rows.length > 0 ? [""] : []),
      ...head.map(dim),
      ...body.flat(),
      ...(note ? paragraph(margin, note) : []),
      ...missing.flatMap((sentence) => paragraph(margin, sentence)).map(yellow),
    ];
  };
  const top = [bold(escapeTerminal(title)), ...lead.flatMap((sentence) => paragraph("", sentence))];
  return `${[top, ...sections.map(block)].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function wrapped(text: string, room: number): string[] {
  return text.match(new RegExp(String.raw`\S.{0,${Math.max(20, room - 1)}}(?=\s|$)|\S+`, "g")) ?? [""];
}

/** The lines of each row. The last column is the wordy one: it wraps under itself, or, where there is no room, below its row. */
function alignedRows(rows: Section["rows"], margin: string, width: number): string[][] {
  const table = rows.map((row) => row.map((cell) => escapeTerminal(String(cell))));
  const widths = (table[0] ?? []).map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  return table.map((row) => {
    const cells = row.slice(0, -1).map((cell, column) => `${cell.padEnd(widths[column] ?? 0)}  `);
    const start = margin + cells.join("");
    const last = widths.at(-1) ?? 0;
    // A short last column stays in its row, even past the edge: a line of its own would be harder to follow.
    const isRoomy = last <= 20 || width - start.length >= Math.min(30, last);
    const indent = isRoomy ? start.length : margin.length + 4;
    const lines = wrapped(row.at(-1) ?? "", width - indent).map(
      (line, index) => (index === 0 && isRoomy ? start : " ".repeat(indent)) + line,
    );
    return (isRoomy ? lines : [start, ...lines]).map((line) => line.trimEnd()).filter((line) => line !== "");
  });
}
