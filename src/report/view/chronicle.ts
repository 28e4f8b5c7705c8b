// The timeline as a list of lines, for the formats that cannot draw it.
import type { Result } from "../../result/result.ts";
import { type Identity, identityOf } from "./digest.ts";
import {
  labelOf,
  lastingOf,
  type Occurrence,
  objectOf,
  occurrencesOf,
  type TimelineFilter,
  unchartedRemark,
} from "./timeline.ts";
import { clip, clock, counted } from "./words.ts";

export interface ChronicleLine {
  time: string;
  object: string;
  what: string;
  lasting: string;
  detail: string;
  fault: boolean;
  source: Occurrence;
}

export interface Chronicle {
  identity: Identity;
  lines: ChronicleLine[];
  remarks: string[];
}

/** With more than `most` lines, the newest are kept. */
export function chronicleOf(result: Result, filter: TimelineFilter, most: number, longest: number): Chronicle {
  const all = occurrencesOf(result, filter);
  const older = Math.max(0, all.length - most);
  const filtered = [filter.since, filter.until, filter.object].some((option) => option !== undefined);
  const remarks = [
    all.length === 0 && (filtered ? "Nothing on the timeline matches." : "The input records no times."),
    older > 0 && `Left out: the first ${counted(older, "entry", "entries")}. Use --until, or --full to see all.`,
    unchartedRemark(result),
    !result.complete && "The input is incomplete.",
    result.overview.totals.events === null &&
      "No events were collected, so only the last change of each state is known.",
  ];
  return {
    identity: identityOf(result),
    lines: all.slice(older).map((occurrence) => ({
      time: clock(occurrence.from),
      object: clip(objectOf(occurrence.entry), longest),
      what: clip(labelOf(occurrence.entry), longest),
      lasting: lastingOf(occurrence),
      detail: clip(occurrence.entry.detail ?? "", longest),
      fault: occurrence.entry.happening === "fault",
      source: occurrence,
    })),
    remarks: remarks.filter((remark) => typeof remark === "string"),
  };
}
