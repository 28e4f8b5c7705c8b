// The timeline's lane of changes. To find all changes means to parse all objects, so it has those of the objects that
// findings name, and those of their namespaces and of the cluster's settings in the hour before the first problem.

import { matchesGlob } from "../base/glob.ts";
import { HOUR, MINUTE, parseTime } from "../base/time.ts";
import type { Change, ChangeQuestion, ChangeType } from "../changes/change.ts";
import { changesIn } from "../changes/changes.ts";
import type { Resource } from "../collect/facts.ts";
import { LeadKnowledge } from "../engine/leads/knowledge.ts";
import type { Knowledge } from "../engine/model/knowledge.ts";
import type { Finding } from "../result/result.ts";
import { isProblem } from "../result/verdict.ts";
import { type Moment, moment } from "./moments.ts";

/** The other types have lanes of their own. */
const LABELS: Partial<Record<ChangeType, string>> = {
  create: "Created",
  write: "Changed",
  delete: "Deleted",
  revision: "New revision",
  operator: "Operator updated",
  certificate: "Certificate renewed",
};

export function changeHistory(
  knowledge: Knowledge,
  findings: readonly Finding[],
  subjects: readonly Resource[],
): Moment[] {
  const { facts } = knowledge.evaluator.session.sources;
  const onset = parseTime(findings.find(isProblem)?.firstSeen);
  const around =
    onset === null
      ? []
      : changesIn(facts, { since: onset - HOUR, until: onset + MINUTE, scope: scopeOf(knowledge, findings) }).items;
  const own = subjects.length === 0 ? [] : changesIn(facts, { objects: subjects }).items;
  const edits = own.filter(({ type }) => type !== "create");
  const all = new Map([...edits, ...around].map((change) => [`${change.time} ${change.summary}`, change]));
  return [...all.values()].flatMap(momentOf);
}

function scopeOf(knowledge: Knowledge, findings: readonly Finding[]): ChangeQuestion["scope"] {
  const known = new LeadKnowledge(knowledge);
  const globs = known.table("cluster_wide_config");
  const named = findings
    .filter(isProblem)
    .flatMap(({ subjects }) => subjects.flatMap(({ namespace }) => namespace ?? []));
  return {
    namespaces: new Set([...known.table("config_namespaces"), ...named]),
    hasKind: (group, plural) => globs.some((glob) => matchesGlob(glob, `${group}/${plural}`)),
  };
}

function momentOf({ time, type, actor, object: { kind, namespace, name }, summary }: Change): Moment[] {
  const label = LABELS[type];
  // Hosts come and go in their own lanes, and pods do so all the time.
  if (!label || kind === "Pod" || ((kind === "Node" || kind === "Machine") && type !== "write")) return [];
  const detail = actor ? `${summary} (by ${actor})` : summary;
  return moment({ lane: "changes", kind, namespace, name }, time, "edit", label, { detail });
}
