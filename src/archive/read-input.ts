// The way into the archive layer: any input, read once, as a stream of named files.
import { createReadStream } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";
import { missingPart, unreadable } from "./damage.ts";
import type { EntryVisitor, ReadOptions, ReadOutcome } from "./entry.ts";
import { directoryMembers } from "./input/directory.ts";
import type { InputSource } from "./input/resolve-inputs.ts";
import { openFiles, openMemory, totalSize } from "./input/seekable.ts";
import { Walk } from "./walk.ts";

export { type InputSource, resolveInputs } from "./input/resolve-inputs.ts";

/** Damage ends in an outcome. A limit passed is a UserError, and what the visitor throws comes out as it is. */
export async function readInput(
  source: InputSource,
  visitor: EntryVisitor,
  options: ReadOptions = {},
): Promise<ReadOutcome> {
  options.signal?.throwIfAborted();
  const size = storedSize(source);
  const walk = new Walk(source.name, size, visitor, options);
  const entry = { path: source.name, size, modified: null, bare: true };
  switch (source.type) {
    case "directory":
      await walk.members(directoryMembers(source.path), "", 0);
      break;
    case "file":
      if (source.missingPart) walk.damageNotes.damaged(missingPart(source.missingPart), "");
      await walk.file({ ...entry, modified: source.modified }, openFiles(source.parts), 0);
      break;
    case "memory":
      await walk.file(entry, openMemory(source.content), 0);
      break;
    case "pipe":
      await walk.file(entry, streamChunks(createReadStream(source.path), options.signal), 0);
      break;
    case "stdin":
      await walk.file(entry, streamChunks(process.stdin, options.signal), 0);
      break;
  }
  walk.finish();
  return walk.damageNotes.outcome();
}

function storedSize(source: InputSource): number | null {
  if (source.type === "file") return totalSize(source.parts);
  return source.type === "memory" ? source.content.length : null;
}

async function* streamChunks(stream: Readable, signal: AbortSignal | undefined): AsyncGenerator<Buffer> {
  try {
    yield* signal ? addAbortSignal(signal, stream) : stream;
  } catch (error) {
    signal?.throwIfAborted();
    throw unreadable(error);
  }
}
