// The last lines of a log, which say why its container ended. A Go panic prints its cause first and then every
// goroutine's stack, so the tail reaches further back when that is where the cause lies.
// Few tails are ever asked for, so they are kept as bytes.
import type { KeptLine, WindowLines } from "./window-lines.ts";

const TAIL_LINES = 60;
const TAB = 0x09;
const PANIC_REACH = 1000;
const PANIC_STARTS = ["panic: ", "fatal error: "];

/** The index of the last line that starts a panic, among a window's last ones; -1 if there is none. */
function lastPanic(lines: WindowLines): number {
  const { bytes, from, to } = lines.window;
  const first = Math.max(from, to - PANIC_REACH);
  const reach = bytes.subarray(lines.start(first), lines.start(to));
  if (!PANIC_STARTS.some((start) => reach.includes(start))) return -1;
  for (let index = to - 1; index >= first; index--) {
    const opening = bytes.toString("latin1", lines.textStart(index), lines.textStart(index) + 16);
    if (PANIC_STARTS.some((start) => opening.startsWith(start))) return index;
  }
  return -1;
}

/** Whether the window is the log's end, and shows that no stack trace is among its last lines. */
function endsWithoutTrace(lines: WindowLines): boolean {
  const { bytes, from, to, firstLine, last } = lines.window;
  if (!last || (to - from < TAIL_LINES && firstLine + from > 1)) return false;
  return !bytes.subarray(lines.start(Math.max(from, to - TAIL_LINES)), lines.start(to)).includes(TAB);
}

export class LogTail {
  private kept: WindowLines[] = [];
  private panicLine: number | null = null;
  /** The number of the tail's first line. */
  private first = 0;

  read(lines: WindowLines): void {
    const { from, to, firstLine } = lines.window;
    const end = firstLine + to;
    const panic = endsWithoutTrace(lines) ? -1 : lastPanic(lines);
    if (panic >= 0) this.panicLine = firstLine + panic;
    if (this.panicLine !== null && this.panicLine < end - PANIC_REACH) this.panicLine = null;
    this.first = Math.min(end - TAIL_LINES, this.panicLine ?? end);
    this.kept = this.kept.filter(({ window }) => window.firstLine + window.to > this.first);
    this.kept.push(lines.copyFrom(Math.max(from, this.first - firstLine)));
  }

  lines(): KeptLine[] {
    const all = this.kept
      .flatMap((lines) =>
        Array.from({ length: lines.window.to - lines.window.from }, (_, n) => lines.keep(lines.window.from + n)),
      )
      .filter(({ line }) => line >= this.first);
    const usual = all.slice(-TAIL_LINES);
    // A panic that the program outlived is not why it ended. A stack frame's file is indented.
    return usual.some(({ text }) => text.startsWith("\t")) ? all : usual;
  }
}
