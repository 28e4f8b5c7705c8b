// The container runtime writes a long line as several records: `P` for each part, and `F` for the last. Records of
// the other stream can lie between them. The joined line is cited at its first record.
import { Byte } from "../byte.ts";
import { lineEnd } from "./line-window.ts";
import type { KeptLine, WindowLines } from "./window-lines.ts";

export interface Fragments {
  /** The indexes of records that are no line by themselves. */
  parts: Set<number>;
  /** The joined lines, by the index of their last record. */
  joined: Map<number, KeptLine>;
}

const PARTIAL = "P".charCodeAt(0);

export class FragmentJoiner {
  /** By stream. The parts stay bytes, since a record can end inside a character. */
  private readonly open = new Map<number | undefined, { first: KeptLine; bytes: Buffer }>();

  read(lines: WindowLines): Fragments {
    const { window } = lines;
    const found: Fragments = { parts: new Set(), joined: new Map() };
    const close = (stream: number | undefined, index: number): void => {
      const line = this.open.get(stream);
      if (line) found.joined.set(index, { ...line.first, text: line.bytes.toString() });
      this.open.delete(stream);
    };
    for (let index = window.from; index < window.to; index++) {
      const start = lines.textStart(index);
      if (start === lines.start(index)) continue;
      // An empty record may lack the space after its tag.
      const tag = window.bytes[start - 1] === Byte.Space ? start - 2 : start - 1;
      const [stream, partial] = [window.bytes[tag - 2], window.bytes[tag] === PARTIAL];
      if (!partial && !this.open.has(stream)) continue;
      const { first, bytes } = this.open.get(stream) ?? { first: lines.keep(index), bytes: Buffer.alloc(0) };
      const end = Math.min(lineEnd(window, index), start + window.lineBytes - bytes.length);
      const longer = end > start ? Buffer.concat([bytes, window.bytes.subarray(start, end)]) : bytes;
      this.open.set(stream, { first, bytes: longer });
      found.parts.add(index);
      if (!partial) close(stream, index);
    }
    if (window.last) for (const [extra, stream] of [...this.open.keys()].entries()) close(stream, window.to + extra);
    return found;
  }
}
