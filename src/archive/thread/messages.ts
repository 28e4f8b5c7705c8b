// What the unpacking thread and the main thread tell each other. The thread is sent the stored bytes in pieces, and an
// empty piece at their end.
import type { MessagePort } from "node:worker_threads";
import type { Damage } from "../damage.ts";
import type { Compression } from "../formats/magic.ts";

export interface Job {
  compression: Compression;
  /**
   * Reports wait here until they are needed, and an empty message announces each. A batch that waited in the main
   * thread's heap would outlive the young generation, and keep its memory until a full collection.
   */
  reports: MessagePort;
  /** Shared: how many batches have been sent and not yet taken. */
  waiting: Int32Array;
}

export interface Batch {
  type: "batch";
  bytes: Uint8Array;
  /** How many of the stored bytes have been consumed. */
  stored: number;
}

export type Report = Batch | { type: "piece-taken" } | { type: "end"; damage: Pick<Damage, "code" | "message"> | null };
