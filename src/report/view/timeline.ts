// The timeline that every format shows: the overview's entries, with a lane for the findings.

import { formatDuration, parseTime } from "../../base/time.ts";
import { objectFits } from "../../result/object-glob.ts";
import type { TimelineEntry } from "../../result/overview.ts";
import type { Finding, Result } from "../../result/result.ts";
import { aboutOf } from "./finding.ts";
import { onsetOf } from "./standing.ts";
import { titleOf } from "./title.ts";
import { type Branch, findingTrees } from "./tree.ts";
import { counted, thousands } from "./words.ts";

export interface TimelineFilter {
  /** Milliseconds since the epoch. What lasts into the range is kept. */
  since?: number;
  until?: number;
  /** A glob for `name`, `kind/name`, `namespace/name` or `kind/namespace/name`, in any case. */
  object?: string | string[];
}

export interface Occurrence {
  entry: TimelineEntry;
  from: number;
  /** Equal to `from` for a moment. */
  to: number;
  finding: Finding | null;
  /** It may have begun before `from`. */
  openStart: boolean;
}

/** Null if the filter leaves it out. */
export function occurrenceOf(
  entry: TimelineEntry,
  finding: Finding | null,
  now: number | null,
  { since, until, object }: TimelineFilter,
): Occurrence | null {
  const from = parseTime(entry.time);
  if (from === null) return null;
  const to = Math.max(from, (entry.ongoing ? now : parseTime(entry.until)) ?? from);
  if (from > (until ?? from) || (to < (since ?? to) && !entry.ongoing)) return null;
  const fits = (glob: string): boolean =>
    [entry, ...(finding?.subjects ?? [])].some((named) => objectFits(glob, named));
  const openStart = finding !== null && entry.happening !== "burst" && !finding.onset?.exact;
  return object === undefined || [object].flat().some(fits) ? { entry, from, to, finding, openStart } : null;
}

/** Oldest first. */
export function occurrencesOf(result: Result, filter: TimelineFilter = {}): Occurrence[] {
  const now = parseTime(result.cluster.gatheredAt);
  const place = (entry: TimelineEntry, finding: Finding | null): Occurrence[] =>
    [occurrenceOf(entry, finding, now, filter) ?? []].flat();
  const starts = startsOf(result.findings);
  return [
    ...result.overview.timeline.flatMap((entry) => place(entry, null)),
    ...result.findings.flatMap((finding) =>
      findingEntries(finding, starts.get(finding)).flatMap((entry) => place(entry, finding)),
    ),
  ].sort((left, right) => left.from - right.from);
}

/** A finding with no onset of its own is at least as old as what it caused. A mere risk has no time. */
function startsOf(findings: readonly Finding[]): Map<Finding, string | undefined> {
  const starts = new Map<Finding, string | undefined>();
  const visit = ({ finding, children }: Branch): string | undefined => {
    const ofSymptoms = children.flatMap((child) => visit(child) ?? []);
    const seen = finding.status === "exposed" ? [] : (finding.lastSeen ?? []);
    starts.set(finding, onsetOf(finding)?.time ?? ofSymptoms.concat(seen).sort()[0]);
    return starts.get(finding);
  };
  findingTrees(findings).forEach(visit);
  return starts;
}

function findingEntries(finding: Finding, time: string | undefined): TimelineEntry[] {
  const { rule, severity, status, lastSeen, bursts } = finding;
  const common = { lane: "findings", kind: "Finding", namespace: null, name: rule } as const;
  const entries = bursts.map(
    ({ from, to, count }): TimelineEntry => ({
      time: from,
      until: to === from ? null : to,
      ongoing: false,
      ...common,
      happening: "burst",
      label: "Matching log lines or events",
      detail: null,
      count,
    }),
  );
  if (time === undefined) return entries;
  const title = titleOf(finding);
  const about = aboutOf(finding);
  const ongoing = status === "active";
  const until = ongoing || lastSeen === time ? null : lastSeen;
  const happening = severity === "info" || status === "exposed" ? "change" : "fault";
  return [
    {
      time,
      until,
      ongoing,
      ...common,
      happening,
      label: about ? `${title} (${about})` : title,
      detail: `${severity}, ${status}`,
      count: 1,
    },
    ...entries,
  ];
}

export function objectOf({ kind, namespace, name }: TimelineEntry): string {
  return `${kind} ${namespace && kind !== "Machine" && kind !== "Node" ? `${namespace}/` : ""}${name}`.trim();
}

/** `Drain retried ×37`. */
export function labelOf({ label, count }: TimelineEntry): string {
  return count > 1 ? `${label} ×${thousands(count)}` : label;
}

/** `for 12m`, `for 3h, still`, or nothing for a moment. */
export function lastingOf({ entry, from, to }: Occurrence): string {
  if (to === from) return entry.ongoing ? "ongoing" : "";
  return entry.ongoing ? `${formatDuration(to - from)}, ongoing` : formatDuration(to - from);
}

/** How many of the overview's entries did not fit into the result. */
export function uncharted({ overview }: Result): number {
  return Math.max(0, (overview.totals.timeline ?? 0) - overview.timeline.length);
}

export function unchartedRemark(result: Result): string | null {
  const cut = uncharted(result);
  return cut > 0 ? `${counted(cut, "older entry was", "older entries were")} left out of the busiest lanes.` : null;
}
