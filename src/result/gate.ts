export interface GateVerdict {
  verdict: "passed" | "failed" | "inconclusive";
  exitCode: 0 | 1 | 3;
  /** One sentence on why. */
  reason: string;
  options: {
    failOn: "critical" | "warning" | "info" | null;
    failOnRules?: string[];
    require?: string[];
    allowIncomplete?: boolean;
    /** Findings were compared with a baseline. */
    baseline?: boolean;
    /** The day, as `2025-01-31`, against which the expiry of waivers was judged. */
    asOf?: string;
  };
  /** The findings that fail the gate. */
  failing: string[];
  /** Why the data is not enough for the gate to pass, a clause each. With no failing finding, any of them gives exit 3. */
  doubts?: string[];
  /** Expired and unused waivers, a sentence each. */
  remarks: string[];
}

export interface Waived {
  reason: string;
  expires: string | null;
  /** For a symptom that no waiver names: the waived finding that explains it. */
  via?: string;
}
