// What an input looks like to its reader, whatever it was packed in: named files whose bytes are pushed once.

/** A path, `-` for stdin, or bytes in memory. */
export type Input = string | { name: string; content: Uint8Array };

export interface Entry {
  /** With `/` between folders, and no leading `./` or `/`. A nested archive counts as a folder. */
  path: string;
  /** Bytes that the sink will get, where that is known beforehand. */
  size: number | null;
  modified: number | null;
  /** The input is this one file, not an archive or a directory. */
  bare: boolean;
}

export interface EntrySink {
  /** A chunk is never overwritten later, but keeping one may pin a larger buffer: copy what must last. */
  write(chunk: Buffer): void;
  /** `cut`: the file's end was lost to damage or to a limit. */
  end(cut: boolean): void;
}

export interface EntryVisitor {
  /** Asked by name alone. False skips the file unread, even if it is an archive. */
  wants(entry: Entry): boolean;
  /** Called for a wanted file that is no archive, after any decompression. `head` repeats its first bytes. */
  open(entry: Entry, head: Buffer): EntrySink | null;
}

export interface ArchiveLimits {
  maxBytes: number;
  maxRatio: number;
  maxEntries: number;
  maxDepth: number;
}

export interface Progress {
  /** Bytes of the input as stored, so that they can be set against its size. */
  bytesRead: number;
  bytesTotal: number | null;
}

export interface ReadOptions {
  limits?: Partial<ArchiveLimits>;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export interface ArchiveNote {
  code: string;
  file: string | null;
  message: string;
}

export interface ReadOutcome {
  /** Files may be missing altogether, because the input or an archive in it was cut off or damaged. */
  cutOff: boolean;
  notes: ArchiveNote[];
}
