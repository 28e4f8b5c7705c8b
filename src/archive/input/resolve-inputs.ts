// From what the user typed to sources that are known to be readable, before any long work starts.
import { constants, type Stats } from "node:fs";
import { access, readdir, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { isatty } from "node:tty";
import { UserError } from "../../base/user-error.ts";
import { systemReason } from "../damage.ts";
import type { Input } from "../entry.ts";
import type { StoredFile } from "./seekable.ts";
import { findSplitArchives, type SplitArchive } from "./split-parts.ts";

export type InputSource = {
  /** The base name, or "stdin". */
  name: string;
} & (
  | { type: "memory"; content: Uint8Array }
  | { type: "stdin" }
  | { type: "directory" | "pipe"; path: string }
  /** One file, or the parts of a split one; `missingPart` names a gap among them. */
  | { type: "file"; parts: StoredFile[]; modified: number | null; missingPart: string | null }
);

/** One source for each input, in order, except that the parts of a split archive make one together. */
export async function resolveInputs(inputs: readonly Input[]): Promise<InputSource[]> {
  if (inputs.indexOf("-") !== inputs.lastIndexOf("-")) throw new UserError("Give - only once: stdin is read once.");
  const sources: InputSource[] = [];
  const joined = new Set<string>();
  for (const input of inputs) {
    if (typeof input !== "string") sources.push({ type: "memory", name: input.name, content: input.content });
    else if (input === "-") sources.push(stdinSource());
    else if (!joined.has(resolve(input))) sources.push(await pathSource(input, joined));
  }
  return sources;
}

function stdinSource(): InputSource {
  if (isatty(0)) throw new UserError("Nothing is piped in for -. Name a file, or try: cat FILE | must-analyze -");
  return { type: "stdin", name: "stdin" };
}

/** Adds to `joined` the paths of all the parts that the source stands for. */
async function pathSource(input: string, joined: Set<string>): Promise<InputSource> {
  const stats = await statReadable(input);
  const path = resolve(input);
  const name = basename(path) || path;
  if (stats.isDirectory()) return { type: "directory", name, path };
  if (!stats.isFile()) return { type: "pipe", name, path };

  const split = await splitArchiveOf(path);
  if (!split) {
    const modified = Math.floor(stats.mtimeMs / 1000) * 1000 || null;
    return { type: "file", name, parts: [{ path, size: stats.size }], modified, missingPart: null };
  }
  for (const part of split.partNames) joined.add(resolve(dirname(path), part));
  return { type: "file", name: split.name, parts: split.parts, modified: null, missingPart: split.missing };
}

async function statReadable(input: string): Promise<Stats> {
  try {
    const stats = await stat(input);
    await access(input, stats.isDirectory() ? constants.R_OK | constants.X_OK : constants.R_OK);
    return stats;
  } catch (error) {
    if (/^[a-z][a-z\d+.-]+:\/\//i.test(input)) {
      const quoted = `'${input.replaceAll("'", "%27").replace(/\s/g, encodeURIComponent)}'`;
      throw new UserError(`must-analyze makes no network request. Pipe it in: curl -fsSL ${quoted} | must-analyze -`);
    }
    const shown = /^[^\p{Cc}]+$/u.test(input) ? input : JSON.stringify(input);
    throw new UserError(`Cannot read ${shown}: ${systemReason(error)}.`);
  }
}

async function splitArchiveOf(path: string): Promise<SplitArchive | undefined> {
  const name = basename(path);
  // A folder that may not be listed shows no further parts.
  const siblings = await readdir(dirname(path)).catch(() => []);
  const stem = name.replace(/(\d+|[a-z]{1,3})$/, "");
  const alike = siblings.filter((sibling) => sibling.startsWith(stem));
  return findSplitArchives(dirname(path), alike).find((split) => split.partNames.includes(name));
}
