// The timeline at one scale: bars for what lasted, a shape for each kind of moment, and words wherever they fit.
import { formatDuration } from "../../../base/time.ts";
import { clock } from "../../view/words.ts";
import type { Axis } from "./axis.ts";
import { captionsOf, type Placed, SHAPE_WIDTH, TAIL_WIDTH } from "./captions.ts";
import { histogramOf } from "./histogram.ts";
import { type Mark, percent, type Shape, shape, type Track } from "./plot.ts";

/** Each has an outline of its own, so that none is told by colour alone. */
export const SYMBOLS: ReadonlyMap<Mark["look"], { path: string; meaning: string }> = new Map([
  ["created", { path: "M-1.4-4.5h2.8v3.1h3.1v2.8h-3.1v3.1h-2.8v-3.1h-3.1v-2.8h3.1z", meaning: "created" }],
  [
    "deleted",
    { path: "M-4.4-2.4l2-2 2.4 2.4 2.4-2.4 2 2-2.4 2.4 2.4 2.4-2 2-2.4-2.4-2.4 2.4-2-2 2.4-2.4z", meaning: "deleted" },
  ],
  ["edit", { path: "M-3.5-3.5h7v7h-7z", meaning: "change" }],
  ["drain", { path: "M-4.6-3.8h9.2l-4.6 8z", meaning: "drain" }],
  ["reboot", { path: "M0-5l5 5-5 5-5-5z", meaning: "reboot" }],
  ["recovery", { path: "M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z", meaning: "back at rest" }],
  ["burst", { path: "M-1-5h2v10h-2z", meaning: "events or log lines" }],
]);
const BLIP = "M-2-8h4v16h-4z";
export const TAIL: string = `M-3 0h-3m-3 0h-3m-3 0H${3 - TAIL_WIDTH}m4-4l-4 4 4 4`;

/** In pixels. */
const MIDDLE = 12;
const SHORTEST_BAR = 5;
const MOST_MARKS = 120;

/** Later bars are drawn over earlier ones. */
const BAR_ORDER: readonly Mark["look"][] = ["change", "deleted", "warning", "fault", "drain", "burst"];

export function drawScale({ ticks, margins, pixel }: Axis): Shape[] {
  const label = (x: number, text: string): Shape => shape("text", { x: percent(x), y: 17 }, text);
  const ofMargins = margins.flatMap(({ x, width, label: text }) => {
    const fitting = [text, text.replace(/ .*/, "")].find(({ length }) => (5.6 * length + 4) * pixel <= width);
    return fitting ? label(x + width / 2, fitting) : [];
  });
  return [...ofMargins, ...ticks.map((tick) => label(tick.x, tick.label))];
}

export function drawGrid({ ticks, margins, place }: Axis, onset: number | null): Shape[] {
  const line = (x: number, more = {}): Shape => shape("line", { x1: percent(x), x2: percent(x), y2: "100%", ...more });
  return [
    ...margins.map(({ x, width }) => shape("rect", { x: percent(x), width: percent(width), height: "100%" })),
    ...ticks.map(({ x }) => line(x)),
    ...(onset === null ? [] : [line(place(onset), { class: "onset" })]),
  ];
}

export function drawTrack({ style, marks }: Track, axis: Axis): Shape[] {
  if (style === "histogram") return histogramOf(marks, axis);
  const placed = legible(marks, axis);
  const isBar = ({ start, end }: Placed): boolean => end - start >= SHORTEST_BAR * axis.pixel;
  const order = ({ mark }: Placed): number => BAR_ORDER.indexOf(mark.look);
  const bars = placed.filter(isBar).sort((left, right) => order(left) - order(right));
  const points = spread(
    placed.filter((each) => !isBar(each) || each.mark.look === "deleted"),
    axis,
  );
  const worded = bars.filter(({ mark }) => mark.look !== "burst");
  return [
    ...bars.map(drawBar),
    ...points.map(drawPoint),
    ...(style === "captioned" ? captionsOf(worded, points, axis) : []),
  ];
}

function drawBar({ mark, start, end }: Placed): Shape {
  const box = mark.look === "burst" ? { y: 19, height: 3, rx: 1 } : { y: 3.5, height: 17, rx: 3 };
  const look = `span ${mark.look}${mark.ongoing ? "" : " over"}`;
  return linked(mark, start, [shape("rect", { class: look, x: percent(start), width: percent(end - start), ...box })]);
}

function drawPoint({ mark, start }: Placed): Shape {
  return linked(mark, start, [symbol(start, mark.look, SYMBOLS.get(mark.look)?.path ?? BLIP)]);
}

function symbol(x: number, look: string, path: string): Shape {
  return shape("svg", { x: percent(x), y: MIDDLE }, [shape("path", { class: look, d: path })]);
}

function linked(mark: Mark, start: number, shapes: Shape[]): Shape {
  const tail = mark.openStart ? [symbol(start, "tail", TAIL)] : [];
  return shape("a", { href: `#${mark.target}` }, [shape("title", {}, tipOf(mark)), ...tail, ...shapes]);
}

function tipOf({ from, to, about, ongoing, openStart }: Mark): string {
  const lasting = [to > from && `${openStart ? "at least " : ""}${formatDuration(to - from)}`, ongoing && "ongoing"];
  const when = `${clock(from)}${openStart ? " or earlier" : ""}`;
  return [about, when, lasting.filter(Boolean).join(", ")].filter(Boolean).join(" · ");
}

/** Of marks that would cover each other exactly, one is drawn. A return to rest says the least, and gives way to any. */
function legible(marks: readonly Mark[], { place, pixel, focus }: Axis): Placed[] {
  const spots = new Map<string, Placed>();
  for (const mark of marks) {
    const [start, end] = [place(mark.from), place(mark.to)];
    const spot = [mark.look, mark.ongoing, ...[start, end].map((x) => Math.round(x / pixel / 4))].join();
    const under = spots.get(spot);
    spots.set(spot, under ? { ...under, hidden: (under.hidden ?? 0) + 1 } : { mark, start, end });
  }
  const outside = ({ mark }: Placed): number => Number(mark.to < focus.from || mark.from > focus.to);
  const kept = [...spots.values()].sort((left, right) => outside(right) - outside(left)).slice(-MOST_MARKS);
  const atRest = ({ mark }: Placed): boolean => mark.look === "recovery";
  return kept
    .filter(
      (one) =>
        !atRest(one) ||
        kept.every((other) => atRest(other) || Math.abs(other.start - one.start) >= SHAPE_WIDTH * pixel),
    )
    .map((one) =>
      one.hidden ? { ...one, mark: { ...one.mark, about: `${one.mark.about}, and ${one.hidden} more here` } } : one,
    )
    .sort((left, right) => left.start - right.start);
}

/** A reboot one second after a drain would hide it, so it steps aside by the width of a shape, and no further. */
function spread(points: readonly Placed[], { focus, pixel }: Axis): Placed[] {
  const width = SHAPE_WIDTH * pixel;
  let last: Placed | undefined;
  return points.map((point) => {
    const hides =
      last &&
      point.mark.from >= focus.from &&
      last.mark.look !== point.mark.look &&
      Math.abs(point.start - last.start) < width;
    const start = last && hides ? Math.min(99.4, last.start + width, point.start + width) : point.start;
    last = { ...point, start, end: start };
    return last;
  });
}
