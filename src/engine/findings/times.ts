// When a finding began and was last seen, and when its log lines and events came.
import { formatTime, MINUTE } from "../../base/time.ts";
import type { Burst, Finding } from "../../result/result.ts";
import { Place, Row } from "../evaluate/values.ts";
import type { Draft } from "../rules/drafts.ts";
import { type Citation, Rank } from "./citations.ts";

interface Occurrence {
  from: number;
  to: number;
  count: number;
}

function occurrenceOf({ source, time }: Citation): Occurrence | null {
  const witness = source instanceof Row ? source.witness : null;
  if (!witness || time === null) return null;
  if ("quoted" in witness)
    return { from: Math.min(witness.firstTime ?? time, time), to: time, count: witness.count ?? 1 };
  return { from: time, to: time, count: "line" in witness ? witness.line.weight : 1 };
}

const QUIET_BETWEEN_BURSTS = 5 * MINUTE;
const MAX_BURSTS = 12;

function burstsOf(occurrences: Occurrence[], quiet: number = QUIET_BETWEEN_BURSTS): Burst[] {
  const bursts: Occurrence[] = [];
  for (const occurrence of occurrences) {
    const open = bursts.at(-1);
    if (!open || occurrence.from - open.to > quiet) bursts.push({ ...occurrence });
    else [open.to, open.count] = [Math.max(open.to, occurrence.to), open.count + occurrence.count];
  }
  if (bursts.length > MAX_BURSTS) return burstsOf(bursts, quiet * 2);
  return bursts.map(({ from, to, count }) => ({ from: formatTime(from), to: formatTime(to), count }));
}

export function timesOf(
  draft: Draft,
  citations: Citation[],
  now: number | null,
): Pick<Finding, "firstSeen" | "lastSeen" | "bursts"> {
  const telling = citations.filter((citation) => citation.rank < Rank.guard);
  const occurrences = telling.flatMap((citation) => occurrenceOf(citation) ?? []).sort((a, b) => a.from - b.from);
  const times = [...telling.flatMap(({ time }) => time ?? []), ...occurrences.map(({ from }) => from)].sort(
    (a, b) => a - b,
  );
  // The state of an object was seen when it was gathered.
  const isState = occurrences.length === 0 || telling.some(({ source }) => source instanceof Place);
  const first = draft.status === "exposed" ? null : (draft.began?.time.at ?? times[0] ?? null);
  const last = draft.status !== "past" && isState ? now : (draft.seen ?? times.at(-1) ?? first);
  return {
    firstSeen: first === null ? null : formatTime(first),
    lastSeen: last === null ? null : formatTime(Math.max(last, first ?? last)),
    bursts: burstsOf(occurrences),
  };
}
