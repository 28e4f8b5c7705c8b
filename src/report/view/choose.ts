// Which findings a report shows when it has no room for all.
import type { Finding } from "../../result/result.ts";
import { isProblem } from "../../result/verdict.ts";
import { type Branch, flattened } from "./tree.ts";

export function isAccepted({ waived, known }: Finding): boolean {
  return waived !== undefined || known === true;
}

/** 0 is the most pressing. `failing` has the ids of the findings that fail the gate. */
function urgencyOf(finding: Finding, failing: ReadonlySet<string>): number {
  if (failing.has(finding.id)) return 0;
  if (isProblem(finding)) return isAccepted(finding) ? 3 : 1;
  return finding.tooNew ? 2 : 3;
}

/** The ranking stands, except that a tree whose problems are all waived or known gives way to those that count. */
export function inReadingOrder(roots: readonly Branch[], failing: ReadonlySet<string>): Branch[] {
  const counts = (root: Branch): boolean => flattened(root).some(({ finding }) => urgencyOf(finding, failing) <= 1);
  const first = new Set(roots.filter(counts));
  return [...first, ...roots.filter((root) => !first.has(root))];
}

/**
 * What is pressing comes first, and within that the rules take turns, causes before symptoms. So neither a huge tree
 * nor hundreds of findings of one rule can hide a second fault. Any first part of the list has its own causes in it.
 */
export function byNeed(ordered: readonly Branch[], failing: ReadonlySet<string>): Finding[] {
  const taken = new Map<string, number>();
  const ranked = ordered
    .toSorted((left, right) => left.depth - right.depth)
    .map((branch) => {
      const urgency = urgencyOf(branch.finding, failing);
      const queue = `${urgency} ${branch.finding.rule}`;
      const turn = taken.get(queue) ?? 0;
      taken.set(queue, turn + 1);
      return { branch, urgency, turn };
    })
    .sort((left, right) => left.urgency - right.urgency || left.turn - right.turn);
  const withCauses = (branch: Branch | null): Finding[] =>
    branch ? [...withCauses(branch.parent), branch.finding] : [];
  return [...new Set([...ordered.slice(0, 1), ...ranked.map(({ branch }) => branch)].flatMap(withCauses))];
}
