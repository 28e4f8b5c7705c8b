// Drafts to the findings of the result: cited, linked, ranked and named.
import { createHash } from "node:crypto";
import type { Facts } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { isControlPlaneRole, roleOfMachine, rolesOfNode } from "../../kubernetes/roles.ts";
import type { Rule } from "../../lang/program.ts";
import type { Cluster, Finding } from "../../result/result.ts";
import { type Linked, linkFindings } from "../causality/link.ts";
import { Scopes } from "../causality/scope.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { type Owner, Row } from "../evaluate/values.ts";
import type { Draft } from "../rules/drafts.ts";
import { citationsOf, Rank } from "./citations.ts";
import { chooseCitations, evidenceOf, subjectOf, textOf } from "./evidence.ts";
import { fingerprint } from "./fingerprint.ts";
import { rankFindings } from "./rank.ts";
import { timesOf } from "./times.ts";

/** Enough of the evidence to find the names in it, however long a message is. */
const MAX_LINK_TEXT = 20_000;
const ID_LENGTH = 12;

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

export function finishFindings(
  evaluator: Evaluator,
  drafts: Draft[],
  cluster: Cluster,
  onFailure: (rule: Rule, error: unknown) => void,
): Finding[] {
  const { facts } = evaluator.session.sources;
  const scopes = new Scopes(facts, drafts.flatMap(ownersOf));
  const naming = namingContext(facts, cluster);
  const taken = new Set<string>();

  const prepared = drafts.map((draft) => {
    const { rule, severity, status, title, message, advice } = draft;
    const owners = ownersOf(draft);
    const citations = citationsOf(draft.proof, draft.shown);
    const chosen = chooseCitations(citations);
    const told = chosen.filter((citation) => citation.rank <= Rank.shown);
    const text = [message, ...told.map((citation) => textOf(citation).slice(0, MAX_LINK_TEXT))].join("\n");
    const scope = scopes.of(owners, text);

    let id = [rule.id, ...[...scope.subject].sort()].join("\n");
    do id = createHash("sha256").update(id).digest("hex").slice(0, ID_LENGTH);
    while (taken.has(id));
    taken.add(id);

    const named = owners.map((owner) => ({ subject: subjectOf(owner), data: owner.origin && owner.data }));
    const { firstSeen, lastSeen, bursts } = timesOf(draft, citations, facts.now);
    const result: Finding = {
      id,
      fingerprint: fingerprint(rule.id, named, naming),
      rule: rule.id,
      role: rule.role,
      severity,
      status,
      title,
      message,
      advice,
      references: rule.references,
      subjects: named.map(({ subject }) => subject),
      causedBy: [],
      ...(draft.ifLasting && { tooNew: true, severityIfLasting: draft.ifLasting }),
      firstSeen,
      lastSeen,
      evidence: chosen.map(evidenceOf),
      evidenceTotal: citations.reduce((total, { source }) => total + (source instanceof Row ? source.weight : 1), 0),
      bursts,
    };
    return { ...draft, scope, text, causes: new Set<Linked>(), result };
  });

  linkFindings(evaluator, prepared, onFailure);
  return rankFindings(prepared).map(({ finding, causes }) => ({
    ...finding.result,
    causedBy: causes.map((cause) => cause.result.id),
  }));
}
