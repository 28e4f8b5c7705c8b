// The zstd framing (RFC 8878). fzstd decodes all that it is given at once and checks no checksum. Given one block at
// a time, it makes at most 128 KiB per call, so that a bomb meets the limits before it fills the memory.
import { Decompress } from "fzstd";
import loadXxhash from "xxhash-wasm";
import { corruption } from "../damage.ts";
import { asBuffer, type ByteReader } from "../stream/byte-reader.ts";

const MAGIC = Buffer.from("28b52ffd", "hex");
const MOST_BLOCK_BYTES = 128 * 2 ** 10;
/** Where the zstd command also stops unless told otherwise. */
const MOST_WINDOW_BYTES = 128 * 2 ** 20;
const RUN_BLOCK = 1;

const xxhash = loadXxhash();

export async function* decodeZstd(reader: ByteReader): AsyncGenerator<Buffer> {
  for (;;) {
    if (await reader.continuesWith(MAGIC)) yield* decodeFrame(reader);
    else if (/^5.2a4d18/.test((await reader.peek(4)).toString("hex"))) {
      const skippable = (await reader.take(8)).readUInt32LE(4);
      await reader.skipTo(reader.position + skippable);
    } else return;
  }
}

async function* decodeFrame(reader: ByteReader): AsyncGenerator<Buffer> {
  const { header, hasChecksum } = await readFrameHeader(reader);
  const hash = (await xxhash).create64();
  const decoded: Buffer[] = [];
  const decoder = new Decompress((chunk) => decoded.push(asBuffer(chunk)));

  for (let before = header, last = false; !last; before = Buffer.alloc(0)) {
    const blockHeader = await reader.take(3);
    const fields = blockHeader.readUIntLE(0, 3);
    const size = fields >>> 3;
    last = (fields & 1) === 1;
    if (size > MOST_BLOCK_BYTES) throw corruption("a zstd block is too large");
    const body = await reader.take(((fields >>> 1) & 3) === RUN_BLOCK ? 1 : size);
    // fzstd only steps over the checksum. A stand-in keeps the last block even if the real one is cut off.
    const after = Buffer.alloc(last && hasChecksum ? 4 : 0);
    try {
      decoder.push(Buffer.concat([before, blockHeader, body, after]), last);
    } catch {
      throw corruption("bad zstd data");
    }
    for (const chunk of decoded.splice(0)) {
      if (hasChecksum) hash.update(chunk);
      yield chunk;
    }
  }
  if (hasChecksum && (await reader.take(4)).readUInt32LE(0) !== Number(hash.digest() & 0xffffffffn)) {
    throw corruption("the zstd checksum does not match");
  }
}

async function readFrameHeader(reader: ByteReader): Promise<{ header: Buffer; hasChecksum: boolean }> {
  const start = await reader.take(5);
  const descriptor = start.readUInt8(4);
  const windowBytes = descriptor & 0x20 ? 0 : 1;
  const dictionaryBytes = (1 << (descriptor & 3)) >> 1;
  const sizeBytes = descriptor >> 6 ? 1 << (descriptor >> 6) : 1 - windowBytes;
  const rest = await reader.take(windowBytes + dictionaryBytes + sizeBytes);
  // Without a window of its own, a frame's window is its whole content.
  const window = windowBytes
    ? 2 ** (10 + (rest.readUInt8(0) >> 3))
    : rest.subarray(-sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (window > MOST_WINDOW_BYTES) {
    throw corruption("or it needs a zstd window above 128 MiB: try zstd -dc --long=31 FILE | must-analyze -");
  }
  return { header: Buffer.concat([start, rest]), hasChecksum: (descriptor & 4) !== 0 };
}
