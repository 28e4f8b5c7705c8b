// `diff` and `timeline` take a saved result wherever they take an input.
import { closeSync, openSync, readSync } from "node:fs";
import type { AnalyzeOptions } from "../api/analyze.ts";
import { decodeText } from "../base/text-file.ts";
import type { Result } from "../result/result.ts";
import { applyPolicy } from "./apply-policy.ts";
import type { Policy } from "./options/policy.ts";
import { statOf } from "./output/file-identity.ts";

const HEAD_BYTES = 4096;

/** These commands have no gate, whatever the config file says. */
export async function resultOf(inputs: string[], policy: Policy, options: AnalyzeOptions): Promise<Result> {
  const ungated = { ...policy, gate: {} };
  const [path = ""] = inputs;
  if (!isSaved(inputs)) {
    return (await import("./analysis.ts")).analyzeUnder(ungated, inputs, options);
  }
  return applyPolicy(ungated, (await import("../result/read-result.ts")).readResult(path));
}

/** By content, since `oc get -o json` is an input. Keys may have been sorted, which puts `anonymized` first. */
export function isSaved([path = "-", ...others]: string[]): boolean {
  if (path === "-" || others.length > 0 || !statOf(path)?.isFile()) return false;
  const head = Buffer.alloc(HEAD_BYTES);
  try {
    const file = openSync(path, "r");
    readSync(file, head);
    closeSync(file);
  } catch {
    // The analysis says why it cannot be read.
    return false;
  }
  return /^\s*\{\s*"(schemaVersion|anonymized)"/.test(decodeText(head));
}
