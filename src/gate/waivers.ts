// A waiver accepts a finding, and with it the symptoms that nothing else explains.
import { matchesGlob } from "../base/glob.ts";
import { matchesRule } from "../base/rule-id.ts";
import type { Waived } from "../result/gate.ts";
import type { Finding, Subject } from "../result/result.ts";

export interface Waiver {
  /** A rule id, or a glob of them. */
  rule: string;
  /** Globs, of which one must match each subject of a finding. Without them, any finding of the rule is waived. */
  subjects?: string[];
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
  for (const finding of findings) {
    const waiver = inForce.find((each) => covers(each, finding));
    if (waiver) waived.set(finding.id, { reason: waiver.reason, expires: waiver.expires ?? null });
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
  return waivers.flatMap((waiver) => {
    const name = nameOf(waiver);
    if (isExpired(waiver, asOf)) return [`${name} expired on ${waiver.expires}.`];
    if (findings.some((finding) => covers(waiver, finding))) return [];
    const near = findings.find((finding) => matchesRule(waiver.rule, finding.rule));
    if (!near) return [`${name} is unused: the rule found nothing.`];
    const matched = near.subjects.filter((subject) => names(waiver, subject)).length;
    return [`${name} is unused: it matches ${matched} of the finding's ${near.subjects.length} subjects, not all.`];
  });
}

function nameOf({ rule, where }: Waiver): string {
  return `The waiver of ${rule}${where ? ` (${where.replace(/^.*[\\/]/, "")})` : ""}`;
}

export function isExpired({ expires }: Waiver, asOf: string): boolean {
  return expires !== undefined && expires < asOf;
}

function covers(waiver: Waiver, { rule, subjects }: Finding): boolean {
  if (!matchesRule(waiver.rule, rule)) return false;
  return !waiver.subjects || (subjects.length > 0 && subjects.every((subject) => names(waiver, subject)));
}

function names({ subjects = [] }: Waiver, { kind, namespace, name }: Subject): boolean {
  const qualified = namespace ? `${namespace}/${name}` : name;
  const withKind = [kind, kind.toLowerCase()].flatMap((each) => [`${each}/${name}`, `${each}/${qualified}`]);
  // Only a glob with a slash sees the longer spellings, so that `node*` does not match every Node.
  return subjects.some((glob) =>
    (glob.includes("/") ? [name, qualified, ...withKind] : [name]).some((spelling) => matchesGlob(glob, spelling)),
  );
}
