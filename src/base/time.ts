// Times are milliseconds since the epoch and durations are milliseconds, everywhere but in the result.

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
const LOOSE_TIME = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:(?:Z|UTC)$|([+-]\d\d):?(\d\d)(?: |$))/;

/**
 * Reads RFC 3339 and its kin that name a zone: Go's `2024-10-24 14:45:15.24 +0000 UTC`, and what other tools make of a
 * gather's times when they rewrite its YAML. Go's zero time is no time.
 */
export function parseTime(text: unknown): number | null {
  if (typeof text !== "string") return null;
  let time = Number.NaN;
  if (RFC_3339.test(text)) time = Date.parse(text);
  else {
    const loose = LOOSE_TIME.exec(text);
    if (loose) time = Date.parse(`${loose[1]}T${loose[2]}${loose[3] ?? "+00"}:${loose[4] ?? "00"}`);
  }
  return time > 0 ? time : null;
}

/** RFC 3339 in UTC, to the second. */
export function formatTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}

const UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const DURATION_PART = /(\d+(?:\.\d+)?)(ns|us|µs|ms|s|m|h|d)/y;

/** Reads a Go duration such as `1h30m` or `1.8s`; days are allowed too. */
export function parseDuration(text: string): number | null {
  let total = 0;
  DURATION_PART.lastIndex = 0;
  do {
    const part = DURATION_PART.exec(text);
    if (!part) return null;
    total += Number(part[1]) * (UNITS[part[2] ?? ""] ?? 0);
  } while (DURATION_PART.lastIndex < text.length);
  return total;
}

/** At most two units, as people say it: `250ms`, `1.8s`, `40m`, `3h12m`, `2d4h`. */
export function formatDuration(duration: number): string {
  if (duration < 0) return `-${formatDuration(-duration)}`;
  if (duration === 0) return "0s";
  if (duration < SECOND) return `${Number(duration.toPrecision(3))}ms`;
  if (duration < MINUTE) return `${Number((duration / SECOND).toFixed(1))}s`;
  const pair = (large: number, largeUnit: string, small: number, smallUnit: string): string => {
    const rest = Math.floor((duration % large) / small);
    return `${Math.floor(duration / large)}${largeUnit}${rest > 0 ? `${rest}${smallUnit}` : ""}`;
  };
  if (duration < 10 * MINUTE) return pair(MINUTE, "m", SECOND, "s");
  if (duration < HOUR) return `${Math.floor(duration / MINUTE)}m`;
  return duration < DAY ? pair(HOUR, "h", MINUTE, "m") : pair(DAY, "d", HOUR, "h");
}
