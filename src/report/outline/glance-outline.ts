import { type Glance, TOPICS } from "../../result/glance.ts";
import type { Outline } from "../../result/outline.ts";

export function glanceOutline({ cluster, inputs, topic, sections, notes }: Glance): Outline {
  const name = cluster.name ?? inputs.map((input) => input.name).join(", ");
  const gathered = cluster.gatheredAt ? [`Gathered at ${cluster.gatheredAt}.`] : [];
  const more = topic ? [] : [`Name a topic for more: ${TOPICS.join(", ")}.`];
  const missing = notes.map(({ file, message }) => (file ? `${file}: ${message}` : message));
  return {
    title: `Overview of ${name}`,
    lead: [...gathered, ...more],
    sections: [...sections, { heading: "About the input", columns: [], rows: [], missing }],
  };
}
