// The state of an evaluation: the trail of what has been read, and the steps that are left.
import type { Pattern } from "../../lang/pattern.ts";
import type { Sources } from "./sources.ts";
import type { Place, Proof, Value } from "./values.ts";

/** The variables of one row or one call, by slot. */
export interface Frame {
  values: Value[];
  proofs: Proof[];
}

export type Run = (frame: Frame) => Value;

export function newFrame(slots: number): Frame {
  // Without `fill`, which leaves compiled code for each call. A slot is always written before it is read.
  return { values: new Array<Value>(slots), proofs: new Array<Proof>(slots) };
}

export class OverBudget extends Error {}

/** Told when a field that the checker could not verify is read and is there. */
export type PathWatcher = (file: string, field: string) => void;

/** All rules of users' packs together get this many budgets. After that each gets a small share, which an ordinary rule never needs. */
const BUDGETS_PER_RUN = 10;
const LAST_SHARE = 0.02;

export class Session {
  /** Whether grace periods hold back what is young. */
  grace = true;
  /** How often an answer depended on `grace`. A rule during which this stands still need not run without it. */
  youngSeen = 0;
  /** What the findings break, once the rules have run. */
  troubled: readonly Place[] | null = null;
  private readonly trail: Proof[] = [];
  private stepsLeft = 0;
  private allowed = 0;
  private inPack = false;
  private spentByPacks = 0;

  constructor(
    readonly sources: Sources,
    readonly budget: number,
    readonly watchPath: PathWatcher | null = null,
  ) {
    this.restart();
  }

  restart(inPack: boolean = false): void {
    this.trail.length = 0;
    if (this.inPack) this.spentByPacks += this.allowed - Math.max(0, this.stepsLeft);
    this.inPack = inPack;
    const isRationed = inPack && this.spentByPacks >= BUDGETS_PER_RUN * this.budget;
    this.allowed = isRationed ? Math.ceil(LAST_SHARE * this.budget) : this.budget;
    this.stepsLeft = this.allowed;
  }

  /** Runs something with a budget and a trail of its own, and then goes on where it was. */
  apart<Result>(inPack: boolean, run: () => Result): Result {
    const { stepsLeft, allowed, inPack: wasInPack } = this;
    const trail = this.trail.splice(0);
    this.inPack = false;
    this.restart(inPack);
    try {
      return run();
    } finally {
      this.restart();
      Object.assign(this, { stepsLeft, allowed, inPack: wasInPack });
      for (const proof of trail) this.trail.push(proof);
    }
  }

  /** Counts work. Whatever takes time or memory in proportion to its input must call this first. */
  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) throw new OverBudget(`it ran past its budget of ${this.allowed} steps`);
  }

  /** Text is charged by length, since searching it is far quicker per character than a step. */
  spendOnText(text: string, charactersPerStep = 64): void {
    this.spend(1 + text.length / charactersPerStep);
  }

  search(pattern: Pattern, text: string): boolean {
    this.spend(pattern.cost(text));
    return pattern.test(text);
  }

  readonly read = (proof: Proof): void => {
    if (proof !== undefined) this.trail.push(proof);
  };

  get mark(): number {
    return this.trail.length;
  }

  /** Removes and returns what was read since a mark. */
  take(mark: number): Proof {
    const count = this.trail.length - mark;
    if (count <= 1) return count === 1 ? this.trail.pop() : undefined;
    return this.trail.splice(mark);
  }

  forget(mark: number): void {
    while (this.trail.length > mark) this.trail.pop();
  }
}
