import type { Base } from "../base.ts";
import type { Incident } from "../incident.ts";

/** What one test came to. */
export interface Score {
  passed: boolean;
  title: string;
  /** What was wrong. */
  problems: string[];
  /** What `--verbose` adds. */
  details: string[];
  /** By the name of a measure: how many of how many. */
  counts: Record<string, [part: number, whole: number]>;
}

export interface Mode {
  /** The order must be the same in every process, since they share the tests out by position. */
  tests(base: Base, incidents: Incident[], seed: number): { incidents: Incident[]; run(): Promise<Score> }[];
  /** The benchmark fails if this measure's share is outside these bounds. */
  target: { measure: string; least: number; most: number };
}
