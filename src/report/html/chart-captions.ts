// Writes words beside the marks of a timeline row, wherever they fit and cannot be taken for another mark's.
import { aboutOf } from "../view/finding.ts";
import { labelOf, type Occurrence } from "../view/timeline.ts";
import { clip, thousands } from "../view/words.ts";
import { type Axis, rounded } from "./axis.ts";

/** In percent of the plot's width, like the widths below, which hold on a desktop. A narrow screen has no captions. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Placed extends Stretch {
  occurrence: Occurrence;
}

export interface Caption {
  x: number;
  text: string;
  /** It lies on no bar. */
  bare: boolean;
}

export const SHAPE_WIDTH = 1.2;
const LETTER_WIDTH = 0.68;
/** A longer title is cut short in its row's label, so it is repeated beside its bar. */
const ROW_LABEL_LETTERS = 40;

/** `bars` are in the order in which they are drawn. */
export function captionsOf(bars: readonly Placed[], points: readonly Placed[], axis: Axis): Caption[] {
  const taken: Stretch[] = points.map(({ start }) => ({
    start: start - SHAPE_WIDTH / 2,
    end: start + SHAPE_WIDTH / 2,
  }));
  const captions: Caption[] = [];
  const write = (text: string, own: Stretch, covering: readonly Stretch[]): void => {
    if (text === "" || captions.some((caption) => caption.text === text)) return;
    const width = text.length * LETTER_WIDTH;
    const avoids = (others: readonly Stretch[], x: number): boolean =>
      others.every(({ start, end }) => end <= x || start >= x + width);
    const inside = [own.start + 0.9, ...[...taken, ...covering].map(({ end }) => end + 0.5)]
      .filter((x) => x > own.start && x + width <= own.end && avoids(covering, x))
      .sort((left, right) => left - right);
    // It may lie on a bar that holds its own mark too, but not across that bar's edge.
    const neighbours = (x: number): Stretch[] =>
      bars.filter(({ start, end }) => start > Math.min(own.start, x) || end < Math.max(own.end, x + width));
    const beside = [own.end + 1, own.start - width - 1].filter((x) => avoids(neighbours(x), x));
    const x = [...inside, ...beside].find((place) => place >= 0 && place + width <= 100 && avoids(taken, place));
    if (x === undefined) return;
    taken.push({ start: x - 0.5, end: x + width + 0.5 });
    captions.push({ x: rounded(x), text, bare: avoids(bars, x) });
  };
  const inFocus = ({ occurrence }: Placed): boolean =>
    occurrence.to > axis.focus.from && occurrence.from <= axis.focus.to;

  for (const bar of bars.filter(inFocus).toReversed()) {
    const above = bars.slice(bars.indexOf(bar) + 1);
    write(
      wordsFor(bar),
      bar,
      above.filter((other) => happeningOf(other) !== happeningOf(bar)),
    );
  }
  for (const bar of bars.filter((other) => !inFocus(other) && other.occurrence.entry.lane === "updates")) {
    const [verb = ""] = wordsFor(bar).split(" ");
    if (verb.length * LETTER_WIDTH + 1 < bar.end - bar.start) write(verb, bar, []);
  }
  const moments = points.filter(
    (point) =>
      inFocus(point) && happeningOf(point) !== "recovery" && !bars.some((bar) => bar.occurrence === point.occurrence),
  );
  for (const { members, ...stretch } of clustersOf(moments)) {
    const words = [...new Set(members.map(wordsFor))].filter((word) => word !== "");
    write(words.slice(0, 2).join(", "), stretch, []);
  }
  return captions;
}

function happeningOf({ occurrence }: Placed): string {
  return occurrence.entry.happening;
}

function wordsFor({ occurrence: { entry, finding } }: Placed): string {
  if (!finding) return clip(labelOf(entry), 40);
  if (entry.happening !== "burst")
    return clip(finding.title.length > ROW_LABEL_LETTERS ? finding.title : aboutOf(finding), 80);
  return entry.count > 1 ? `${thousands(entry.count)} log lines or events` : "";
}

/** Shapes that touch share one caption. */
function clustersOf(points: readonly Placed[]): (Stretch & { members: Placed[] })[] {
  const clusters: (Stretch & { members: Placed[] })[] = [];
  for (const point of points) {
    const open = clusters.at(-1);
    if (open && point.start - open.end <= 2 * SHAPE_WIDTH) {
      open.members.push(point);
      open.end = point.start;
    } else clusters.push({ start: point.start, end: point.start, members: [point] });
  }
  return clusters;
}
