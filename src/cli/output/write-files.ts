// Writing without loss: a report replaces no input, and appears whole or not at all.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { systemMessage } from "../../base/read-file.ts";
import { UserError } from "../../base/user-error.ts";
import { identityOf, realPath, statOf } from "./file-identity.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Refuses, before any work is done, targets that cannot be written or that would replace one of `sources`. */
export function checkTargets(targets: string[], sources: string[]): void {
  const seen = new Set<string>();
  const sourceOf = new Map(targets.length > 0 ? sources.map((source) => [identityOf(source), source]) : []);
  sourceOf.delete(null);
  for (const target of targets.filter((each) => !isStream(each))) {
    const real = realPath(target);
    if (seen.has(real)) throw new UserError(`two reports would be written to ${target}; give each its own file`);
    seen.add(real);
    const existing = statOf(real);
    if (existing?.isDirectory() || /[\\/]$/.test(target)) throw new UserError(`cannot write ${target}: it is a folder`);
    const source =
      existing &&
      placesOf(target)
        .map((place) => sourceOf.get(identityOf(place)))
        .find(Boolean);
    if (source) {
      const what = source === "-" ? "the input on stdin" : source;
      throw new UserError(
        `refusing to overwrite ${target}: this run reads it as, or in, ${what}. Choose another path.`,
      );
    }
    attempt(target, () => {
      let folder = dirname(real);
      while (!fs.existsSync(folder)) folder = dirname(folder);
      // The final slash makes this fail where a file is in the way.
      fs.accessSync(folder + sep, fs.constants.W_OK);
      if (existing) fs.accessSync(real, fs.constants.W_OK);
    });
  }
}

/** The file and every folder that holds it, or the link that leads to it. */
function placesOf(path: string): string[] {
  const upward = (place: string): string[] => (dirname(place) === place ? [place] : [place, ...upward(dirname(place))]);
  return [...upward(realPath(path)), ...upward(realPath(dirname(path)))];
}

/** Writes every file beside its place, then moves them all in, so that a full disk leaves the old ones as they were. */
export async function writeFiles(files: { path: string; text: string }[]): Promise<void> {
  await holdingSignals(() => {
    const staged: { path: string; real: string; temporary: string }[] = [];
    try {
      for (const { path, text } of files.filter((file) => !isStream(file.path))) {
        const real = realPath(path);
        const temporary = join(dirname(real), `.must-analyze-${randomUUID()}.tmp`);
        attempt(path, () => fs.mkdirSync(dirname(real), { recursive: true }));
        staged.push({ path, real, temporary });
        attempt(path, () => fs.writeFileSync(temporary, text, { flag: "wx", mode: statOf(real)?.mode }));
      }
      for (const { path, real, temporary } of staged) attempt(path, () => fs.renameSync(temporary, real));
    } finally {
      for (const { temporary } of staged) fs.rmSync(temporary, { force: true });
    }
  });
  for (const { path, text } of files) if (isStream(path)) attempt(path, () => fs.appendFileSync(path, text));
}

let writers = 0;
let held: NodeJS.Signals | undefined;

function hold(signal: NodeJS.Signals): void {
  held = signal;
}

/** At any other time Ctrl-C ends the process at once, as there is nothing to clean up. Here it waits for the work. */
async function holdingSignals(work: () => void): Promise<void> {
  if (writers++ === 0) for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Signals are delivered in the event loop's poll phase, and only two turns are sure to pass through one.
    await setImmediate();
    await setImmediate();
    if (--writers === 0 || held) for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

/** Devices and pipes are written in place: a rename would replace them. */
function isStream(path: string): boolean {
  const stats = statOf(path);
  return /^\/dev\/(stdout|stderr|fd\/)/.test(path) || (stats !== null && !stats.isFile() && !stats.isDirectory());
}

function attempt(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${systemMessage(error)}`);
  }
}
