// Counts over time, in periods of a round length.
import { compareText, groupBy } from "../../base/order.ts";
import { DAY, formatDuration, formatTime, HOUR, MINUTE } from "../../base/time.ts";
import type { Cell, Draft } from "./sections.ts";

export interface Happening {
  time: number | null;
  who: string;
  /** The heading of its column. */
  what: string;
  count: number;
}

const LENGTHS = [...[1, 5, 10, 15, 30].map((n) => n * MINUTE), ...[1, 2, 6, 12].map((n) => n * HOUR), DAY];
const MOST_PERIODS = 10;

/** The length that cuts the times into a screenful of periods. */
export function periodFor(times: readonly number[]): number {
  const span = times.reduce((a, b) => Math.max(a, b), 0) - times.reduce((a, b) => Math.min(a, b), Infinity);
  return LENGTHS.find((length) => span < length * MOST_PERIODS) ?? Math.ceil(span / DAY / MOST_PERIODS) * DAY;
}

export const startOf = (time: number, period: number): number => time - (time % period);

/** The first column names who, and each other counts one kind of happening. */
export function overTime(all: Happening[], [who = "", ...kinds]: string[]): Pick<Draft, "text" | "columns" | "rows"> {
  const timed = all.flatMap((each) => (each.time === null ? [] : [{ ...each, time: each.time }]));
  if (timed.length === 0) return {};
  const period = periodFor(timed.map(({ time }) => time));
  const groups = groupBy(timed, (each) => `${formatTime(startOf(each.time, period))} ${each.who}`);
  const rows = [...groups]
    .sort(([left], [right]) => compareText(left, right))
    .map(([key, group]): Cell[] => [
      ...key.split(/ (.*)/s, 2),
      ...kinds.map((kind) => group.reduce((sum, { what, count }) => sum + (what === kind ? count : 0), 0)),
    ]);
  const text = `Each row counts ${formatDuration(period)}. Periods in which nothing was logged are left out.`;
  return { text, columns: ["From", who, ...kinds], rows };
}
