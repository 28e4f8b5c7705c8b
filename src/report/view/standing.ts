// How long a finding has lasted, in the words that every format uses.
import { formatDuration, parseTime } from "../../base/time.ts";
import type { Finding, Onset } from "../../result/result.ts";
import { clock } from "./words.ts";

/** Without an onset, `firstSeen` says only how far back the evidence goes. */
export function onsetOf({ onset, firstSeen }: Finding): Onset | null {
  return onset ?? (firstSeen === null ? null : { time: firstSeen, exact: false });
}

/** The status with its age: `active for 48m`. */
export function standingOf(finding: Finding, now: number | null): string {
  const { status, lastSeen } = finding;
  const onset = onsetOf(finding);
  const since = parseTime(status === "past" ? lastSeen : onset?.time);
  if (since === null || now === null || since >= now || status === "exposed") return status;
  const age = formatDuration(now - since);
  return status === "past" ? `past, ended ${age} earlier` : `${status} for ${onset?.exact ? "" : "at least "}${age}`;
}

export function beganOf(finding: Finding, now: number | null): string | null {
  const onset = onsetOf(finding);
  const time = onset && dated(onset.time, now);
  return time && !onset?.exact ? `${time}, or earlier` : time;
}

export function dated(text: string | null, now: number | null): string | null {
  const time = parseTime(text);
  if (time === null) return null;
  const age = now !== null && time < now ? ` (${formatDuration(now - time)} before the gather)` : "";
  return `${clock(time)} UTC${age}`;
}

/** What a reader must know before acting: that the fault is too new to judge, or that its cause is unknown. */
export function caveatOf({ tooNew, severityIfLasting, expectedDuring, unexplained }: Finding): string | null {
  if (!tooNew) return unexplained ? "This is a symptom. Its cause was not identified." : null;
  const excuse = expectedDuring ? ` It can be normal during ${expectedDuring}.` : "";
  const lasting = severityIfLasting ? ` If it lasts, its severity is ${severityIfLasting}.` : "";
  return `This is too new to judge.${excuse}${lasting}`;
}
