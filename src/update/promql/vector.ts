// The values of a PromQL query. A gather shows less than Prometheus does, so a vector knows whether it may lack
// series, and a sample whether its value is only a lower bound.
import { compareText } from "../../base/order.ts";

/** The metric's name is `__name__`. No value is empty. */
export type Labels = Record<string, string>;

export interface Sample {
  labels: Labels;
  value: number;
  /** Why the true value may be higher. */
  atLeast?: string;
}

export interface Vector {
  samples: Sample[];
  /** Why there may be more series. */
  partial?: string;
  /** The labels that have one value in all series, also in those that are not known. */
  fixed?: string[];
}

export type Operand = number | string | Vector;

/** The query has no answer. The message is a clause that says why. */
export class Undecided extends Error {}

export const NAME = "__name__";

/** For an operation whose answer could change with one more series or a higher value. */
export function exact({ samples, partial }: Vector): Sample[] {
  const doubt = partial ?? samples.find((sample) => sample.atLeast)?.atLeast;
  if (doubt) throw new Undecided(doubt);
  return samples;
}

export function asVector(operand: Operand | undefined): Vector {
  if (typeof operand !== "object") throw new Undecided("the query is not valid: it needs a vector");
  return operand;
}

export function only(labels: Labels, names: string[]): Labels {
  return Object.fromEntries(Object.entries(labels).filter(([name]) => names.includes(name)));
}

export function without(labels: Labels, names: string[]): Labels {
  return Object.fromEntries(Object.entries(labels).filter(([name, value]) => value !== "" && !names.includes(name)));
}

export function labelOf(labels: Labels, name: string): string {
  return (Object.hasOwn(labels, name) && labels[name]) || "";
}

export function keyOf(labels: Labels): string {
  return JSON.stringify(Object.entries(labels).sort(([left], [right]) => compareText(left, right)));
}

export function distinctSeries(vector: Vector): Vector {
  if (new Set(vector.samples.map(({ labels }) => keyOf(labels))).size === vector.samples.length) return vector;
  throw new Undecided("the query fails: it gives two series with the same labels");
}
