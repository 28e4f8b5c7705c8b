// A whole log, kept in blocks of whole lines. A block is decoded only when one of its lines is asked for.
import type { EntrySink } from "../../archive/entry.ts";
import { BootClock } from "../../collect/logs/boot-clock.ts";
import { FragmentJoiner } from "../../collect/logs/cri-fragments.ts";
import { isCriLine, type LogFormat } from "../../collect/logs/line-prefix.ts";
import type { Stamp } from "../../collect/logs/line-time.ts";
import { type LineWindow, WindowFeed, type WindowMemory } from "../../collect/logs/line-window.ts";
import { WindowLines } from "../../collect/logs/window-lines.ts";
import type { LogEntry } from "../../collect/scan/scan.ts";
import { redactLines } from "../../redact/secrets.ts";

export const LINE_BYTES: number = 64 * 1024;
/** But for the last of a window, a block has at least this many lines and this many bytes. */
export const BLOCK_LINES = 32;
const BLOCK_BYTES = 32 * 1024;
const REDACTED_AT_ONCE = 32;
/** A line's own block, and the one on either side. */
const OPEN_PAGES = 3;

export interface BlockStore {
  /** Whether a block may hold a line that is asked for. Without this, all may. */
  matters?(bytes: Buffer): boolean;
  /** The bytes are the store's to keep. */
  keep(bytes: Buffer): () => Buffer;
}

export interface Block {
  firstLine: number;
  count: number;
  starts: Int32Array;
  earlierStamp: Stamp | null;
  bytes(): Buffer;
}

interface Page {
  lines: WindowLines;
  texts?: string[];
  redacted: Map<number, string[]>;
}

export class KeptLog {
  readonly blocks: Block[] = [];
  /** The container runtime splits a long line into records. By line number: the whole at the first, null at the rest. */
  readonly joined: Map<number, string | null> = new Map();
  readonly clock: BootClock | null;
  firstStamp: Stamp | null = null;
  lastStamp: Stamp | null = null;
  cut = false;
  longLines = 0;
  private format: LogFormat | null = null;
  private readonly joiner = new FragmentJoiner();
  private readonly pages = new Map<Block, Page>();
  /** The neighbours of a block that matters are kept too, for context and for redaction. */
  private waiting: Block | null = null;
  private lastMattered = false;

  constructor(
    private readonly role: LogEntry["role"],
    private readonly store: BlockStore,
  ) {
    this.clock = role.type === "journal" && role.unit === "dmesg" ? new BootClock() : null;
  }

  sink(memory: WindowMemory, done: () => void): EntrySink {
    const feed = new WindowFeed(memory, LINE_BYTES, (window) => this.read(window));
    return {
      write: (chunk: Buffer): void => feed.write(chunk),
      end: (cut: boolean): void => {
        feed.end();
        [this.cut, this.longLines, this.waiting] = [cut, feed.longLines, null];
        done();
      },
    };
  }

  lines(block: number): WindowLines {
    return this.page(block).lines;
  }

  /** Without the collector's prefix. */
  text(block: number, index: number): string {
    const lines = this.lines(block);
    return this.joined.get(lines.window.firstLine + index) ?? lines.text(index);
  }

  /** A secret can span lines, so a line is redacted together with those around it. */
  redacted(block: number, index: number): string {
    const { redacted } = this.page(block);
    const from = index - (index % REDACTED_AT_ONCE);
    let batch = redacted.get(from);
    if (!batch) {
      const [own = [], before = [], after = []] = [block, block - 1, block + 1].map((one) => this.texts(one));
      const to = Math.min(own.length, from + REDACTED_AT_ONCE);
      batch = redactLines(before.concat(own, after), before.length + from, before.length + to);
      redacted.set(from, batch);
    }
    return batch[index - from] ?? "";
  }

  private texts(block: number): string[] {
    if (!this.blocks[block]) return [];
    const page = this.page(block);
    page.texts ??= Array.from({ length: page.lines.window.count }, (_, index) => this.text(block, index));
    return page.texts;
  }

  private page(index: number): Page {
    const block = this.blocks[index] as Block;
    let page = this.pages.get(block);
    if (!page) {
      const near = this.blocks.slice(Math.max(0, index - 2), index + 3);
      if (this.pages.size >= OPEN_PAGES)
        for (const open of this.pages.keys()) if (!near.includes(open)) this.pages.delete(open);
      page = { lines: this.linesOf(block, false), redacted: new Map() };
      this.pages.set(block, page);
    }
    return page;
  }

  private linesOf({ bytes, starts, count, firstLine, earlierStamp }: Block, last: boolean): WindowLines {
    const window = { bytes: bytes(), starts, count, from: 0, to: count, firstLine, last, lineBytes: LINE_BYTES };
    return new WindowLines(window, this.format ?? "pod", earlierStamp);
  }

  private read(window: LineWindow): void {
    const at = (line: number): number => window.starts[line] as number;
    const source = this.role.type === "journal" ? "journal" : "pod";
    this.format ??= window.to > 0 && isCriLine(new WindowLines(window, "pod", null).whole(0)) ? "cri" : source;
    for (let from = window.from; from < window.to; ) {
      let to = Math.min(window.to, from + BLOCK_LINES);
      while (to < window.to && (at(to) - at(from) < BLOCK_BYTES || window.to - to < BLOCK_LINES)) to++;
      const bytes = Buffer.allocUnsafeSlow(at(to) - at(from));
      window.bytes.copy(bytes, 0, at(from), at(to));
      const starts = window.starts.slice(from, to + 1);
      for (let line = starts.length - 1; line >= 0; line--) starts[line] = (starts[line] as number) - at(from);
      const place = { firstLine: window.firstLine + from, count: to - from, earlierStamp: this.lastStamp };
      this.add({ ...place, starts, bytes: () => bytes }, window.last && to === window.to);
      from = to;
    }
  }

  private add(block: Block, last: boolean): void {
    const lines = this.linesOf(block, last);
    this.lastStamp = lines.stamp(block.count - 1);
    for (let line = 0; this.lastStamp && !this.firstStamp; line++) this.firstStamp = lines.ownStamp(line);
    this.clock?.read(lines);
    if (this.format === "cri") {
      const { parts, joined } = this.joiner.read(lines);
      for (const index of parts) this.joined.set(block.firstLine + index, null);
      for (const { line, text } of joined.values()) this.joined.set(line, text);
    }
    const matters = this.format !== "pod" || (this.store.matters?.(block.bytes()) ?? true);
    const kept = matters ? [this.waiting, block] : this.lastMattered ? [block] : [];
    for (const one of kept) if (one) this.blocks.push({ ...one, bytes: this.store.keep(one.bytes()) });
    [this.waiting, this.lastMattered] = [kept.length > 0 ? null : block, matters];
  }
}
