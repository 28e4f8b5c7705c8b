// `--since` and `--until`.
import { parseDuration, parseTime } from "../base/time.ts";
import { UserError } from "../base/user-error.ts";

/** A time, as a Date or in RFC 3339, or how long before the gather, as in `10m`. */
export type TimeBound = Date | string;

export interface TimeQuestion {
  since?: TimeBound;
  until?: TimeBound;
}

export interface TimeWindow {
  since?: number;
  until?: number;
}

/** A time without a zone is in UTC, as all times in a cluster are. */
function inFull(text: string): string {
  const [, date, clock = "00:00", seconds = ":00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:[\d.]+)?(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  return `${date}T${clock}${seconds}${zone}`;
}

function timeOf(bound: TimeBound | undefined, now: number | null): number | undefined {
  if (bound === undefined) return undefined;
  const ago = typeof bound === "string" ? parseDuration(bound) : null;
  if (ago !== null) {
    if (now === null) throw new UserError("the input does not say when it was gathered: give a time, or add --now");
    return now - ago;
  }
  const time = bound instanceof Date ? bound.getTime() : (parseTime(bound) ?? parseTime(inFull(bound)));
  if (!time) throw new UserError(`"${bound}" is neither a time such as 2025-01-31T14:30:00Z nor a duration such as 2h`);
  return time;
}

export function windowOf(question: TimeQuestion, now: number | null): TimeWindow {
  const [since, until] = [timeOf(question.since, now), timeOf(question.until, now)];
  if (since !== undefined && until !== undefined && since > until) throw new UserError("--since is later than --until");
  return { since, until };
}

/** Throws for what is malformed, so that a mistake is reported before a long read. */
export function checkBounds({ since, until }: TimeQuestion): void {
  for (const bound of [since, until]) timeOf(bound, 0);
}

/** Whether what lasted from `first` to `last` reaches into the window. Without a time, it lies in no window. */
export function overlaps({ since, until }: TimeWindow, first: number | null, last: number | null = first): boolean {
  return (
    (since === undefined || (last !== null && last >= since)) &&
    (until === undefined || (first !== null && first <= until))
  );
}
