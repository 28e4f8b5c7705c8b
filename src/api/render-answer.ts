import { renderJson } from "../report/json.ts";
import { type OutlineFormat, renderOutline } from "../report/outline/render-outline.ts";
import { upgradeOutline } from "../report/outline/upgrade-outline.ts";
import type { RenderOptions } from "../report/render.ts";
import type { UpgradeCheck } from "../result/upgrade-check.ts";

/** What `overview` or `upgradeCheck` answered, as the command prints it. */
export function renderAnswer(answer: UpgradeCheck, format: OutlineFormat | "json", options?: RenderOptions): string {
  return format === "json" ? renderJson(answer) : renderOutline(upgradeOutline(answer), format, options);
}
