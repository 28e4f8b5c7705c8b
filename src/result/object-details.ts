// One object that a finding or a table names, with enough about it to decide whether to look further.
import type { Subject } from "./result.ts";

export interface ObjectDetails extends Subject {
  createdAt: string | null;
  /** The bad ones first. */
  conditions: ObjectCondition[];
  relations: Relation[];
  /** The latest few, with warnings preferred. Oldest first. */
  events: { warning: boolean; reason: string; message: string; count: number; lastSeen: string | null }[];
  /** Before the cut. `pods` is for a Node, if pods were collected. */
  totals: { conditions: number; events: number; pods?: number };
}

export interface ObjectCondition {
  type: string;
  /** Null for `Unknown`. */
  holds: boolean | null;
  /** By its name, as `Degraded` that holds or `Ready` that does not. */
  bad: boolean;
  since: string | null;
  /** Only for a condition that is bad or shows work in progress. */
  message: string | null;
}

export interface Relation {
  /** `need`: by the causal model, and only for the first subjects of findings. */
  kind: "node" | "owner" | "need";
  object: Subject;
}

export type ObjectName = Omit<Subject, "group">;

/** Tables and events do not give an object's group, nor the true namespace of a Node or a Machine. */
export function objectKey({ kind, namespace, name }: ObjectName): string {
  return `${kind}/${kind === "Node" || kind === "Machine" ? "" : (namespace ?? "")}/${name}`;
}
