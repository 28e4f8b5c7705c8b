// Runs in the unpacking thread: undoes the compression, and sends what comes out in batches.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { loadDecoder } from "../codecs/decoders.ts";
import { Damage } from "../damage.ts";
import { asBuffer, ByteReader } from "../stream/byte-reader.ts";
import type { Job, Report } from "./messages.ts";

const LEAST_BATCH_BYTES = 2 ** 19;
const MOST_BATCHES_AHEAD = 6;

const { compression, reports, waiting }: Job = workerData;
const port = parentPort as MessagePort;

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

/** Into one buffer that can be handed over, since a chunk may share its memory with others. */
function send(chunks: Buffer[], size: number, stored: number): void {
  const bytes = Buffer.allocUnsafeSlow(size);
  chunks.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
  Atomics.wait(waiting, 0, MOST_BATCHES_AHEAD);
  Atomics.add(waiting, 0, 1);
  report({ type: "batch", bytes, stored }, [bytes.buffer]);
}

async function unpack(): Promise<void> {
  const stored = new ByteReader(pieces());
  const decode = await loadDecoder(compression);
  const chunks: Buffer[] = [];
  let size = 0;
  let damage: Damage | null = null;
  try {
    for await (const chunk of decode(stored, true)) {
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

unpack();
