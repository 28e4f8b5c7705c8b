export interface GateVerdict {
  verdict: "passed" | "failed" | "inconclusive";
  exitCode: 0 | 1 | 3;
  /** One sentence on why. */
  reason: string;
  options: { failOn: "critical" | "warning" | "info" | null };
  /** The findings that fail the gate. */
  failing: string[];
  /** Expired and unused waivers, a sentence each. */
  remarks: string[];
}

export interface Waived {
  reason: string;
  expires: string | null;
}
