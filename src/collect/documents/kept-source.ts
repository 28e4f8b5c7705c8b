// A file's bytes, kept so that excerpts can be cut from it after the stream has ended. An ordinary gather is kept as
// it is, which costs no time. Past an allowance, files are packed in blocks, so that a citation unpacks only its own.

import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { Byte } from "../byte.ts";

const BLOCK = 256 * 1024;
const UNPACKED_ALLOWANCE = 64 * 1024 * 1024;
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0, [constants.BROTLI_PARAM_LGWIN]: 18 } };

let unpackedBytes = 0;
/** A file that was kept unparsed is kept again when it is parsed, in the same memory. */
const counted = new WeakSet<ArrayBufferLike>();
const released = new FinalizationRegistry<number>((size) => {
  unpackedBytes -= size;
});

export function countNewlines(bytes: Buffer, end: number): number {
  let count = 0;
  for (let at = bytes.indexOf(Byte.Newline); at >= 0 && at < end; at = bytes.indexOf(Byte.Newline, at + 1)) count++;
  return count;
}

/** A copy of just this size, if the bytes are a view that would pin a larger buffer. */
function alone(bytes: Buffer): Buffer {
  if (bytes.buffer.byteLength - bytes.length < 1024) return bytes;
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}

let lastUnpacked: { block: Buffer; bytes: Buffer } | null = null;

/** One citation asks for the same block several times in a row. */
function unpack(block: Buffer): Buffer {
  if (lastUnpacked?.block !== block)
    lastUnpacked = { block, bytes: brotliDecompressSync(block, { chunkSize: BLOCK + 1 }) };
  return lastUnpacked.bytes;
}

export class KeptSource {
  readonly file: string;
  private readonly content: Buffer | Buffer[];
  private readonly length: number;
  /** The line on which each block starts, as far as any citation has needed. */
  private readonly blockLines: number[] = [1];

  constructor(file: string, bytes: Buffer) {
    this.file = file;
    this.length = bytes.length;
    if (counted.has(bytes.buffer)) this.content = bytes;
    else if (unpackedBytes + bytes.length <= UNPACKED_ALLOWANCE) {
      this.content = alone(bytes);
      unpackedBytes += bytes.length;
      counted.add(this.content.buffer);
      released.register(this.content.buffer, bytes.length);
    } else {
      this.content = Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, block) =>
        alone(brotliCompressSync(bytes.subarray(block * BLOCK, (block + 1) * BLOCK), FASTEST)),
      );
    }
  }

  slice(start: number, end: number): Buffer {
    if (!Array.isArray(this.content)) return this.content.subarray(start, end);
    const first = Math.floor(start / BLOCK);
    const blocks = this.content.slice(first, Math.ceil(end / BLOCK)).map(unpack);
    const parts = blocks.map((block, index) => {
      const offset = (first + index) * BLOCK;
      return block.subarray(Math.max(0, start - offset), end - offset);
    });
    return Buffer.concat(parts);
  }

  lineAt(offset: number): number {
    const block = Math.floor(Math.min(offset, this.length) / BLOCK);
    const lineWithin = (index: number, end: number): number =>
      (this.blockLines[index] ?? 1) + countNewlines(this.slice(index * BLOCK, end), BLOCK);
    for (let known = this.blockLines.length; known <= block; known++) {
      this.blockLines.push(lineWithin(known - 1, known * BLOCK));
    }
    return lineWithin(block, offset);
  }
}
