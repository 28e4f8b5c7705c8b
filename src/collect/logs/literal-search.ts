// Finds many literals at once in bytes, ignoring ASCII case, without looking at every byte. If no literal is shorter
// than 11 bytes, each occurrence covers one of the 4-byte grams that start at every 8th byte. So only those grams are
// looked up, in a table of each literal's own. Unlike Wu-Manber's shifts, no step waits for the one before it.

export interface Literal {
  text: string;
  exactCase: boolean;
}

/** `probe` lies inside the occurrence, and never goes back from one call to the next. */
export type OnLiteral = (literal: number, start: number, end: number, probe: number) => void;

interface Candidate {
  literal: number;
  /** In lower case, unless the case must be exact. */
  bytes: Uint8Array;
  fold: Uint8Array;
  /** Where in the literal the gram starts. */
  offset: number;
  gram: number;
  next: Candidate | null;
}

/** How many bytes a search may read past its end. */
export const SEARCH_PADDING = 4;

// An enum, since the bundler inlines those.
enum Bits {
  Table = 15,
  Mixer = 0x9e3779b1 | 0,
  /** Setting these makes four letters lower case. */
  Case = 0x20202020,
}

const MAX_STRIDE = 12;
const SAME = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const LOWER = SAME.map((byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));

function slotOf(gram: number): number {
  return Math.imul(gram, Bits.Mixer) >>> (32 - Bits.Table);
}

/** The first position from `from` on whose gram is in the table. It is small, and calls nothing: `slotOf` is written out. */
function nextProbe(
  view: DataView,
  table: Uint16Array,
  from: number,
  end: number,
  stride: number,
  mask: number,
): number {
  let at = from;
  for (; at < end; at += stride) {
    const gram = (view.getInt32(at, true) | Bits.Case) & mask;
    if (table[Math.imul(gram, Bits.Mixer) >>> (32 - Bits.Table)] !== 0) break;
  }
  return at;
}

export class LiteralSearch {
  private readonly stride: number;
  private readonly mask: number;
  /** For each slot, an index into `chains`; 0 for none. */
  private readonly table = new Uint16Array(1 << Bits.Table);
  private readonly chains: (Candidate | null)[] = [null];

  /** No literal may be empty. */
  constructor(literals: readonly Literal[]) {
    const shortest = literals.reduce((least, { text }) => Math.min(least, Buffer.byteLength(text)), 64);
    const gramLength = shortest > 4 ? 4 : Math.min(shortest, 3);
    this.stride = Math.min(shortest - gramLength + 1, MAX_STRIDE);
    this.mask = (-1 >>> (32 - 8 * gramLength)) | 0;
    for (const [literal, { text, exactCase }] of literals.entries()) {
      const fold = exactCase ? SAME : LOWER;
      const padded = Buffer.from(`${text}\0\0\0`);
      const bytes = Uint8Array.from(padded.subarray(0, -3), (byte) => fold[byte] as number);
      for (let offset = 0; offset < this.stride; offset++) {
        const gram = (padded.readInt32LE(offset) | Bits.Case) & this.mask;
        const slot = slotOf(gram);
        this.table[slot] ||= this.chains.push(null) - 1;
        const chain = this.table[slot] as number;
        this.chains[chain] = { literal, bytes, fold, offset, gram, next: this.chains[chain] ?? null };
      }
    }
  }

  /** Reports every occurrence that lies within `from` and `end`. */
  search(text: Buffer, from: number, end: number, found: OnLiteral): void {
    const { table, chains, stride, mask } = this;
    if (chains.length === 1) return;
    const view = new DataView(text.buffer, text.byteOffset, text.length);
    for (let probe = from; ; probe += stride) {
      probe = nextProbe(view, table, probe, end, stride, mask);
      if (probe >= end) return;
      const gram = (view.getInt32(probe, true) | Bits.Case) & mask;
      for (let entry = chains[table[slotOf(gram)] as number]; entry; entry = entry.next) {
        const { bytes, fold } = entry;
        const start = probe - entry.offset;
        if (entry.gram !== gram || start < from || start + bytes.length > end) continue;
        let left = bytes.length - 1;
        while (left >= 0 && fold[text[start + left] as number] === bytes[left]) left--;
        if (left < 0) found(entry.literal, start, start + bytes.length, probe);
      }
    }
  }
}
