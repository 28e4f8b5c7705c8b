// When a finding began and was last seen, and when its log lines and events came.
import { formatTime, MINUTE } from "../../base/time.ts";
import type { LogLine } from "../../collect/facts.ts";
import type { Burst, Finding } from "../../result/result.ts";
import type { Sources } from "../evaluate/sources.ts";
import { Place, Row } from "../evaluate/values.ts";
import type { Draft } from "../rules/drafts.ts";
import { type Citation, citationsOf, Rank } from "./citations.ts";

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

export interface Timing {
  /** `exact`: not only "at least since". `certain`: the fault is known to be no older, so it explains nothing older. */
  onset: { at: number; exact: boolean; certain: boolean } | null;
  /** When it last showed, if it shows only in records and not in the state of an object. */
  ended: number | null;
}

/** Log lines that are further apart than this belong to different runs of a fault. */
const PAUSE_BETWEEN_RUNS = 30 * MINUTE;
const SHORTEST_RUN = 5;

/** A rule sees only its window of a log. The run of lines that it saw may have begun before that. */
function startOfRun(sources: Sources, line: LogLine): NonNullable<Timing["onset"]> {
  let at = line.time ?? 0;
  const times = sources.timesOfLike(line);
  for (const earlier of times.toReversed()) {
    if (earlier < at && at - earlier <= PAUSE_BETWEEN_RUNS) at = earlier;
  }
  // A few lines may be the rare retries of a much older fault.
  const isRun = times.filter((time) => time >= at).length >= SHORTEST_RUN;
  const exact = isRun && line.log.firstTime !== null && at - line.log.firstTime > QUIET_BETWEEN_BURSTS;
  return { at, exact, certain: exact };
}

function onsetOf(sources: Sources, { began }: Draft, telling: Citation[]): Timing["onset"] {
  const earliest = (citations: Citation[]): Citation | undefined =>
    citations
      .filter(({ time }) => time !== null)
      .sort((a, b) => (occurrenceOf(a)?.from ?? a.time ?? 0) - (occurrenceOf(b)?.from ?? b.time ?? 0))[0];
  const stated = began && citationsOf(began.proof, undefined);
  const first = earliest(stated ?? telling);
  const witness = first?.source instanceof Row ? first.source.witness : null;
  if (witness && "line" in witness && (!began || began.time.at === first?.time))
    return startOfRun(sources, witness.line);
  if (began) {
    // Events and alerts are forgotten, so the first one that is left need not be the first.
    const exact = !began.time.orEarlier && !stated?.some(({ source }) => source instanceof Row);
    return { at: began.time.at, exact, certain: exact };
  }
  if (!first) return null;
  return { at: occurrenceOf(first)?.from ?? first.time ?? 0, exact: witness === null, certain: false };
}

export function timesOf(
  sources: Sources,
  draft: Draft,
  citations: Citation[],
): { timing: Timing; shown: Pick<Finding, "onset" | "firstSeen" | "lastSeen" | "bursts"> } {
  const telling = citations.filter((citation) => citation.rank < Rank.guard);
  const occurrences = telling.flatMap((citation) => occurrenceOf(citation) ?? []).sort((a, b) => a.from - b.from);
  const onset = draft.status === "exposed" ? null : onsetOf(sources, draft, telling);
  const newest = telling.reduce<number | null>(
    (last, { time }) => (time === null ? last : Math.max(time, last ?? time)),
    null,
  );
  // The state of an object was seen when it was gathered.
  const isState = occurrences.length === 0 || telling.some(({ source }) => source instanceof Place);
  const last = draft.status !== "past" && isState ? sources.facts.now : (draft.seen ?? newest ?? onset?.at ?? null);
  return {
    timing: { onset, ended: draft.status === "past" || !isState ? last : null },
    shown: {
      ...(onset && { onset: { time: formatTime(onset.at), exact: onset.exact } }),
      firstSeen: onset && formatTime(onset.at),
      lastSeen: last === null ? null : formatTime(Math.max(last, onset?.at ?? last)),
      bursts: burstsOf(occurrences),
    },
  };
}
