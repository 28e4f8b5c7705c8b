// An answer that is headings, sentences, facts and tables. It is laid out once, in plain text, and every format then
// escapes and draws it in its own way.

export interface Outline {
  title: string;
  lead: string[];
  sections: Section[];
}

export interface Section {
  heading: string;
  /** It belongs under the last section before it that is not nested. */
  nested?: true;
  /** Said first. */
  text?: string;
  facts?: Fact[];
  /** Both are empty for a section without a table. */
  columns: string[];
  rows: (string | number)[][];
  /** Said below the table, or in its place. */
  note?: string;
  /** What was not collected, so that the section may lack something: a sentence each. */
  missing?: string[];
}

export interface Fact {
  label: string;
  value: string;
  /** The value is the address of a web page. */
  link?: true;
}
