// Writes words beside the marks of a timeline row, wherever they fit and cannot be taken for another mark's.
import type { Axis } from "./axis.ts";
import { type Mark, percent, type Shape, shape } from "./plot.ts";

/** In percent of the plot's width. */
interface Stretch {
  start: number;
  end: number;
}

export interface Placed extends Stretch {
  mark: Mark;
  /** How many like marks lie beneath it. */
  hidden?: number;
}

/** In pixels. */
export const SHAPE_WIDTH = 10;
export const TAIL_WIDTH = 24;
const LETTER_WIDTH = 6;
const GAP = 7;

/** `bars` are in the order in which they are drawn. */
export function captionsOf(bars: readonly Placed[], points: readonly Placed[], { focus, pixel }: Axis): Shape[] {
  const [gap, half] = [GAP * pixel, (SHAPE_WIDTH * pixel) / 2];
  const taken: Stretch[] = [
    ...points.map(({ start }) => ({ start: start - half, end: start + half })),
    ...[...bars, ...points].flatMap(({ mark, start }) =>
      mark.openStart ? { start: start - TAIL_WIDTH * pixel, end: start } : [],
    ),
  ];
  const captions: Shape[] = [];
  const write = (text: string, own: Stretch, covering: readonly Stretch[]): void => {
    if (text === "") return;
    const isRepeat = captions.some(({ content }) => content === text);
    const width = text.length * LETTER_WIDTH * pixel;
    const avoids = (others: readonly Stretch[], x: number): boolean =>
      others.every(({ start, end }) => end <= x || start >= x + width);
    const inside = [own.start, ...[...taken, ...covering].map(({ end }) => end)]
      .map((x) => x + gap)
      .filter((x) => x > own.start && x + width <= own.end && avoids(covering, x))
      .sort((left, right) => left - right);
    // It may lie on a bar that holds its own mark too, but not across that bar's edge.
    const neighbours = (x: number): Stretch[] =>
      bars.filter(({ start, end }) => start > Math.min(own.start, x) || end < Math.max(own.end, x + width));
    const before = own.start - width - gap;
    const beside = [own.end + gap, before, before - TAIL_WIDTH * pixel].filter((x) => avoids(neighbours(x), x));
    const x = [...inside, ...(isRepeat ? [] : beside)].find(
      (place) => place >= 0 && place + width <= 100 && avoids(taken, place),
    );
    if (x === undefined) return;
    taken.push({ start: x - half, end: x + width + half });
    captions.push(shape("text", { x: percent(x), y: 16, ...(avoids(bars, x) && { class: "bare" }) }, text));
  };
  const inFocus = ({ mark }: Placed): boolean => mark.to > focus.from && mark.from <= focus.to;

  for (const bar of bars.filter(inFocus).toReversed()) {
    const above = bars.slice(bars.indexOf(bar) + 1).filter(({ mark }) => mark.look !== bar.mark.look);
    write(bar.mark.words, bar, above);
  }
  const moments = points.filter(
    (point) => inFocus(point) && point.mark.look !== "recovery" && !bars.some(({ mark }) => mark === point.mark),
  );
  for (const { members, ...stretch } of clustersOf(moments, 4 * half)) {
    const words = [...new Set(members.map(({ mark }) => mark.words))].filter((word) => word !== "");
    write(words.slice(0, 2).join(", ") + (words.length > 2 ? ", …" : ""), stretch, []);
  }
  return captions;
}

/** Shapes that touch share one caption. */
function clustersOf(points: readonly Placed[], reach: number): (Stretch & { members: Placed[] })[] {
  const clusters: (Stretch & { members: Placed[] })[] = [];
  for (const point of points) {
    const open = clusters.at(-1);
    if (open && point.start - open.end <= reach) {
      open.members.push(point);
      open.end = point.start;
    } else clusters.push({ start: point.start, end: point.start, members: [point] });
  }
  return clusters;
}
