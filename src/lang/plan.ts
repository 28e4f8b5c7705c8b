// What the rules need from an input, known before it is opened. Plain data, so it can be stored or sent to a worker.
import type { KindName } from "../kubernetes/kinds.ts";

export interface KindDemand extends KindName {
  /** Null: from every namespace. */
  namespaces: string[] | null;
}

export interface PatternSpec {
  /** RE2 syntax. */
  source: string;
  /** Every match holds one of these, ignoring ASCII case. Empty if there is nothing to pre-filter on. */
  literals: string[];
  /** Set when holding one of the literals is the whole test, so that no regex engine is needed. */
  plain: "exact-case" | "any-case" | null;
}

export interface LogDemand {
  id: string;
  source: "pod" | "journal";
  /** `namespace/pod/container` for pods, matched part by part; unit names such as `kubelet` for journals. */
  globs: string[];
  /** All must match one line's text, which excludes the collector's own timestamp prefix. */
  patterns: PatternSpec[];
  /** Keep this many first matches per file and thin none of them, where the default is for rules. */
  keep?: number;
  /** What the regex engine may spend on it, over all logs. Past that the search is given up, and its rules fail. */
  maxSteps?: number;
}

export interface ScanPlan {
  kinds: KindDemand[];
  logs: LogDemand[];
}
