// Formats are known by their first bytes. Names lie: CI published gzip as `must-gather.tar` for years.

export type Compression = "gzip" | "xz" | "zstd" | "bzip2";
export type Format = Compression | "tar" | "zip" | "7z" | "rar";

export const TAR_BLOCK = 512;

// Matched against the first bytes in hex. Each is long enough, or binary enough, that no text file begins with it.
const SIGNATURES: readonly (readonly [Format, RegExp])[] = [
  ["gzip", /^1f8b08/],
  ["xz", /^fd377a585a00/],
  ["zstd", /^(28b52ffd|5.2a4d18)/],
  ["bzip2", /^425a683[1-9](314159265359|177245385090)/],
  ["zip", /^504b(0304|0506|0708504b0304|3030504b0304)/],
  ["7z", /^377abcaf271c/],
  ["rar", /^526172211a07/],
];

/** `head` is the first 512 bytes or more, unless the file is shorter. */
export function detectFormat(head: Buffer): Format | null {
  if (isTarHeader(head)) return "tar";
  const hex = head.toString("hex", 0, 10);
  const format = SIGNATURES.find(([, signature]) => signature.test(hex))?.[0];
  // The tar magic without a right checksum is a tar whose first header is damaged.
  return format ?? (/^ustar( {2})?\0/.test(head.toString("latin1", 257, 265)) ? "tar" : null);
}

/** Goes by the checksum, since the oldest tar format has no magic. */
export function isTarHeader(bytes: Buffer, start = 0): boolean {
  if (bytes.length < start + TAR_BLOCK || (bytes[start + 154] !== 0 && bytes[start + 155] !== 0)) return false;
  // The checksum's own field counts as spaces.
  const sum = sumOf(bytes, start, start + 148) + 8 * 0x20 + sumOf(bytes, start + 156, start + TAR_BLOCK);
  return sum === Number.parseInt(bytes.toString("latin1", start + 148, start + 156), 8);
}

/** Four bytes a step, which the fields' lengths allow. */
function sumOf(bytes: Buffer, start: number, end: number): number {
  let sum = 0;
  for (let at = start; at < end; at += 4) {
    sum += (bytes[at] as number) + (bytes[at + 1] as number) + (bytes[at + 2] as number) + (bytes[at + 3] as number);
  }
  return sum;
}

export function isAllZero(bytes: Buffer): boolean {
  return bytes.every((byte) => byte === 0);
}
