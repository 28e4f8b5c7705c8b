// Keeps a bounded share of each file's matches for each demand: the first, the last, and an even sample of those
// between, weighted so that the total stays exact.
//
// All stores share one memory budget. When it is passed, every quota is halved. What a store keeps under smaller quotas
// or after more matches is always a subset of what it kept before, and what it is charged never falls as matches come.
// So the outcome depends on the final totals alone, and not on the order of the files.
import type { KeptLine } from "./window-lines.ts";

const FIRST = 200;
const LAST = 1000;
const SAMPLES = 500;
const MAX_HALVINGS = 9;
/** The objects around a kept line's text. */
const LINE_OVERHEAD = 256;

function quota(full: number, halvings: number): number {
  return Math.max(1, full >> halvings);
}

export class MatchBudget {
  halvings = 0;
  private spent = 0;
  private readonly charges = new Map<MatchStore, number>();

  constructor(private readonly bytes: number) {}

  charge(store: MatchStore): void {
    this.update(store);
    while (this.spent > this.bytes && this.halvings < MAX_HALVINGS) {
      this.halvings++;
      for (const each of this.charges.keys()) {
        this.update(each);
        each.thin();
      }
    }
  }

  private update(store: MatchStore): void {
    const cost = store.cost();
    this.spent += cost - (this.charges.get(store) ?? 0);
    this.charges.set(store, cost);
  }
}

export interface LineSource {
  size(index: number): number;
  keep(index: number): KeptLine;
  keeperFrom?(index: number): (index: number) => KeptLine;
}

interface Kept {
  ordinal: number;
  /** In a flood the next window displaces nearly all the last matches, so they are decoded only if they stay. */
  line: KeptLine | (() => KeptLine);
}

function decoded(kept: Kept): KeptLine {
  if (typeof kept.line === "function") kept.line = kept.line();
  return kept.line;
}

export class MatchStore {
  private total = 0;
  private kept: Kept[] = [];
  /** How many matches take between 2^n and 2^(n+1) bytes to keep. */
  private readonly sizes: number[] = new Array(32).fill(0);

  constructor(
    private readonly budget: MatchBudget,
    /** Keep this many first matches instead, whatever they cost, and count no others. */
    private readonly limit: number | undefined,
  ) {}

  get full(): boolean {
    return this.limit !== undefined && this.total >= this.limit;
  }

  /** Counts the matches at these indexes, and takes only those that it will keep. */
  add(indexes: number[], lines: LineSource): void {
    const before = this.total;
    this.total = Math.min(before + indexes.length, this.limit ?? Number.POSITIVE_INFINITY);
    if (this.limit === undefined) {
      for (const index of indexes) (this.sizes[31 - Math.clz32(lines.size(index) + LINE_OVERHEAD)] as number)++;
      this.budget.charge(this);
      this.thin();
    }
    this.kept.forEach(decoded);
    const keeps = this.selection();
    const firstWaiting = this.total - before > 2 * LAST ? this.total - LAST : Number.POSITIVE_INFINITY;
    let keepLater: ((index: number) => KeptLine) | undefined;
    for (let ordinal = before; ordinal < this.total; ordinal++) {
      if (!keeps(ordinal)) continue;
      const index = indexes[ordinal - before] as number;
      if (ordinal >= firstWaiting) keepLater ??= lines.keeperFrom?.(index);
      this.kept.push({ ordinal, line: keepLater?.bind(null, index) ?? lines.keep(index) });
    }
  }

  /** About the most that it can hold under today's quotas: as if it kept its largest matches. */
  cost(): number {
    let room = [FIRST, LAST, SAMPLES].reduce((sum, full) => sum + quota(full, this.budget.halvings), 2);
    return this.sizes.reduceRight((bytes, count, power) => {
      const taken = Math.min(room, count);
      room -= taken;
      return bytes + taken * 1.5 * 2 ** power;
    }, 0);
  }

  thin(): void {
    const keeps = this.selection();
    this.kept = this.kept.filter(({ ordinal }) => keeps(ordinal));
  }

  /** In the order of the file. Each line stands for itself and for the dropped ones that follow it. */
  weighted(): { line: KeptLine; weight: number }[] {
    return this.kept
      .map((kept, index) => ({
        line: decoded(kept),
        weight: (this.kept[index + 1]?.ordinal ?? this.total) - kept.ordinal,
      }))
      .sort((left, right) => left.line.line - right.line.line);
  }

  private selection(): (ordinal: number) => boolean {
    if (this.limit !== undefined) return () => true;
    const { halvings } = this.budget;
    const middleStart = quota(FIRST, halvings);
    const middleEnd = this.total - quota(LAST, halvings);
    let stride = 1;
    while (middleEnd - middleStart > stride * quota(SAMPLES, halvings)) stride *= 2;
    // The middle's own first match is kept too, so that none of the first ones has to stand for others.
    return (ordinal) => ordinal <= middleStart || ordinal >= middleEnd || ordinal % stride === 0;
  }
}
