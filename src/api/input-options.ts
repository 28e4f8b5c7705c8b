import type { ArchiveLimits, Input, Progress } from "../archive/entry.ts";
import { UserError } from "../base/user-error.ts";
import type { CollectOptions } from "../collect/collect.ts";

export interface InputOptions {
  /** When the data was gathered, for inputs that do not say. */
  now?: Date;
  /** The cluster to analyze, where the inputs hold several. */
  cluster?: string;
  /** Bare container logs. */
  logs?: { namespace: string; pod: string; container: string; input: Input }[];
  limits?: Partial<ArchiveLimits> & { maxFileBytes?: number };
  /** Also mask host names, domains, addresses and cluster ids. */
  anonymize?: boolean;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export function collectOptionsOf({
  now,
  cluster,
  logs,
  limits = {},
  onProgress,
  signal,
}: InputOptions): CollectOptions {
  if (now !== undefined && !(now instanceof Date && now.getTime() > 0))
    throw new UserError("the `now` option takes a valid Date");
  const { maxFileBytes, ...archiveLimits } = limits;
  return { now: now?.getTime(), cluster, logs, maxFileBytes, limits: archiveLimits, onProgress, signal };
}
