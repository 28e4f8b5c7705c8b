// What every topic shares: a section before it is bounded and redacted.
import type { Gap } from "../../collect/facts.ts";
import type { Section } from "../../result/outline.ts";

export type Cell = Section["rows"][0][0];

export interface Draft extends Partial<Omit<Section, "missing" | "nested">> {
  id: string;
  heading: string;
  gaps?: readonly Gap[];
}

export const NOT_KNOWN = "-";

export const tenths = (value: number): number => Math.round(value * 10) / 10;

export const percent = (part: number, whole: number): Cell => (whole > 0 ? tenths((100 * part) / whole) : NOT_KNOWN);
