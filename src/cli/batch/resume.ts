// A result is reused only while its stamp holds: a digest of the program, the options, the input and the result itself.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../../base/order.ts";
import { isExpired } from "../../gate/waivers.ts";
import type { Policy } from "../options/policy.ts";
import { statOf } from "../output/file-identity.ts";
import { type BatchFlags, digest, type Job } from "./plan.ts";

/** All but the input that a result depends on. Midnight changes nothing, unless a waiver expires at it. */
export function recipeOf(script: string, policy: Policy, flags: BatchFlags, options: unknown): string {
  const { selection, severities, grace, anonymize, gate } = policy;
  const expired = gate.waivers?.map((waiver) => isExpired(waiver, gate.asOf ?? ""));
  const rules = [selection, selection.paths.map(signatureOf), severities, grace];
  return digest(readFileSync(script, "latin1"), options, rules, anonymize, { ...gate, asOf: flags.asOf }, expired);
}

/** The sizes and times of a file, or of all the files in a folder. Reading them would cost as much as the analysis. */
export function signatureOf(path: string): string {
  const stats = statOf(path);
  if (!stats?.isDirectory()) return digest(stats?.size, stats?.mtimeMs);
  try {
    const entries = readdirSync(path, { withFileTypes: true }).sort((left, right) =>
      compareText(left.name, right.name),
    );
    const isLoop = (link: string): boolean => statOf(link)?.isDirectory() === true;
    return digest(
      entries.map((entry) => {
        const child = join(path, entry.name);
        return [entry.name, entry.isSymbolicLink() && isLoop(child) ? null : signatureOf(child)];
      }),
    );
  } catch {
    return "unreadable";
  }
}

export function stampOf(recipe: string, signature: string, result: string): string {
  return `${digest(recipe, signature, result)}\n`;
}

export function isDone({ input, files }: Job, recipe: string, withReport: boolean): boolean {
  if (withReport && !existsSync(files.report)) return false;
  try {
    return (
      readFileSync(files.stamp, "utf8") === stampOf(recipe, signatureOf(input), readFileSync(files.result, "utf8"))
    );
  } catch {
    return false;
  }
}
