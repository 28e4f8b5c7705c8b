// Where to look when no rule knows the cause. Logs, events, statuses, changes and differences each offer candidates
// with points, and the best of them become a finding's leads. Without such a finding, nothing is read.
import { keyOf } from "../../changes/change.ts";
import { rankClass } from "../../result/rank.ts";
import type { Lead } from "../../result/result.ts";
import { ancestorsOf, type Linked } from "../causality/linked.ts";
import type { Graph } from "../model/graph.ts";
import { ChangeLeads } from "./changes.ts";
import { chooseLeads } from "./choose.ts";
import { DifferenceLeads } from "./differences.ts";
import { EventLeads } from "./events.ts";
import { Inquirer } from "./inquiry.ts";
import { LeadKnowledge } from "./knowledge.ts";
import { LogLeads } from "./logs.ts";
import { oddityCandidates } from "./oddities.ts";
import { Pods } from "./pods.ts";
import { statusCandidates } from "./statuses.ts";

const MAX_ROOTS = 25;

/** For the first of the ranked active problems that have no cause above them, and whose rule does not name one. */
export function leadsOf(graph: Graph, findings: Linked[]): Map<Linked, Lead[]> {
  const problems = findings.filter((finding) => rankClass(finding) === 0);
  const roots = problems.filter(({ causes, rule }) => causes.size === 0 && rule.role !== "root").slice(0, MAX_ROOTS);
  if (roots.length === 0) return new Map();
  const symptoms = new Map(roots.map((root): [Linked, Linked[]] => [root, []]));
  for (const finding of problems) for (const ancestor of ancestorsOf(finding)) symptoms.get(ancestor)?.push(finding);

  const { knowledge } = graph;
  const { facts } = knowledge.evaluator.session.sources;
  const troubled = problems.flatMap(({ subjects }) => subjects.flatMap(({ owner }) => (owner ? keyOf(owner) : [])));
  const [known, pods] = [new LeadKnowledge(knowledge), new Pods(facts, new Set(troubled))];
  const inquirer = new Inquirer(graph, known, pods);
  const inquiries = [...symptoms].map(([root, beneath]) =>
    inquirer.inquiryInto(
      root,
      beneath,
      roots.filter((other) => other !== root),
    ),
  );
  const finders = [
    new LogLeads(facts, pods, inquiries, known),
    new EventLeads(facts, inquiries, known),
    new ChangeLeads(facts, known, inquiries),
    new DifferenceLeads(facts, known, pods),
  ];
  return new Map(
    inquiries.map((inquiry) => {
      const candidates = [
        ...finders.flatMap((finder) => finder.candidatesFor(inquiry)),
        ...statusCandidates(known, inquiry, facts.now),
        ...oddityCandidates(known, inquiry),
      ];
      return [inquiry.finding, chooseLeads(known, inquiry, candidates)];
    }),
  );
}
