// The last lines of a log, which say why its container ended. A program prints its error first, and then a stack trace
// or its usage text, so the tail reaches further back when it ends in one of those. Both are known by their indents.
// Few tails are ever asked for, so they are kept as bytes.
import { Byte } from "../byte.ts";
import type { KeptLine, WindowLines } from "./window-lines.ts";

const TAIL_LINES = 60;
const LONG_REACH = 1000;
/** So many lines in a row without an indent lie before the trace, not in it. */
const PLAIN_RUN = 10;
const TAB = 0x09;

const isTrace = (indented: number, lines: number): boolean => indented * 4 >= lines;

function endsInTrace(lines: WindowLines): boolean {
  const { bytes, from, to } = lines.window;
  const first = Math.max(from, to - TAIL_LINES);
  let indented = 0;
  for (let index = first; index < to; index++) {
    const opening = bytes[lines.textStart(index)];
    if (opening === Byte.Space || opening === TAB) indented++;
  }
  return isTrace(indented, to - first);
}

export class LogTail {
  private kept: WindowLines[] = [];
  private inTrace = false;
  /** The number of the first line that is kept. */
  private first = 0;

  read(lines: WindowLines): void {
    const { from, to, firstLine } = lines.window;
    this.inTrace = endsInTrace(lines) || (this.inTrace && to - from < TAIL_LINES);
    this.first = firstLine + to - (this.inTrace ? LONG_REACH : TAIL_LINES);
    this.kept = this.kept.filter(({ window }) => window.firstLine + window.to > this.first);
    this.kept.push(lines.copyFrom(Math.max(from, this.first - firstLine)));
  }

  lines(): KeptLine[] {
    const all = this.kept
      .flatMap((lines) =>
        Array.from({ length: lines.window.to - lines.window.from }, (_, n) => lines.keep(lines.window.from + n)),
      )
      .filter(({ line }) => line >= this.first);
    const indented = all.map(({ text }) => /^[ \t]/.test(text));
    let start = Math.max(0, all.length - TAIL_LINES);
    if (!isTrace(indented.slice(start).filter(Boolean).length, all.length - start)) return all.slice(start);
    while (start > 0 && indented.slice(start, start + PLAIN_RUN).includes(true)) start--;
    return all.slice(start);
  }
}
