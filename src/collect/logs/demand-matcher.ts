// Finds the lines of a window that match each of a set of demands. One search over the bytes serves them all, and a
// line is decoded only if a literal leaves the answer open.
import { compilePattern, type Pattern } from "../../lang/pattern.ts";
import type { LogDemand, PatternSpec } from "../../lang/plan.ts";
import { lineEnd } from "./line-window.ts";
import { LiteralSearch } from "./literal-search.ts";
import type { WindowLines } from "./window-lines.ts";

export interface CompiledDemand {
  demand: LogDemand;
  /** The pattern whose literals are searched for; null if every line has to be tested. */
  lead: PatternSpec | null;
  /** Holding one of those literals is the whole test. */
  settledByLiteral: boolean;
  test(text: string): boolean;
  gaveUp(): boolean;
}

function shortestLiteral({ literals }: PatternSpec): number {
  return literals.length === 0 ? 0 : Math.min(...literals.map(({ length }) => length));
}

export function compileDemand(demand: LogDemand): CompiledDemand {
  const [best] = demand.patterns.toSorted((left, right) => shortestLiteral(right) - shortestLiteral(left));
  const lead = best && shortestLiteral(best) > 0 ? best : null;
  // Plain patterns go first, so that the regex engine sees as few lines as can be.
  const patterns = demand.patterns
    .toSorted((left, right) => Number(left.plain === null) - Number(right.plain === null))
    .map(compilePattern);
  let stepsLeft = demand.maxSteps ?? Infinity;
  const isCharged = stepsLeft < Infinity && demand.patterns.some(({ plain }) => plain === null);
  const passes = (pattern: Pattern, text: string): boolean => {
    if (isCharged && stepsLeft >= 0) stepsLeft -= pattern.cost(text);
    return stepsLeft >= 0 && pattern.test(text);
  };
  return {
    demand,
    lead,
    settledByLiteral: patterns.length === 1 && Boolean(lead?.plain),
    test: (text) => patterns.every((pattern) => passes(pattern, text)),
    gaveUp: () => stepsLeft < 0,
  };
}

export class DemandMatcher {
  private readonly search: LiteralSearch;
  /** For each literal, the index of its demand. */
  private readonly owners: number[];

  constructor(readonly demands: readonly CompiledDemand[]) {
    const literals = demands.flatMap(({ lead }, owner) =>
      (lead?.literals ?? []).map((text) => ({ text, exactCase: lead?.plain === "exact-case", owner })),
    );
    this.owners = literals.map(({ owner }) => owner);
    this.search = new LiteralSearch(literals);
  }

  /** For each demand, the indexes of its matching lines, in order. Demands that are `done` get none. */
  match(lines: WindowLines, done: (demand: number) => boolean): number[][] {
    const { from, to } = lines.window;
    const candidates = this.linesWithLiterals(lines);
    return this.demands.map(({ lead, settledByLiteral, test }, demand) => {
      if (done(demand)) return [];
      const found = lead ? (candidates[demand] ?? []) : Array.from({ length: to - from }, (_, line) => from + line);
      return settledByLiteral ? found : found.filter((line) => test(lines.text(line)));
    });
  }

  private linesWithLiterals(lines: WindowLines): number[][] {
    const { window } = lines;
    const { starts } = window;
    const found = this.demands.map((): number[] => []);
    const lastFound = new Int32Array(found.length).fill(-1);
    let line = window.from;
    this.search.search(window.bytes, lines.start(line), lines.start(window.to), (literal, start, end, probe) => {
      while ((starts[line + 1] as number) <= probe) line++;
      const owner = this.owners[literal] as number;
      if (lastFound[owner] === line || end > lineEnd(window, line) || start < lines.textStart(line)) return;
      lastFound[owner] = line;
      found[owner]?.push(line);
    });
    return found;
  }
}
