// Readers of the values of flags. Commander puts the flag and the value before their messages.
import { InvalidArgumentError, Option } from "commander";
import { didYouMean } from "../../base/suggest.ts";
import { DAY, parseDuration, parseTime } from "../../base/time.ts";
import { parseDay } from "../../gate/day.ts";

export function invalid(message: string): never {
  throw new InvalidArgumentError(message);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag where a second value would silently replace the first. */
export function once(value: string, earlier: string | undefined): string {
  if (value === "") invalid("It is empty.");
  return earlier === undefined ? value : invalid("This flag can be given only once.");
}

export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description)
    .choices(choices)
    .argParser((value) =>
      choices.includes(value) ? value : invalid(`Choose from ${choices.join(", ")}.${didYouMean(value, choices)}`),
    );
}

export function wholeNumber(value: string): number {
  return /^\d+$/.test(value) && Number(value) > 0 ? Number(value) : invalid("Give a whole number above 0.");
}

export function byteSize(value: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i.exec(value) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** (unit ? "kmgt".indexOf(unit.toLowerCase()) + 1 : 0));
  return bytes > 0 ? bytes : invalid("Give a size such as 500M or 64G.");
}

/** In milliseconds. A bare number is in seconds. Timers reach no further than 24 days. */
export function timeLimit(value: string): number {
  const limit = parseDuration(/^[\d.]+$/.test(value) ? `${value}s` : value);
  return limit && limit <= 24 * DAY ? limit : invalid("Give a time such as 90s, 10m or 1h30m, up to 24d.");
}

export function day(value: string): string {
  return parseDay(value) ?? invalid("Give a date as year-month-day, such as 2025-01-31.");
}

/** A time without a zone is in UTC, as all times in a cluster are. */
export function time(value: string): Date {
  const [, date = "", clock = "00:00", seconds = ":00", zone = "Z"] =
    /^(\S{10})(?:[T ](\d\d:\d\d)(:[\d.]+)?(Z|[+-]\d\d:\d\d)?)?$/.exec(value) ?? [];
  const parsed = parseDay(value.slice(0, 10)) && (parseTime(`${date}T${clock}${seconds}${zone}`) ?? parseTime(value));
  return parsed ? new Date(parsed) : invalid("Give a time such as 2025-01-31T14:30:00Z.");
}
