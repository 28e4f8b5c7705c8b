// Which period the timeline shows at first.
import { HOUR, MINUTE } from "../../../base/time.ts";
import type { Finding } from "../../../result/result.ts";
import type { Occurrence } from "../../view/timeline.ts";
import type { Period } from "./plot.ts";

/** Events live this long, so it is the time of which most is known. */
const DEFAULT_FOCUS = 3 * HOUR;
const LEAD_IN = 10 * MINUTE;

export function extentOf(occurrences: readonly Occurrence[], now: number | null): Period {
  const to = occurrences.reduce((latest, occurrence) => Math.max(latest, occurrence.to), now ?? 0);
  const from = Math.min(occurrences[0]?.from ?? to, to - MINUTE);
  // An open start needs room to its left.
  return { from: occurrences[0]?.openStart ? Math.round(from - (to - from) / 20) : from, to };
}

/** Around the incident, which is a cause with its symptoms; without one, the last hours since the install. */
export function focusOf(occurrences: readonly Occurrence[], incident: ReadonlySet<Finding>, extent: Period): Period {
  const own = occurrences.filter(
    ({ finding, entry }) =>
      finding && incident.has(finding) && finding.status !== "exposed" && entry.happening !== "burst",
  );
  const [first] = own;
  if (!first) {
    const settled = Math.min(installedAt(occurrences), extent.to - LEAD_IN);
    return { from: Math.max(extent.from, extent.to - DEFAULT_FOCUS, settled), to: extent.to };
  }
  const last = own.reduce((latest, { to }) => Math.max(latest, to), first.to);
  const length = last - first.from;
  const lead = Math.max(MINUTE, Math.min(LEAD_IN, 3 * length), Math.round(length / 4));
  return { from: Math.max(extent.from, first.from - lead), to: Math.min(extent.to, last + lead) };
}

function installedAt(occurrences: readonly Occurrence[]): number {
  const install = occurrences.find(({ entry }) => entry.kind === "ClusterVersion" && entry.label.startsWith("Install"));
  return install && !install.entry.ongoing ? install.to : 0;
}
