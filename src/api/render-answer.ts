import { renderJson } from "../report/json.ts";
import { glanceOutline } from "../report/outline/glance-outline.ts";
import { type OutlineFormat, renderOutline } from "../report/outline/render-outline.ts";
import { upgradeOutline } from "../report/outline/upgrade-outline.ts";
import type { RenderOptions } from "../report/render.ts";
import type { Glance } from "../result/glance.ts";
import type { UpgradeCheck } from "../result/upgrade-check.ts";

/** What `overview` or `upgradeCheck` answered, as the command prints it. */
export function renderAnswer(
  answer: Glance | UpgradeCheck,
  format: OutlineFormat | "json",
  options?: RenderOptions,
): string {
  if (format === "json") return renderJson(answer);
  return renderOutline(
    answer.kind === "overview" ? glanceOutline(answer) : upgradeOutline(answer, options?.inputPaths),
    format,
    options,
  );
}
