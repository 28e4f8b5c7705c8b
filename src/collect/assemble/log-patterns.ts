// The error patterns of all logs. Those of a container's rotated files join those of its current one, and a journal
// that was collected twice counts once.
import { compareText, groupBy } from "../../base/order.ts";
import { someOf } from "../coverage/gaps.ts";
import type { Gap, LogLine, LogPattern } from "../facts.ts";
import { isBlank, type Log } from "./log-set.ts";

function joined(same: LogPattern[]): LogPattern {
  const latest = same.reduce((best, one) => ((one.time ?? 0) > (best.time ?? 0) ? one : best));
  if (same.length === 1) return latest;
  const counts = same.map(({ count }) => count);
  const firstTimes = same.flatMap(({ firstTime }) => firstTime ?? []);
  return {
    ...latest,
    count: counts.reduce((total, count) => (latest.log.pod === null ? Math.max(total, count) : total + count)),
    firstTime: firstTimes.length > 0 ? firstTimes.reduce((first, time) => Math.min(first, time)) : null,
  };
}

type Placer = (log: Log, lines: LogLine[]) => LogLine[];

function patternsOf(log: Log, place: Placer): LogPattern[] {
  const folded = log.scanned.patterns();
  const examples = place(
    log,
    folded.map(({ example }) => example),
  );
  return folded.map(({ patternId, level, count, firstTime }, index) =>
    Object.assign(examples[index] as LogLine, { patternId, level, count, firstTime }),
  );
}

function joinedByPattern(patterns: LogPattern[]): LogPattern[] {
  return [...groupBy(patterns, ({ patternId }) => patternId).values()].flatMap((sameId) =>
    sameId.length === 1
      ? sameId
      : [...groupBy(sameId, ({ node, unit, level }) => `${node} ${unit} ${level}`).values()].map(joined),
  );
}

/** By the time of their last line. `place` gives lines their node and their number in the file. */
export function patternsIn(logs: Log[], place: Placer): LogPattern[] {
  const streams = groupBy(
    logs.filter((log) => !isBlank(log)),
    ({ scanned: { log } }) => `${log.namespace}/${log.pod}/${log.container} ${log.previous}`,
  );
  return [...streams.values()]
    .flatMap((files) => joinedByPattern(files.flatMap((log) => patternsOf(log, place))))
    .sort(
      (left, right) =>
        (left.time ?? 0) - (right.time ?? 0) || compareText(left.log.file, right.log.file) || left.line - right.line,
    );
}

export function lostPatterns(logs: Log[]): Gap[] {
  const files = logs.filter(({ scanned }) => scanned.lostErrorLines > 0).map(({ file }) => file);
  if (files.length === 0) return [];
  const reason = `only the latest and the most frequent errors of ${someOf(files)} were kept`;
  return [{ reason, command: null, minor: true }];
}
