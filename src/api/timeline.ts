// What happened, in order.
import { parseTime } from "../base/time.ts";
import { spellingsOf } from "../explore/objects/kind-lookup.ts";
import { type TimeQuestion, windowOf } from "../explore/time-window.ts";
import type { RenderOptions } from "../report/render.ts";
import { renderTimeline, timelineEntries } from "../report/timeline.ts";
import { type TimelineFilter, uncharted } from "../report/view/timeline.ts";
import type { TimelineEntry } from "../result/overview.ts";
import type { Result } from "../result/result.ts";

export interface TimelineQuestion extends TimeQuestion {
  /** A glob for `name`, `kind/name`, `namespace/name` or `kind/namespace/name`. */
  object?: string;
  /** Leave nothing out of a busy lane, and cut no text. */
  full?: boolean;
}

export interface Timeline {
  /** Oldest first. `finding` is the id of the finding that an entry stands for. */
  entries: (TimelineEntry & { finding: string | null })[];
  /** How many entries did not fit. */
  leftOut: number;
  render(format: "text" | "markdown" | "html" | "json" | "jira", options?: RenderOptions): Promise<string>;
}

export function timelineFilter(question: TimelineQuestion, { cluster }: Result): TimelineFilter {
  const object = question.object === undefined ? undefined : spellingsOf(question.object);
  return { ...windowOf(question, parseTime(cluster.gatheredAt)), object };
}

/** A result holds only the latest entries of a busy lane. The `timeline` of an opened input chooses among all. */
export function timeline(result: Result, question: TimelineQuestion = {}): Timeline {
  const filter = timelineFilter(question, result);
  return {
    entries: timelineEntries(result, filter),
    leftOut: uncharted(result),
    render: (format, options) => renderTimeline(result, format, { full: question.full, ...options, ...filter }),
  };
}
