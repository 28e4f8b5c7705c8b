// A result in any format. Each format is loaded when it is first asked for, so a run pays only for those it writes.
/// <reference path="./assets.d.ts" />
import { UserError } from "../base/user-error.ts";
import type { Result } from "../result/result.ts";

export const FORMATS = ["text", "markdown", "html", "json", "jira", "junit", "brief"] as const;
export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  /** Colour the text format. */
  color?: boolean;
  /** The columns that the text format is wrapped to. */
  width?: number;
  /** Leave nothing out of text, Markdown and Jira. */
  full?: boolean;
  /** In JUnit, fail the case of a cause and not those of its symptoms. */
  junitRootsOnly?: boolean;
  /** The inputs' paths, for the commands that the text format offers. The default is the names in the result. */
  inputPaths?: string[];
}

export async function render(result: Result, format: Format, options: RenderOptions = {}): Promise<string> {
  switch (format) {
    case "json":
      return (await import("./json.ts")).renderJson(result);
    case "brief":
      return (await import("./brief.ts")).renderBrief(result);
    case "markdown":
      return (await import("./comment/comment.ts")).renderMarkdown(result, options);
    case "jira":
      return (await import("./comment/comment.ts")).renderJira(result, options);
    case "junit":
      return (await import("./junit.ts")).renderJunit(result, options);
    case "html":
      return (await import("./html/html.ts")).renderHtml(result);
    case "text":
      return (await import("./text/text.ts")).renderText(result, options);
    default:
      throw new UserError(`there is no format "${format}"; the formats are ${FORMATS.join(", ")}`);
  }
}
