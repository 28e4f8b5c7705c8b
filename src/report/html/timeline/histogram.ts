// A row of warning events is too busy for a mark each: it is drawn as columns, taller where there were more.
import { groupBy } from "../../../base/order.ts";
import { clock, thousands } from "../../view/words.ts";
import type { Axis } from "./axis.ts";
import { type Mark, percent, type Shape, shape } from "./plot.ts";

/** In pixels. */
const BASELINE = 21;
const TALLEST = 18;
const COLUMN_WIDTH = 9;

/** A burst counts evenly over the time that it lasted. A column leads to the object with the most events in it. */
export function histogramOf(bursts: readonly Mark[], axis: Axis): Shape[] {
  const width = COLUMN_WIDTH * axis.pixel;
  const columnOf = (time: number): number => Math.floor(Math.min(axis.place(time), 100 - width) / width);
  const shares = bursts.flatMap((mark) => {
    const length = columnOf(mark.to) - columnOf(mark.from) + 1;
    return Array.from({ length }, (_, step) => ({
      column: columnOf(mark.from) + step,
      count: mark.count / length,
      mark,
    }));
  });
  const columns = [...groupBy(shares, ({ column }) => column)].sort(([left], [right]) => left - right);
  return columns.map(([column, own]) => {
    const total = own.reduce((sum, { count }) => sum + count, 0);
    const { mark } = own.reduce((most, share) => (share.count > most.count ? share : most));
    const height = Math.min(TALLEST, Math.round(2 + 2.4 * Math.log2(1 + Math.max(0, total))));
    const tip = `${clock(axis.timeAt(column * width))} · about ${thousands(Math.ceil(total))}, led by ${mark.about}`;
    const box = { x: percent(column * width), y: BASELINE - height, width: percent(0.8 * width), height };
    return shape("a", { href: `#${mark.target}` }, [
      shape("title", {}, tip),
      shape("rect", { class: "column", ...box }),
    ]);
  });
}
