// The "now" of every age: the flag, else the collector's `timestamp` file, else the newest observation.
import type { Facts } from "../facts.ts";
import type { Gather } from "./gathers.ts";
import { newest } from "./observed-time.ts";

/** `logTime` is the newest time that logs and other records show. */
export function chooseNow(
  gathers: Gather[],
  flag: number | undefined,
  logTime: number | null,
): Pick<Facts, "now" | "nowSource"> {
  if (flag !== undefined) return { now: flag, nowSource: "flag" };
  const endOf = (some: Gather[]): number | null => newest(some.map((gather) => gather.end));
  // A gather's own file is on the cluster's clock. The one above it is on the user's, and includes the download.
  const stamped =
    endOf(gathers.filter((gather) => gather.stampsAreOwn)) ??
    endOf(gathers.filter((gather) => gather.stamps.length > 0));
  const observed = endOf(gathers.filter((gather) => gather.stamps.length === 0));
  if (stamped !== null && stamped >= (observed ?? 0)) return { now: stamped, nowSource: "timestamp" };
  const now = newest([observed, logTime]);
  return { now, nowSource: now === null ? null : "observed" };
}
