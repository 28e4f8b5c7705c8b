// A rule with the role `fallback` leaves an object to any other rule that has something to say about it.
import type { Draft } from "./drafts.ts";
import type { RuleRun } from "./run-rule.ts";

const keysOf = ({ subjects }: Draft): string[] =>
  subjects.flatMap(({ owner }) => (owner ? `${owner.group}/${owner.kind}/${owner.namespace}/${owner.name}` : []));

export function withoutNeedlessFallbacks(runs: RuleRun[]): RuleRun[] {
  const others = runs
    .filter(({ rule }) => rule.role !== "fallback")
    .flatMap(({ drafts, young }) => [...drafts, ...young]);
  const covered = new Set(others.filter(({ status }) => status === "active").flatMap(keysOf));
  const isNeeded = (draft: Draft): boolean => keysOf(draft).some((key) => !covered.has(key));
  return runs.map((run) => {
    if (run.rule.role !== "fallback") return run;
    const drafts = run.drafts.filter(isNeeded);
    const isEmptied = drafts.length === 0 && run.drafts.length > 0;
    const outcome = isEmptied
      ? { ...run.outcome, outcome: "clear" as const, reason: "other rules tell of what it found" }
      : run.outcome;
    return { ...run, drafts, young: run.young.filter(isNeeded), outcome };
  });
}
