// Puts each symptom beneath its causes: gathers the possible links, and takes them surest first, without a circle.
import { compareText, groupBy } from "../../base/order.ts";
import { isInPack } from "../../base/rule-id.ts";
import { ROLES, type Rule } from "../../lang/program.ts";
import { rankClass } from "../../result/rank.ts";
import { cutMiddle } from "../evaluate/format.ts";
import type { Graph } from "../model/graph.ts";
import { Deriver } from "./derive.ts";
import { ancestorsOf, type Candidate, gradesFit, type Linked, Strength, timesFit } from "./linked.ts";
import { Scopes } from "./scope.ts";
import { statedLinks } from "./stated.ts";
import { errorKey, isSpecific } from "./statements.ts";

const tierOf = ({ rule }: Linked): number => ROLES.indexOf(rule.role);
const onsetOf = ({ timing }: Linked): number => timing.onset?.at ?? Number.MAX_SAFE_INTEGER;

/** By how much the cause came first; nothing if either onset is unknown. */
const headStart = ({ cause, symptom }: Candidate): number =>
  cause.timing.onset && symptom.timing.onset ? onsetOf(symptom) - onsetOf(cause) : 0;

function surestFirst(a: Candidate, b: Candidate): number {
  return (
    b.strength - a.strength ||
    tierOf(b.symptom) - tierOf(b.cause) - (tierOf(a.symptom) - tierOf(a.cause)) ||
    headStart(b) - headStart(a)
  );
}

function accept({ cause, symptom, why }: Candidate): void {
  if (!symptom.causes.has(cause) && !ancestorsOf(cause).has(symptom)) symptom.causes.set(cause, why);
}

/** One fault is one tree, also where the input does not show what its victims have in common. */
function joinBySharedError(findings: Linked[]): void {
  const roots = findings
    .filter(({ causes, status }) => causes.size === 0 && status === "active")
    .sort(
      (a, b) =>
        rankClass(a) - rankClass(b) ||
        tierOf(a) - tierOf(b) ||
        onsetOf(a) - onsetOf(b) ||
        compareText(a.message, b.message),
    );
  const errors = roots.flatMap((finding) =>
    finding.statements.filter(isSpecific).map(({ text }) => ({ finding, text })),
  );
  for (const [first, ...others] of groupBy(errors, ({ text }) => errorKey(text)).values()) {
    for (const { finding: symptom, text } of others) {
      const cause = first?.finding as Linked;
      if (
        symptom.rule.role === "root" ||
        symptom.causes.size > 0 ||
        !gradesFit(cause, symptom) ||
        !timesFit(cause, symptom)
      )
        continue;
      accept({
        cause,
        symptom,
        strength: Strength.evidence,
        why: `It fails with the same error: ${cutMiddle(text, 160)}`,
      });
    }
  }
}

/** Keeps the nearest causes: one that lies above another cause adds nothing. */
function dropShortcuts(symptom: Linked, kept: Set<Linked> | undefined): void {
  if (symptom.causes.size < 2) return;
  const above = new Set([...symptom.causes.keys()].flatMap((cause) => [...cause.causes.keys()]));
  for (const ancestor of above) for (const cause of ancestor.causes.keys()) above.add(cause);
  for (const ancestor of above) if (!kept?.has(ancestor)) symptom.causes.delete(ancestor);
}

export function linkFindings(graph: Graph, findings: Linked[], onFailure: (rule: Rule, error: unknown) => void): void {
  if (findings.length < 2) return;
  const scopes = new Scopes(graph.knowledge, findings);
  const modelled = findings.filter(({ rule }) => rule.modern);
  const deriver = new Deriver(graph, scopes, modelled);
  const stated = statedLinks(graph.knowledge.evaluator, scopes, findings, onFailure);
  const derived = modelled.flatMap((symptom) => deriver.candidatesFor(symptom));
  for (const candidate of [...stated, ...derived.sort(surestFirst)]) accept(candidate);
  joinBySharedError(modelled);

  const byUsers = stated.filter(({ cause, symptom }) => isInPack(cause.rule.id) || isInPack(symptom.rule.id));
  const kept = groupBy(byUsers, ({ symptom }) => symptom);
  for (const symptom of findings) dropShortcuts(symptom, new Set(kept.get(symptom)?.map(({ cause }) => cause)));
}
