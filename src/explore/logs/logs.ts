// `logs`: the lines of many logs in the order of time, or their patterns.
import { counted } from "../../base/plural.ts";
import { formatTime } from "../../base/time.ts";
import { UserError } from "../../base/user-error.ts";
import type { Gap } from "../../collect/facts.ts";
import type { LogLines, LogPatterns } from "../../result/answers.ts";
import type { Finding } from "../../result/result.ts";
import { type TimeWindow, windowOf } from "../time-window.ts";
import { remark, shownGaps, shownText, type View } from "../view.ts";
import { scopeAround, windowAround } from "./around.ts";
import { chooseStreams, damageIn, streamsIn } from "./choose.ts";
import { chosenLines, lastOf, merged, recorderFor } from "./lines.ts";
import { bestFolds, foldLines, patternCount } from "./patterns.ts";
import { isOfRun, type LogFilter, type LogQuestion, namesLog } from "./question.ts";
import type { LogShelf } from "./shelf.ts";
import type { Line, Stream } from "./streams.ts";

export interface PatternQuestion extends LogQuestion {
  /** At most this many patterns. The default is 40. */
  limit?: number;
}

export const DEFAULT_PATTERNS = 40;

export interface LogSelection {
  view: View;
  filter: LogFilter;
  streams: Stream[];
  window: TimeWindow;
  gaps: Gap[];
}

function streamsAround(
  view: View,
  shelf: LogShelf,
  filter: LogFilter,
  finding: Finding,
): { streams: Stream[]; gaps: Gap[] } {
  const { containers, nodes, files } = scopeAround(view.facts, finding);
  const scope = { ...filter, containers, units: nodes.length > 0 ? ["*"] : [] };
  const usable = shelf.logs.filter(({ role, empty }) => !empty && isOfRun(filter, role));
  const own = usable.filter(({ role, file }) => files.has(file) || namesLog(view, scope, role));
  const streams = streamsIn(
    view,
    shelf,
    own,
    ({ origin }) => !origin || nodes.length === 0 || nodes.includes(origin.node),
  );
  if (streams.length > 0) return { streams, gaps: [] };
  if (usable.length === 0) throw new UserError("the input has no logs");
  const gaps = [remark("no log of the finding's own objects was collected, so other logs are shown")];
  return { streams: streamsIn(view, shelf, usable, () => true), gaps };
}

/** With a finding, logs and times that the question names itself take the place of the finding's. */
export function selectLogs(
  view: View,
  shelf: LogShelf,
  filter: LogFilter,
  question: LogQuestion,
  finding?: Finding,
): LogSelection {
  const namesLogs = filter.containers.length + filter.units.length > 0;
  const { streams, gaps } =
    finding && !namesLogs ? streamsAround(view, shelf, filter, finding) : chooseStreams(view, shelf, filter);
  const { window, gaps: shifted } =
    finding && (question.since ?? question.until) === undefined
      ? windowAround(view.facts, streams, finding)
      : { window: windowOf(question, view.facts.now), gaps: [] };
  return { view, filter, streams, window, gaps: [...gaps, ...shifted, ...damageIn(view, streams, window)] };
}

function headOf({ view, streams, window, gaps }: LogSelection, more: Gap[] = []): Omit<LogLines, "lines"> {
  const [since = null, until = null] = [window.since, window.until].map((time) =>
    time === undefined ? null : formatTime(time),
  );
  const logs = [...new Set(streams.map(({ name }) => name))].map((name) => shownText(view, name));
  return { logs, since, until, gaps: shownGaps(view, [...gaps, ...more]) };
}

function sourcesOf({ view, streams, filter, window }: LogSelection, tail: number | undefined): Generator<Line>[] {
  const each = streams.map((stream) => chosenLines(view, stream, filter, window));
  return tail === undefined ? each : [lastOf(merged(each.map((lines) => lastOf(lines, tail))), tail)];
}

export function logLines(selection: LogSelection, { tail }: LogQuestion): LogLines {
  const record = recorderFor(selection.view);
  const lines: LogLines["lines"] = {
    *[Symbol.iterator]() {
      for (const line of merged(sourcesOf(selection, tail))) yield record(line);
    },
  };
  return { ...headOf(selection), lines };
}

export function logPatterns(selection: LogSelection, { tail, limit = DEFAULT_PATTERNS }: PatternQuestion): LogPatterns {
  const record = recorderFor(selection.view);
  const { folds, total, unfolded } = foldLines(sourcesOf(selection, tail));
  const lost = unfolded > 0 ? [remark(`${counted(unfolded, "line")} found no room among the patterns`)] : [];
  return {
    ...headOf(selection, lost),
    patterns: bestFolds(folds, limit).map((fold) => patternCount(fold, record(fold.last))),
    totalPatterns: folds.length,
    totalLines: total,
  };
}
