// `--format brief`: the answer in under 8 KB. Long text is cut and ends in "…".
import type { Cluster, Evidence, Finding, Lead, Result, Verdict } from "./result.ts";

export interface Brief extends Pick<Result, "schemaVersion" | "complete"> {
  verdict: Verdict;
  /** Why finding nothing would not show that the cluster is healthy. */
  doubts: string[];
  /** What an update waits for, and the alerts and pods that a verdict of no problem does not count. */
  remarks: string[];
  cluster: Cluster;
  gate: { verdict: string; reason: string } | null;
  /** The findings that no other explains, ranked, as many as fit. */
  findings: BriefFinding[];
  /** Of the whole result. */
  totals: { findings: number; roots: number; unknownRules: number };
}

export type BriefEvidence = Pick<Evidence, "file" | "line" | "text">;

type Kept = "id" | "rule" | "severity" | "status" | "title" | "message" | "advice" | "tooNew" | "unexplained";

export interface BriefFinding extends Pick<Finding, Kept | "subjects"> {
  since: string | null;
  evidence: BriefEvidence[];
  leads?: (Omit<Lead, "evidence"> & { evidence: BriefEvidence[] })[];
  /** How many findings it explains, by their rule. */
  symptoms: Record<string, number>;
  /** Commands that show more. */
  next?: string[];
}
