// The scan of one log file: what is taken from each window as it passes, and the lines that are made of it at the end.
import { once } from "../assemble/memoize.ts";
import type { LogFile, LogLine, LogPattern } from "../facts.ts";
import { BootClock } from "./boot-clock.ts";
import { FragmentJoiner, type Fragments } from "./cri-fragments.ts";
import type { DemandMatcher } from "./demand-matcher.ts";
import { isCriLine, journalSource, type LogFormat } from "./line-prefix.ts";
import { resolveStamp, type Stamp } from "./line-time.ts";
import type { LineWindow } from "./line-window.ts";
import { LogTail } from "./log-tail.ts";
import { appliesToUnit, type LogTarget } from "./log-target.ts";
import { type MatchBudget, MatchStore } from "./match-store.ts";
import { LEVEL_NAMES } from "./patterns/level.ts";
import { type PatternBudget, PatternStore } from "./patterns/pattern-store.ts";
import { type KeptLine, WindowLines } from "./window-lines.ts";

/** What the kubelet, `oc` and journalctl write in place of a log. */
const NO_LOG = new RegExp(
  `^(?:${[
    "\\s*$",
    "unable to retrieve container logs",
    "failed to try resolving symlinks",
    "failed to open log file",
    "Error from server",
    "Request log error",
    "This file contained potentially sensitive information",
    "-- (?:No entries|Logs begin|Journal begins)",
    "options present and query resolved",
    "try without specifying options",
  ].join("|")})`,
);

/** A journal can hold several nodes and units. */
const MOST_PATTERNS = { pod: 500, journal: 1500 };

/** What was taken from one log. */
export interface FileFindings {
  log: LogFile;
  /** By the id of each demand that applies, in the order of the file. */
  matches: Map<string, LogLine[]>;
  tail(): LogLine[];
  patterns(): ({ example: LogLine } & Omit<LogPattern, keyof LogLine>)[];
  /** How many error lines belong to patterns that were not kept. */
  lostErrorLines: number;
}

export class FileScan {
  private format: LogFormat | null = null;
  private empty = true;
  private firstStamp: Stamp | null = null;
  private lastStamp: Stamp | null = null;
  private newest = 0;
  /** By the index of the demand; made at its first match. */
  private readonly stores: (MatchStore | undefined)[] = [];
  private readonly joiner = new FragmentJoiner();
  private readonly tail: LogTail | null;
  private readonly patterns: PatternStore | null;
  private readonly clock: BootClock | null;

  constructor(
    readonly target: LogTarget,
    private readonly matcher: DemandMatcher,
    private readonly budget: MatchBudget,
    patternBudget: PatternBudget,
  ) {
    this.patterns = target.patterns ? new PatternStore(patternBudget, MOST_PATTERNS[target.source]) : null;
    this.tail = target.source === "pod" && target.tail ? new LogTail() : null;
    this.clock = target.source === "journal" && target.unit === "dmesg" ? new BootClock() : null;
  }

  /** The newest time with a year among the lines whose time was read; 0 if there is none. */
  get newestTime(): number {
    return this.newest;
  }

  read(window: LineWindow): void {
    if (window.from === window.to) return;
    this.format ??= this.formatOf(window);
    const lines = new WindowLines(window, this.format, this.lastStamp);
    const wholeFile = window.last && window.firstLine + window.from === 1;
    for (let line = window.from; this.empty && line < window.to; line++) this.empty = NO_LOG.test(lines.whole(line));
    if (this.empty && wholeFile) return;
    const fragments = lines.format === "cri" ? this.joiner.read(lines) : null;
    this.readMatches(lines, fragments);
    this.patterns?.read(lines, fragments);
    this.tail?.read(lines);
    this.clock?.read(lines);
    this.lastStamp = this.seen(lines.stamp(window.to - 1));
    for (let line = window.from; this.lastStamp && !this.firstStamp && line < window.to; line++) {
      this.firstStamp = this.seen(lines.ownStamp(line));
    }
  }

  end(): void {
    this.patterns?.end();
  }

  finish(now: number | null): FileFindings {
    const { target } = this;
    const pod = target.source === "pod" ? target : null;
    const boot = this.clock?.bootTime(now) ?? null;
    const log: LogFile = {
      file: target.file,
      namespace: pod?.namespace ?? null,
      pod: pod?.pod ?? null,
      container: pod?.container ?? null,
      previous: pod?.previous ?? false,
      empty: this.empty,
      firstTime: resolveStamp(this.firstStamp, now, boot),
      lastTime: resolveStamp(this.lastStamp, now, boot),
    };
    const toLogLine = ({ line, prefix, text, stamp, firstLine, context }: KeptLine, weight: number): LogLine => {
      const journal = target.source === "journal" ? target : null;
      const source = journal && journalSource(prefix);
      const node = journal?.node ?? source?.host ?? null;
      const unit = journal?.unit ?? source?.unit ?? null;
      const time = resolveStamp(stamp, now, boot);
      return { log, line, time, text, node, unit, weight, context: () => ({ firstLine, lines: [...context] }) };
    };
    const matches = this.matcher.demands.map(({ demand }, index): [string, LogLine[]] => [
      demand.id,
      this.stores[index]?.weighted().map(({ line, weight }) => toLogLine(line, weight)) ?? [],
    ]);
    return {
      log,
      matches: new Map(matches),
      tail: () => this.tail?.lines().map((line) => toLogLine(line, 1)) ?? [],
      patterns: once(
        () =>
          this.patterns?.patterns.map(({ example, patternId, level, count, firstStamp }) => ({
            patternId,
            example: toLogLine(example, 1),
            level: LEVEL_NAMES[level] ?? "error",
            count,
            firstTime: resolveStamp(firstStamp, now, boot),
          })) ?? [],
      ),
      lostErrorLines: this.patterns?.lostLines ?? 0,
    };
  }

  private formatOf(window: LineWindow): LogFormat {
    return isCriLine(new WindowLines(window, "pod", null).whole(0)) ? "cri" : this.target.source;
  }

  private seen(stamp: Stamp | null): Stamp | null {
    if (stamp?.hasYear) this.newest = Math.max(this.newest, stamp.time);
    return stamp;
  }

  private readMatches(lines: WindowLines, fragments: Fragments | null): void {
    const { target } = this;
    const found = this.matcher.match(lines, (demand) => this.stores[demand]?.full ?? false);
    const source = !fragments?.joined.size
      ? lines
      : {
          size: (index: number): number => (fragments.joined.has(index) ? lines.window.lineBytes : lines.size(index)),
          keep: (index: number): KeptLine => fragments.joined.get(index) ?? lines.keep(index),
        };
    for (const [index, { demand, test }] of this.matcher.demands.entries()) {
      let matches = found[index] ?? [];
      if (fragments) {
        const joined = [...fragments.joined].filter(([, { text }]) => test(text)).map(([line]) => line);
        matches = [...matches.filter((line) => !fragments.parts.has(line)), ...joined].sort((a, b) => a - b);
      } else if (target.source === "journal" && target.unit === null) {
        matches = matches.filter((line) => appliesToUnit(demand, journalSource(lines.prefix(line))?.unit ?? ""));
      }
      if (matches.length === 0) continue;
      this.stores[index] ??= new MatchStore(this.budget, demand.keep);
      this.stores[index].add(matches, source);
    }
  }
}
