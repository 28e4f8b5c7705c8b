// Which inputs a run of a batch takes, and what their files are called. Both follow from the paths alone, so shards
// on different machines agree without talking.
import { createHash } from "node:crypto";
import { join, normalize } from "node:path";
import { compareText } from "../../base/order.ts";
import type { InputFlags } from "../options/input-options.ts";
import type { PolicyFlags } from "../options/policy-options.ts";
import type { FleetFlags } from "../output/destinations.ts";

export interface Shard {
  index: number;
  count: number;
}

export interface BatchFlags extends InputFlags, PolicyFlags, FleetFlags {
  out: string;
  from?: string;
  jobs?: number;
  shard?: Shard;
  /** For each input, in milliseconds. */
  timeout?: number;
  /** False with `--no-reports`. */
  reports: boolean;
}

export interface Job {
  input: string;
  name: string;
  /** The files that can stand for this input in the folder of results. */
  files: Record<"result" | "report" | "failure" | "stale" | "stamp", string>;
}

/** What a run set out to do, written before it starts, so that a summary can tell when results are missing. */
export interface Manifest {
  /** The same for all shards of one batch. */
  batch: string;
  total: number;
  /** This shard's inputs, by the name of their result. Null with --anonymize. */
  inputs: Record<string, string | null>;
}

const HASH_LENGTH = 12;

export const MANIFEST_SUFFIX = ".manifest";

/** The file of a batch's result or failure, with the name in it. */
export const BATCH_FILE: RegExp = /^(.*-[0-9a-f]{12})(?:\.failed)?\.json$/;

export function planBatch(
  inputs: string[],
  out: string,
  shard: Shard,
  anonymize: boolean,
): { jobs: Job[]; manifest: Manifest } {
  const all = [...new Set(inputs.map((input) => normalize(input).replace(/(?<=.)[\\/]$/, "")))].sort(compareText);
  const jobs = all
    .filter((_, position) => position % shard.count === shard.index)
    .map((input) => {
      const name = anonymize ? anonymousName(input) : `${slugOf(input)}-${digest(input).slice(0, HASH_LENGTH)}`;
      const files = {
        result: join(out, `${name}.json`),
        report: join(out, `${name}.html`),
        failure: join(out, `${name}.failed.json`),
        stale: join(out, `${name}.stale`),
        stamp: join(out, ".resume", name),
      };
      return { input, name, files };
    });
  const named = Object.fromEntries(jobs.map(({ name, input }) => [name, anonymize ? null : input]));
  return { jobs, manifest: { batch: digest(all), total: all.length, inputs: named } };
}

export function anonymousName(path: string): string {
  return `input-${digest(path).slice(0, HASH_LENGTH)}`;
}

/** The name that a batch with `--anonymize` would have given. */
export function withoutSlug(name: string): string {
  return `input-${name.slice(-HASH_LENGTH)}`;
}

/** In CI every archive is called must-gather.tar, so the folders before it are what a reader recognises. */
function slugOf(input: string): string {
  const stem = input.replace(/(\.(tar|t?gz|t?xz|zst|bz2|zip|json|ya?ml))+$/i, "");
  const words = stem
    .split(/[\\/]/)
    .slice(-2)
    .join("-")
    .replace(/[^\w.-]+/g, "_");
  return words.slice(-80).replace(/^[._-]+/, "") || "input";
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
