// One row of the timeline: bars for what lasted, a shape for each kind of moment, and words wherever they fit.
import type { Happening } from "../../result/overview.ts";
import { labelOf, lastingOf, type Occurrence, objectOf } from "../view/timeline.ts";
import { clip, clock } from "../view/words.ts";
import { type Axis, rounded } from "./axis.ts";
import { type Caption, captionsOf, type Placed, SHAPE_WIDTH } from "./chart-captions.ts";

export interface Marks {
  bars: { x: number; width: number; happening: string; over: boolean; tip: string }[];
  points: { x: number; happening: string; shape: string; tip: string }[];
  captions: Caption[];
}

/** Each has an outline of its own, so that none is told by colour alone. */
export const SHAPES: ReadonlyMap<Happening, { shape: string; meaning: string }> = new Map([
  ["created", { shape: "M-1.4-4.5h2.8v3.1h3.1v2.8h-3.1v3.1h-2.8v-3.1h-3.1v-2.8h3.1z", meaning: "created" }],
  [
    "deleted",
    { shape: "M-4.4-2.4l2-2 2.4 2.4 2.4-2.4 2 2-2.4 2.4 2.4 2.4-2 2-2.4-2.4-2.4 2.4-2-2 2.4-2.4z", meaning: "deleted" },
  ],
  ["drain", { shape: "M-4.6-3.8h9.2l-4.6 8z", meaning: "drain" }],
  ["reboot", { shape: "M0-5l5 5-5 5-5-5z", meaning: "reboot" }],
  ["recovery", { shape: "M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z", meaning: "back at rest" }],
  ["burst", { shape: "M-1-5h2v10h-2z", meaning: "events or log lines" }],
]);
const BLIP = "M-1.5-7h3v14h-3z";

/** In percent of the plot's width. */
const SHORTEST_BAR = 0.6;
const MOST_MARKS = 120;

/** Later bars are drawn over earlier ones. */
const BAR_ORDER: readonly Happening[] = ["change", "deleted", "fault", "drain", "burst"];

export function marksOf(occurrences: readonly Occurrence[], axis: Axis, captioned: boolean): Marks {
  const drawn = new Set<string>();
  const placed = occurrences
    .map((occurrence) => ({ occurrence, start: axis.place(occurrence.from), end: axis.place(occurrence.to) }))
    .filter(({ occurrence, start, end }) => {
      const spot = `${occurrence.entry.happening} ${Math.round(start * 2)} ${Math.round(end * 2)}`;
      return (captioned && occurrence.entry.ongoing) || drawn.size < drawn.add(spot).size;
    })
    .slice(-MOST_MARKS)
    .filter(isLegible);
  const order = ({ occurrence }: Placed): number => BAR_ORDER.indexOf(occurrence.entry.happening);
  const bars = placed.filter(({ start, end }) => end - start >= SHORTEST_BAR).sort((a, b) => order(a) - order(b));
  const points = spread(
    placed.filter((mark) => !bars.includes(mark) || mark.occurrence.entry.happening === "deleted"),
    axis,
  );
  return {
    bars: bars.map(({ occurrence, start, end }) => ({
      x: rounded(start),
      width: rounded(end - start),
      over: !occurrence.entry.ongoing,
      happening: occurrence.entry.happening,
      tip: tipOf(occurrence),
    })),
    points: points.map(({ occurrence, start }) => ({
      x: rounded(start),
      happening: occurrence.entry.happening,
      shape: SHAPES.get(occurrence.entry.happening)?.shape ?? BLIP,
      tip: tipOf(occurrence),
    })),
    captions: captioned ? captionsOf(bars, points, axis) : [],
  };
}

/** Of the shapes, a return to rest says the least, so it gives way to any other. */
function isLegible(mark: Placed, _: number, all: readonly Placed[]): boolean {
  const atRest = ({ occurrence }: Placed): boolean => occurrence.entry.happening === "recovery";
  return !atRest(mark) || all.every((other) => atRest(other) || Math.abs(other.start - mark.start) >= SHAPE_WIDTH);
}

/** A reboot one second after a drain would hide it, so it steps aside by the width of a shape, and no further. */
function spread(points: readonly Placed[], axis: Axis): Placed[] {
  let last: Placed | undefined;
  return points.map((point) => {
    const hides =
      last &&
      point.occurrence.from >= axis.focus.from &&
      last.occurrence.entry.happening !== point.occurrence.entry.happening &&
      Math.abs(point.start - last.start) < SHAPE_WIDTH;
    const start = last && hides ? Math.min(99.4, last.start + SHAPE_WIDTH, point.start + SHAPE_WIDTH) : point.start;
    last = { ...point, start, end: start };
    return last;
  });
}

function tipOf(occurrence: Occurrence): string {
  const { entry, from } = occurrence;
  const lasting = lastingOf(occurrence);
  return clip(`${clock(from)} · ${labelOf(entry)}${lasting && ` (${lasting})`} · ${objectOf(entry)}`, 240);
}
