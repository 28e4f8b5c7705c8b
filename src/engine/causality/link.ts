// Puts each symptom beneath its causes: gathers the possible links, and takes them surest first, without a circle.
import { compareText, groupBy } from "../../base/order.ts";
import { isInPack } from "../../base/rule-id.ts";
import { gist } from "../../kubernetes/error-gist.ts";
import { ROLES, type Rule } from "../../lang/program.ts";
import { rankClass } from "../../result/rank.ts";
import { cutMiddle } from "../evaluate/format.ts";
import { Place, Row } from "../evaluate/values.ts";
import type { Graph } from "../model/graph.ts";
import { Deriver } from "./derive.ts";
import { ancestorsOf, type Candidate, gradesFit, type Linked, SLACK, Strength, timesFit } from "./linked.ts";
import { Scopes } from "./scope.ts";
import { statedLinks } from "./stated.ts";
import { errorKey, isSpecific, type Statement } from "./statements.ts";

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

/** What the cluster said counts most, and then that the two began together. */
function supportOf(candidate: Candidate): number {
  const { cause, symptom, strength } = candidate;
  if (strength === Strength.sameObject) return Infinity;
  const lead = cause.timing.onset && symptom.timing.onset ? headStart(candidate) : null;
  const timing = lead === null || lead > SLACK ? 1 : lead < -SLACK ? 0 : 2;
  return (strength === Strength.path ? 0 : 2) + timing;
}

/** A symptom that one fault explains well is not also put beneath every fault that merely could. */
function bestSupported(candidates: Candidate[]): Candidate[] {
  const best = Math.max(...candidates.map(supportOf));
  return candidates.filter((candidate) => supportOf(candidate) === best);
}

function accept({ cause, symptom, why }: Candidate): void {
  if (!symptom.causes.has(cause) && !ancestorsOf(cause).has(symptom)) symptom.causes.set(cause, why);
}

/** The reason to link two findings that share this statement, if there is one. */
type Bond = (statement: Statement, cause: Linked, symptom: Linked) => string | null;

const sameError: Bond = ({ text }) => `It fails with the same error: ${cutMiddle(gist(text), 160)}`;
const sameRecord: Bond = (_, cause, symptom) =>
  tierOf(cause) < tierOf(symptom) ? "Both come from the same message, and the cause's rule is more specific." : null;

/** One fault is one tree, also where the input does not show what its victims have in common. */
function joinRoots(findings: Linked[], keyOf: (statement: Statement) => string | null, bond: Bond): void {
  const nearestToCauseFirst = (a: Linked, b: Linked): number =>
    rankClass(a) - rankClass(b) ||
    tierOf(a) - tierOf(b) ||
    onsetOf(a) - onsetOf(b) ||
    compareText(a.message, b.message);
  const said = findings
    .filter(({ status }) => status === "active")
    .sort(nearestToCauseFirst)
    .flatMap((finding) => finding.statements.map((statement) => ({ finding, statement, key: keyOf(statement) })))
    .filter(({ key }) => key !== null);
  for (const [first, ...others] of groupBy(said, ({ key }) => key).values()) {
    const cause = first?.finding as Linked;
    for (const { finding: symptom, statement } of others) {
      const isOpen = symptom.rule.role !== "root" && symptom.causes.size === 0;
      const why = isOpen && gradesFit(cause, symptom) && timesFit(cause, symptom) && bond(statement, cause, symptom);
      if (why) accept({ cause, symptom, strength: Strength.evidence, why });
    }
  }
}

function recordKey({ citation: { source }, text }: Statement): string | null {
  const subject = source instanceof Place ? source.owner : source instanceof Row ? source.subject : null;
  return subject && `${subject.kind}/${subject.namespace}/${subject.name} ${text}`;
}

/** Keeps the nearest causes: one that lies above another cause adds nothing. */
function dropShortcuts(symptom: Linked, kept: Set<Linked> | undefined): void {
  if (symptom.causes.size < 2) return;
  const above = new Set([...symptom.causes.keys()].flatMap((cause) => [...cause.causes.keys()]));
  for (const ancestor of above) for (const cause of ancestor.causes.keys()) above.add(cause);
  for (const ancestor of above) if (!kept?.has(ancestor)) symptom.causes.delete(ancestor);
}

export function linkFindings(graph: Graph, findings: Linked[], onFailure: (rule: Rule, error: unknown) => void): void {
  const { session } = graph.knowledge.evaluator;
  // The model describes what is broken now, however young.
  session.grace = false;
  session.troubled = [...new Set(findings.flatMap(({ broken }) => broken))].map(({ place }) => place);
  if (findings.length < 2) return;
  const scopes = new Scopes(graph.knowledge, findings);
  const modelled = findings.filter(({ rule }) => rule.modern);
  const deriver = new Deriver(graph, scopes, modelled);
  const stated = statedLinks(graph.knowledge.evaluator, scopes, findings, onFailure);
  const derived = modelled.map((symptom) => deriver.candidatesFor(symptom));
  for (const candidate of [...stated, ...derived.flatMap(bestSupported).sort(surestFirst)]) accept(candidate);
  // The best link of a symptom may have been left out, because it closed a circle.
  const unlinked = derived.flat().filter(({ symptom }) => symptom.causes.size === 0);
  for (const candidate of unlinked.sort(surestFirst)) accept(candidate);
  joinRoots(modelled, recordKey, sameRecord);
  joinRoots(modelled, (statement) => (isSpecific(statement) ? errorKey(statement.text) : null), sameError);

  const byUsers = stated.filter(({ cause, symptom }) => isInPack(cause.rule.id) || isInPack(symptom.rule.id));
  const kept = groupBy(byUsers, ({ symptom }) => symptom);
  for (const symptom of findings) dropShortcuts(symptom, new Set(kept.get(symptom)?.map(({ cause }) => cause)));
}
