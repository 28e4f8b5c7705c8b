// Deflate on the thread pool, for gzip and zip.
//
// zlib throws away the output of the step in which it meets an error, and to its gunzip the garbage after an archive
// is an error. Raw inflate stops at the end of the data instead, so the framing and the checksum are read here.
import { crc32, createInflateRaw } from "node:zlib";
import { corruption } from "../damage.ts";
import type { ByteReader } from "../stream/byte-reader.ts";

/** Each step needs the main thread to start the next, so steps are long. Longer ones only cost memory. */
export const LARGE_STEP = 2 ** 19;
export const SMALL_STEP = 64 * 2 ** 10;

/** Steps grow with what was read before, so that an error costs a small input only a small share of its bytes. */
function sliceLength(position: number): number {
  return Math.min(Math.max(Math.floor(position / 8), 1024), 2 ** 20);
}

/** Inflates one deflate stream, and leaves the reader just after it. The stream must be followed by something. */
export async function* inflate(reader: ByteReader, step: number): AsyncGenerator<Buffer> {
  const inflater = createInflateRaw({ chunkSize: step });
  let wake = (): void => {};
  inflater.on("readable", () => wake()).on("error", () => wake());
  try {
    for (let fed = 0; fed === inflater.bytesWritten; ) {
      const slice = await reader.read(sliceLength(reader.position));
      if (slice.length === 0) throw reader.shortfall();
      fed += slice.length;
      let busy = true;
      inflater.write(slice, () => {
        busy = false;
        wake();
      });
      for (;;) {
        const chunk: Buffer | null = inflater.read();
        if (chunk) yield chunk;
        else if (inflater.errored) throw corruption(`deflate: ${inflater.errored.message}`);
        else if (!busy) break;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      reader.unread(slice.subarray(slice.length - (fed - inflater.bytesWritten)));
    }
  } finally {
    inflater.destroy();
  }
}

export interface Digest {
  crc: number;
  size: number;
}

/** Passes the chunks on, and returns their checksum and size. */
export async function* digesting(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Buffer, Digest> {
  const digest = { crc: 0, size: 0 };
  for await (const chunk of chunks) {
    digest.crc = crc32(chunk, digest.crc);
    digest.size += chunk.length;
    yield chunk;
  }
  return digest;
}
