// The time at the start of a log line: the collector's prefix if there is one, else the program's own stamp.
// A time without a zone is taken as UTC, as it is on cluster nodes.
import { DAY, HOUR, MINUTE, SECOND } from "../../base/time.ts";
import { Byte } from "../byte.ts";

/** klog and the journal write no year. Their times are held in a leap year until "now" is known. */
export interface Stamp {
  time: number;
  hasYear: boolean;
  /** The time counts from the boot of the node, as in dmesg. */
  sinceBoot?: true;
}

/** A stamp further into a line than this is more likely something that the line talks about. */
const STAMP_REACH = 160;

const LEAP_YEAR = 2000;
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const CLOCK = String.raw`(\d\d:\d\d:\d\d)(?:[.,](\d+))?`;
const DATED = String.raw`(\d{4})[-/](\d\d)[-/](\d\d)[T ]${CLOCK}(?: ?([+-]\d\d):?(\d\d))?`;
const LEADING = new RegExp(String.raw`^(?:\[|[A-Z][a-z]{2} )?${DATED}`);
const KEYED = new RegExp(`(?:^|[ {,])"?(?:ts|time|timestamp)"?[=:] ?"?${DATED}`);
const EPOCH = /^(?:\{.*"ts": ?)?(1\d{9}\.\d+|1\.\d+e\+?09|1\d{9}(?=[,}]))[\t,}]/;
const KLOG = new RegExp(String.raw`^[IWEF](\d\d)(\d\d) ${CLOCK}`);
const SYSLOG = new RegExp(String.raw`^([A-Z][a-z]{2}) ([ \d]\d) ${CLOCK}`);
const UPTIME = /^\[ *(\d+\.\d{6})\]/;

function stamp(date: string, clock?: string, fraction = "", zone = "Z"): number {
  return Date.parse(`${date}T${clock}.${fraction.padEnd(3, "0").slice(0, 3)}${zone}`);
}

function checked(time: number, hasYear: boolean): Stamp | null {
  return time > 0 ? { time, hasYear } : null;
}

function dated([, year, month, day, clock, fraction, hours, minutes]: RegExpExecArray): Stamp | null {
  return checked(stamp(`${year}-${month}-${day}`, clock, fraction, hours && `${hours}:${minutes}`), true);
}

function digits(bytes: Buffer, start: number, count: number): number {
  let value = 0;
  for (let at = start; at < start + count; at++) {
    const digit = (bytes[at] as number) - Byte.Zero;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
  }
  return value;
}

/** `2024-10-24T13:34:43.824677123Z` starts nearly every line, so it is read without a string or a pattern. */
function kubeletTime(bytes: Buffer, at: number): number {
  if (bytes[at + 10] !== Byte.T || bytes[at + 19] !== Byte.Dot || bytes[at + 29] !== Byte.Z) return Number.NaN;
  const day = Date.UTC(digits(bytes, at, 4), digits(bytes, at + 5, 2) - 1, digits(bytes, at + 8, 2));
  const clock =
    digits(bytes, at + 11, 2) * HOUR + digits(bytes, at + 14, 2) * MINUTE + digits(bytes, at + 17, 2) * SECOND;
  return day + clock + Math.floor(digits(bytes, at + 20, 9) / 1e6);
}

export function readStamp(bytes: Buffer, start: number, end: number): Stamp | null {
  if (end - start < "I0102 03:04:05".length) return null;
  const usual = end - start >= 30 ? checked(kubeletTime(bytes, start), true) : null;
  return usual ?? parseStamp(bytes.toString("latin1", start, Math.min(end, start + STAMP_REACH)));
}

function parseStamp(head: string): Stamp | null {
  const leading = LEADING.exec(head);
  if (leading) return dated(leading);
  const yearless = KLOG.exec(head) ?? SYSLOG.exec(head);
  if (yearless) {
    const [, name = "", day = "", clock, fraction] = yearless;
    const month = name.length === 2 ? name : String(MONTHS.indexOf(name) / 3 + 1).padStart(2, "0");
    return checked(stamp(`${LEAP_YEAR}-${month}-${day.replace(" ", "0")}`, clock, fraction), false);
  }
  const uptime = UPTIME.exec(head);
  if (uptime) return { time: Number(uptime[1]) * SECOND, hasYear: false, sinceBoot: true };
  const keyed = KEYED.exec(head);
  return keyed ? dated(keyed) : checked(Math.floor(Number(EPOCH.exec(head)?.[1]) * 1000), true);
}

/** Gives a stamp without a year the latest one that does not put it in the future, give or take a time zone. */
export function resolveStamp(stamp: Stamp | null, now: number | null, boot: number | null = null): number | null {
  if (stamp?.sinceBoot) return boot === null ? null : Math.min(Math.round(boot + stamp.time), now ?? Infinity);
  if (!stamp || stamp.hasYear) return stamp?.time ?? null;
  if (now === null) return null;
  const month = new Date(stamp.time).getUTCMonth();
  const latestYear = new Date(now + DAY).getUTCFullYear();
  // 29 February can lie eight years back.
  for (let year = latestYear; year >= latestYear - 8; year--) {
    const date = new Date(stamp.time);
    if (date.setUTCFullYear(year) <= now + DAY && date.getUTCMonth() === month) return date.getTime();
  }
  return null;
}
