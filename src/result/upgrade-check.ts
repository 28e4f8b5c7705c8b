// What `upgrade-check` answers: a result that is judged for one update.
import type { GateVerdict } from "./gate.ts";
import type { Result } from "./result.ts";

export interface UpgradeCheck extends Omit<Result, "overview" | "glance" | "gate"> {
  kind: "upgrade-check";
  /** Null if the input does not say which version runs. */
  from: string | null;
  to: string;
  /** The ids of the findings that stand in the way. Those come first in `findings`. */
  blockers: string[];
  /** The ids of the other findings that bear on the update. */
  notices: string[];
  /** The ids of the rules that are about updates. */
  checks: string[];
  /** One for each published risk of this update. Without graph data there are none. */
  risks: Risk[];
  /** Null without graph data. */
  graph: GraphAnswer | null;
  gate: GateVerdict;
}

export const RISK_OUTCOMES = ["applies", "unknown", "clear"] as const;

export interface Risk {
  name: string;
  outcome: (typeof RISK_OUTCOMES)[number];
  url: string | null;
  message: string;
  /** The release that the data names as the first with the fix. */
  fixedIn: string | null;
  /** The PromQL that decides it. Null for a risk of every cluster. */
  query: string | null;
  /** Why it is unknown, or what else a reader needs to understand the outcome. */
  reason: string | null;
  /** What each selector of the query found in the gather. */
  facts: RiskFact[];
}

export interface RiskFact {
  selector: string;
  /** The first few, as Prometheus prints them. `file` holds the object that one was derived from. */
  series: { text: string; file: string | null }[];
  total: number;
}

export interface GraphAnswer {
  /** The channels that list the target. */
  channels: string[];
  /** The update was withdrawn for every cluster. */
  blocked: boolean;
  /** A sentence for each reason to think that the data does not cover this update. */
  doubts: string[];
  /** For an update that is blocked or has a risk that applies. The data does not say that an update to it is offered. */
  suggestion: Suggestion | null;
  /** A release that is nearer than `suggestion` and avoids the target's risks, but has more of its own. */
  nearer: Suggestion | null;
}

export interface Suggestion {
  version: string;
  channels: string[];
  /** The names of its own risks that apply, and of those that are unknown. */
  applies: string[];
  unknown: string[];
}
