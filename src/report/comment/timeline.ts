import type { Result } from "../../result/result.ts";
import type { TimelineOptions } from "../timeline.ts";
import { chronicleOf } from "../view/chronicle.ts";
import { type Limits, UNLIMITED } from "../view/limits.ts";
import { fill, fitComment, JIRA, MARKDOWN } from "./markup.ts";
import jiraTimeline from "./timeline.jira.hbs";
import markdownTimeline from "./timeline.md.hbs";

const ROOMY: Limits = { ...UNLIMITED, listed: 400, text: 160 };

export function renderCommentTimeline(result: Result, format: "markdown" | "jira", options: TimelineOptions): string {
  return fitComment(ROOMY, options, ({ listed, text }) => {
    const chronicle = chronicleOf(result, options, listed, text);
    return format === "jira" ? fill(jiraTimeline, JIRA, chronicle) : fill(markdownTimeline, MARKDOWN, chronicle);
  });
}
