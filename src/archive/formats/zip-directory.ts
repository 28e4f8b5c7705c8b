// A zip's central directory, read by yauzl. It is the last thing in the file, so it takes an input that can seek.

import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import type { Seekable } from "./member.ts";

export interface Listed {
  /** Where the member's own header is. */
  offset: number;
  nameCrc: number;
  crc: number;
  packedSize: number;
  size: number;
  isLink: boolean;
}

export const SIGNATURE = { member: 0x04034b50, listed: 0x02014b50, end: 0x06054b50, end64: 0x06064b50 };

/** A longer list would take too much memory. Such a zip is read from its members' own headers. */
const MOST_LISTED = 200_000;
const UNIX_TYPE = { mask: 0o170000, link: 0o120000 };

class SeekableReader extends yauzl.RandomAccessReader {
  constructor(private readonly bytes: Seekable) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      const count = this.bytes.readAt(position, length).copy(buffer, offset);
      queueMicrotask(() => callback(null, count));
    } catch (error) {
      queueMicrotask(() => callback(error as Error));
    }
  }
}

/** The members in the order of their bytes, or null if the directory is absent or not sound. */
export async function readZipDirectory(bytes: Seekable): Promise<Listed[] | null> {
  try {
    // Without decodeStrings, yauzl does not give up on the whole zip for one name with `..` in it.
    const options = { decodeStrings: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new SeekableReader(bytes), bytes.size, options);
    if (zip.entryCount > MOST_LISTED) return null;
    const listed: Listed[] = [];
    for await (const entry of zip.eachEntry()) {
      listed.push({
        offset: entry.relativeOffsetOfLocalHeader,
        nameCrc: crc32(entry.fileNameRaw),
        crc: entry.crc32,
        packedSize: entry.compressedSize,
        size: entry.uncompressedSize,
        isLink: ((entry.externalFileAttributes >>> 16) & UNIX_TYPE.mask) === UNIX_TYPE.link,
      });
    }
    listed.sort((left, right) => left.offset - right.offset);
    // A count that is too low, or the directory of another zip at the end, would hide members in silence.
    const next = bytes.readAt(Number(zip.readEntryCursor), 4).readUInt32LE(0);
    const whole = (next === SIGNATURE.end || next === SIGNATURE.end64) && listed[0]?.offset === 0;
    return whole ? listed : null;
  } catch {
    return null;
  }
}
