// The timeline alone, for the command of that name.
import { UserError } from "../base/user-error.ts";
import type { TimelineEntry } from "../result/overview.ts";
import { type Result, SCHEMA_VERSION } from "../result/result.ts";
import type { Format, RenderOptions } from "./render.ts";
import { occurrencesOf, type TimelineFilter, uncharted } from "./view/timeline.ts";

export type TimelineOptions = RenderOptions & TimelineFilter;

export function timelineEntries(
  result: Result,
  filter: TimelineFilter,
): (TimelineEntry & { finding: string | null })[] {
  return occurrencesOf(result, filter).map(({ entry, finding }) => ({ ...entry, finding: finding?.id ?? null }));
}

export async function renderTimeline(result: Result, format: Format, options: TimelineOptions = {}): Promise<string> {
  switch (format) {
    case "text":
      return (await import("./text/timeline.ts")).renderTextTimeline(result, options);
    case "markdown":
    case "jira":
      return (await import("./comment/timeline.ts")).renderCommentTimeline(result, format, options);
    case "html":
      return (await import("./html/html.ts")).renderHtmlTimeline(result, options);
    case "json":
      return (await import("./json.ts")).renderJson({
        schemaVersion: SCHEMA_VERSION,
        cluster: result.cluster,
        complete: result.complete,
        timeline: timelineEntries(result, options),
        leftOut: uncharted(result),
      });
    default:
      throw new UserError(`A timeline cannot be written as ${format}. Use text, markdown, html, json or jira.`);
  }
}
