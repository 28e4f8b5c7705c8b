// A waiver accepts a finding, and with it the symptoms that nothing else explains.
import { matchesGlob } from "../base/glob.ts";
import { groupBy } from "../base/order.ts";
import { matchesRule } from "../base/rule-id.ts";
import type { Waived } from "../result/gate.ts";
import type { Finding, Subject } from "../result/result.ts";

export interface Waiver {
  /** A rule id, or a glob of them. */
  rule: string;
  /** Globs, of which one must match each subject of a finding. Without them, any finding of the rule is waived. */
  subjects?: string[];
  /** As `subjects`, but only the main subjects must match: the first, and the others of its kind. */
  mainSubjects?: string[];
  reason: string;
  /** The last day on which it holds, as `2025-01-31`. */
  expires?: string;
  /** As `file:line`, for messages. */
  where?: string;
}

/** What is waived, by finding id. */
export function applyWaivers(findings: Finding[], waivers: Waiver[], asOf: string): Map<string, Waived> {
  const inForce = waivers.filter((waiver) => !isExpired(waiver, asOf));
  const waived = new Map<string, Waived>();
  for (const [rule, ofRule] of groupBy(findings, (finding) => finding.rule)) {
    const own = inForce.filter((waiver) => matchesRule(waiver.rule, rule));
    for (const finding of ofRule) {
      const waiver = own.find((each) => coversSubjects(each, finding));
      if (waiver) waived.set(finding.id, { reason: waiver.reason, expires: waiver.expires ?? null });
    }
  }
  for (let before = 0; waived.size > before; ) {
    before = waived.size;
    for (const { id, causedBy } of findings) {
      const [via = ""] = causedBy;
      const cause = waived.get(via);
      if (cause && !waived.has(id) && causedBy.every((each) => waived.has(each))) waived.set(id, { ...cause, via });
    }
  }
  return waived;
}

/** A sentence on each waiver that did nothing. They never quote a subject: the result may be anonymized later. */
export function idleWaivers(findings: Finding[], waivers: Waiver[], asOf: string): string[] {
  const byRule = [...groupBy(findings, (finding) => finding.rule)];
  return waivers.flatMap((waiver) => {
    const name = nameOf(waiver);
    if (isExpired(waiver, asOf)) return [`${name} expired on ${waiver.expires}.`];
    const own = byRule.filter(([rule]) => matchesRule(waiver.rule, rule)).flatMap(([, ofRule]) => ofRule);
    if (own.length === 0) return [`${name} is unused: the rule found nothing.`];
    return own.some((finding) => coversSubjects(waiver, finding))
      ? []
      : [`${name} is unused: ${whyUnused(waiver, own)}`];
  });
}

function whyUnused({ subjects, mainSubjects }: Waiver, findings: Finding[]): string {
  const globs = subjects ?? mainSubjects ?? [];
  const isMatched = (subject: Subject): boolean => matchesSubject(globs, subject);
  const judged = (finding: Finding): Subject[] => (subjects ? finding.subjects : mainSubjectsOf(finding));
  const near = findings.find((finding) => judged(finding).some(isMatched));
  const noun = subjects ? "subjects" : "main subjects";
  if (!near) return `it matches none of the ${noun} that the rule found.`;
  const hint = subjects && matchesAll(globs, mainSubjectsOf(near)) ? ' With "main-subject" it would apply.' : "";
  return `it matches ${judged(near).filter(isMatched).length} of the finding's ${judged(near).length} ${noun}, not all.${hint}`;
}

function nameOf({ rule, where }: Waiver): string {
  return `The waiver of ${rule}${where ? ` (${where.replace(/^.*[\\/]/, "")})` : ""}`;
}

export function isExpired({ expires }: Waiver, asOf: string): boolean {
  return expires !== undefined && expires < asOf;
}

function coversSubjects({ subjects, mainSubjects }: Waiver, finding: Finding): boolean {
  return matchesAll(subjects, finding.subjects) && matchesAll(mainSubjects, mainSubjectsOf(finding));
}

/** A finding about seven nodes has seven, so that a waiver for one node cannot hide the other six. */
function mainSubjectsOf({ subjects }: Finding): Subject[] {
  return subjects.filter(({ group, kind }) => group === subjects[0]?.group && kind === subjects[0].kind);
}

function matchesAll(globs: string[] | undefined, subjects: Subject[]): boolean {
  return !globs || (subjects.length > 0 && subjects.every((subject) => matchesSubject(globs, subject)));
}

function matchesSubject(globs: string[], { kind, namespace, name }: Subject): boolean {
  const qualified = namespace ? `${namespace}/${name}` : name;
  const withKind = [kind, kind.toLowerCase()].flatMap((each) => [`${each}/${name}`, `${each}/${qualified}`]);
  // Only a glob with a slash sees the longer spellings, so that `node*` does not match every Node.
  return globs.some((glob) =>
    (glob.includes("/") ? [name, qualified, ...withKind] : [name]).some((spelling) => matchesGlob(glob, spelling)),
  );
}
