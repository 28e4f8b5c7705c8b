// The xz framing: streams of blocks, each closed by a check. xz-decompress stops after one stream, cannot say where
// that ended, and refuses SHA-256 checks. So the framing is read here, and it gets each block as a stream of its own.
import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { corruption } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import { decodeSingleStream } from "./xz-library.ts";

const MAGIC = Buffer.from("fd377a585a00", "hex");
const FOOTER_MAGIC = Buffer.from("YZ");
const CHECK = { none: 0, crc32: 1, crc64: 4, sha256: 10 };
const CHECK_BYTES = new Map([
  [CHECK.none, 0],
  [CHECK.crc32, 4],
  [CHECK.crc64, 8],
  [CHECK.sha256, 32],
]);

export async function* decodeXz(reader: ByteReader): AsyncGenerator<Buffer> {
  do {
    const flags = (await reader.take(12)).subarray(6);
    const check = flags.readUInt8(1);
    if (!CHECK_BYTES.has(check) || !flags.equals(withCrc(flags.subarray(0, 2)))) throw corruption("a bad xz header");
    let blocks = 0;
    for (; (await reader.peek(1))[0] !== 0; blocks++) yield* decodeBlock(reader, check);
    await skipIndexAndFooter(reader, blocks);
    await reader.skipZeros();
  } while (await reader.continuesWith(MAGIC));
}

async function* decodeBlock(reader: ByteReader, check: number): AsyncGenerator<Buffer> {
  if (check !== CHECK.sha256) return yield* decodeSingleStream(blockAsStream(reader, check));
  const hash = createHash("sha256");
  for await (const chunk of decodeSingleStream(blockAsStream(reader, CHECK.none))) {
    hash.update(chunk);
    yield chunk;
  }
  if (!hash.digest().equals(await reader.take(32))) throw corruption("the xz checksum does not match");
}

/** The next block, between a stream header and an index and footer that are made up to fit it. */
async function* blockAsStream(reader: ByteReader, check: number): AsyncGenerator<Buffer> {
  const flags = Buffer.from([0, check]);
  const checkBytes = CHECK_BYTES.get(check) ?? 0;
  const start = reader.position;
  yield Buffer.concat([MAGIC, withCrc(flags)]);
  const headerStart = await reader.take(1);
  yield Buffer.concat([headerStart, await reader.take(headerStart.readUInt8(0) * 4 + 3)]);
  const unpacked = yield* lzma2Chunks(reader);
  const packed = reader.position - start;
  const closing = await reader.take(paddingOf(packed) + checkBytes);

  const records = [0, 1, ...varint(packed + checkBytes), ...varint(unpacked)];
  const index = withCrc(Buffer.concat([Buffer.from(records), Buffer.alloc(paddingOf(records.length))]));
  const footer = Buffer.concat([uint32(index.length / 4 - 1), flags]);
  yield Buffer.concat([closing, index, uint32(crc32(footer)), footer, FOOTER_MAGIC]);
}

/** Passes on a block's chunks, which state their sizes, and returns what they unpack to. */
async function* lzma2Chunks(reader: ByteReader): AsyncGenerator<Buffer, number> {
  for (let unpacked = 0; ; ) {
    const first = await reader.take(1);
    yield first;
    const control = first.readUInt8(0);
    if (control === 0) return unpacked;
    const compressed = control >= 0x80;
    const sizes = await reader.take(compressed ? (control >= 0xc0 ? 5 : 4) : 2);
    yield sizes;
    unpacked += (compressed ? (control & 0x1f) << 16 : 0) + sizes.readUInt16BE(0) + 1;
    yield* reader.span(sizes.readUInt16BE(compressed ? 2 : 0) + 1);
  }
}

async function skipIndexAndFooter(reader: ByteReader, blocks: number): Promise<void> {
  const start = reader.position;
  const opening = Buffer.from([0, ...varint(blocks)]);
  if (!opening.equals(await reader.take(opening.length))) throw corruption("the xz index does not match");
  for (let numbers = 2 * blocks; numbers > 0; ) {
    if ((await reader.take(1)).readUInt8(0) < 0x80) numbers--;
  }
  const rest = await reader.take(paddingOf(reader.position - start) + 4 + 12);
  if (!rest.subarray(-2).equals(FOOTER_MAGIC)) throw corruption("a bad xz footer");
}

function paddingOf(length: number): number {
  return (4 - (length % 4)) % 4;
}

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 + (value % 0x80), ...varint(Math.floor(value / 0x80))];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function withCrc(bytes: Buffer): Buffer {
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
}
