// A possible lead, and what all kinds of them share: the points for their time, and the words for it.
import { cutMiddle } from "../../base/cut.ts";
import type { FieldPath } from "../../base/json.ts";
import { formatDuration, formatTime, MINUTE, SECOND } from "../../base/time.ts";
import type { Evidence, Lead } from "../../result/result.ts";
import { childOf } from "../evaluate/fields.ts";
import { type Owner, Place, type Row } from "../evaluate/values.ts";
import { Rank } from "../findings/citations.ts";
import { evidenceOf } from "../findings/evidence.ts";
import type { Inquiry } from "./inquiry.ts";

/** Its words and evidence are made only if it comes near the top. */
export interface Candidate {
  kind: Lead["kind"];
  points: number;
  /** Candidates from one source say much the same, so few of them are shown. */
  source: string;
  /** For a log line or an event: what the cluster said, redacted, and how near to the fault. */
  said?: { quote(): string; nearness: number };
  text(): string;
  evidence(): Evidence[];
}

export const POINTS_FOR_NEARNESS = 5;
export const POINTS_FOR_GRAVE = 4;
export const FREQUENT = 5;
export const NEAR = 0.6;
const VERY_NEAR = 0.8;

const LONGEST_QUOTE = 340;
/** Conditions are set some minutes after the first error. */
const BEFORE_ONSET = 15 * MINUTE;
/** An alert needs a window of bad samples, and a crash loop is dated by estimate. */
const BEFORE_FIRST_SIGN = 30 * MINUTE;
/** A disk or a link may fail this long before its node does. */
export const RUN_UP: number = 45 * MINUTE;
const AFTER_ONSET = 5 * MINUTE;
const SHORT_PAUSE = 3 * MINUTE;
export const LATELY: number = 15 * MINUTE;

export const POINTS_FOR_LATECOMER = -3;

/** The fault had been there without it for long, and for most of its time. */
export function isLatecomer(onset: number, since: number, now: number): boolean {
  return since - onset > Math.max(LATELY, 3 * (now - since));
}

/** An error that repeats. */
export interface Run {
  /** When it was first seen anywhere. */
  first: number | null;
  last: number | null;
  /** The time up to which it could have been seen. */
  end: number | null;
  /** From when on it would have been seen. Null if that is not known. */
  watchedSince: number | null;
  /** It is frequent, or among the last words of something that died. A few scattered errors begin at any time. */
  isSteady: boolean;
}

export function beganWith(onset: Inquiry["onset"], first: number | null): boolean {
  if (onset === null || first === null) return false;
  return first >= onset.at - (onset.exact ? BEFORE_ONSET : BEFORE_FIRST_SIGN) && first <= onset.at + AFTER_ONSET;
}

/** Even with a doubling back-off, the next try comes within the time that the run has lasted. */
const longestPause = (first: number, last: number): number => Math.min(LATELY, Math.max(last - first, SHORT_PAUSE));

/** Null if it was over before the fault began. */
export function pointsForRun(
  { onset, installed }: Inquiry,
  { first, last, end, watchedSince, isSteady }: Run,
  nearness: number,
): number | null {
  if (first === null || last === null) return 0;
  const goesOn = end === null || end - last <= (isSteady ? longestPause(first, last) : LATELY);
  // A fault that began during the install has its errors there too. Those of the install itself end with it.
  const isOfEarlyFault =
    nearness >= NEAR && isSteady && beganWith(onset, first) && (onset?.at ?? 0) < installed && last > installed;
  if (first < installed && !(isOfEarlyFault && goesOn)) return goesOn ? -2 : null;
  if (!onset) return goesOn ? 1 : null;
  if (!goesOn && last < onset.at - SHORT_PAUSE) return nearness >= VERY_NEAR && last >= onset.at - RUN_UP ? -2 : null;
  // An error that came and went can have left a lasting fault, but hardly in another object.
  if (!goesOn) return beganWith(onset, first) && nearness >= VERY_NEAR ? 2 : -2;
  // So close a coincidence is seldom chance.
  if (isSteady && Math.abs(first - onset.at) <= SHORT_PAUSE) return 5;
  if (beganWith(onset, first)) return isSteady ? 4 : 2;
  // What is older was there while all was well.
  if (first < onset.at) return onset.exact ? -2 : 0;
  const wasAbsent = watchedSince !== null && watchedSince < first - LATELY && (onset.exact || nearness < NEAR);
  return wasAbsent && isLatecomer(onset.at, first, end ?? last) ? POINTS_FOR_LATECOMER : 1;
}

/** The further from the fault, the less any other reason counts: somewhere, something always fits by chance. */
export const weightAt = (nearness: number): number => 0.45 + 0.55 * nearness;

/** The day is left out where it is that of the gather. */
export function clock(time: number, now: number | null): string {
  const [day, ofDay] = formatTime(time).slice(0, -1).split("T");
  return `${now !== null && formatTime(now).startsWith(`${day}T`) ? "" : `${day} `}${ofDay} UTC`;
}

/** ", 9s before the fault began", where the two are near enough for that to mean something. */
export function againstOnset({ onset }: Inquiry, time: number, reach: number = BEFORE_ONSET): string {
  if (!onset || time < onset.at - reach || time > onset.at + AFTER_ONSET) return "";
  const began = onset.exact ? "the fault began" : "the first sign of the fault";
  const gap = Math.round((onset.at - time) / SECOND) * SECOND;
  return gap === 0
    ? `, together with ${onset.exact ? "the start of the fault" : began}`
    : `, ${formatDuration(Math.abs(gap))} ${gap > 0 ? "before" : "after"} ${began}`;
}

/** "once, at 14:42:00 UTC", "40 times since 14:42:00 UTC". */
export function howOften(
  inquiry: Inquiry,
  count: number,
  first: number | null,
  last: number | null,
  now: number | null,
): string {
  const times = count === 1 ? "once" : `${count} times`;
  if (first === null || last === null) return times;
  const start = `${clock(first, now)}${againstOnset(inquiry, first)}`;
  if (count === 1 || first === last) return `${times} at ${start}`;
  return now !== null && last < now - LATELY
    ? `${times} from ${start}, until ${clock(last, now)}`
    : `${times} since ${start}`;
}

/** Backticks enclose commands in a report. */
export const quoted = (text: string, limit: number = LONGEST_QUOTE): string =>
  cutMiddle(text.replace(/\s+/g, " ").replaceAll("`", "'").trim(), limit);

export function cite(source: Place | Row, time: number | null = null): Evidence {
  return evidenceOf({ source, rank: Rank.shown, pattern: null, sort: "", time });
}

export function fieldOf(owner: Owner, path: FieldPath): Place {
  return path.reduce<Place>(childOf, new Place(owner.data, owner));
}

const NAME = /[a-z\d][a-z\d.-]*[a-z\d](?:\/[a-z\d][a-z\d.-]*[a-z\d])?/g;
const SEARCHED_LENGTH = 2000;

/** A static pod's name ends in that of its node. */
function namesWithin(word: string): string[] {
  const parts = word.split("/");
  const last = parts.at(-1) ?? "";
  return [word, ...parts, ...[...last.matchAll(/-/g)].map(({ index }) => last.slice(index + 1))];
}

/** The items whose text holds each of the names that the inquiries look for. */
export function indexByName<Item>(
  inquiries: Inquiry[],
  items: Item[],
  textOf: (item: Item) => string,
): Map<string, Item[]> {
  const index = new Map(
    inquiries.flatMap(({ names }) => [...names.keys()].map((name): [string, Item[]] => [name, []])),
  );
  // Few texts hold any of the names, and splitting one into words is slow.
  const anyName = new RegExp([...index.keys()].filter((name) => /^[a-z\d./-]+$/.test(name)).join("|"));
  for (const item of index.size > 0 ? items : []) {
    const text = textOf(item).slice(0, SEARCHED_LENGTH);
    const words = anyName.test(text) ? (text.match(NAME) ?? []) : [];
    for (const word of new Set(words.flatMap(namesWithin))) index.get(word)?.push(item);
  }
  return index;
}
