// `sequence within 1h { start a in … then b in … no c in … }`. Each start opens one attempt, and each `then`
// takes the earliest later record that passes, without backtracking.
import { formatTime } from "../../base/time.ts";
import type { ClauseOf } from "../../lang/ast.ts";
import { timeOf } from "../evaluate/functions/lists.ts";
import { THINNED } from "../evaluate/methods.ts";
import type { Run } from "../evaluate/session.ts";
import { type List, type Proof, Row, Searched, Time, Unknown, type Value } from "../evaluate/values.ts";
import type { QueryRow, Table } from "./table.ts";

interface Moment {
  item: Value;
  proof: Proof;
  time: number | null;
  file: string | null;
  /** Its line, for a log line. */
  line: number | null;
}

interface CompiledStep {
  absent: boolean;
  name: string;
  slot: number;
  source: Run;
  condition: Run | null;
}

/** Lines of one file are in order even without times; records of different files at the same time are not. */
function follows(later: Moment, earlier: Moment): boolean {
  if (later.file === earlier.file && later.line !== null && earlier.line !== null) return later.line > earlier.line;
  return later.time !== null && earlier.time !== null && later.time > earlier.time;
}

/** Records without a time come first. */
const sortTime = (moment: Moment): number => moment.time ?? 0;

function firstFrom(moments: Moment[], time: number): number {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sortTime(moments[middle] as Moment) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

const OPEN_WINDOW = { reason: "the gather was taken before a sequence's time was up", command: null, minor: false };

export class Sequence {
  private readonly steps: CompiledStep[];
  private readonly timelines = new WeakMap<List, Moment[]>();

  constructor(
    private readonly table: Table,
    private readonly clause: ClauseOf<"sequence">,
  ) {
    this.steps = clause.steps.map(({ absent, variable, source, condition }) => ({
      absent,
      name: variable.text,
      slot: variable.slot ?? 0,
      source: table.compile(source),
      condition: condition && table.compile(condition),
    }));
  }

  matches(row: QueryRow): QueryRow[] {
    const [opening, ...rest] = this.steps as [CompiledStep, ...CompiledStep[]];
    return this.timeline(this.table.source(opening.source, row).list).flatMap((start) => {
      const passed = this.passes(opening, start, row);
      return (passed && this.attempt(this.table.copy(row, passed.proof), start, rest)) ?? [];
    });
  }

  private attempt(row: QueryRow, start: Moment, steps: CompiledStep[]): QueryRow | null {
    const closes = start.time === null ? Infinity : start.time + this.clause.window;
    let previous = start;
    let forbidden: CompiledStep[] = [];
    for (const step of steps) {
      if (step.absent) {
        forbidden.push(step);
        continue;
      }
      const next = this.earliest(step, row, previous, closes);
      if (!next || !forbidden.every((absent) => this.holdsNone(absent, row, previous, next))) return null;
      [previous, forbidden] = [next, []];
    }
    if (forbidden.length === 0) return row;
    if (!forbidden.every((absent) => this.holdsNone(absent, row, previous, closes))) return null;
    const { now } = this.table.session.sources;
    if (now instanceof Time && now.at >= closes) return row;
    this.table.note([OPEN_WINDOW]);
    return null;
  }

  private *between(list: List, after: Moment, until: number): Generator<Moment> {
    const moments = this.timeline(list);
    for (let index = firstFrom(moments, sortTime(after)); index < moments.length; index++) {
      const moment = moments[index] as Moment;
      if (sortTime(moment) > until) return;
      this.table.session.spend(1);
      if (follows(moment, after)) yield moment;
    }
  }

  private earliest(step: CompiledStep, row: QueryRow, after: Moment, closes: number): Moment | null {
    for (const moment of this.between(this.table.source(step.source, row).list, after, closes)) {
      const passed = this.passes(step, moment, row);
      if (!passed) continue;
      row.proof = [row.proof, passed.proof];
      return moment;
    }
    return null;
  }

  /** True only if the source is whole and certainly has nothing in between. */
  private holdsNone(step: CompiledStep, row: QueryRow, after: Moment, before: Moment | number): boolean {
    const { list } = this.table.source(step.source, row);
    const until = typeof before === "number" ? before : (before.time ?? Infinity);
    for (const moment of this.between(list, after, until)) {
      if (typeof before !== "number" && !follows(before, moment)) continue;
      row.values[step.slot] = moment.item;
      const answer = step.condition ? this.table.evaluate(step.condition, row).value : true;
      if (answer === true) return false;
      const doubt = moment.item instanceof Row && moment.item.weight > 1 ? THINNED : answer;
      if (doubt instanceof Unknown) {
        this.table.note(doubt.gaps);
        return false;
      }
    }
    if (list.doubts.length > 0) return false;
    const span =
      after.time !== null && until < Infinity ? ` from ${formatTime(after.time)} to ${formatTime(until)}` : "";
    const file = this.timeline(list)[0]?.file ?? after.file;
    if (file !== null) row.proof = [row.proof, new Searched(file, `no "${step.name}" record${span}`)];
    return true;
  }

  private passes(step: CompiledStep, moment: Moment, row: QueryRow): { proof: Proof } | null {
    row.values[step.slot] = moment.item;
    row.proofs[step.slot] = moment.proof;
    const passed = step.condition ? this.table.test(step.condition, row) : { proof: undefined };
    return passed && { proof: [moment.proof, passed.proof] };
  }

  private timeline(list: List): Moment[] {
    let moments = this.timelines.get(list);
    if (!moments) {
      this.table.session.spend(list.items.length * 4);
      moments = list.items.map((item, index): Moment => {
        const witness = item instanceof Row ? item.witness : null;
        const line = witness && "line" in witness ? witness.line : null;
        const file = line?.log.file ?? (witness && "quoted" in witness ? witness.quoted.origin.file : null);
        return {
          item,
          proof: list.proofs[index],
          time: timeOf(this.table.session, item),
          file,
          line: line?.line ?? null,
        };
      });
      moments.sort((left, right) => sortTime(left) - sortTime(right));
      this.timelines.set(list, moments);
    }
    return moments;
  }
}
