// Takes whole logs while an input is read, within a budget of memory.
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { EntrySink } from "../../archive/entry.ts";
import type { Log } from "../../collect/assemble/log-set.ts";
import { allocateWindow, type WindowMemory } from "../../collect/logs/line-window.ts";
import type { LogTarget } from "../../collect/logs/log-target.ts";
import type { LogTap } from "../../collect/scan/focus.ts";
import type { LogEntry } from "../../collect/scan/scan.ts";
import { KeptLog, LINE_BYTES } from "./kept-log.ts";

const MIB = 1024 * 1024;
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

export interface LogBudget {
  /** Bytes that are kept as they are. */
  plain: number;
  /** Bytes that the rest may take when it is packed. */
  packed: number;
}

/** For all logs of an input, in case they are asked for. */
export const SPARE_BUDGET: LogBudget = { plain: 256 * MIB, packed: 0 };
export const QUESTION_BUDGET: LogBudget = { plain: 192 * MIB, packed: 1024 * MIB };

export interface LogWish {
  wants(role: LogEntry["role"]): boolean;
  /** Whether some bytes of a log may hold a line that is asked for. */
  matters?(bytes: Buffer): boolean;
}

export class LogShelf implements LogTap {
  /** The logs that count, taken or not. */
  logs: Log[] = [];
  overflowed = false;
  private readonly kept = new Map<LogTarget, KeptLog>();
  private readonly left: LogBudget;
  private readonly spareMemory: WindowMemory[] = [];

  constructor(
    private readonly wish: LogWish,
    budget: LogBudget,
  ) {
    this.left = { ...budget };
  }

  wants(role: LogEntry["role"]): boolean {
    return !this.overflowed && this.wish.wants(role);
  }

  open({ role, target }: LogEntry): EntrySink {
    const log = new KeptLog(role, { matters: this.wish.matters, keep: (bytes) => this.keep(bytes) });
    this.kept.set(target, log);
    const memory = this.spareMemory.pop() ?? allocateWindow(LINE_BYTES);
    const { write, end } = log.sink(memory, () => this.spareMemory.push(memory));
    return { write: (chunk: Buffer): void => (this.overflowed ? undefined : write(chunk)), end };
  }

  choose(logs: Log[]): void {
    this.logs = logs;
    this.spareMemory.length = 0;
  }

  contentOf({ target }: Log): KeptLog | undefined {
    return this.kept.get(target);
  }

  private keep(bytes: Buffer): () => Buffer {
    this.left.plain -= bytes.length;
    return this.left.plain >= 0 ? () => bytes : this.pack(bytes);
  }

  private pack(bytes: Buffer): () => Buffer {
    // A copy, since what zlib returns is a view of a larger buffer.
    const packed = new Uint8Array(brotliCompressSync(bytes, FASTEST));
    this.left.packed -= packed.length;
    this.overflowed = this.left.packed < 0;
    if (this.overflowed) this.kept.clear();
    return () => brotliDecompressSync(packed);
  }
}
