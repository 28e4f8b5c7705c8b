import { formatDuration, parseTime } from "../../base/time.ts";
import type { Finding, Subject } from "../../result/result.ts";
import { safeUrl } from "../escape.ts";
import { commandsFor } from "./commands.ts";
import { type EvidenceView, evidenceView, mostTelling } from "./evidence.ts";
import type { Limits } from "./limits.ts";
import { type Branch, liesBeneath } from "./tree.ts";
import { clip, clock, counted, listed } from "./words.ts";

/** How one finding refers to another. */
export interface Mention {
  /** Its place in reading order, from 1. */
  number: number;
  title: string;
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
  /** What the gate made of it, in a word or two each. */
  marks: string[];
  waiver: string | null;
  message: string;
  advice: string;
  /** The first subject's name, to tell findings of one rule apart. */
  about: string;
  subjects: string;
  references: { text: string; url: string | null }[];
  commands: string[];
  causes: Mention[];
  /** Those that the tree does not show. */
  otherCauses: Mention[];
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
}

const MAX_TITLE = 200;

export function findingView(branch: Branch, context: FindingContext): FindingView {
  const { finding, depth } = branch;
  const { limits, now } = context;
  const cut = (text: string): string => clip(text, limits.text);
  const brief = (text: string): string => clip(text, Math.min(limits.text, MAX_TITLE));
  const mention = (other: Finding): Mention => ({ number: context.numbers.get(other) ?? 0, title: brief(other.title) });
  const causes = finding.causedBy.slice(0, limits.items).flatMap((id) => context.byId.get(id) ?? []);
  const evidence = mostTelling(finding.evidence, depth === 0 ? limits.evidence : Math.ceil(limits.evidence / 2));
  const uncited = Math.max(finding.evidenceTotal, finding.evidence.length) - evidence.length;
  const { waived } = finding;
  return {
    ...mention(finding),
    source: finding,
    depth,
    severity: brief(finding.severity),
    status: brief(finding.status),
    rule: brief(finding.rule),
    standing: brief(standingOf(finding, now)),
    dormant: finding.status !== "active",
    began: dated(finding.firstSeen, now),
    lastSeen: finding.lastSeen === finding.firstSeen ? null : dated(finding.lastSeen, now),
    marks: [
      context.failing.has(finding.id) && "fails the gate",
      waived !== undefined && "waived",
      finding.known === true && "known from the baseline",
    ].filter((mark) => mark !== false),
    waiver: waived ? cut(`${waived.reason}${waived.expires ? ` (until ${waived.expires})` : ""}`) : null,
    message: cut(finding.message),
    advice: cut(finding.advice),
    about: brief(aboutOf(finding)),
    subjects: cut(listed(finding.subjects.map(subjectName), limits.items)),
    references: finding.references.slice(0, limits.items).map((text) => ({
      text: cut(text),
      url: text.length <= limits.text ? safeUrl(text) : null,
    })),
    commands: commandsFor(finding),
    causes: causes.map(mention),
    otherCauses: causes.filter((cause) => !liesBeneath(branch, cause)).map(mention),
    evidence: evidence.map((item) => evidenceView(item, context.prefix, limits.text)),
    moreEvidence: uncited > 0 ? `${counted(uncited, "more place")} not shown` : null,
    detailed: context.detailed.has(finding),
    children: branch.children
      .filter((child) => context.listed.has(child.finding))
      .map((child) => findingView(child, context)),
  };
}

function subjectName({ kind, namespace, name }: Subject): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`.trim();
}

export function aboutOf({ subjects, title }: Finding): string {
  const name = subjects[0]?.name ?? "";
  // These are the names of objects of which a cluster has only one.
  if (name === "" || name === "cluster" || name === "version") return "";
  if (title.split(/[\s/,:]+/).includes(name)) return "";
  return subjects.length > 1 ? `${name} +${subjects.length - 1}` : name;
}

function standingOf({ status, firstSeen, lastSeen }: Finding, now: number | null): string {
  const since = parseTime(status === "past" ? lastSeen : firstSeen);
  if (since === null || now === null || since >= now || status === "exposed") return status;
  const age = formatDuration(now - since);
  return status === "past" ? `past, ended ${age} earlier` : `${status} for ${age}`;
}

function dated(text: string | null, now: number | null): string | null {
  const time = parseTime(text);
  if (time === null) return null;
  const age = now !== null && time < now ? ` (${formatDuration(now - time)} before the gather)` : "";
  return `${clock(time)} UTC${age}`;
}
