// The result: the one document that every report and the gate are made from. Times are RFC 3339 in UTC.
import type { GateVerdict, Waived } from "./gate.ts";
import type { GlanceSection } from "./glance.ts";
import type { Overview } from "./overview.ts";

export const SCHEMA_VERSION = 1;

/** Worst first. */
export const SEVERITIES = ["critical", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** `active`: it or its effect lasts. `past`: it is over. `exposed`: it could happen. */
export const STATUSES = ["active", "past", "exposed"] as const;
export type Status = (typeof STATUSES)[number];

export const OUTCOMES = ["found", "clear", "unknown", "skipped", "error"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The reason of a rule that `only` or `skip` left out, as against one that does not apply to the cluster. */
export const NOT_SELECTED = "it was not selected";

/** Worst first. */
export const VERDICT_LEVELS = ["critical", "degraded", "inconclusive", "unsettled", "quiet", "healthy"] as const;
export type VerdictLevel = (typeof VERDICT_LEVELS)[number];

export interface Verdict {
  level: VerdictLevel;
  /** One line, such as "4 active problems, traced to 1 root cause". */
  summary: string;
}

export interface Result {
  schemaVersion: typeof SCHEMA_VERSION;
  tool: { name: string; version: string };
  inputs: InputSummary[];
  /** No input was cut off, and the core data was read. */
  complete: boolean;
  /** The state of the cluster, whatever a gate accepts. Results of the first release lack it. */
  verdict?: Verdict;
  /** Names and addresses were replaced with aliases. */
  anonymized: boolean;
  cluster: Cluster;
  /** Ranked: the first is where to start. */
  findings: Finding[];
  rules: RuleOutcome[];
  notes: Note[];
  coverage: Coverage;
  overview: Overview;
  /** The page that the `overview` command shows without a topic. Results of the first release lack it. */
  glance?: GlanceSection[];
  gate: GateVerdict | null;
}

export interface InputSummary {
  name: string;
  /** The layout, such as `must-gather`. */
  kind: string;
}

/** Null where the input does not say. */
export interface Cluster {
  id: string | null;
  /** The infrastructure name, which the installer puts before the names of Machines. */
  name: string | null;
  apiUrl: string | null;
  /** During an update, the version that it is going to. */
  version: string | null;
  /** During an update, the last version that was reached. */
  updatingFrom: string | null;
  platform: string | null;
  topology: string | null;
  phase: "installing" | "updating" | "steady" | null;
  /** The "now" of every age. */
  gatheredAt: string | null;
  gatheredAtSource: "timestamp" | "observed" | "flag" | null;
}

export interface Finding {
  /** Opaque, unique in this result, and stable between runs. */
  id: string;
  /** The same fault on another cluster has the same one. Two findings can share it. */
  fingerprint: string;
  rule: string;
  severity: Severity;
  status: Status;
  title: string;
  /** Plain text, in which `backticks` enclose commands; the advice too. */
  message: string;
  advice: string;
  references: string[];
  subjects: Subject[];
  /** The findings that directly explain this one, nearest cause first. A tree shows it under the first. */
  causedBy: string[];
  /** One for each of `causedBy`, in the same order. */
  links?: Link[];
  /** When the fault began, where the data tells. */
  onset?: Onset;
  /** The fault is too young to judge, so its severity is `info`. */
  tooNew?: true;
  /** With `tooNew`: the severity that it has if it lasts. */
  severityIfLasting?: Severity;
  /** With `tooNew`: the normal activity that can explain it, such as "an update". */
  expectedDuring?: string;
  /** It has no cause above it and names none itself, so it must not be called a root cause. */
  unexplained?: true;
  /** Where to look when no cause is known, best first. */
  leads?: Lead[];
  firstSeen: string | null;
  lastSeen: string | null;
  /** The most useful first. */
  evidence: Evidence[];
  /** How many places could have been cited, counting every matching log line. */
  evidenceTotal: number;
  /** When the log lines and events behind it happened. */
  bursts: Burst[];
  /** Its rule names a `root` cause, only a `symptom`, or what can be `either`. */
  role?: "root" | "either" | "symptom";
  /** Set by the gate. */
  waived?: Waived;
  /** Set by the gate: the baseline has it already, and no milder. */
  known?: boolean;
}

export interface Link {
  /** The id of the finding that explains this one. */
  cause: string;
  /** The way from the symptom to the cause, in words. */
  why: string;
}

export interface Onset {
  time: string;
  /** False if the data reaches no further back, so that the fault has lasted "at least since" then. */
  exact: boolean;
}

/** A hint, not a proven cause. */
export interface Lead {
  kind: "log" | "event" | "status" | "change" | "difference";
  text: string;
  evidence: Evidence[];
}

export interface Subject {
  /** Empty for the core group. */
  group: string;
  /** Empty for something that is no Kubernetes object. */
  kind: string;
  namespace: string | null;
  name: string;
}

export interface Evidence {
  file: string;
  /** Null only where there is no line to cite, as for an empty log. */
  line: number | null;
  endLine: number | null;
  /** For a field of an object, such as `status.conditions[1].message`. */
  path?: string;
  /** The unfolded value or the log line: redacted, then cut. For an absence, what is not there. */
  text: string;
  /** The proof is that something is not there; the lines are those of the place where it would be. */
  absent?: true;
  /** The object that it is a field of, the pod that logged it, or the object that an event is about. */
  subject?: Subject;
  time?: string;
  /** The cited lines with some around them: redacted, then cut. */
  excerpt?: { firstLine: number; lines: string[] };
}

export interface Burst {
  from: string;
  to: string;
  count: number;
}

export interface RuleOutcome {
  id: string;
  title: string;
  outcome: Outcome;
  /** What was missing or went wrong. With `clear` or `found`, a remark on small gaps. */
  reason?: string;
  /** With `unknown`: commands that collect what is missing. */
  collect?: string[];
}

/** Damage or a gap in the input. */
export interface Note {
  code: string;
  file: string | null;
  message: string;
}

export interface Coverage {
  /** A sentence on how the data was taken, such as the collector and its version. */
  method: string;
  startedAt: string | null;
  endedAt: string | null;
  /** The collector itself failed or was interrupted. */
  failed: boolean;
  fellBackToInspect: boolean;
  files: number;
  podLogs: number;
  /** Main kinds and logs that are absent. Without a `core` one, the result is not complete. */
  missing: { what: string; core: boolean; command: string }[];
}
