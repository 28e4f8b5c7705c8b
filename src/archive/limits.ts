// What tells a decompression bomb from a large gather.
import { UserError } from "../base/user-error.ts";
import type { ArchiveLimits } from "./entry.ts";

const MIB = 2 ** 20;

const DEFAULT_LIMITS: Readonly<ArchiveLimits> = {
  maxBytes: 256 * 1024 * MIB,
  maxRatio: 500,
  maxEntries: 2_000_000,
  maxDepth: 16,
};

// The ratio alone cannot tell them apart: xz packs a log of one repeated line as tightly as it packs zeros. So a
// small input is judged as if it had these sizes, which by default lets it grow to 4 GB of lines but to only
// 260 MB of anything else.
const LEAST_SIZE_FOR_LINES = 8 * MIB;
const LEAST_SIZE_FOR_OTHER = MIB / 2;

/** The running totals of one input. Each method throws the refusal when its limit is passed. */
export class Budget {
  private readonly limits: ArchiveLimits;
  private entries = 0;
  private unpacked = 0;
  private unpackedWithoutLines = 0;

  constructor(
    private readonly inputName: string,
    given: Partial<ArchiveLimits> = {},
  ) {
    this.limits = {
      maxBytes: given.maxBytes ?? DEFAULT_LIMITS.maxBytes,
      maxRatio: given.maxRatio ?? DEFAULT_LIMITS.maxRatio,
      maxEntries: given.maxEntries ?? DEFAULT_LIMITS.maxEntries,
      maxDepth: given.maxDepth ?? DEFAULT_LIMITS.maxDepth,
    };
  }

  countEntry(): void {
    const { maxEntries } = this.limits;
    if (++this.entries > maxEntries) this.refuse(`holds more than ${maxEntries} entries`, "--max-entries");
  }

  checkDepth(depth: number): void {
    const { maxDepth } = this.limits;
    if (depth > maxDepth) this.refuse(`has more than ${maxDepth} layers of archives and compression`, "--max-depth");
  }

  checkSize(bytes: number): void {
    const { maxBytes } = this.limits;
    if (bytes > maxBytes) this.refuse(`holds more than ${maxBytes} bytes when unpacked`, "--max-bytes");
  }

  /** Counts a decoder's output against `stored`, the bytes of the input consumed so far. */
  countUnpacked(chunk: Buffer, stored: number): void {
    this.unpacked += chunk.length;
    if (!chunk.includes(0x0a)) this.unpackedWithoutLines += chunk.length;
    this.checkSize(this.unpacked);
    const ratio = Math.max(
      this.unpacked / Math.max(stored, LEAST_SIZE_FOR_LINES),
      this.unpackedWithoutLines / Math.max(stored, LEAST_SIZE_FOR_OTHER),
    );
    const { maxRatio } = this.limits;
    if (ratio > maxRatio) {
      this.refuse(`expands more than ${maxRatio} times, as a decompression bomb does`, "--max-ratio");
    }
  }

  private refuse(problem: string, flag: string): never {
    throw new UserError(`${this.inputName} ${problem}. If you trust it, raise the limit with ${flag}.`);
  }
}
