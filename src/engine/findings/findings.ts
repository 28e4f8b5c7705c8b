// Drafts to the findings of the result: cited before they are linked, and ranked after.
import { createHash } from "node:crypto";
import type { Facts } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { isControlPlaneRole, roleOfMachine, rolesOfNode } from "../../kubernetes/roles.ts";
import { publicRole } from "../../lang/program.ts";
import { redact } from "../../redact/secrets.ts";
import { rankClass } from "../../result/rank.ts";
import type { Cluster, Finding } from "../../result/result.ts";
import { effectsOf } from "../causality/effects.ts";
import { isUnexplained, type Linked } from "../causality/linked.ts";
import { isLogged, type Statement, statementsOf } from "../causality/statements.ts";
import { List, type Owner, Place, Row } from "../evaluate/values.ts";
import { leadsOf } from "../leads/leads.ts";
import type { Graph } from "../model/graph.ts";
import type { Knowledge } from "../model/knowledge.ts";
import type { Draft } from "../rules/drafts.ts";
import { type Citation, citationsOf } from "./citations.ts";
import { concludeRoots } from "./conclusion.ts";
import { chooseCitations, evidenceOf, subjectOf, textOf } from "./evidence.ts";
import { fingerprint } from "./fingerprint.ts";
import { rankFindings } from "./rank.ts";
import { type Timing, timesOf } from "./times.ts";

const ID_LENGTH = 12;
/** Each finding may have read the same list of thousands of objects. Where there are many, each cites a sample of it. */
const MANY_FINDINGS = 200;
const NARROW_PROOF = 60;

const ownersOf = (draft: Draft): Owner[] => draft.subjects.flatMap((subject) => subject.owner ?? []);

function namingContext(facts: Facts, cluster: Cluster): Parameters<typeof fingerprint>[2] {
  const machines = facts.resources(knownKind("Machine")).items;
  const nodes = facts.resources(knownKind("Node")).items;
  return {
    infrastructureName: cluster.name,
    nodeRoles: new Map(
      nodes.map(({ name, data }) => [name, rolesOfNode(data).some(isControlPlaneRole) ? "master" : "worker"]),
    ),
    machineRoles: new Map(machines.map(({ name, data }) => [name, roleOfMachine(data) ?? "worker"])),
  };
}

function idOf(draft: Draft, taken: Set<string>): string {
  const keys = ownersOf(draft).map(({ group, kind, namespace, name }) => `${group}/${kind}/${namespace}/${name}`);
  let id = [draft.rule.id, ...[...new Set(keys)].sort()].join("\n");
  do id = createHash("sha256").update(id).digest("hex").slice(0, ID_LENGTH);
  while (taken.has(id));
  taken.add(id);
  return id;
}

/** Sentences first, and without the values that only ruled out a look-alike. */
function worthShowing(knowledge: Knowledge, citations: Citation[]): Citation[] {
  const graded = citations.map((citation) => {
    const text = textOf(citation);
    const field = citation.source instanceof Place ? String(citation.source.step) : null;
    return {
      citation,
      isDull: field !== null && knowledge.ask("tells_nothing", field, text) === true,
      isSentence: /\w \w/.test(text),
    };
  });
  const worthy = graded.filter(({ isDull }) => !isDull).sort((a, b) => Number(b.isSentence) - Number(a.isSentence));
  return worthy.length > 0 ? worthy.map(({ citation }) => citation) : citations;
}

/** A complaint without a time is dated by its object's creation, and may have begun at any time since. */
function isSinceInstall({ onset }: Timing, statements: Statement[], installed: number): boolean {
  return onset !== null && onset.at < installed && (onset.exact || isLogged(statements));
}

function youthOf(knowledge: Knowledge, { ifLasting, subjects }: Draft): Partial<Finding> {
  if (!ifLasting) return {};
  const activity = knowledge.ask("activity_explaining", new List(subjects));
  return {
    tooNew: true,
    severityIfLasting: ifLasting,
    ...(typeof activity === "string" && { expectedDuring: activity }),
  };
}

type Cited = Linked & { result: Finding };

/** Each with its evidence and times, and its place in the model. */
export function citeFindings(graph: Graph, drafts: Draft[], cluster: Cluster): Cited[] {
  const { knowledge } = graph;
  const { sources } = knowledge.evaluator.session;
  const naming = namingContext(sources.facts, cluster);
  const taken = new Set<string>();
  const { installed } = knowledge;

  return drafts.map((draft) => {
    const { rule, severity, status, title, message, advice } = draft;
    const all = citationsOf(draft.proof, draft.shown, drafts.length > MANY_FINDINGS ? NARROW_PROOF : undefined);
    const citations = worthShowing(knowledge, chooseCitations(all));
    const named = ownersOf(draft).map((owner) => ({ subject: subjectOf(owner), data: owner.origin && owner.data }));
    const { timing, shown } = timesOf(sources, draft, all);
    const result: Finding = {
      id: idOf(draft, taken),
      fingerprint: fingerprint(rule.id, named, naming),
      rule: rule.id,
      role: publicRole(rule),
      severity,
      status,
      title,
      message,
      advice,
      references: rule.references,
      subjects: named.map(({ subject }) => subject),
      causedBy: [],
      ...youthOf(knowledge, draft),
      ...shown,
      evidence: citations.map(evidenceOf),
      evidenceTotal: all.reduce((total, { source }) => total + (source instanceof Row ? source.weight : 1), 0),
    };
    const statements = statementsOf(knowledge, citations);
    return {
      ...draft,
      ...effectsOf(graph, draft),
      timing,
      isExpected: result.expectedDuring !== undefined,
      isSinceInstall: isSinceInstall(timing, statements, installed),
      citations,
      statements,
      causes: new Map<Linked, string>(),
      result,
    };
  });
}

/** The linked findings in their order, the roots with their conclusions and leads. */
export function finishFindings(graph: Graph, linked: Cited[], withLeads: boolean): Finding[] {
  const conclusions = concludeRoots(graph.knowledge, linked);
  const ranked = rankFindings(linked);
  const leads = leadsOf(graph, withLeads ? ranked.map(({ finding }) => finding) : []);
  return ranked.map(({ finding, causes }) => {
    const { borrowed, isNamed } = conclusions.get(finding) ?? {};
    return {
      ...finding.result,
      message: finding.message,
      advice: finding.advice,
      causedBy: causes.map((cause) => cause.result.id),
      links: causes.map((cause) => ({ cause: cause.result.id, why: redact(finding.causes.get(cause) ?? "") })),
      ...(borrowed && { evidence: [evidenceOf(borrowed.citation), ...finding.result.evidence] }),
      ...(rankClass(finding) === 0 && isUnexplained(finding) && !isNamed && { unexplained: true as const }),
      ...(leads.get(finding)?.length && { leads: leads.get(finding) }),
    };
  });
}
