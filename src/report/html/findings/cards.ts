// Each finding with its evidence, its leads and its place in the causal chain.
import { findingAsMarkdown } from "../../comment/comment.ts";
import { shortened } from "../../view/checks.ts";
import type { Digest } from "../../view/digest.ts";
import type { EvidenceView } from "../../view/evidence.ts";
import { type FindingView, subjectName } from "../../view/finding.ts";
import type { Limits } from "../../view/limits.ts";
import { clip } from "../../view/words.ts";
import type { Links } from "../links.ts";
import { chainOf } from "./chain.ts";
import { excerptOf } from "./excerpt.ts";

const UNFOLDED_EVIDENCE = 2;
const UNFOLDED_SUBJECTS = 5;

export function cardsOf({ findings, identity }: Digest, links: Links, limits: Limits): object[] {
  const parents = new Map(findings.flatMap((parent) => parent.children.map((child) => [child, parent] as const)));
  const numbered = new Map(findings.map(({ number, source }) => [number, source]));
  const cite = (item: EvidenceView): object => {
    const { subject } = item.source;
    const to = links.object(subject);
    const owner = subject && (to || item.owner) && { text: clip(`${subject.kind} ${subject.name}`, limits.text), to };
    return { ...item, ...excerptOf(item, limits.text), owner };
  };
  const detailsOf = (view: FindingView): object => {
    const subjects = shortened(view.source.subjects, limits.items, "object", (subject) => ({
      text: clip(subjectName(subject), limits.text),
      to: links.object(subject),
    }));
    return {
      markdown: findingAsMarkdown(view, identity),
      chain: chainOf(view, parents, links),
      otherCauses: view.otherCauses.map(({ number, title, why }) => ({
        text: title,
        to: links.finding(numbered.get(number)),
        why,
      })),
      subjects: subjects.items.slice(0, UNFOLDED_SUBJECTS),
      furtherSubjects: subjects.items.slice(UNFOLDED_SUBJECTS),
      moreSubjects: subjects.more,
      leads: view.leads.map((lead) => ({ ...lead, evidence: lead.evidence.map(cite) })),
      evidence: view.evidence.slice(0, UNFOLDED_EVIDENCE).map(cite),
      further: view.evidence.slice(UNFOLDED_EVIDENCE).map(cite),
    };
  };
  return findings.map((view) => ({
    ...view,
    id: links.finding(view.source),
    open: view.number === 1,
    ...(view.detailed && detailsOf(view)),
  }));
}
