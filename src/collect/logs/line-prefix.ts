// What a collector puts before a line's own text. It is measured on bytes, since a flood is counted without decoding.
//   pod      2024-10-24T13:34:43.824677123Z text
//   cri      2024-10-24T13:34:43.824677123+00:00 stderr F text
//   journal  Oct 24 13:00:12.457909 host tag[1]: text   (or an ISO time, or `Thu 2024-10-24 13:00:12 UTC`)
//            [ 3808.650280] text   (dmesg)
import { Byte } from "../byte.ts";

export type LogFormat = "pod" | "cri" | "journal";

const CRI_PREFIX = /^\d{4}-\d\d-\d\dT\S+ std(?:out|err) [FP](?: |$)/;
const JOURNAL_SOURCE = / (\S+) ([^\s[]+?)(?:\.service)?(?:\[\d+\])?: ?$/;
/** In a journal of many units, the tags that differ from their unit's name. */
const UNIT_OF_TAG = new Map([
  ["kubenswrapper", "kubelet"],
  ["hyperkube", "kubelet"],
  ["release-image-download.sh", "release-image"],
  ["kernel", "dmesg"],
  ["rpm-ostree", "rpm-ostreed"],
  ["configure-ovs.sh", "ovs-configuration"],
]);
const UPTIME = /^\[ *\d+\.\d{6}\] ?/;
const LONGEST_JOURNAL_PREFIX = 400;

const IN_FRACTION_OR_ZONE = new Uint8Array(256);
for (const byte of Buffer.from("0123456789.:+-Z")) IN_FRACTION_OR_ZONE[byte] = 1;

export function isCriLine(line: string): boolean {
  return CRI_PREFIX.test(line);
}

function startsWithIsoTime(bytes: Buffer, at: number): boolean {
  return (
    bytes[at + 4] === Byte.Dash &&
    bytes[at + 7] === Byte.Dash &&
    bytes[at + 10] === Byte.T &&
    bytes[at + 13] === Byte.Colon
  );
}

function afterTime(bytes: Buffer, start: number, end: number): number {
  if (end - start < 20 || !startsWithIsoTime(bytes, start)) return start;
  let at = start + 19;
  while (at < end && IN_FRACTION_OR_ZONE[bytes[at] as number] === 1) at++;
  // Without a zone, or with a tab or bar after it, the time is the program's own.
  if (bytes[at - 1] !== Byte.Z && bytes[at - 3] !== Byte.Colon) return start;
  if (at === end) return end;
  return at > start + 19 && bytes[at] === Byte.Space ? at + 1 : start;
}

function afterJournalTag(bytes: Buffer, start: number, end: number): number {
  if (bytes[start] === Byte.OpenSquare) {
    return start + (UPTIME.exec(bytes.toString("latin1", start, Math.min(end, start + 24)))?.[0].length ?? 0);
  }
  if (end - start < 20) return start;
  const short = bytes[start + 6] === Byte.Space && bytes[start + 9] === Byte.Colon && bytes[start + 12] === Byte.Colon;
  const full = bytes[start + 8] === Byte.Dash && bytes[start + 17] === Byte.Colon;
  if (!(bytes[start + 3] === Byte.Space && (short || full)) && !startsWithIsoTime(bytes, start)) return start;
  const limit = Math.min(end, start + LONGEST_JOURNAL_PREFIX);
  for (let at = start + 15; at < limit; at++) {
    if (bytes[at] === Byte.Colon && (bytes[at + 1] === Byte.Space || at + 1 === end)) return Math.min(at + 2, end);
  }
  return start;
}

/** Where the text of the line from `start` to `end` begins. */
export function textStart(format: LogFormat, bytes: Buffer, start: number, end: number): number {
  if (format === "journal") return afterJournalTag(bytes, start, end);
  const at = afterTime(bytes, start, end);
  const hasStream = format === "cri" && at > start && bytes[at] === 115 && bytes[at + 6] === Byte.Space;
  return hasStream ? Math.min(at + "stdout F ".length, end) : at;
}

export function journalSource(prefix: string): { host: string; unit: string } | null {
  const [, host, tag] = JOURNAL_SOURCE.exec(prefix) ?? [];
  return host && tag ? { host, unit: UNIT_OF_TAG.get(tag) ?? tag.replace(/\.sh$/, "") } : null;
}
