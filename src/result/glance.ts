// The cluster at a glance: what the `overview` command answers.
import type { Section } from "./outline.ts";
import type { Cluster, InputSummary, Note } from "./result.ts";

export const TOPICS = ["cluster", "etcd", "certificates", "api", "capacity", "network", "storage", "add-ons"] as const;
export type Topic = (typeof TOPICS)[number];

/** The first section of a topic is named after it, and the others are `nested`. A cell that is not known is "-". */
export interface GlanceSection extends Section {
  topic: Topic;
  /** For scripts, such as `etcd-members`. Headings may be reworded. */
  id: string;
}

export interface Glance {
  kind: "overview";
  schemaVersion: 1;
  tool: { name: string; version: string };
  inputs: InputSummary[];
  cluster: Cluster;
  /** Null for the page that has a little of each. */
  topic: Topic | null;
  sections: GlanceSection[];
  /** Damage and gaps in the input. */
  notes: Note[];
}
