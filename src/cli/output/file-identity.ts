// What a path really names, whatever links lead to it.
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** With links resolved, as far as the path exists. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return dirname(path) === path ? resolve(path) : join(realPath(dirname(path)), basename(path));
  }
}

export function statOf(path: string): fs.Stats | null {
  try {
    return path === "-" ? fs.fstatSync(0) : fs.statSync(path);
  } catch {
    return null;
  }
}

/** The same under any name, hard links included. */
export function identityOf(path: string): string | null {
  const stats = statOf(path);
  return stats && `${stats.dev}:${stats.ino}`;
}
