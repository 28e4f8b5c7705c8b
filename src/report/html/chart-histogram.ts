// A row of warning events is too busy for a mark each: it is drawn as columns, taller where there were more.
import { groupBy } from "../../base/order.ts";
import type { Occurrence } from "../view/timeline.ts";
import { clip, thousands } from "../view/words.ts";
import type { Axis } from "./axis.ts";

export interface Column {
  x: number;
  y: number;
  height: number;
  tip: string;
}

const BASELINE = 19;
const TALLEST = 16;

/** One column for each percent of the width. A burst counts evenly over the time that it lasted. */
export function histogramOf(bursts: readonly Occurrence[], axis: Axis): Column[] {
  const shares = bursts.flatMap(({ from, to, entry }) => {
    const first = Math.floor(axis.place(from));
    const length = Math.floor(axis.place(to)) - first + 1;
    return Array.from({ length }, (_, step) => ({ x: first + step, count: entry.count / length, entry }));
  });
  return [...groupBy(shares, ({ x }) => x)].map(([x, inColumn]) => {
    const total = inColumn.reduce((sum, { count }) => sum + count, 0);
    const { entry } = inColumn.reduce((most, share) => (share.count > most.count ? share : most));
    const height = Math.min(TALLEST, Math.round(1.5 + 2.2 * Math.log2(1 + Math.max(0, total))));
    const tip = `About ${thousands(Math.ceil(total))}, led by ${clip(entry.label, 60)}`;
    return { x, y: BASELINE - height, height, tip };
  });
}
