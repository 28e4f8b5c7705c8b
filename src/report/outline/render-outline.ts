// An outline as text, Markdown or one HTML page.
import type { Fact, Outline, Section } from "../../result/outline.ts";
import { escapeMarkdown, escapeTerminal, safeUrl } from "../escape.ts";
import type { RenderOptions } from "../render.ts";
import style from "./page.css?embed";
import page from "./page.hbs";
import { standalonePage } from "./page.ts";
import { outlineAsText } from "./text.ts";

const MOST_ROWS = { text: 50, markdown: 50, html: 1000 };
export type OutlineFormat = keyof typeof MOST_ROWS;

export function renderOutline(whole: Outline, format: OutlineFormat, options: RenderOptions = {}): string {
  const outline = bounded(whole, MOST_ROWS[format]);
  if (format === "html") return asHtml(outline);
  return format === "markdown" ? asMarkdown(outline) : outlineAsText(outline, options);
}

/** At most `most` rows a section, and no section that has nothing to say. */
function bounded(outline: Outline, most: number): Outline {
  const sections = outline.sections
    .filter(
      ({ text, facts, rows, note, missing }) => text || facts?.length || rows.length > 0 || note || missing?.length,
    )
    .map((section) => {
      const more = section.rows.length - most;
      if (more <= 0) return section;
      const note = `And ${more} more; the JSON format has them all. ${section.note ?? ""}`.trim();
      return { ...section, rows: section.rows.slice(0, most), note };
    });
  return { ...outline, sections };
}

const isNumeric = (rows: Section["rows"], column: number): boolean =>
  rows.some((row) => typeof row[column] === "number");

const urlOf = ({ value, link }: Fact): string | null => (link ? safeUrl(value) : null);

function asMarkdown({ title, lead, sections }: Outline): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => escapeMarkdown(String(cell))).join(" | ")} |`;
  const table = ({ columns, rows }: Section): string[] =>
    rows[0]
      ? [
          line(columns),
          `|${columns.map((_, column) => (isNumeric(rows, column) ? " ---: |" : " --- |")).join("")}`,
          ...rows.map(line),
        ]
      : [];
  const item = (fact: Fact): string =>
    `- **${escapeMarkdown(fact.label)}:** ${urlOf(fact) ? `<${urlOf(fact)}>` : escapeMarkdown(fact.value)}`;
  const paragraph = (text: string | undefined): string[] => (text ? [escapeMarkdown(text)] : []);
  const blocks = sections.flatMap((section) => [
    [`${section.nested ? "###" : "##"} ${escapeMarkdown(section.heading)}`],
    paragraph(section.text),
    (section.facts ?? []).map(item),
    table(section),
    ...[section.note, ...(section.missing ?? [])].map(paragraph),
  ]);
  const all = [[`# ${escapeMarkdown(title)}`], ...lead.map(paragraph), ...blocks].filter((lines) => lines.length > 0);
  return `${all.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function asHtml({ title, lead, sections }: Outline): string {
  const cells = (row: (string | number)[], rows: Section["rows"]): { text: string; numeric: boolean }[] =>
    row.map((value, column) => ({ text: escapeTerminal(String(value)), numeric: isNumeric(rows, column) }));
  return standalonePage(page, {
    title: escapeTerminal(title),
    style,
    lead: lead.map(escapeTerminal),
    sections: sections.map(({ heading, nested, text = "", facts = [], columns, rows, note = "", missing = [] }) => ({
      heading: escapeTerminal(heading),
      nested,
      text: escapeTerminal(text),
      facts: facts.map((fact) => ({
        label: escapeTerminal(fact.label),
        value: escapeTerminal(fact.value),
        url: urlOf(fact),
      })),
      columns: cells(columns, rows),
      rows: rows.map((row) => cells(row, rows)),
      note: escapeTerminal(note),
      missing: missing.map(escapeTerminal),
    })),
  });
}
