// Files are read with blocking calls. From the page cache that is several times cheaper than a trip through the
// thread pool, and the walk gives the event loop its turns between reads.
import { closeSync, openSync, readSync } from "node:fs";
import { truncation, unreadable } from "../damage.ts";
import type { Seekable } from "../formats/member.ts";
import { asBuffer } from "../stream/byte-reader.ts";

export interface StoredFile {
  path: string;
  size: number;
}

export function totalSize(files: readonly StoredFile[]): number {
  return files.reduce((sum, file) => sum + file.size, 0);
}

export function openMemory(content: Uint8Array): Seekable {
  const bytes = asBuffer(content);
  return { size: bytes.length, readAt: (position, length) => bytes.subarray(position, position + length), close() {} };
}

/** The files as if joined end to end. None is opened before it is read, and only one is open at a time. */
export function openFiles(files: readonly StoredFile[]): Seekable {
  const size = totalSize(files);
  let current: { file: StoredFile; descriptor: number } | null = null;

  function close(): void {
    if (current) closeSync(current.descriptor);
    current = null;
  }

  function readSome(file: StoredFile, into: Buffer, position: number): number {
    try {
      if (current?.file !== file) {
        close();
        current = { file, descriptor: openSync(file.path, "r") };
      }
      return readSync(current.descriptor, into, 0, Math.min(into.length, file.size - position), position);
    } catch (error) {
      throw unreadable(error);
    }
  }

  function readAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)));
    let filled = 0;
    let start = 0;
    for (const file of files) {
      while (filled < bytes.length && position + filled < start + file.size) {
        const count = readSome(file, bytes.subarray(filled), position + filled - start);
        if (count === 0) throw truncation();
        filled += count;
      }
      start += file.size;
    }
    return bytes;
  }

  return { size, readAt, close };
}
