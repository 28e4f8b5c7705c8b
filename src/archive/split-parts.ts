// Uploads are often cut into parts to fit a size limit: `x.tar.gz.partaa`, `x.tgz.00`, `x.zip.001`, `part-00`, `xaa`.
//
// Names only suggest a series, since `gather-1` and `gather-2` may as well be two archives. The bytes decide: the
// first part begins like an archive and the others do not.
import { statSync } from "node:fs";
import { join } from "node:path";
import { detectFormat, isAllZero, TAR_BLOCK } from "./magic.ts";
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

  const archive: SplitArchive = { name: wholeName(first), parts: [], partNames: [], missing: null };
  let expected = first;
  let inOpenTar = false;
  for (const name of series) {
    const part = inspect(join(folder, name));
    if (!part) break;
    // A plain tar may be cut right before a header, so there the part before tells whether it goes on.
    const startsArchive = part.format !== null && !(part.format === "tar" && inOpenTar);
    if (startsArchive !== (name === first)) break;
    inOpenTar = (name === first ? part.format === "tar" : inOpenTar) && !part.endsInZeros;
    if (name !== expected) archive.missing ??= expected;
    if (archive.missing === null) archive.parts.push(part.file);
    archive.partNames.push(name);
    expected = nextName(name);
  }
  return archive.partNames.length > 1 ? archive : null;
}

interface Part {
  file: StoredFile;
  format: string | null;
  endsInZeros: boolean;
}

function inspect(path: string): Part | null {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return null;
    const file = { path, size: stats.size };
    const bytes = openFiles([file]);
    try {
      const tail = bytes.readAt(Math.max(0, file.size - 2 * TAR_BLOCK), 2 * TAR_BLOCK);
      return { file, format: detectFormat(bytes.readAt(0, TAR_BLOCK)), endsInZeros: isAllZero(tail) };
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
