// Folds the error lines of one log into patterns. A log keeps a bounded number of them: the latest and the most
// frequent. All logs share one memory budget; when it is passed, every log's share is halved. That happens only to logs
// that have ended, and only shortens their ranked lists, so the outcome does not depend on the order of the files.
import { Byte } from "../../byte.ts";
import type { Fragments } from "../cri-fragments.ts";
import type { Stamp } from "../line-time.ts";
import { lineEnd } from "../line-window.ts";
import type { KeptLine, WindowLines } from "../window-lines.ts";
import { Level } from "./level.ts";
import { troubleLevelAt } from "./quiet-failure.ts";
import { patternIdAt } from "./repeats.ts";

export interface Folded {
  patternId: number;
  level: Level;
  count: number;
  firstStamp: Stamp | null;
  /** The last line of the pattern. */
  example: KeptLine;
  size: number;
}

/** A pattern while its log is read. */
interface Tally {
  /** Of its pattern, its level and, in a journal, its host and unit. */
  hash: number;
  patternId: number;
  level: Level;
  count: number;
  /** The indexes of its lines in the present window; -1 if it has none there. */
  first: number;
  last: number;
  folded: Folded | null;
}

const LARGEST_SHARE = 2 * 1024 * 1024;
/** The objects around an example's text. */
const OVERHEAD = 400;

export class PatternBudget {
  private share = LARGEST_SHARE;
  private spent = 0;
  private readonly stores: PatternStore[] = [];

  constructor(private readonly bytes: number) {}

  admit(store: PatternStore): void {
    this.stores.push(store);
    this.spent += store.shrinkTo(this.share);
    while (this.spent > this.bytes) {
      this.share >>= 1;
      this.spent = this.stores.reduce((sum, each) => sum + each.shrinkTo(this.share), 0);
    }
  }
}

/** A hash of the host and the tag, without the process id, of the journal line whose text starts at `text`. */
function sourceHash(bytes: Buffer, start: number, text: number): number {
  let at = text - ": ".length - 1;
  if (bytes[at] === Byte.CloseSquare) while (at > start && bytes[at + 1] !== Byte.OpenSquare) at--;
  let hash = 0;
  for (let spaces = 0; at > start + 15 && spaces < 2; at--) {
    if (bytes[at] === Byte.Space) spaces++;
    hash = (hash * 31 + (bytes[at] as number)) | 0;
  }
  return hash;
}

/** Takes in turn the latest, the latest that is no warning, and the most frequent. */
function ranked(latestFirst: Tally[], most: number): Tally[] {
  const severe = latestFirst.filter(({ level }) => level > Level.Warning);
  const frequent = latestFirst.filter(({ count }) => count > 1).sort((left, right) => right.count - left.count);
  const best = new Set<Tally>();
  for (let rank = 0; rank < latestFirst.length && best.size < most; rank++) {
    for (const list of [severe, frequent, latestFirst]) if (rank < list.length) best.add(list[rank] as Tally);
  }
  return [...best];
}

export class PatternStore {
  /** The best first. Set when the log has ended. */
  patterns: Folded[] = [];
  /** How many error lines belong to no pattern that was kept. */
  lostLines = 0;
  private latestFirst: Tally[] = [];

  constructor(
    private readonly budget: PatternBudget,
    private readonly most: number,
  ) {}

  read(lines: WindowLines, fragments: Fragments | null): void {
    const tallies = this.count(lines, fragments);
    if (tallies.length === 0) return;
    const all = [...tallies, ...this.latestFirst.filter(({ last }) => last < 0)];
    let room = LARGEST_SHARE;
    const kept = new Set<Tally>();
    for (const tally of all.length > this.most ? ranked(all, this.most) : all) {
      const size = tally.last < 0 ? (tally.folded?.size ?? 0) : sizeOf(tally.last, lines, fragments);
      if (size > room) continue;
      room -= size;
      kept.add(tally);
      if (tally.last < 0) continue;
      const { patternId, level, count, first, last, folded } = tally;
      const firstStamp = folded ? folded.firstStamp : lines.stamp(Math.min(first, lines.window.to - 1));
      tally.folded = {
        patternId,
        level,
        count,
        firstStamp,
        example: fragments?.joined.get(last) ?? lines.keep(last),
        size,
      };
      tally.first = tally.last = -1;
    }
    for (const tally of all) if (!kept.has(tally)) this.lostLines += tally.count;
    this.latestFirst = all.filter((tally) => kept.has(tally));
  }

  end(): void {
    this.patterns = ranked(this.latestFirst.splice(0), Infinity).flatMap(({ folded }) => folded ?? []);
    if (this.patterns.length > 0) this.budget.admit(this);
  }

  /** Returns the bytes that it then holds. */
  shrinkTo(bytes: number): number {
    let size = this.patterns.reduce((sum, folded) => sum + folded.size, 0);
    while (size > bytes) {
      const dropped = this.patterns.pop() as Folded;
      size -= dropped.size;
      this.lostLines += dropped.count;
    }
    return size;
  }

  /** The patterns that have lines in the window, the latest first. */
  private count(lines: WindowLines, fragments: Fragments | null): Tally[] {
    const { window } = lines;
    const byHash = new Map(this.latestFirst.map((tally) => [tally.hash, tally]));
    const seen: Tally[] = [];
    const windowView = viewOf(window.bytes);
    const add = (index: number, bytes: Buffer, text: number, end: number): void => {
      const view = bytes === window.bytes ? windowView : viewOf(bytes);
      const level = troubleLevelAt(bytes, view, text, end);
      if (level === Level.Ordinary) return;
      const source = lines.format === "journal" ? sourceHash(bytes, lines.start(index), text) : 0;
      const patternId = patternIdAt(bytes, view, text, end);
      const hash = patternId ^ (Math.imul(source + level, 0x85ebca6b) >>> 2);
      let tally = byHash.get(hash);
      if (!tally) {
        tally = { hash, patternId, level, count: 0, first: -1, last: -1, folded: null };
        byHash.set(hash, tally);
      }
      if (tally.last < 0) {
        tally.last = index;
        seen.push(tally);
      }
      tally.first = index;
      tally.count++;
    };
    // Lines that the log's end left unfinished have the indexes after the window's own.
    for (let index = window.to + 1; index >= window.from; index--) {
      const joined = fragments?.joined.get(index);
      if (joined) add(index, Buffer.from(joined.text), 0, Buffer.byteLength(joined.text));
      else if (index < window.to && !fragments?.parts.has(index))
        add(index, window.bytes, lines.textStart(index), lineEnd(window, index));
    }
    return seen;
  }
}

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function sizeOf(index: number, lines: WindowLines, fragments: Fragments | null): number {
  return OVERHEAD + (fragments?.joined.has(index) ? lines.window.lineBytes : lines.size(index));
}
