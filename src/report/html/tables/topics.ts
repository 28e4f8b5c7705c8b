// The cluster at a glance, as one folded part for each topic.
import { groupBy } from "../../../base/order.ts";
import type { Result } from "../../../result/result.ts";
import type { Limits } from "../../view/limits.ts";
import { clip, listed } from "../../view/words.ts";

const MOST_PREVIEWED = 4;

export function topicsOf({ glance = [] }: Result, limits: Limits): object[] {
  const cut = (text: string | number | undefined): string => clip(String(text ?? ""), limits.text);
  return [...groupBy(glance, ({ topic }) => topic).values()].map((sections, index) => {
    const [first, ...nested] = sections;
    const preview =
      first?.text ??
      listed(
        nested.map(({ heading }) => heading),
        MOST_PREVIEWED,
      );
    return {
      id: `topic-${index + 1}`,
      title: cut(first?.heading),
      preview: clip(preview, 160),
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
