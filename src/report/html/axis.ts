// The timeline's scale. A cluster may be years old and its incident minutes long, so the time around the first
// finding gets most of the width, and what came before or after is squeezed into a margin.
import { DAY, formatDuration, HOUR, MINUTE, parseTime, SECOND } from "../../base/time.ts";
import type { Finding } from "../../result/result.ts";
import type { Occurrence } from "../view/timeline.ts";
import { clock } from "../view/words.ts";

export interface Period {
  from: number;
  to: number;
}

/** Places are percentages of the plot's width. */
export interface Axis {
  focus: Period;
  place(time: number): number;
  ticks: { x: number; label: string; minor: boolean }[];
  margins: { x: number; width: number; middle: number; label: string }[];
}

/** Events live this long, so it is the time of which most is known. */
const DEFAULT_FOCUS = 3 * HOUR;
const LEAD_IN = 10 * MINUTE;
const MARGIN = 10;
const INSET = 1;
const MOST_TICKS = 8;
const STEPS = [
  ...[1, 5, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14, 30, 90].map((count) => count * DAY),
];

export function extentOf(occurrences: readonly Occurrence[], now: number | null): Period {
  const to = occurrences.reduce((latest, occurrence) => Math.max(latest, occurrence.to), now ?? 0);
  return { from: Math.min(occurrences[0]?.from ?? to, to - MINUTE), to };
}

/** Around the incident, which is a cause with its symptoms; without one, the last hours since the install. */
export function focusOf(incident: readonly Finding[], extent: Period, installedAt: number): Period {
  const times = incident.flatMap(({ firstSeen, lastSeen }) => [firstSeen, lastSeen].flatMap((t) => parseTime(t) ?? []));
  if (times.length === 0) {
    const settled = Math.min(installedAt, extent.to - LEAD_IN);
    return { from: Math.max(extent.from, extent.to - DEFAULT_FOCUS, settled), to: extent.to };
  }
  const first = times.reduce((left, right) => Math.min(left, right));
  const lasts = incident.some(({ status }) => status === "active");
  const last = lasts ? extent.to : times.reduce((left, right) => Math.max(left, right));
  const lead = Math.max(LEAD_IN, (last - first) / 4);
  return { from: Math.max(extent.from, first - lead), to: Math.min(extent.to, last + lead) };
}

export function axisOf(extent: Period, wanted: Period): Axis {
  // A margin is not worth its break in the scale for a little more time.
  const slack = (wanted.to - wanted.from) / 4;
  const focus = {
    from: wanted.from - extent.from > slack ? wanted.from : extent.from,
    to: extent.to - wanted.to > slack ? wanted.to : extent.to,
  };
  const left = focus.from > extent.from ? MARGIN : INSET;
  const right = 100 - (focus.to < extent.to ? MARGIN : INSET);
  const between = (time: number, from: number, to: number, start: number, end: number): number =>
    to > from ? start + (end - start) * Math.max(0, Math.min(1, (time - from) / (to - from))) : start;
  const place = (time: number): number => {
    if (time < focus.from) return between(time, extent.from, focus.from, INSET, left);
    if (time > focus.to) return between(time, focus.to, extent.to, right, 100 - INSET);
    return between(time, focus.from, focus.to, left, right);
  };
  const margin = (x: number, length: number, side: string): Axis["margins"] =>
    length > 0 ? [{ x, width: MARGIN, middle: x + MARGIN / 2, label: `${formatDuration(length)} ${side}` }] : [];
  return {
    focus,
    place,
    ticks: ticksOf(focus)
      .map(({ time, label }, index) => ({ x: rounded(place(time)), label, minor: index % 2 === 1 }))
      .filter(({ x }) => x > left + 2.5 && x < right - 2.5),
    margins: [...margin(0, focus.from - extent.from, "before"), ...margin(right, extent.to - focus.to, "after")],
  };
}

function ticksOf({ from, to }: Period): { time: number; label: string }[] {
  const least = (to - from) / MOST_TICKS;
  const step = STEPS.find((size) => size >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    const [day = "", hour = ""] = clock(time).split(" ");
    const label = time % DAY === 0 ? day.slice(step >= 30 * DAY ? 0 : 5) : hour.slice(0, step < MINUTE ? 8 : 5);
    ticks.push({ time, label });
  }
  return ticks;
}

export function rounded(place: number): number {
  return Math.round(place * 100) / 100;
}
