// `--patterns`: the lines that differ only in numbers, ids and generated names, folded into one.
import { lineEnd } from "../../collect/logs/line-window.ts";
import { LEVEL_NAMES, type Level, levelAt } from "../../collect/logs/patterns/level.ts";
import { patternHash, patternOf } from "../../collect/logs/patterns/pattern.ts";
import type { LogPatternCount, LogRecord } from "../../result/answers.ts";
import { preciseTime } from "./lines.ts";
import { type Line, lineNumber } from "./streams.ts";

/** Past this, only errors and warnings start a new pattern, and past twice this nothing does. */
const MOST_PATTERNS = 200_000;

export interface Fold {
  level: Level;
  count: number;
  firstTime: number | null;
  last: Line;
  logs: Set<string>;
}

function bytesOf(line: Line): [bytes: Buffer, start: number, end: number] {
  const { content, log } = line.stream;
  const joined = content.joined.size > 0 && content.joined.get(lineNumber(line) - log.linesBefore);
  if (joined) return [Buffer.from(joined), 0, Buffer.byteLength(joined)];
  const lines = content.lines(line.block);
  return [lines.window.bytes, lines.textStart(line.index), lineEnd(lines.window, line.index)];
}

/** The worst level first, and within each the most frequent. `unfolded` lines found no room. */
export function foldLines(sources: Iterable<Line>[]): { folds: Fold[]; total: number; unfolded: number } {
  const folds = new Map<number, Fold>();
  let [total, unfolded] = [0, 0];
  for (const lines of sources) {
    for (const line of lines) {
      total++;
      const [bytes, start, end] = bytesOf(line);
      // The level of a klog line is in its header, which is no part of its pattern.
      const key = patternHash(bytes, start, end) ^ (bytes[start + 8] === 0x3a ? (bytes[start] as number) : 0);
      let fold = folds.get(key);
      if (!fold) {
        const level = levelAt(bytes, start, end);
        if (folds.size >= MOST_PATTERNS * (level ? 2 : 1)) {
          unfolded++;
          continue;
        }
        fold = { level, count: 0, firstTime: line.time, last: line, logs: new Set() };
        folds.set(key, fold);
      }
      fold.count++;
      fold.logs.add(line.stream.name);
      if (line.time !== null && line.time < (fold.firstTime ?? Infinity)) fold.firstTime = line.time;
      if ((line.time ?? 0) >= (fold.last.time ?? 0)) fold.last = line;
    }
  }
  return { folds: [...folds.values()].sort((a, b) => b.level - a.level || b.count - a.count), total, unfolded };
}

/** Each level gets a share of a short list, so that a crowd of rare errors cannot hide a flood of warnings. */
export function bestFolds(folds: Fold[], limit: number): Fold[] {
  const seen = [0, 0, 0, 0];
  const share = [1, 1, 3, 3];
  const turns = folds.map((fold) => {
    seen[fold.level] = (seen[fold.level] ?? 0) + 1;
    return { fold, turn: ((seen[fold.level] ?? 0) - 1) / (share[fold.level] ?? 1) };
  });
  const kept = new Set(
    turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, limit)
      .map(({ fold }) => fold),
  );
  return folds.filter((fold) => kept.has(fold));
}

export function patternCount({ level, count, firstTime, logs }: Fold, example: LogRecord): LogPatternCount {
  return {
    pattern: patternOf(example.text),
    level: LEVEL_NAMES[level] ?? null,
    count,
    firstTime: preciseTime(firstTime),
    lastTime: example.time,
    logs: logs.size,
    example,
  };
}
