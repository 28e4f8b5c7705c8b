// Ages as `oc` prints them, with the same steps between units.
import { SECOND } from "./time.ts";

const [MINUTE, HOUR, DAY, YEAR] = [60, 3600, 86_400, 365 * 86_400];

export function formatAge(duration: number): string {
  const seconds = Math.max(0, Math.floor(duration / SECOND));
  const one = (size: number, unit: string): string => `${Math.floor(seconds / size)}${unit}`;
  const two = (size: number, unit: string, smaller: number, smallerUnit: string): string => {
    const rest = Math.floor((seconds % size) / smaller);
    return one(size, unit) + (rest > 0 ? `${rest}${smallerUnit}` : "");
  };
  if (seconds < 2 * MINUTE) return one(1, "s");
  if (seconds < 10 * MINUTE) return two(MINUTE, "m", 1, "s");
  if (seconds < 3 * HOUR) return one(MINUTE, "m");
  if (seconds < 8 * HOUR) return two(HOUR, "h", MINUTE, "m");
  if (seconds < 2 * DAY) return one(HOUR, "h");
  if (seconds < 8 * DAY) return two(DAY, "d", HOUR, "h");
  if (seconds < 2 * YEAR) return one(DAY, "d");
  return seconds < 8 * YEAR ? two(YEAR, "y", DAY, "d") : one(YEAR, "y");
}

export function ageAt(now: number | null, time: number | null): string {
  return now === null || time === null ? "<unknown>" : formatAge(now - time);
}
