// The documents that span several results: the difference between two, and the summary of many.
import type { GateVerdict } from "./gate.ts";
import type { Cluster, Finding, Result, Severity, Status, VerdictLevel } from "./result.ts";

interface Document<Kind> {
  schemaVersion: Result["schemaVersion"];
  kind: Kind;
  tool: Result["tool"];
}

export interface Diff extends Document<"diff"> {
  before: DiffSide;
  after: DiffSide;
  findings: {
    new: Finding[];
    /** Gone, and the rule did look for them. */
    resolved: Finding[];
    /** Gone, but the rule could not run on the later data: they may still be there. */
    unchecked: Finding[];
    changed: { before: Finding; after: Finding; worse: boolean; changes: FieldChange[] }[];
    unchanged: number;
  };
  cluster: FieldChange[];
  /** These three are null where a side did not collect such objects. */
  operators: ObjectChange[] | null;
  nodes: ObjectChange[] | null;
  machines: ObjectChange[] | null;
}

export type DiffSide = Pick<Result, "inputs" | "complete" | "cluster">;

export interface FieldChange {
  field: string;
  before: string | boolean | null;
  after: string | boolean | null;
}

export interface ObjectChange {
  name: string;
  change: "added" | "removed" | "changed";
  changes: FieldChange[];
}

/** What a batch writes in place of a result for an input that it could not analyze. */
export interface Failure extends Document<"failure"> {
  error: string;
}

/** The verdict, except that `broken` is critical or degraded, `incomplete` is inconclusive, and `failed` has no result. */
export const CLUSTER_STATES = ["broken", "failed", "incomplete", "unsettled", "quiet", "healthy"] as const;
export type ClusterState = (typeof CLUSTER_STATES)[number];

export interface Summary extends Document<"summary"> {
  totals: Record<"inputs" | ClusterState, number>;
  /** How many of the inputs that have a result have each verdict. */
  verdicts: Record<VerdictLevel, number>;
  /** Inputs that a batch was given, but that have neither a result nor a failure here: a shard is lost or unfinished. */
  missing: number;
  /** The most widespread first. */
  causes: Cause[];
  /** The broken inputs that show symptoms only. */
  unexplained: string[];
  versions: Slice[];
  platforms: Slice[];
  inputs: InputRow[];
  gate: (Pick<GateVerdict, "verdict" | "exitCode" | "reason"> & { remarks: string[] }) | null;
}

/** A rule whose findings above info have no cause of their own. Each cluster counts once, under its worst status. */
export interface Cause extends Record<Status, number> {
  rule: string;
  title: string;
  severity: Severity;
  /** Its findings are symptoms whose cause was not identified. */
  unexplained: boolean;
  clusters: number;
  /** All of those clusters, the active first. */
  inputs: { name: string; status: Status }[];
  /** Clusters by minor version, such as `4.18`. */
  versions: Slice[];
  platforms: Slice[];
  overRepresented: Concentration[];
}

/** A version or platform on which a cause is more common than in the rest of the fleet. */
export interface Concentration {
  by: "version" | "platform";
  name: string;
  here: { hit: number; of: number };
  elsewhere: { hit: number; of: number };
}

/** The name of the slice of clusters that do not say their version or platform. */
export const UNKNOWN = "unknown";

export function minorVersion(version: string | null): string {
  return /\d+\.\d+/.exec(version ?? "")?.[0] ?? UNKNOWN;
}

export interface Slice {
  name: string;
  clusters: number;
  broken: number;
}

export interface InputRow extends Pick<Cluster, "version" | "platform"> {
  name: string;
  /** The infrastructure name. */
  cluster: string | null;
  state: ClusterState;
  /** Null without a result. */
  verdict: VerdictLevel | null;
  /** The rule of the first finding of a broken cluster. */
  cause: string | null;
  /** That finding's title, or what went wrong or is missing. */
  detail: string | null;
  gate: GateVerdict["verdict"] | null;
}
