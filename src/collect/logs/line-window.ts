// Turns chunks of any size into windows of whole lines. Each window repeats the last lines of the one before and holds
// back its own last ones, so that every line is seen once with its context on both sides. A window is handed on only
// when it is full, so where the chunks were cut can change nothing.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { Byte } from "../byte.ts";
import { SEARCH_PADDING } from "./literal-search.ts";

export const CONTEXT_LINES = 2;

/** Valid only during the call that receives it: the bytes are reused. */
export interface LineWindow {
  bytes: Buffer;
  /** Where each line starts, and after those where the last one's line break ends. */
  starts: Int32Array;
  count: number;
  /** The lines from `from` up to `to` are this window's own; the others are context. */
  from: number;
  to: number;
  /** The number in the file of the line at index 0. */
  firstLine: number;
  last: boolean;
  lineBytes: number;
}

/** Where a line's text ends: before its line break, and within the limit. */
export function lineEnd({ bytes, starts, lineBytes }: LineWindow, index: number): number {
  const start = starts[index] as number;
  const end = (starts[index + 1] as number) - 1;
  return Math.min(end > start && bytes[end - 1] === Byte.Return ? end - 1 : end, start + lineBytes);
}

/** Working memory, which one log passes on to the next. */
export interface WindowMemory {
  bytes: Buffer;
  starts: Int32Array;
}

/** Room for several times the lines that one window passes to the next. */
const WINDOW_LINES = 16;
const BOM = Buffer.from("\ufeff");

export function allocateWindow(lineBytes: number): WindowMemory {
  const size = lineBytes * WINDOW_LINES;
  return { bytes: Buffer.alloc(size + 1 + SEARCH_PADDING), starts: new Int32Array(size + 2) };
}

export class WindowFeed {
  longLines = 0;
  private filled = 0;
  private from = 0;
  private firstLine = 1;
  /** Inside the part of a long line that is dropped. */
  private skipping = false;
  /** The first bytes, until there are enough to tell the encoding. */
  private head: Buffer | null = Buffer.alloc(0);
  private decoder: TextDecoder | null = null;

  constructor(
    private readonly memory: WindowMemory,
    private readonly lineBytes: number,
    private readonly onWindow: (window: LineWindow) => void,
  ) {}

  write(chunk: Buffer): void {
    if (this.head === null) {
      this.append(this.decoder ? Buffer.from(this.decoder.decode(chunk, { stream: true })) : chunk);
      return;
    }
    const head = this.head.length > 0 ? Buffer.concat([this.head, chunk]) : chunk;
    if (head.length < 4) this.head = head;
    else this.begin(head);
  }

  end(): void {
    if (this.head) this.begin(this.head);
    const { bytes } = this.memory;
    if (this.filled > 0 && bytes[this.filled - 1] !== Byte.Newline) bytes[this.filled++] = Byte.Newline;
    this.emit(true);
  }

  private begin(head: Buffer): void {
    const encoding = getBOMEncoding(head) ?? "utf-8";
    this.head = null;
    if (encoding !== "utf-8") this.decoder = new TextDecoder(encoding);
    this.write(BOM.equals(head.subarray(0, BOM.length)) ? head.subarray(BOM.length) : head);
  }

  private append(chunk: Buffer): void {
    const capacity = this.lineBytes * WINDOW_LINES;
    for (let at = 0; at < chunk.length; ) {
      if (this.skipping) at = chunk.indexOf(Byte.Newline, at);
      if (at < 0) return;
      this.skipping = false;
      const copied = chunk.copy(
        this.memory.bytes,
        this.filled,
        at,
        Math.min(chunk.length, at + capacity - this.filled),
      );
      at += copied;
      this.filled += copied;
      if (this.filled === capacity) this.emit(false);
    }
  }

  private emit(last: boolean): void {
    const { from, firstLine, lineBytes } = this;
    const { bytes, starts } = this.memory;
    const count = indexLines(bytes.subarray(0, this.filled), starts);
    const to = last ? count : Math.max(from, count - CONTEXT_LINES);
    for (let line = from; line < to; line++) {
      const end = (starts[line + 1] as number) - 1;
      const length = end - (starts[line] as number);
      if (length > lineBytes && (length > lineBytes + 1 || bytes[end - 1] !== Byte.Return)) this.longLines++;
    }
    this.onWindow({ bytes, starts, count, from, to, firstLine, last, lineBytes });
    if (!last) this.carryOver(Math.max(0, to - CONTEXT_LINES), to, count);
  }

  /** Moves the lines from `first` on to the front. A long one keeps just enough to be known as long. */
  private carryOver(first: number, to: number, count: number): void {
    const { bytes, starts } = this.memory;
    const longest = this.lineBytes + 2;
    let filled = 0;
    for (let line = first; line <= count; line++) {
      const start = starts[line] as number;
      const end = line < count ? (starts[line + 1] as number) - 1 : this.filled;
      filled += bytes.copy(bytes, filled, start, Math.min(end, start + longest));
      if (line < count) bytes[filled++] = Byte.Newline;
      else this.skipping = end - start > longest;
    }
    this.filled = filled;
    this.from = to - first;
    this.firstLine += first;
  }
}

function indexLines(bytes: Buffer, starts: Int32Array): number {
  let count = 0;
  for (let at = bytes.indexOf(Byte.Newline); at >= 0; at = bytes.indexOf(Byte.Newline, at + 1))
    starts[++count] = at + 1;
  return count;
}
