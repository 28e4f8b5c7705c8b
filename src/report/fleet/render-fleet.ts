// A diff or a summary in any of its formats.
import type { Diff, Summary } from "../../result/fleet.ts";
import { renderJson } from "../json.ts";
import { type OutlineFormat, renderOutline } from "../outline/render-outline.ts";
import type { RenderOptions } from "../render.ts";
import { diffOutline } from "./diff-outline.ts";
import { summaryOutline } from "./summary-outline.ts";
import { type Reports, summaryPage } from "./summary-page/summary-page.ts";

export function renderFleet(
  document: Diff | Summary,
  format: OutlineFormat | "json",
  options: RenderOptions & { reports?: Reports } = {},
): string {
  if (format === "json") return renderJson(document);
  if (format === "html" && document.kind === "summary") return summaryPage(document, options.reports ?? new Map());
  return renderOutline(document.kind === "diff" ? diffOutline(document) : summaryOutline(document), format, options);
}
