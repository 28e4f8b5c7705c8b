// One bzip2 block: Huffman codes, then move-to-front with runs, then the Burrows-Wheeler transform, each undone.
import { corruption, type Damage } from "../damage.ts";

const LONGEST_CODE = 20;
const SYMBOLS_PER_SELECTOR = 50;

/** Reads bits, the highest of each byte first. */
export class Bits {
  constructor(
    private readonly bytes: Buffer,
    public position: number,
    private readonly overrun: () => Damage,
  ) {}

  /** Up to 24 bits, with zeros beyond the end. */
  peek(count: number): number {
    const { bytes } = this;
    const at = this.position >>> 3;
    const word =
      ((bytes[at] ?? 0) << 24) | ((bytes[at + 1] ?? 0) << 16) | ((bytes[at + 2] ?? 0) << 8) | (bytes[at + 3] ?? 0);
    return (word << (this.position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    this.position += count;
    if (this.position > this.bytes.length * 8) throw this.overrun();
  }

  read(count: number): number {
    const value = this.peek(count);
    this.skip(count);
    return value;
  }
}

/** A canonical Huffman code. By length: the first code that is too high, and what turns a code into an index. */
interface Code {
  limits: Int32Array;
  offsets: Int32Array;
  symbols: number[];
}

function badBlock(): Damage {
  return corruption("bad bzip2 data");
}

/** Fills `block` with cells of a byte (the low 8 bits) and the index of the next cell. */
export function readBlock(bits: Bits, block: Uint32Array): { first: number; length: number } {
  const randomised = bits.read(1);
  const origin = bits.read(24);
  const alphabet = readAlphabet(bits);
  const codeCount = bits.read(3);
  if (randomised || alphabet.length === 0 || codeCount < 2 || codeCount > 6) throw badBlock();
  const selectors = readSelectors(bits, codeCount);
  const codes = Array.from({ length: codeCount }, () => readCode(bits, alphabet.length + 2));
  const schedule = selectors.flatMap((selector) => codes[selector] ?? []);
  const length = readBytes(bits, schedule, alphabet, block);
  if (origin >= length) throw badBlock();
  linkCells(block, length);
  return { first: (block[origin] ?? 0) >>> 8, length };
}

function readAlphabet(bits: Bits): Uint8Array {
  const used: number[] = [];
  const rows = bits.read(16);
  for (let row = 0; row < 16; row++) {
    const columns = rows & (0x8000 >> row) ? bits.read(16) : 0;
    for (let column = 0; column < 16; column++) if (columns & (0x8000 >> column)) used.push(row * 16 + column);
  }
  return Uint8Array.from(used);
}

function moveToFront(list: Uint8Array, index: number): number {
  const value = list[index] ?? 0;
  for (let at = index; at > 0; at--) list[at] = list[at - 1] ?? 0;
  list[0] = value;
  return value;
}

function readSelectors(bits: Bits, codeCount: number): number[] {
  const recent = Uint8Array.of(0, 1, 2, 3, 4, 5);
  return Array.from({ length: bits.read(15) }, () => {
    let index = 0;
    while (bits.read(1)) if (++index >= codeCount) throw badBlock();
    return moveToFront(recent, index);
  });
}

function readCode(bits: Bits, symbolCount: number): Code {
  const byLength: number[][] = Array.from({ length: LONGEST_CODE + 1 }, () => []);
  for (let symbol = 0, length = bits.read(5); symbol < symbolCount; symbol++) {
    while (bits.read(1)) length += bits.read(1) ? -1 : 1;
    if (length < 1 || length > LONGEST_CODE) throw badBlock();
    byLength[length]?.push(symbol);
  }
  const code: Code = { limits: new Int32Array(byLength.length), offsets: new Int32Array(byLength.length), symbols: [] };
  let next = 0;
  for (const [length, symbols] of byLength.entries()) {
    code.offsets[length] = code.symbols.length - next;
    code.limits[length] = next + symbols.length;
    code.symbols.push(...symbols);
    next = (next + symbols.length) * 2;
  }
  return code;
}

function readSymbol(bits: Bits, code: Code): number {
  const ahead = bits.peek(LONGEST_CODE);
  for (let length = 1; length <= LONGEST_CODE; length++) {
    const value = ahead >>> (LONGEST_CODE - length);
    if (value < (code.limits[length] ?? 0)) {
      bits.skip(length);
      return code.symbols[value + (code.offsets[length] ?? 0)] ?? 0;
    }
  }
  throw badBlock();
}

/** Symbols 0 and 1 are the digits of a run of the front byte, the last symbol ends the block, and others pick a byte. */
function readBytes(bits: Bits, schedule: readonly Code[], recent: Uint8Array, block: Uint32Array): number {
  let length = 0;
  let run = 0;
  let weight = 1;
  for (const code of schedule) {
    for (let count = 0; count < SYMBOLS_PER_SELECTOR; count++) {
      const symbol = readSymbol(bits, code);
      if (symbol < 2) {
        run += weight << symbol;
        weight *= 2;
        if (length + run > block.length) throw badBlock();
        continue;
      }
      for (const front = recent[0] ?? 0; run > 0; run--) block[length++] = front;
      weight = 1;
      if (symbol > recent.length) return length;
      if (length === block.length) throw badBlock();
      block[length++] = moveToFront(recent, symbol - 1);
    }
  }
  throw badBlock();
}

function linkCells(block: Uint32Array, length: number): void {
  const counts = new Uint32Array(256);
  for (let index = 0; index < length; index++) {
    const byte = block[index] ?? 0;
    counts[byte] = (counts[byte] ?? 0) + 1;
  }
  let total = 0;
  const starts = counts.map((count) => {
    total += count;
    return total - count;
  });
  for (let index = 0; index < length; index++) {
    const byte = (block[index] ?? 0) & 0xff;
    const target = starts[byte] ?? 0;
    starts[byte] = target + 1;
    block[target] = (block[target] ?? 0) | (index << 8);
  }
}
