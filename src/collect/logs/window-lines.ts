// The lines of one window as text. Each is decoded only when asked for, and once, so that matches which lie close
// together share their context.
import { type LogFormat, textStart } from "./line-prefix.ts";
import { readStamp, type Stamp } from "./line-time.ts";
import { CONTEXT_LINES, type LineWindow, lineEnd } from "./line-window.ts";

/** All that a report may cite of a line. It holds no reference to the window. */
export interface KeptLine {
  line: number;
  prefix: string;
  text: string;
  stamp: Stamp | null;
  firstLine: number;
  context: string[];
}

export class WindowLines {
  private readonly decoded = new Map<number, string>();
  private readonly stamps = new Map<number, Stamp | null>();

  constructor(
    readonly window: LineWindow,
    readonly format: LogFormat,
    /** The last stamp before this window's own lines. */
    private readonly earlierStamp: Stamp | null,
  ) {}

  start(index: number): number {
    return this.window.starts[index] as number;
  }

  textStart(index: number): number {
    return textStart(this.format, this.window.bytes, this.start(index), lineEnd(this.window, index));
  }

  whole(index: number): string {
    let line = this.decoded.get(index);
    if (line === undefined) {
      line = this.window.bytes.toString("utf8", this.start(index), lineEnd(this.window, index));
      this.decoded.set(index, line);
    }
    return line;
  }

  prefix(index: number): string {
    return this.window.bytes.toString("utf8", this.start(index), this.textStart(index));
  }

  text(index: number): string {
    return this.window.bytes.toString("utf8", this.textStart(index), lineEnd(this.window, index));
  }

  /** The bytes that keeping a line with its context takes. */
  size(index: number): number {
    const end = this.start(Math.min(this.window.count, index + CONTEXT_LINES + 1));
    return end - this.start(Math.max(0, index - CONTEXT_LINES));
  }

  ownStamp(index: number): Stamp | null {
    return readStamp(this.window.bytes, this.start(index), lineEnd(this.window, index));
  }

  /** A line without a time, such as one of a stack trace, has that of the nearest earlier line with one. */
  stamp(index: number): Stamp | null {
    let found: Stamp | null | undefined;
    for (let line = index; found === undefined; line--) {
      if (line < this.window.from) found = this.earlierStamp;
      else found = this.stamps.has(line) ? this.stamps.get(line) : (this.ownStamp(line) ?? undefined);
    }
    this.stamps.set(index, found);
    return found;
  }

  /** The window from one of its lines on, in memory of its own, so that it outlives the call. */
  copyFrom(index: number): WindowLines {
    const { bytes, starts, count, from, to, firstLine, last, lineBytes } = this.window;
    const first = Math.max(0, index - CONTEXT_LINES);
    const offset = this.start(first);
    const window = {
      bytes: Buffer.from(bytes.subarray(offset, this.start(count))),
      starts: starts.slice(first, count + 1).map((start) => start - offset),
      count: count - first,
      from: index - first,
      to: to - first,
      firstLine: firstLine + first,
      last,
      lineBytes,
    };
    return new WindowLines(window, this.format, index > from ? this.stamp(index - 1) : this.earlierStamp);
  }

  /** A `keep` for the lines from this one on, which still works after the window has gone. */
  keeperFrom(first: number): (index: number) => KeptLine {
    const copy = this.copyFrom(first);
    const shift = first - copy.window.from;
    return (index) => copy.keep(index - shift);
  }

  keep(index: number): KeptLine {
    const { count, firstLine } = this.window;
    const first = Math.max(0, index - CONTEXT_LINES);
    const context: string[] = [];
    for (let line = first; line < Math.min(count, index + CONTEXT_LINES + 1); line++) context.push(this.whole(line));
    const whole = this.whole(index);
    // Only a journal's prefix can hold anything but ASCII.
    const length = this.format === "journal" ? this.prefix(index).length : this.textStart(index) - this.start(index);
    return {
      line: firstLine + index,
      prefix: whole.slice(0, length),
      text: whole.slice(length),
      stamp: this.stamp(index),
      firstLine: firstLine + first,
      context,
    };
  }
}
