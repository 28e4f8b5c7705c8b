// Uploads are often cut into parts to fit a size limit: `x.tar.gz.partaa`, `x.tgz.00`, `x.zip.001`, `part-00`, `xaa`.
//
// Names only suggest a series, since `gather-1` and `gather-2` may as well be two archives. The bytes decide: the
// first part begins like an archive and the others do not.
import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import { join } from "node:path";
import { detectFormat, type Format, isAllZero, TAR_BLOCK } from "../formats/magic.ts";
import { openFiles, type StoredFile } from "./seekable.ts";

export interface SplitArchive {
  /** The name without the numbering. */
  name: string;
  /** In order, up to any gap. */
  parts: StoredFile[];
  /** The names of all its parts, also of those after a gap. */
  partNames: string[];
  /** The part that is missing before others that are there. */
  missing: string | null;
}

/** How many absent names in a row end the search for further parts. */
const LONGEST_GAP = 20;
const ZIP_END = Buffer.from("504b0506", "hex");

/** The split archives among some files of one folder. */
export function findSplitArchives(folder: string, names: readonly string[]): SplitArchive[] {
  const present = new Set(names);
  const taken = new Set<string>();
  const found: SplitArchive[] = [];
  for (const name of names.filter((each) => /(aa|(?<!\d)0*[01])$/.test(each)).sort()) {
    const archive = taken.has(name) ? null : collectParts(folder, name, present);
    if (!archive) continue;
    found.push(archive);
    for (const part of archive.partNames) taken.add(part);
  }
  return found;
}

function collectParts(folder: string, first: string, present: ReadonlySet<string>): SplitArchive | null {
  const series: string[] = [];
  for (let name = first, absent = 0; absent < LONGEST_GAP; name = nextName(name)) {
    absent = present.has(name) ? 0 : absent + 1;
    if (absent === 0) series.push(name);
  }
  if (series.length < 2) return null;

  const opening = inspect(join(folder, first));
  if (!opening?.format) return null;
  const archive: SplitArchive = { name: wholeName(first), parts: [opening.file], partNames: [first], missing: null };
  let expected = nextName(first);
  for (const name of series.slice(1)) {
    const part = inspect(join(folder, name));
    if (!part || !continues(opening, part, archive.partNames.length > 1)) break;
    if (name !== expected) archive.missing ??= expected;
    if (archive.missing === null) archive.parts.push(part.file);
    archive.partNames.push(name);
    expected = nextName(name);
  }
  return archive.partNames.length > 1 ? archive : null;
}

interface Part {
  file: StoredFile;
  format: Format | null;
  startsAsText: boolean;
  /** It ends as a whole tar or zip does. */
  closed: boolean;
}

/** Whether `part` belongs to the archive that `opening` begins. `isSplit`: an earlier part already did. */
function continues(opening: Part, part: Part, isSplit: boolean): boolean {
  const uncompressed = opening.format === "tar" || opening.format === "zip";
  const open = uncompressed && (isSplit || !opening.closed);
  if (part.format === null) return open || !part.startsAsText;
  // A plain tar may be split right before a header.
  return open && opening.format === "tar" && part.format === "tar" && opening.file.size % TAR_BLOCK === 0;
}

function inspect(path: string): Part | null {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return null;
    const file = { path, size: stats.size };
    const bytes = openFiles([file]);
    try {
      const tail = bytes.readAt(Math.max(0, file.size - 2 * TAR_BLOCK), 2 * TAR_BLOCK);
      const head = bytes.readAt(0, TAR_BLOCK);
      const startsAsText = /^(?:[\t\r\n]|\P{Cc}){12,}$/u.test(head.toString()) && isUtf8(head.subarray(0, 12));
      return { file, format: detectFormat(head), startsAsText, closed: isAllZero(tail) || tail.includes(ZIP_END) };
    } finally {
      bytes.close();
    }
  } catch {
    // Then it is no part, and whoever reads it as a file of its own reports why.
    return null;
  }
}

/** `x.09` gives `x.10`, and `x.az` gives `x.ba`. */
function nextName(name: string): string {
  const digits = /\d+$/.exec(name)?.[0];
  if (digits) return name.slice(0, -digits.length) + String(Number(digits) + 1).padStart(digits.length, "0");
  if (name.endsWith("z")) return `${nextName(name.slice(0, -1))}a`;
  return name.slice(0, -1) + String.fromCharCode(name.charCodeAt(name.length - 1) + 1);
}

function wholeName(first: string): string {
  return first.replace(/[._-]?(part[._-]?)?(a{2,}|\d+)$/i, "") || first;
}
