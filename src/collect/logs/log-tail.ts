// The last lines of a log, which say why its container ended. A Go panic prints its cause first and then every
// goroutine's stack, so the tail reaches further back when that is where the cause lies.
import type { KeptLine, WindowLines } from "./window-lines.ts";

const TAIL_LINES = 60;
const PANIC_REACH = 1000;
const PANIC_STARTS = ["panic: ", "fatal error: "].map((text) => Buffer.from(text));
const FRAME_START = Buffer.from("\t");

function startsWith(lines: WindowLines, index: number, start: Buffer): boolean {
  const at = lines.textStart(index);
  const { bytes } = lines.window;
  return bytes[at] === start[0] && start.equals(bytes.subarray(at, at + start.length));
}

export class LogTail {
  private kept: KeptLine[] = [];
  private panicLine: number | null = null;
  /** The last line that was indented as a stack frame's file is. */
  private stackLine = 0;

  read(lines: WindowLines): void {
    const { from, to, firstLine } = lines.window;
    for (let index = Math.max(from, to - PANIC_REACH); index < to; index++) {
      if (PANIC_STARTS.some((start) => startsWith(lines, index, start))) this.panicLine = firstLine + index;
      else if (startsWith(lines, index, FRAME_START)) this.stackLine = firstLine + index;
    }
    const end = firstLine + to;
    if (this.panicLine !== null && this.panicLine < end - PANIC_REACH) this.panicLine = null;
    const first = Math.min(end - TAIL_LINES, this.panicLine ?? end);
    this.kept = this.kept.filter(({ line }) => line >= first);
    for (let index = Math.max(from, first - firstLine); index < to; index++) this.kept.push(lines.keep(index));
  }

  lines(): KeptLine[] {
    const usual = this.kept.slice(-TAIL_LINES);
    // A panic that the program outlived is not why it ended.
    const endsInStacks = this.stackLine >= (usual[0]?.line ?? 0);
    return endsInStacks ? this.kept : usual;
  }
}
