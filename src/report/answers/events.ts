// Events as `oc events` lists them.
import { ageAt } from "../../base/age.ts";
import { parseTime } from "../../base/time.ts";
import type { EventGroup, EventList } from "../../result/answers.ts";
import { alignColumns } from "./columns.ts";
import { placeOf } from "./source.ts";

export interface EventStyle {
  withNamespace?: boolean;
  /** Times in place of ages. */
  timestamps?: boolean;
  showSource?: boolean;
  noHeaders?: boolean;
}

/** `2m (x14 over 40m)`. */
export function lastSeen({ firstTime, lastTime, count }: EventGroup, now: string | null, timestamps = false): string {
  const show = (time: string | null): string =>
    timestamps || now === null ? (time ?? "<unknown>") : ageAt(parseTime(now), parseTime(time));
  return count > 1
    ? `${show(lastTime)} (x${count} ${timestamps || now === null ? "since" : "over"} ${show(firstTime)})`
    : show(lastTime);
}

export function eventsText({ groups, now }: Pick<EventList, "groups" | "now">, style: EventStyle = {}): string {
  const columns: [heading: string, cell: (group: EventGroup) => string, shown?: boolean][] = [
    ["NAMESPACE", ({ object }) => object.namespace ?? "", style.withNamespace === true],
    ["LAST SEEN", (group) => lastSeen(group, now, style.timestamps)],
    ["TYPE", ({ type }) => type],
    ["REASON", ({ reason }) => reason],
    ["OBJECT", ({ object }) => `${object.kind}/${object.name}`],
    ["SOURCE", ({ source }) => placeOf(source), style.showSource === true],
    ["MESSAGE", ({ message }) => message.trim()],
  ];
  const shown = columns.filter(([, , isShown = true]) => isShown);
  const rows = groups.map((group) => shown.map(([, cell]) => cell(group)));
  return alignColumns(style.noHeaders || rows.length === 0 ? rows : [shown.map(([heading]) => heading), ...rows]);
}
