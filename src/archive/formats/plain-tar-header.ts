// Nearly every member of a gather is a file or a folder with an ordinary header, perhaps after a GNU long name. Those
// are read here, in a tenth of the time that tar-stream takes; all else is declined and goes to it.
import { isTarHeader, TAR_BLOCK } from "./magic.ts";

export interface PlainHeader {
  type: "file" | "directory";
  /** Empty for a folder, of which nothing is needed. */
  name: string;
  size: number;
  mtime: Date;
  /** Where the member's data starts. */
  byteOffset: number;
}

const OFFSET = { size: 124, mtime: 136, type: 156, magic: 257, prefix: 345 };
const TYPE = { file: 0x30, folder: 0x35, longName: 0x4c };
const MAGIC = { posix: "ustar\x0000", gnu: "ustar  \0" };

/** Eleven octal digits and a NUL or a space, else NaN. */
function octal(bytes: Buffer, start: number): number {
  let value = (bytes[start + 11] as number) & ~0x20 ? Number.NaN : 0;
  for (let at = start; at < start + 11; at++) {
    const digit = (bytes[at] as number) - 0x30;
    value = digit >= 0 && digit < 8 ? value * 8 + digit : Number.NaN;
  }
  return value;
}

function text(bytes: Buffer, start: number, most: number): string {
  let end = start;
  while (end < start + most && bytes[end] !== 0) end++;
  return bytes.toString("utf8", start, end);
}

export function readPlainHeader(bytes: Buffer): PlainHeader | null {
  const hasLongName = bytes[OFFSET.type] === TYPE.longName;
  const nameLength = hasLongName ? octal(bytes, OFFSET.size) : 0;
  if (hasLongName && !(nameLength > 1 && nameLength <= TAR_BLOCK && isTarHeader(bytes))) return null;
  const start = hasLongName ? 2 * TAR_BLOCK : 0;
  const type = bytes[start + OFFSET.type];
  if ((type !== TYPE.file && type !== TYPE.folder) || !isTarHeader(bytes, start)) return null;

  const byteOffset = start + TAR_BLOCK;
  const mtime = new Date(1000 * octal(bytes, start + OFFSET.mtime));
  if (type === TYPE.folder) return { type: "directory", name: "", size: 0, mtime, byteOffset };
  const size = octal(bytes, start + OFFSET.size);
  const magic = bytes.toString("latin1", start + OFFSET.magic, start + OFFSET.magic + 8);
  if (Number.isNaN(size + mtime.getTime()) || (magic !== MAGIC.posix && magic !== MAGIC.gnu)) return null;

  const prefix = magic === MAGIC.posix && bytes[OFFSET.prefix] !== 0 ? `${text(bytes, OFFSET.prefix, 155)}/` : "";
  const name = hasLongName ? text(bytes, TAR_BLOCK, nameLength) : prefix + text(bytes, 0, 100);
  return name === "" || name.endsWith("/") ? null : { type: "file", name, size, mtime, byteOffset };
}
