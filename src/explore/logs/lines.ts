// From streams to lines: the time window, the search with its context, the merge and the tail. All of it is lazy.
import { redact } from "../../redact/secrets.ts";
import type { LogRecord } from "../../result/answers.ts";
import { overlaps, type TimeWindow } from "../time-window.ts";
import type { View } from "../view.ts";
import { isPrevious, type LogFilter } from "./question.ts";
import { type Line, lineNumber, linesOf, type Stream } from "./streams.ts";

function shownLine({ mask }: View, { stream, block, index }: Line): string {
  const text = stream.content.redacted(block, index);
  return mask ? mask(text) : text;
}

export function* chosenLines(
  view: View,
  stream: Stream,
  { search, context }: LogFilter,
  window: TimeWindow,
): Generator<Line> {
  let before: Line[] = [];
  let owed = 0;
  for (const line of linesOf(stream, view.facts.now, context === 0 ? search?.sieve(view) : undefined)) {
    if (!overlaps(window, line.time)) continue;
    if (!search || search.matches(view, stream.content.text(line.block, line.index), () => shownLine(view, line))) {
      if (before.length > 0) yield* before.slice(-context);
      yield line;
      [before, owed] = [[], context];
    } else if (context > 0) {
      line.context = true;
      if (owed-- > 0) yield line;
      else if (before.push(line) > 2 * context) before = before.slice(-context);
    }
  }
}

/** By time. Each source keeps its own order, and of equal times the earlier source comes first. */
export function* merged(sources: Generator<Line>[]): Generator<Line> {
  if (sources.length < 2) return yield* sources[0] ?? [];
  const half = sources.length >> 1;
  const side = (some: Generator<Line>[]): Generator<Line> => (some.length === 1 && some[0]) || merged(some);
  const [left, right] = [side(sources.slice(0, half)), side(sources.slice(half))];
  let [first, second] = [left.next(), right.next()];
  while (!first.done || !second.done) {
    if (second.done || (!first.done && (first.value.time ?? 0) <= (second.value.time ?? 0))) {
      yield first.value;
      first = left.next();
    } else {
      yield second.value;
      second = right.next();
    }
  }
}

export function* lastOf(lines: Iterable<Line>, count: number): Generator<Line> {
  if (count === 0) return;
  let last: Line[] = [];
  for (const line of lines) if (last.push(line) > 2 * count) last = last.slice(-count);
  yield* last.slice(-count);
}

export const preciseTime = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString();

export function recorderFor(view: View): (line: Line) => LogRecord {
  const names = new Map<string, string>();
  const shown = (name: string): string => {
    if (!names.has(name)) names.set(name, view.mask ? view.mask(redact(name)) : redact(name));
    return names.get(name) ?? "";
  };
  return (line) => ({
    time: preciseTime(line.time),
    log: shown(line.stream.name),
    previous: isPrevious(line.stream.log.role),
    text: shownLine(view, line),
    context: line.context,
    file: shown(line.stream.log.file),
    line: lineNumber(line),
  });
}
