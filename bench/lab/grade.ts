// One capture, and how our answer to it compares with the truth.
import { analyze } from "../../src/api/analyze.ts";
import { gate } from "../../src/gate/gate.ts";
import { rankClass } from "../../src/result/rank.ts";
import type { Finding, Result } from "../../src/result/result.ts";
import type { Fault } from "./faults/fault.ts";

export interface Grade {
  result: Result;
  /** Empty if the answer is right. */
  mistakes: string[];
}

function mistakesIn(result: Result, causes: Fault["causes"]): string[] {
  const failedRules = result.rules.filter(({ outcome }) => outcome === "error").map(({ id }) => `${id} failed`);
  if (Object.keys(causes).length === 0) {
    // The lab has no ClusterVersion or ClusterOperators, so no capture is complete.
    const verdict = gate(result, { failOn: "warning", allowIncomplete: true }).gate;
    return verdict?.exitCode === 0 ? failedRules : [...failedRules, `${verdict?.reason}`];
  }
  const isTrue = ({ rule, message }: Finding): boolean => causes[rule]?.test(message) ?? false;
  const roots = result.findings.filter(({ causedBy }) => causedBy.length === 0);
  const [first] = result.findings;
  return [
    ...failedRules,
    ...(first && !isTrue(first) ? [`${first.rule} comes first`] : []),
    ...Object.entries(causes)
      .filter(([rule]) => !roots.some((root) => root.rule === rule && isTrue(root)))
      .map(([rule, words]) => `no root of ${rule} says ${words}`),
    ...roots
      .filter((root) => rankClass(root) === 0 && !(root.rule in causes))
      .map(({ rule }) => `${rule} is a root, and no true cause`),
  ];
}

/** Nobody waits for a fault to age, so the grace periods are off. */
export async function grade(capture: string, causes: Fault["causes"]): Promise<Grade> {
  const result = await analyze(capture, { grace: false });
  return { result, mistakes: mistakesIn(result, causes) };
}
