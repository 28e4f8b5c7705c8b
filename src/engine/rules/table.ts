// The rows of a query as they pass through its clauses, and what has kept it from being sure.
import type { Gap } from "../../collect/facts.ts";
import type { Expr } from "../../lang/ast.ts";
import { seenOf, toTime } from "../evaluate/compare.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import type { Frame, Run, Session } from "../evaluate/session.ts";
import {
  asList,
  type List,
  mergeGaps,
  NO_GAPS,
  type Proof,
  type Time,
  Unknown,
  type Value,
} from "../evaluate/values.ts";

export interface QueryRow extends Frame {
  /** Why the row is still here. */
  proof: Proof;
  /** By `lasted`: when its fault began, and what tells so. */
  began?: Moment;
  /** By `recent`: when its fault was last seen. */
  seen?: number;
}

export interface Moment {
  time: Time;
  proof: Proof;
}

/** Rows take memory, so each costs as much as this many steps. */
const STEPS_PER_ROW = 24;

export class Table {
  gaps: readonly Gap[] = NO_GAPS;
  readonly session: Session;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly file: string,
  ) {
    this.session = evaluator.session;
  }

  compile(expr: Expr): Run {
    return this.evaluator.compileCharged(expr, this.file);
  }

  get doubts(): readonly Gap[] {
    return this.gaps.filter((gap) => !gap.minor);
  }

  note(gaps: readonly Gap[]): void {
    this.gaps = mergeGaps(this.gaps, gaps);
  }

  evaluate(run: Run, row: Frame): { value: Value; proof: Proof } {
    const mark = this.session.mark;
    return { value: run(row), proof: this.session.take(mark) };
  }

  moment(run: Run, row: Frame): Moment | undefined {
    const { value, proof } = this.evaluate(run, row);
    const time = toTime(seenOf(value));
    return time ? { time, proof } : undefined;
  }

  /** A list to take rows from: whatever it may lack, the query may lack. */
  source(run: Run, row: Frame): { list: List; proof: Proof } {
    const { value, proof } = this.evaluate(run, row);
    const list = asList(value);
    this.note(list.gaps);
    return { list, proof };
  }

  /** What the condition read if it certainly holds, else null. */
  test(condition: Run, row: Frame): { proof: Proof } | null {
    const mark = this.session.mark;
    const value = condition(row);
    if (value === true) return { proof: this.session.take(mark) };
    this.session.forget(mark);
    if (value instanceof Unknown) this.note(value.gaps);
    return null;
  }

  copy(row: QueryRow, proof: Proof): QueryRow {
    this.session.spend(STEPS_PER_ROW + row.values.length);
    return { ...row, values: [...row.values], proofs: [...row.proofs], proof: [row.proof, proof] };
  }
}
