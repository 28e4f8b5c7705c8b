// Writes a tar.gz without holding it in memory.
import { createWriteStream } from "node:fs";
import { rename } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";

export interface Member {
  name: string;
  content: Buffer | string;
  /** How many times the content is repeated. */
  times?: number;
  /** Makes each repeat differ. It must keep the length. */
  vary?(repeat: number): string;
}

export async function writeArchive(path: string, members: Iterable<Member> | AsyncIterable<Member>): Promise<void> {
  const tar = pack();
  const written = pipeline(tar, createGzip({ chunkSize: 1 << 20 }), createWriteStream(`${path}.part`));
  for await (const { name, content, times = 1, vary } of members) {
    const bytes = Buffer.from(content);
    const entry = tar.entry({ name, size: bytes.length * times, mtime: new Date(0) });
    const repeats = function* (): Generator<Buffer> {
      for (let repeat = 0; repeat < times && bytes.length > 0; repeat++) yield vary ? Buffer.from(vary(repeat)) : bytes;
    };
    await pipeline(Readable.from(repeats()), entry);
  }
  tar.finalize();
  await written;
  await rename(`${path}.part`, path);
}
