// The timeline's scale. A cluster may be years old and its incident minutes long, so one period gets most of the
// width, and what came before or after is squeezed into a margin.
import { DAY, formatDuration, HOUR, MINUTE, SECOND } from "../../../base/time.ts";
import { clock } from "../../view/words.ts";
import type { Period } from "./plot.ts";

/** Places are percentages of the plot's width. */
export interface Axis {
  focus: Period;
  /** How many percent one pixel is. */
  pixel: number;
  place(time: number): number;
  timeAt(place: number): number;
  ticks: { x: number; label: string }[];
  margins: { x: number; width: number; label: string }[];
}

/** In pixels: the plot's width on a desktop, for which a page without its script is drawn. */
const USUAL_WIDTH = 820;
const TICK_WIDTH = 80;
const MARGIN = 10;
const INSET = 1;
const STEPS = [
  ...[1, 5, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14, 30, 90].map((count) => count * DAY),
];

type Range = [number, number];

function scaled(value: number, [from, to]: Range, [start, end]: Range): number {
  return to > from ? start + (end - start) * Math.max(0, Math.min(1, (value - from) / (to - from))) : start;
}

export function axisOf(extent: Period, wanted: Period, width: number = USUAL_WIDTH): Axis {
  // A margin is not worth its break in the scale for a little more time.
  const slack = (wanted.to - wanted.from) / 4;
  const focus = {
    from: wanted.from - extent.from > slack ? wanted.from : extent.from,
    to: extent.to - wanted.to > slack ? wanted.to : extent.to,
  };
  const left = focus.from > extent.from ? MARGIN : INSET;
  const right = 100 - (focus.to < extent.to ? MARGIN : INSET);
  const times = [extent.from, focus.from, focus.to, extent.to];
  const places = [INSET, left, right, 100 - INSET];
  const convert = (value: number, from: number[], to: number[]): number => {
    const part = value < (from[1] ?? 0) ? 0 : value > (from[2] ?? 0) ? 2 : 1;
    return scaled(value, from.slice(part) as Range, to.slice(part) as Range);
  };
  const place = (time: number): number => convert(time, times, places);
  const margin = (x: number, length: number, side: string): Axis["margins"] =>
    length > 0 ? [{ x, width: MARGIN, label: `${formatDuration(length)} ${side}` }] : [];
  const pixel = 100 / width;
  const clear = 24 * pixel;
  return {
    focus,
    pixel,
    place,
    timeAt: (x) => Math.round(convert(x, places, times) / SECOND) * SECOND,
    ticks: ticksOf(focus, (right - left) / pixel / TICK_WIDTH)
      .map(({ time, label }) => ({ x: place(time), label }))
      .filter(({ x }) => x > left + clear && x < right - clear),
    margins: [...margin(0, focus.from - extent.from, "before"), ...margin(right, extent.to - focus.to, "after")],
  };
}

function ticksOf({ from, to }: Period, most: number): { time: number; label: string }[] {
  const least = (to - from) / Math.max(3, most);
  const step = STEPS.find((size) => size >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    const [day = "", hour = ""] = clock(time).split(" ");
    const label = time % DAY === 0 ? day.slice(step >= 30 * DAY ? 0 : 5) : hour.slice(0, step < MINUTE ? 8 : 5);
    ticks.push({ time, label });
  }
  return ticks;
}

const SHORTEST = 10 * SECOND;

/** A period of this length around this time, moved and cut to lie within the extent. */
export function periodAround(middle: number, length: number, extent: Period): Period {
  const kept = Math.min(Math.max(length, SHORTEST), extent.to - extent.from);
  const from = Math.round(Math.min(Math.max(middle - kept / 2, extent.from), extent.to - kept));
  return { from, to: from + kept };
}

export function describePeriod({ from, to }: Period): string {
  const [start = "", end = ""] = [from, to].map((time) => clock(time).slice(0, to - from < 10 * MINUTE ? 19 : 16));
  return `${start} to ${end.startsWith(start.slice(0, 10)) ? end.slice(11) : end} UTC`;
}
