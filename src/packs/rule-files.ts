// Finds and reads the rule files of a pack.
import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { compareText, groupBy } from "../base/order.ts";
import { readTextFile, systemMessage } from "../base/read-file.ts";
import { UserError } from "../base/user-error.ts";
import type { Pack } from "../lang/compile.ts";
import { TOOL } from "../result/tool.ts";

const MAX_FILE_BYTES = 1 << 20;
/** How far above a given path its pack's `lib` folder is looked for. */
const LIB_SEARCH_LEVELS = 2;

/** The folder of our own package, which holds `rules`. Null for the single-file build. */
export function packageFolder(): string | null {
  let folder = fileURLToPath(import.meta.url);
  for (let level = 0; level < 3; level++) {
    folder = dirname(folder);
    const manifest = join(folder, "package.json");
    if (
      existsSync(join(folder, "rules")) &&
      existsSync(manifest) &&
      readFileSync(manifest, "utf8").includes(`"name": "${TOOL.name}"`)
    ) {
      return folder;
    }
  }
  return null;
}

export function isWithin(path: string, folder: string): boolean {
  return `${realpathSync(path)}${sep}`.startsWith(`${realpathSync(folder)}${sep}`);
}

export function isBuiltInPath(path: string): boolean {
  const home = packageFolder();
  return home !== null && existsSync(path) && isWithin(path, join(home, "rules"));
}

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new UserError(`cannot read rules from ${path}: ${systemMessage(error)}`);
  }
}

/** Links are not followed: a pack must not reach files outside itself. */
function ruleFilesIn(folder: string, skip: (folder: string) => boolean = isBuiltInPath): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return skip(path) ? [] : ruleFilesIn(path, skip);
    return entry.name.endsWith(".rule") && (entry.isFile() || isLinkWithin(path, folder)) ? [path] : [];
  });
}

/** A mounted ConfigMap holds its files as such links. */
function isLinkWithin(path: string, folder: string): boolean {
  return existsSync(path) && isWithin(path, folder) && statSync(path).isFile();
}

export function readRuleFile(path: string): string {
  if (statOf(path).size > MAX_FILE_BYTES) throw new UserError(`${path} is larger than a rule file may be (1 MiB)`);
  return readTextFile(path);
}

/** The nearest folder, at or above a path, that has shared definitions in `lib`. */
export function packRootOf(path: string): string | null {
  let folder = statOf(path).isDirectory() ? path : dirname(path);
  for (let level = 0; level <= LIB_SEARCH_LEVELS; level++, folder = join(folder, "..")) {
    const lib = join(folder, "lib");
    const isLib = existsSync(lib) && statSync(lib).isDirectory() && !isBuiltInPath(lib);
    if (isLib && readdirSync(lib).some((name) => name.endsWith(".rule"))) return folder;
  }
  return null;
}

/** A user's file or folder, with the shared definitions of the pack that it is part of. */
function readPack(path: string): Pack {
  const given = statOf(path).isDirectory()
    ? ruleFilesIn(path, isBuiltInPath(path) ? () => false : isBuiltInPath)
    : [path];
  if (given.length === 0) throw new UserError(`there are no .rule files in ${path}`);
  const root = packRootOf(path);
  const shared = root === null ? [] : ruleFilesIn(join(root, "lib"));
  const paths = new Map([...given, ...shared].map((file) => [realpathSync(file), file]));
  const isShared = (file: string): boolean => shared.includes(file) || basename(dirname(file)) === "lib";
  return {
    builtIn: false,
    files: [...paths.values()].map((file) => ({ path: file, text: readRuleFile(file), shared: isShared(file) })),
  };
}

/** Its files are named from the package's folder, as `rules/etcd/…`, wherever that is. */
export function readBuiltInPack(home: string): Pack {
  const files = ruleFilesIn(join(home, "rules"), () => false).map((file) => {
    const path = relative(home, file).replaceAll(sep, "/");
    return { path, text: readRuleFile(file), shared: /^rules\/(lib|model|generic\/lib)\//.test(path) };
  });
  return { builtIn: true, files };
}

/** Paths that lie in one pack are read as one, and a file that is named twice is read once. */
export function readPacks(paths: string[]): Pack[] {
  const seen = new Set<string>();
  const isNew = ({ path }: { path: string }): boolean => seen.size < seen.add(realpathSync(path)).size;
  const byRoot = groupBy(paths, (path) => realpathSync(packRootOf(path) ?? path));
  return [...byRoot.values()].map((parts) => ({
    builtIn: false,
    files: parts.flatMap((part) => readPack(part).files).filter(isNew),
  }));
}
