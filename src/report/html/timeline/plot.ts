// What the timeline draws, before it has a scale. The page carries it, so that its script can draw another period.
import type { Happening } from "../../../result/overview.ts";

/** In milliseconds since the epoch. */
export interface Period {
  from: number;
  to: number;
}

export interface Mark extends Period {
  /** `warning` is a finding of that severity. */
  look: Happening | "warning";
  /** What is written beside it, if there is room. */
  words: string;
  /** What it is, in full. */
  about: string;
  /** The id that it leads to. */
  target: string;
  count: number;
  ongoing?: true;
  /** It may have begun earlier. */
  openStart?: true;
}

/** The marks of one row, oldest first. A row that several objects share has no room for words. */
export interface Track {
  style: "captioned" | "shared" | "histogram";
  marks: Mark[];
}

export interface Plot {
  extent: Period;
  /** The period that gets most of the width at first. */
  focus: Period;
  /** When the first finding began. */
  onset: number | null;
  tracks: Track[];
}

/** An SVG element. The report writes it as markup, and the script builds it in the page. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  content: string | Shape[];
}

export function shape(tag: string, attributes: Shape["attributes"], content: Shape["content"] = []): Shape {
  return { tag, attributes, content };
}

export function percent(place: number): string {
  return `${Math.round(place * 100) / 100}%`;
}
