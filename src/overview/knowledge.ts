// What the tables and the timeline take from rules/overview/tables.rule, which explains each entry.
import type { JsonObject } from "../base/json.ts";
import { definitionNamed, plainData, valueOfDefinition } from "../engine/definitions.ts";
import type { Evaluator } from "../engine/evaluate/evaluator.ts";
import type { Happening } from "../result/overview.ts";

export const TABLES_FILE = "rules/overview/tables.rule";

export interface Step {
  kind: string;
  happening: Happening;
  label: string;
}

export interface TimedLine {
  pod: string;
  text: string;
  count: number;
}

export interface Reasons {
  on: string;
  off: string;
}

/** The patterns run over thousands of lines in every analysis, so they are handed over for the native engine. */
interface Definitions {
  logged_steps: (Step & { name: string | null; time: number | null; count: number })[];
  event_steps: (Step & { reason: string })[];
  step_skipped: string;
  node_switches: { notReady: Reasons; cordoned: Reasons };
  operator_events: { reason: string; operator: string; condition: string };
  etcd_logs: { pods: string[]; podPrefix: string; slowApplies: TimedLine[]; slowSyncs: TimedLine[]; took: string };
  static_pod_operands: { operand: string; nodes: JsonObject[] | null }[];
  balancer_fields: { provider: string; field: string }[];
}

export type Knowledge = <Name extends keyof Definitions>(name: Name) => Definitions[Name];

export function knowledgeOf(evaluator: Evaluator): Knowledge {
  return <Name extends keyof Definitions>(name: Name): Definitions[Name] =>
    plainData(valueOfDefinition(evaluator, definitionNamed(evaluator.program, TABLES_FILE, name))) as Definitions[Name];
}
