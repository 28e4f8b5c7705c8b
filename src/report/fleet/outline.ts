// The diff and the summary are headings, sentences and tables. Each is laid out once, as an outline of plain text,
// which every format then escapes and draws in its own way.

export interface Outline {
  title: string;
  lead: string[];
  sections: Section[];
}

export interface Section {
  heading: string;
  columns: string[];
  rows: (string | number)[][];
  /** Said below the table, or in its place. */
  note?: string;
}

/** At most `most` rows a section, and no section that has nothing to say. */
export function bounded(outline: Outline, most: number): Outline {
  const sections = outline.sections
    .filter(({ rows, note }) => rows.length > 0 || note)
    .map((section) => {
      const more = section.rows.length - most;
      if (more <= 0) return section;
      const note = `And ${more} more; the JSON format has them all. ${section.note ?? ""}`.trim();
      return { ...section, rows: section.rows.slice(0, most), note };
    });
  return { ...outline, sections };
}
