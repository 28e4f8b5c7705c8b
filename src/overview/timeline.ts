// What happened, in order. Each lane has a bound of its own, so that a flood in one cannot empty the others.
import { compareText, groupBy } from "../base/order.ts";
import { formatTime, MINUTE } from "../base/time.ts";
import type { EventFact, Facts } from "../collect/facts.ts";
import { LANES, type TimelineEntry } from "../result/overview.ts";
import { stamp, worstFirst } from "./fields.ts";
import { hostHistory } from "./host-history.ts";
import type { Knowledge } from "./knowledge.ts";
import { joinRepeats, type Moment, moment } from "./moments.ts";
import { operatorHistory, updateHistory } from "./operator-history.ts";

const MAX_PER_LANE = 300;
const BURST_GAP = 10 * MINUTE;

/** For the command of that name. The bounds apply to what `keeps` leaves. */
export interface TimelineChoice {
  keeps?(entry: TimelineEntry): boolean;
  full?: boolean;
}

export function timelineOf(
  facts: Facts,
  events: readonly EventFact[],
  isSubject: (name: string) => boolean,
  known: Knowledge,
  changes: readonly Moment[],
  { keeps, full }: TimelineChoice = {},
): { entries: TimelineEntry[]; total: number } {
  const all = [
    ...changes,
    ...updateHistory(facts),
    ...operatorHistory(facts, events, known),
    ...hostHistory(facts, events, known),
    ...joinRepeats(events.flatMap(warningMoment), BURST_GAP),
  ].filter((one) => keeps?.(entryOf(one)) ?? true);
  const kept = [...groupBy(all, ({ actor }) => actor.lane).values()].flatMap((lane) =>
    full || lane.length <= MAX_PER_LANE
      ? lane
      : worstFirst(lane, ({ actor, ongoing, until, time }) => [ongoing, isSubject(actor.name), until ?? time]).slice(
          0,
          MAX_PER_LANE,
        ),
  );
  kept.sort(
    (left, right) =>
      left.time - right.time ||
      LANES.indexOf(left.actor.lane) - LANES.indexOf(right.actor.lane) ||
      compareText(left.actor.name, right.actor.name),
  );
  return { entries: kept.map(entryOf), total: all.length };
}

function warningMoment({ type, object, namespace, reason, firstTime, time, message, count }: EventFact): Moment[] {
  if (type !== "Warning") return [];
  return moment(
    { lane: "events", kind: object.kind ?? "", namespace: object.namespace ?? namespace, name: object.name ?? "" },
    firstTime ?? time,
    "burst",
    reason ?? "Warning",
    { until: time, detail: message, count },
  );
}

function entryOf({ actor, time, until, ongoing, happening, label, detail, count }: Moment): TimelineEntry {
  const end = until !== null && until > time ? stamp(until) : null;
  return { time: formatTime(time), until: end, ongoing, ...actor, happening, label, detail, count };
}
