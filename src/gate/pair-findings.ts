// Pairs the findings of two results, which may come from different clusters. Fingerprints are compared as a multiset:
// an earlier finding accounts for one later finding, so a second fault of the same kind is new.
import { groupBy } from "../base/order.ts";
import { type Finding, SEVERITIES, STATUSES } from "../result/result.ts";
import { complaintKey, hasNewComplaint } from "./complaints.ts";

/** Keeps a flood of like findings linear. One whose twin lies further on counts as worse, which is the safe side. */
const MOST_TRIES = 100;

/** Each later finding that has an earlier twin, with that twin. */
export function pairFindings(earlier: Finding[], later: Finding[]): Map<Finding, Finding> {
  const pairs = new Map<Finding, Finding>();
  const taken = new Set<Finding>();
  const [worstEarlier, worstLater] = [earlier.toSorted(worstFirst), later.toSorted(worstFirst)];
  const pairBy = (
    keysOf: (finding: Finding) => unknown[],
    fits?: (before: Finding, after: Finding) => boolean,
  ): void => {
    if (taken.size === earlier.length) return;
    const keyed = (finding: Finding): { key: string; finding: Finding }[] =>
      keysOf(finding).map((key) => ({ key: JSON.stringify([finding.rule, key]), finding }));
    const waiting = groupBy(worstEarlier.filter((finding) => !taken.has(finding)).flatMap(keyed), ({ key }) => key);
    for (const { key, finding: after } of worstLater.filter((finding) => !pairs.has(finding)).flatMap(keyed)) {
      if (pairs.has(after)) continue;
      const twins = waiting.get(key) ?? [];
      const mildest = twins.splice(-MOST_TRIES).filter(({ finding }) => !taken.has(finding));
      const twin = mildest.findLast(({ finding }) => fits?.(finding, after) ?? true);
      twins.push(...mildest.filter((each) => each !== twin));
      if (!twin) continue;
      taken.add(twin.finding);
      pairs.set(after, twin.finding);
    }
  };
  // On one cluster ids say which is which. Otherwise the worst finding takes the mildest twin that accounts for it.
  pairBy(({ fingerprint, id }) => [[fingerprint, id]]);
  pairBy((each) => [[each.fingerprint, each.status, each.severity, each.subjects.length, complaintKey(each)]]);
  pairBy(
    ({ fingerprint }) => [fingerprint],
    (before, after) => !isWorse(before, after),
  );
  pairBy(({ fingerprint }) => [fingerprint]);
  // A finding that gains or loses a kind of subject gets another fingerprint, but is still the same fault.
  pairBy(subjectNames);
  return pairs;
}

export function isWorse(before: Finding, after: Finding): boolean {
  const hasSpread = before.fingerprint !== after.fingerprint && hasNewSubject(before, after);
  return hasSpread || gaps(after, before).some((gap) => gap < 0) || hasNewComplaint(before, after);
}

function subjectNames({ subjects }: Finding): string[] {
  return subjects.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`);
}

function hasNewSubject(before: Finding, after: Finding): boolean {
  const had = new Set(subjectNames(before));
  return subjectNames(after).some((name) => !had.has(name));
}

function worstFirst(left: Finding, right: Finding): number {
  return gaps(left, right).find((gap) => gap !== 0) ?? 0;
}

/** Negative in each respect in which the left one is worse. */
function gaps(left: Finding, right: Finding): number[] {
  return [
    STATUSES.indexOf(left.status) - STATUSES.indexOf(right.status),
    SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity),
    right.subjects.length - left.subjects.length,
  ];
}
