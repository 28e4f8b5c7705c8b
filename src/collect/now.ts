// The "now" of every age: the flag, else the collector's `timestamp` file, else the newest observation.
import type { Facts } from "./facts.ts";
import { newest } from "./observed-time.ts";
import type { Root } from "./roots.ts";

/** `logTime` is the newest time that logs and other records show. */
export function settleNow(
  roots: Root[],
  flag: number | undefined,
  logTime: number | null,
): Pick<Facts, "now" | "nowSource"> {
  if (flag !== undefined) return { now: flag, nowSource: "flag" };
  const endOf = (some: Root[]): number | null => newest(some.map((root) => root.end));
  // A root's own file is on the cluster's clock. The one above it is on the user's, and includes the download.
  const stamped =
    endOf(roots.filter((root) => root.stampsAreOwn)) ?? endOf(roots.filter((root) => root.stamps.length > 0));
  const observed = endOf(roots.filter((root) => root.stamps.length === 0));
  if (stamped !== null && stamped >= (observed ?? 0)) return { now: stamped, nowSource: "timestamp" };
  const now = newest([observed, logTime]);
  return { now, nowSource: now === null ? null : "observed" };
}
