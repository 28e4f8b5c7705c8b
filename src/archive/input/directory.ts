// A directory as a sequence of members, in name order. Symbolic links are listed and never followed, as in a tar, so
// none can lead outside the directory or around in a circle.
import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../../base/order.ts";
import { missingPart, unreadable } from "../damage.ts";
import type { Member } from "../formats/member.ts";
import { openFiles, type StoredFile, totalSize } from "./seekable.ts";
import { findSplitArchives } from "./split-parts.ts";

export function* directoryMembers(folder: string, prefix = ""): Generator<Member> {
  let children: Dirent[];
  try {
    children = readdirSync(folder, { withFileTypes: true }).sort((left, right) => compareText(left.name, right.name));
  } catch (error) {
    yield { type: "damaged", name: prefix, damage: unreadable(error) };
    return;
  }

  const fileNames = children.filter((child) => child.isFile()).map((child) => child.name);
  const splits = findSplitArchives(folder, fileNames);
  for (const { name, parts, missing } of splits) {
    if (missing) yield { type: "damaged", name: prefix + name, damage: missingPart(missing) };
    yield fileMember(prefix + name, parts, null);
  }
  const joined = new Set(splits.flatMap((split) => split.partNames));

  for (const child of children) {
    if (joined.has(child.name)) continue;
    const name = prefix + child.name;
    const path = join(folder, child.name);
    if (child.isFile()) yield describeFile(name, path);
    else yield { type: child.isSymbolicLink() ? "link" : "other", name };
    if (child.isDirectory()) yield* directoryMembers(path, `${name}/`);
  }
}

function describeFile(name: string, path: string): Member {
  try {
    const { size, mtimeMs } = lstatSync(path);
    // In whole seconds, as a tar of this directory would have it.
    return fileMember(name, [{ path, size }], Math.floor(mtimeMs / 1000) * 1000 || null);
  } catch (error) {
    return { type: "damaged", name, damage: unreadable(error) };
  }
}

function fileMember(name: string, parts: readonly StoredFile[], modified: number | null): Member {
  return { type: "file", name, size: totalSize(parts), modified, open: () => openFiles(parts) };
}
