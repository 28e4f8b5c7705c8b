// Searches logs for a plan's demands while their bytes pass, in bounded memory, and keeps what a report may cite.
import type { EntrySink } from "../../archive/entry.ts";
import { compareText } from "../../base/order.ts";
import type { LogDemand } from "../../lang/plan.ts";
import { type CompiledDemand, compileDemand, DemandMatcher } from "./demand-matcher.ts";
import { type FileFindings, FileScan } from "./file-scan.ts";
import { allocateWindow, WindowFeed, type WindowMemory } from "./line-window.ts";
import { demandSelector, type LogTarget } from "./log-target.ts";
import { MatchBudget } from "./match-store.ts";
import { PatternBudget } from "./patterns/pattern-store.ts";

export type { LogTarget };

export interface ScannedLog extends FileFindings {
  target: LogTarget;
  cut: boolean;
  bytes: number;
  /** How many lines passed the limit on length. Only their start was searched. */
  longLines: number;
}

export interface ScanLimits {
  lineBytes: number;
  /** For the kept matches of all logs together. */
  matchBytes: number;
  /** For the error patterns of all logs together. */
  patternBytes: number;
}

const DEFAULT_LIMITS: ScanLimits = {
  lineBytes: 64 * 1024,
  matchBytes: 64 * 1024 * 1024,
  patternBytes: 64 * 1024 * 1024,
};

export class LogScanner {
  private readonly demandsFor: (target: LogTarget) => LogDemand[];
  private readonly lineBytes: number;
  private readonly budget: MatchBudget;
  private readonly patternBudget: PatternBudget;
  private readonly compiled = new Map<LogDemand, CompiledDemand>();
  /** By the ids of their demands: most containers have the same few. */
  private readonly matchers = new Map<string, DemandMatcher>();
  private readonly spareMemory: WindowMemory[] = [];
  private readonly ended: { scan: FileScan; cut: boolean; bytes: number; longLines: number }[] = [];

  constructor(demands: LogDemand[], limits: Partial<ScanLimits> = {}) {
    const { lineBytes, matchBytes, patternBytes } = { ...DEFAULT_LIMITS, ...limits };
    this.demandsFor = demandSelector(demands);
    this.lineBytes = lineBytes;
    this.budget = new MatchBudget(matchBytes);
    this.patternBudget = new PatternBudget(patternBytes);
  }

  /** Whether any demand applies to a log, or its tail or its patterns are asked for. */
  wants(target: LogTarget): boolean {
    return target.patterns || (target.source === "pod" && target.tail) || this.demandsFor(target).length > 0;
  }

  open(target: LogTarget): EntrySink {
    const scan = new FileScan(target, this.matcherFor(this.demandsFor(target)), this.budget, this.patternBudget);
    const memory = this.spareMemory.pop() ?? allocateWindow(this.lineBytes);
    const feed = new WindowFeed(memory, this.lineBytes, (window) => scan.read(window));
    let bytes = 0;
    return {
      write(chunk): void {
        bytes += chunk.length;
        feed.write(chunk);
      },
      end: (cut): void => {
        feed.end();
        scan.end();
        this.spareMemory.push(memory);
        this.ended.push({ scan, cut, bytes, longLines: feed.longLines });
      },
    };
  }

  /** The ids of the demands that ran past their `maxSteps`. What they matched until then depends on the files' order. */
  givenUp(): string[] {
    return [...this.compiled.values()].filter((compiled) => compiled.gaveUp()).map(({ demand }) => demand.id);
  }

  /** The newest time with a year at which a log starts or ends. */
  newestTime(): number | null {
    return this.ended.reduce((newest, { scan }) => Math.max(newest, scan.newestTime), 0) || null;
  }

  /** The logs in the order of their paths. `now` gives a year to the times that lack one. */
  finish(now: number | null): ScannedLog[] {
    const reference = now ?? this.newestTime();
    return this.ended
      .map(({ scan, cut, bytes, longLines }) => {
        const { log, matches, tail, patterns, lostErrorLines } = scan.finish(reference);
        return { target: scan.target, log, cut, bytes, longLines, matches, tail, patterns, lostErrorLines };
      })
      .sort((left, right) => compareText(left.target.file, right.target.file));
  }

  private matcherFor(demands: LogDemand[]): DemandMatcher {
    const key = demands.map(({ id }) => id).join("\n");
    const matcher = this.matchers.get(key) ?? new DemandMatcher(demands.map((demand) => this.compile(demand)));
    this.matchers.set(key, matcher);
    return matcher;
  }

  private compile(demand: LogDemand): CompiledDemand {
    const compiled = this.compiled.get(demand) ?? compileDemand(demand);
    this.compiled.set(demand, compiled);
    return compiled;
  }
}
