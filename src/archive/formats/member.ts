// What a tar, a zip and a directory have in common: each is a sequence of members.

import type { Damage } from "../damage.ts";
import type { Chunks } from "../stream/byte-reader.ts";

/** Bytes that can be read in any order: a file, the parts of one, or memory. */
export interface Seekable {
  size: number;
  /** Fewer bytes than asked for only at the end. */
  readAt(position: number, length: number): Buffer;
  close(): void;
}

interface Named {
  /** As the container spells it. */
  name: string;
}

export interface FileMember extends Named {
  type: "file";
  size: number | null;
  /** Milliseconds since 1970. */
  modified: number | null;
  /** Called at most once, and only before the next member is asked for. */
  open(): Chunks | Seekable;
}

export type Member =
  | FileMember
  /** `other`: a folder, a device or the like. It only counts as an entry. */
  | (Named & { type: "link" | "other" })
  /** Something was lost here, but more members may follow. The name is empty where it is not known. */
  | (Named & { type: "damaged"; damage: Damage })
  /** A file in a form that cannot be decoded, with what to do about it. */
  | (Named & { type: "unsupported"; problem: string });

const PIECE = 2 ** 20;

export function* chunksOf(bytes: Seekable, start = 0, end: number = bytes.size): Generator<Buffer> {
  for (let position = start; position < end; position += PIECE) {
    yield bytes.readAt(position, Math.min(PIECE, end - position));
  }
}

/** Drops what could lead outside an archive (`..`, a leading `/`, a drive letter) and turns `\` into `/`. */
export function safePath(name: string): string {
  if (!/[\\:]|^[./]|\/[./]|\/$/.test(name)) return name;
  return name
    .replace(/^[A-Za-z]:[\\/]/, "")
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== "." && part !== "..")
    .join("/");
}

/** macOS adds binary `._name` twins, which end in `.yaml` and `.log` too. */
export function isMacMetadata(path: string): boolean {
  return /(^|\/)(__MACOSX(\/|$)|\._[^/]*$|\.DS_Store$)/.test(path);
}
