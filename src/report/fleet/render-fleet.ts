// A diff or a summary in any of its formats.
import colors from "picocolors";
import type { Diff, Summary } from "../../result/fleet.ts";
import { escapeMarkdown, escapeTerminal } from "../escape.ts";
import { renderJson } from "../json.ts";
import type { RenderOptions } from "../render.ts";
import { diffOutline } from "./diff-outline.ts";
import { bounded, type Outline, type Section } from "./outline.ts";
import style from "./page.css?embed";
import page from "./page.hbs";
import { fleetPage } from "./page.ts";
import { summaryOutline } from "./summary-outline.ts";
import { type Reports, summaryPage } from "./summary-page/summary-page.ts";

const MOST_ROWS = { text: 50, markdown: 50, html: 1000 };

export function renderFleet(
  document: Diff | Summary,
  format: keyof typeof MOST_ROWS | "json",
  options: RenderOptions & { reports?: Reports } = {},
): string {
  if (format === "json") return renderJson(document);
  if (format === "html" && document.kind === "summary") return summaryPage(document, options.reports ?? new Map());
  const outline = bounded(
    document.kind === "diff" ? diffOutline(document) : summaryOutline(document),
    MOST_ROWS[format],
  );
  if (format === "html") return asHtml(outline);
  return format === "markdown" ? asMarkdown(outline) : asText(outline, options);
}

function asText({ title, lead, sections }: Outline, { color = false, width = 100 }: RenderOptions): string {
  const { bold, dim } = colors.createColors(color);
  const blocks = sections.map((section) => {
    const [head, ...body] = section.rows.length > 0 ? alignedLines(section, width) : [];
    return [bold(section.heading), head && dim(head), ...body, section.note && `  ${section.note}`].filter(Boolean);
  });
  return joinBlocks([[bold(title), ...lead.map(escapeTerminal)], ...blocks]);
}

/** The last column is the wordy one: it wraps under itself, or, where there is no room, below its row. */
function alignedLines({ columns, rows }: Section, width: number): string[] {
  const table = [columns, ...rows].map((row) => row.map((cell) => escapeTerminal(String(cell))));
  const widths = columns.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  return table.flatMap((row) => {
    const start = `  ${row
      .slice(0, -1)
      .map((cell, column) => `${cell.padEnd(widths[column] ?? 0)}  `)
      .join("")}`;
    const isRoomy = width - start.length >= Math.min(30, widths.at(-1) ?? 0);
    const indent = isRoomy ? start.length : 6;
    const words = new RegExp(String.raw`\S.{0,${Math.max(20, width - indent - 1)}}(?=\s|$)|\S+`, "g");
    const lines = (row.at(-1)?.match(words) ?? [""]).map(
      (line, index) => (index === 0 && isRoomy ? start : " ".repeat(indent)) + line,
    );
    return (isRoomy ? lines : [start, ...lines]).map((line) => line.trimEnd());
  });
}

function asMarkdown({ title, lead, sections }: Outline): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => escapeMarkdown(String(cell))).join(" | ")} |`;
  const blocks = sections.flatMap(({ heading, columns, rows, note }) => [
    [`## ${heading}`],
    ...(rows[0]
      ? [
          [
            line(columns),
            `|${rows[0].map((cell) => (typeof cell === "number" ? " ---: |" : " --- |")).join("")}`,
            ...rows.map(line),
          ],
        ]
      : []),
    ...(note ? [[note]] : []),
  ]);
  return joinBlocks([[`# ${title}`], ...lead.map((sentence) => [escapeMarkdown(sentence)]), ...blocks]);
}

function asHtml({ title, lead, sections }: Outline): string {
  const cell = (value: string | number, sample = value): { text: string; numeric: boolean } => ({
    text: escapeTerminal(String(value)),
    numeric: typeof sample === "number",
  });
  return fleetPage(page, {
    title,
    style,
    lead: lead.map(escapeTerminal),
    sections: sections.map(({ columns, rows, ...words }) => ({
      ...words,
      columns: columns.map((name, column) => cell(name, rows[0]?.[column])),
      rows: rows.map((row) => row.map((value) => cell(value))),
    })),
  });
}

function joinBlocks(blocks: (string | undefined)[][]): string {
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
