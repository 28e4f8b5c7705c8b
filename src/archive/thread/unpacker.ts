// The decoders of xz, zstd and bzip2 would hold up the main thread, so a large input is unpacked by a second one.
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { Damage } from "../damage.ts";
import type { Compression } from "../formats/magic.ts";
import { asBuffer, type ByteReader } from "../stream/byte-reader.ts";
import type { Job, Report } from "./messages.ts";

const MIB = 2 ** 20;
const LEAST_BYTES = MIB / 2;
const PIECE_BYTES = MIB;
const PIECES_AHEAD = 3;
/** The thread keeps little, and a small young generation frees its buffers soon. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Whether there is enough to unpack to pay for the start of a thread. gzip is inflated on Node's thread pool anyway. */
export async function isWorthAThread(reader: ByteReader, compression: Compression): Promise<boolean> {
  if (compression === "gzip" || availableParallelism() < 2) return false;
  return (await reader.peek(LEAST_BYTES)).length === LEAST_BYTES;
}

export class Unpacker {
  /** How many of the stored bytes lie behind the chunks that have come out. */
  stored = 0;

  async *decode(reader: ByteReader, compression: Compression): AsyncGenerator<Buffer> {
    const { threadCode } = await import("./thread-code.ts");
    const { port1: inbox, port2: reports } = new MessageChannel();
    const job: Job = { compression, reports, waiting: new Int32Array(new SharedArrayBuffer(4)) };
    const thread = new Worker(await threadCode(), {
      eval: true,
      execArgv: [],
      workerData: job,
      transferList: [reports],
      resourceLimits: LIMITS,
    });
    const announcements = on(thread, "message");
    const sendPiece = async (): Promise<void> => {
      await reader.peek(PIECE_BYTES);
      const piece = new Uint8Array(await reader.read(PIECE_BYTES));
      thread.postMessage(piece, [piece.buffer]);
    };
    try {
      for (let sent = 0; sent < PIECES_AHEAD; sent++) await sendPiece();
      for await (const _ of announcements) {
        const report: Report = receiveMessageOnPort(inbox)?.message;
        if (report.type === "piece-taken") await sendPiece();
        else if (report.type === "batch") {
          Atomics.sub(job.waiting, 0, 1);
          Atomics.notify(job.waiting, 0);
          this.stored = report.stored;
          yield asBuffer(report.bytes);
        } else if (!report.damage) return;
        else if (report.damage.code === "truncated-archive") throw reader.shortfall();
        else throw new Damage(report.damage.code, report.damage.message);
      }
    } finally {
      inbox.close();
      thread.terminate();
    }
  }
}
