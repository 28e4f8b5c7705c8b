// A large input is unpacked by a second thread, while this one parses. That thread only works ahead: the same bytes
// come out, and a tar header that it has not sent in time is decoded here.
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { Damage } from "../damage.ts";
import type { Compression } from "../formats/magic.ts";
import { type Header, readHeader } from "../formats/tar.ts";
import { asBuffer, type ByteReader } from "../stream/byte-reader.ts";
import type { Job, Report } from "./messages.ts";

const MIB = 2 ** 20;
const PIECE_BYTES = MIB;
const PIECES_AHEAD = 3;
/** The thread keeps little, and a small young generation frees its buffers soon. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Whether there is enough to unpack to pay for the start of a thread. */
export async function isWorthAThread(reader: ByteReader, compression: Compression): Promise<boolean> {
  const least = compression === "gzip" ? 4 * MIB : MIB / 2;
  return availableParallelism() > 1 && (await reader.peek(least)).length === least;
}

export class Unpacker {
  /** How many of the stored bytes lie behind the chunks that have come out. */
  stored = 0;
  /** Those still ahead, the next one last. */
  private headers: Header[] = [];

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
          this.headers = report.headers.reverse().concat(this.headers);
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

  /** For a reader of the chunks that `decode` gives. */
  readonly readHeader = async (reader: ByteReader): Promise<Header | null> => {
    let header = this.headers.at(-1);
    for (; header && header.start < reader.position; header = this.headers.at(-1)) this.headers.pop();
    if (header?.start !== reader.position) return readHeader(reader);
    if (!reader.skipHeld(header.end)) await reader.skipTo(header.end);
    return header;
  };
}
