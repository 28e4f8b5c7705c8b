// A rule with the role `fallback` leaves an object to any other rule that has something to say about it.
import { effectsOf } from "../causality/effects.ts";
import { Graph, isService } from "../model/graph.ts";
import type { Knowledge } from "../model/knowledge.ts";
import type { Draft } from "./drafts.ts";
import type { RuleRun } from "./run-rule.ts";

const keysOf = ({ subjects }: Draft): string[] =>
  subjects.flatMap(({ owner }) => (owner ? `${owner.group}/${owner.kind}/${owner.namespace}/${owner.name}` : []));

export function withoutNeedlessFallbacks(knowledge: Knowledge, runs: RuleRun[]): RuleRun[] {
  const activeOf = (isFallback: boolean): Draft[] =>
    runs
      .filter(({ rule }) => (rule.role === "fallback") === isFallback)
      .flatMap(({ drafts, young }) => [...drafts, ...young])
      .filter(({ status }) => isFallback || status === "active");
  const wanted = new Set(activeOf(true).flatMap(keysOf));
  const graph = new Graph(knowledge);
  // A finding that a service is down only lists the objects behind it, and does not say what is wrong with them.
  const isAboutService = (draft: Draft): boolean =>
    draft.rule.role !== "root" && effectsOf(graph, draft).seat.some(isService);
  const rivals = activeOf(false).filter(
    (draft) => keysOf(draft).some((key) => wanted.has(key)) && !isAboutService(draft),
  );
  const covered = new Set(rivals.flatMap(keysOf));
  const isNeeded = (draft: Draft): boolean => keysOf(draft).some((key) => !covered.has(key));
  return runs.map((run) => {
    if (run.rule.role !== "fallback") return run;
    const drafts = run.drafts.filter(isNeeded);
    const isEmptied = drafts.length === 0 && run.drafts.length > 0;
    const outcome = isEmptied
      ? { ...run.outcome, outcome: "clear" as const, reason: "other rules report the same objects" }
      : run.outcome;
    return { ...run, drafts, young: run.young.filter(isNeeded), outcome };
  });
}
