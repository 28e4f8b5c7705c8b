import type { Result } from "../../result/result.ts";
import type { TimelineOptions } from "../timeline.ts";
import { chronicleOf } from "../view/chronicle.ts";
import { inked, Page } from "./page.ts";

const BRIEF_DETAIL = 160;

export function renderTextTimeline(result: Result, options: TimelineOptions): string {
  const { identity, lines, remarks } = chronicleOf(result, options, Infinity, options.full ? Infinity : BRIEF_DETAIL);
  const page = new Page(options);
  page.write("", [
    inked(`Timeline of ${identity.name}`, "bold"),
    ` · ${[...identity.traits, identity.gathered].join(" · ")}`,
  ]);
  let today = "";
  for (const { time, object, what, lasting, detail, fault } of lines) {
    const [day = "", hour = ""] = time.split(" ");
    if (day !== today) page.heading(`${day} (UTC)`);
    today = day;
    page.write(`  ${hour}  `, [
      `${object}: `,
      fault ? inked(what, "bold", "red") : inked(what, "bold"),
      lasting && ` (${lasting})`,
      inked(detail && ` · ${detail}`, "dim"),
    ]);
  }
  page.gap();
  page.write("", [inked(remarks.join(" "), "dim")]);
  return page.toString();
}
