// The bzip2 framing: streams of blocks that are packed bit by bit, with a checksum for each block and each stream.
//
// The decoder is our own because unbzip2-stream, the usual choice, loops forever on some damaged blocks (a run
// length overflows) and unpacks a whole bomb in one call.

import { corruption } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import { Bits, readBlock } from "./bzip2-block.ts";

const MAGIC = Buffer.from("BZh");
const BLOCK_MARK = 0x314159265359;
const END_MARK = 0x177245385090;
/** A block holds at most 900,000 symbols, of at most 20 bits each, after its tables. */
const MOST_PACKED_BYTES = 2_400_000;
const CHUNK_BYTES = 256 * 2 ** 10;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte << 24;
  for (let bit = 0; bit < 8; bit++) value = value < 0 ? (value << 1) ^ 0x04c11db7 : value << 1;
  return value;
});

export async function* decodeBzip2(reader: ByteReader): AsyncGenerator<Buffer> {
  do {
    const level = (await reader.take(4)).readUInt8(3) - 0x30;
    if (level < 1 || level > 9) throw corruption("a bad bzip2 header");
    yield* decodeStream(reader, new Uint32Array(level * 100_000));
  } while (await reader.continuesWith(MAGIC));
}

async function* decodeStream(reader: ByteReader, block: Uint32Array): AsyncGenerator<Buffer> {
  let streamCrc = 0;
  for (let offset = 0; ; ) {
    const packed = await reader.peek(MOST_PACKED_BYTES);
    const bits = new Bits(packed, offset, () =>
      packed.length < MOST_PACKED_BYTES ? reader.shortfall() : corruption("a bzip2 block is too large"),
    );
    const mark = bits.read(24) * 2 ** 24 + bits.read(24);
    if (mark !== BLOCK_MARK && mark !== END_MARK) throw corruption("a bad bzip2 block header");
    const crc = (bits.read(16) << 16) | bits.read(16);
    if (mark === END_MARK) {
      if (crc !== streamCrc) throw corruption("the bzip2 checksum does not match");
      return await reader.skipTo(reader.position + Math.ceil(bits.position / 8));
    }
    const { first, length } = readBlock(bits, block);
    await reader.skipTo(reader.position + (bits.position >>> 3));
    offset = bits.position & 7;
    if ((yield* expandRuns(block, first, length)) !== crc) throw corruption("a bzip2 block's checksum does not match");
    streamCrc = ((streamCrc << 1) | (streamCrc >>> 31)) ^ crc;
  }
}

/** Follows the block's links and returns the checksum. After four equal bytes, the next one counts further copies. */
function* expandRuns(block: Uint32Array, first: number, length: number): Generator<Buffer, number> {
  let crc = -1;
  let link = first;
  let previous = -1;
  let run = 0;
  for (let left = length; left > 0; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let filled = 0;
    for (; left > 0 && filled < CHUNK_BYTES - 255; left--) {
      const cell = block[link] ?? 0;
      const byte = cell & 0xff;
      link = cell >>> 8;
      if (run === 4) {
        for (let copies = byte; copies > 0; copies--) chunk[filled++] = previous;
        run = 0;
      } else {
        run = byte === previous ? run + 1 : 1;
        previous = byte;
        chunk[filled++] = byte;
      }
    }
    for (let index = 0; index < filled; index++)
      crc = (crc << 8) ^ (CRC_TABLE[(crc >>> 24) ^ (chunk[index] ?? 0)] ?? 0);
    yield chunk.subarray(0, filled);
  }
  return ~crc;
}
