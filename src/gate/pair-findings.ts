// Pairs the findings of two results, which may come from different clusters. Fingerprints are compared as a multiset:
// an earlier finding accounts for one later finding, so a second fault of the same kind is new.
import { groupBy } from "../base/order.ts";
import { type Finding, SEVERITIES, STATUSES } from "../result/result.ts";

/** Each later finding that has an earlier twin, with that twin. */
export function pairFindings(earlier: Finding[], later: Finding[]): Map<Finding, Finding> {
  const unpaired = groupBy(earlier.toSorted(worstFirst).reverse(), (finding) => finding.rule);
  const pairs = new Map<Finding, Finding>();
  const pairWhere = (fits: (before: Finding, after: Finding) => boolean): void => {
    for (const after of later.filter((finding) => !pairs.has(finding)).sort(worstFirst)) {
      const twins = unpaired.get(after.rule) ?? [];
      const before = twins.find((twin) => fits(twin, after));
      if (!before) continue;
      twins.splice(twins.indexOf(before), 1);
      pairs.set(after, before);
    }
  };
  const isAlike = (before: Finding, after: Finding): boolean => before.fingerprint === after.fingerprint;
  // On one cluster ids say which is which. Otherwise the worst finding takes the mildest twin that accounts for it.
  pairWhere((before, after) => isAlike(before, after) && before.id === after.id);
  pairWhere((before, after) => isAlike(before, after) && !isWorse(before, after));
  pairWhere(isAlike);
  // A finding that gains or loses a kind of subject gets another fingerprint, but is still the same fault.
  pairWhere((before, after) => addedSubjects(before, after) < after.subjects.length);
  return pairs;
}

export function isWorse(before: Finding, after: Finding): boolean {
  const hasSpread = before.fingerprint !== after.fingerprint && addedSubjects(before, after) > 0;
  return hasSpread || gaps(after, before).some((gap) => gap < 0);
}

function addedSubjects(before: Finding, after: Finding): number {
  const namesIn = ({ subjects }: Finding): string[] =>
    subjects.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`);
  const had = new Set(namesIn(before));
  return namesIn(after).filter((name) => !had.has(name)).length;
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
