import { gate } from "../gate/gate.ts";
import type { Summary } from "../result/fleet.ts";
import type { Result } from "../result/result.ts";
import { judges, type Policy } from "./options/policy.ts";
import { sayLine } from "./output/terminal.ts";

/** The gate comes before the masking, since waivers name real objects. */
export async function applyPolicy(policy: Policy, result: Result): Promise<Result> {
  const judged = judges(policy) ? gate(result, policy.gate) : result;
  if (!policy.anonymize || judged.anonymized) return judged;
  return (await import("../redact/anonymize.ts")).anonymize(judged);
}

/** Ends a run that has a gate: its reason is the last line on stderr, and its verdict the exit code. */
export function announce(verdict: Summary["gate"]): void {
  if (!verdict) return;
  for (const remark of verdict.remarks) sayLine(remark);
  sayLine(`Gate ${verdict.verdict}: ${verdict.reason}`);
  process.exitCode = verdict.exitCode;
}
