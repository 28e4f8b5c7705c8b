// The gzip framing (RFC 1952): any number of members, each a header, a deflate stream and a checksum.

import { corruption } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";
import { digesting, inflate, LARGE_STEP, SMALL_STEP } from "./inflate.ts";

const MAGIC = Buffer.from([0x1f, 0x8b, 0x08]);
const FLAG = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

export async function* decodeGzip(reader: ByteReader, large: boolean): AsyncGenerator<Buffer> {
  let step = large ? LARGE_STEP : SMALL_STEP;
  do {
    await skipHeader(reader);
    const { crc, size } = yield* digesting(inflate(reader, step));
    const trailer = await reader.take(8);
    if (trailer.readUInt32LE(0) !== crc || trailer.readUInt32LE(4) !== size % 2 ** 32) {
      throw corruption("the gzip checksum does not match");
    }
    // Some packers write thousands of small members, which should not each get a large buffer.
    step = size < LARGE_STEP ? SMALL_STEP : LARGE_STEP;
    await reader.skipZeros();
  } while (await reader.continuesWith(MAGIC));
}

async function skipHeader(reader: ByteReader): Promise<void> {
  const flags = (await reader.take(10)).readUInt8(3);
  if (flags & FLAG.extra) await reader.take((await reader.take(2)).readUInt16LE(0));
  if (flags & FLAG.name) await reader.skipPast(0);
  if (flags & FLAG.comment) await reader.skipPast(0);
  if (flags & FLAG.headerCrc) await reader.take(2);
}
