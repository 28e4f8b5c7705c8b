// Runs in the unpacking thread: undoes the compression and, if a tar comes out, decodes its headers as they pass.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { loadDecoder } from "../codecs/decoders.ts";
import { Damage } from "../damage.ts";
import { detectFormat, TAR_BLOCK } from "../formats/magic.ts";
import { type Header, readHeader, tarMembers } from "../formats/tar.ts";
import { asBuffer, ByteReader } from "../stream/byte-reader.ts";
import { readAhead } from "../stream/read-ahead.ts";
import type { Job, Report } from "./messages.ts";

const LEAST_BATCH_BYTES = 2 ** 19;
const MOST_BATCHES_AHEAD = 6;
const INFLATED_AHEAD = 2 * 2 ** 20;

const { compression, reports, waiting }: Job = workerData;
const port = parentPort as MessagePort;
const headers: Header[] = [];

function report(message: Report, transfer: ArrayBuffer[] = []): void {
  reports.postMessage(message, transfer);
  port.postMessage(null);
}

async function* pieces(): AsyncGenerator<Buffer> {
  for await (const [piece] of on(port, "message")) {
    if (piece.length === 0) return;
    report({ type: "piece-taken" });
    yield asBuffer(piece);
  }
}

/** The chunks are copied, since the tar reader may still hold a part of them. */
function send(chunks: Buffer[], size: number, stored: number): void {
  const bytes = Buffer.allocUnsafeSlow(size);
  chunks.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
  Atomics.wait(waiting, 0, MOST_BATCHES_AHEAD);
  Atomics.add(waiting, 0, 1);
  report({ type: "batch", bytes, headers: headers.splice(0), stored }, [bytes.buffer]);
}

/** Each chunk is sent once the next is asked for, so that its headers go with it. */
async function* unpacked(): AsyncGenerator<Buffer> {
  const stored = new ByteReader(pieces());
  const decode = await loadDecoder(compression);
  const chunks: Buffer[] = [];
  let size = 0;
  let damage: Damage | null = null;
  try {
    const decoded = decode(stored, true);
    for await (const chunk of compression === "gzip" ? readAhead(decoded, INFLATED_AHEAD) : decoded) {
      yield chunk;
      chunks.push(chunk);
      size += chunk.length;
      if (size < LEAST_BATCH_BYTES) continue;
      send(chunks.splice(0), size, stored.position);
      size = 0;
    }
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    damage = error;
  }
  send(chunks, size, stored.position);
  report({ type: "end", damage: damage && { code: damage.code, message: damage.message } });
}

async function noteHeader(reader: ByteReader): Promise<Header | null> {
  const header = await readHeader(reader);
  if (header) headers.push(header);
  return header;
}

async function run(): Promise<void> {
  const reader = new ByteReader(unpacked());
  try {
    if (detectFormat(await reader.peek(TAR_BLOCK)) === "tar") for await (const _ of tarMembers(reader, noteHeader));
  } catch (error) {
    // The main thread meets the same damage in the tar, and knows which file it hit.
    if (!(error instanceof Damage)) throw error;
  }
  while ((await reader.read()).length > 0);
}

run();
