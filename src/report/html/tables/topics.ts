// The cluster at a glance, as one folded part for each topic.
import { groupBy } from "../../../base/order.ts";
import type { Section } from "../../../result/outline.ts";
import type { Result } from "../../../result/result.ts";
import type { Limits } from "../../view/limits.ts";
import { clip, listed } from "../../view/words.ts";

const MOST_PREVIEWED = 3;
const LONGEST_PREVIEW = 160;

export function topicsOf({ glance = [] }: Result, limits: Limits): object[] {
  const cut = (text: string | number | undefined): string => clip(String(text ?? ""), limits.text);
  return [...groupBy(glance, ({ topic }) => topic).values()].map((sections, index) => {
    const [first] = sections;
    return {
      id: `topic-${index + 1}`,
      title: cut(first?.heading),
      preview: clip(previewOf(sections), LONGEST_PREVIEW),
      sections: sections.map((section) => ({
        heading: section === first ? null : cut(section.heading),
        name: cut(section.heading),
        text: cut(section.text),
        facts: section.facts
          ?.slice(0, limits.items)
          .map(({ label, value }) => ({ label: cut(label), value: cut(value) })),
        columns: section.columns.map(cut),
        rows: section.rows.slice(0, limits.items).map((row) => row.map(cut)),
        notes: [section.note ?? [], section.missing ?? []].flat().map(cut),
      })),
    };
  });
}

/** What a folded topic says of itself: its first sentence, else its first facts, else what its rows are about. */
function previewOf([first]: readonly Section[]): string {
  const facts = (first?.facts ?? []).slice(0, MOST_PREVIEWED).map(({ label, value }) => `${label}: ${value}`);
  const names = [...new Set(first?.rows.map(([name]) => String(name)))];
  return (
    first?.text || facts.join(" · ") || listed(names, MOST_PREVIEWED) || (first?.missing?.[0] ?? first?.note ?? "")
  );
}
