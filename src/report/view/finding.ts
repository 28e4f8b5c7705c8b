import type { Finding, Lead, Subject } from "../../result/result.ts";
import { safeUrl } from "../escape.ts";
import { shortened } from "./checks.ts";
import { commandsFor } from "./commands.ts";
import { type EvidenceView, evidenceView, mostTelling } from "./evidence.ts";
import type { Limits } from "./limits.ts";
import { beganOf, caveatOf, dated, standingOf } from "./standing.ts";
import { titleOf } from "./title.ts";
import { type Branch, liesBeneath } from "./tree.ts";
import { clip, counted, listed } from "./words.ts";

/** How one finding refers to another. */
export interface Mention {
  /** Its place in reading order, from 1. */
  number: number;
  title: string;
}

export interface CauseView extends Mention {
  /** The way from the symptom to this cause. Results of the first release do not say. */
  why: string | null;
}

export interface LeadView {
  kind: Lead["kind"];
  text: string;
  evidence: EvidenceView[];
}

export interface FindingView extends Mention {
  source: Finding;
  depth: number;
  severity: string;
  status: string;
  rule: string;
  /** The status with its age: `active for 48m`. */
  standing: string;
  /** Past or exposed. */
  dormant: boolean;
  began: string | null;
  lastSeen: string | null;
  /** Whether it is too new or has no known cause, and what the gate made of it, in a few words each. */
  marks: string[];
  /** Sentences on a fault that is too new to judge, or whose cause was not identified. */
  caveat: string | null;
  waiver: string | null;
  message: string;
  advice: string;
  /** The first subject's name, to tell findings of one rule apart. */
  about: string;
  subjects: string;
  references: { text: string; url: string | null }[];
  /** For `oc` or `omc`. */
  commands: string[];
  /** Commands of this tool. */
  nextSteps: string[];
  causes: CauseView[];
  /** Why it stands beneath its parent in the tree. */
  why: string | null;
  /** Those that the tree does not show. */
  otherCauses: CauseView[];
  /** Hints, never proven causes. */
  leads: LeadView[];
  moreLeads: string | null;
  evidence: EvidenceView[];
  moreEvidence: string | null;
  detailed: boolean;
  children: FindingView[];
}

export interface FindingContext {
  now: number | null;
  prefix: string;
  limits: Limits;
  failing: ReadonlySet<string>;
  numbers: ReadonlyMap<Finding, number>;
  byId: ReadonlyMap<string, Finding>;
  listed: ReadonlySet<Finding>;
  detailed: ReadonlySet<Finding>;
  advice(finding: Finding): string;
  nextSteps(finding: Finding): string[];
}

const MAX_TITLE = 200;

export function findingView(branch: Branch, context: FindingContext): FindingView {
  const { finding, depth } = branch;
  const { limits, now } = context;
  const cut = (text: string): string => clip(text, limits.text);
  const brief = (text: string): string => clip(text, Math.min(limits.text, MAX_TITLE));
  const mention = (other: Finding): Mention => ({
    number: context.numbers.get(other) ?? 0,
    title: brief(titleOf(other)),
  });
  const whyOf = (cause: Finding | undefined): string | null => {
    const why = finding.links?.find((link) => link.cause === cause?.id)?.why;
    return why ? cut(why) : null;
  };
  const causeView = (cause: Finding): CauseView => ({ ...mention(cause), why: whyOf(cause) });
  const leads = shortened(finding.leads ?? [], limits.items, "lead", (lead) => leadView(lead, context));
  const causes = finding.causedBy.slice(0, limits.items).flatMap((id) => context.byId.get(id) ?? []);
  const evidence = mostTelling(finding.evidence, depth === 0 ? limits.evidence : Math.ceil(limits.evidence / 2));
  const uncited = Math.max(finding.evidenceTotal, finding.evidence.length) - evidence.length;
  const { waived } = finding;
  const caveat = caveatOf(finding);
  return {
    ...mention(finding),
    source: finding,
    depth,
    severity: brief(finding.severity),
    status: brief(finding.status),
    rule: brief(finding.rule),
    standing: brief(standingOf(finding, now)),
    dormant: finding.status !== "active",
    began: beganOf(finding, now),
    lastSeen: finding.lastSeen === finding.firstSeen ? null : dated(finding.lastSeen, now),
    marks: [
      finding.tooNew === true && "too new to judge",
      finding.unexplained === true && !finding.tooNew && "cause not identified",
      context.failing.has(finding.id) && "fails the gate",
      waived !== undefined && "waived",
      finding.known === true && "known from the baseline",
    ].filter((mark) => mark !== false),
    caveat: caveat && cut(caveat),
    waiver: waived ? cut(`${waived.reason}${waived.expires ? ` (until ${waived.expires})` : ""}`) : null,
    message: cut(finding.message),
    advice: cut(context.advice(finding)),
    about: brief(aboutOf(finding)),
    subjects: cut(listed(finding.subjects.map(subjectName), limits.items)),
    references: finding.references.slice(0, limits.items).map((text) => ({
      text: cut(text),
      url: text.length <= limits.text ? safeUrl(text) : null,
    })),
    commands: commandsFor(finding),
    nextSteps: context.nextSteps(finding),
    causes: causes.map(causeView),
    why: whyOf(branch.parent?.finding),
    otherCauses: causes.filter((cause) => !liesBeneath(branch, cause)).map(causeView),
    leads: leads.items,
    moreLeads: leads.more,
    evidence: evidence.map((item) => evidenceView(item, context.prefix, limits.text)),
    moreEvidence: uncited > 0 ? `${counted(uncited, "more place")} not shown` : null,
    detailed: context.detailed.has(finding),
    children: branch.children
      .filter((child) => context.listed.has(child.finding))
      .map((child) => findingView(child, context)),
  };
}

function leadView({ kind, text, evidence }: Lead, { prefix, limits }: FindingContext): LeadView {
  const cited = evidence.slice(0, Math.ceil(limits.evidence / 4));
  return {
    kind,
    text: clip(text, limits.text),
    evidence: cited.map((item) => evidenceView(item, prefix, limits.text)),
  };
}

export function subjectName({ kind, namespace, name }: Subject): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`.trim();
}

export function aboutOf({ subjects, title }: Finding): string {
  const name = subjects[0]?.name ?? "";
  // These are the names of objects of which a cluster has only one.
  if (name === "" || name === "cluster" || name === "version") return "";
  if (title.split(/[\s/,:]+/).includes(name)) return "";
  return subjects.length > 1 ? `${name} +${subjects.length - 1}` : name;
}
