// Arranges findings as trees: each under its first cause. A saved result may hold cycles, or ids that lead nowhere.
import type { Finding } from "../../result/result.ts";

export interface Branch {
  finding: Finding;
  parent: Branch | null;
  children: Branch[];
  depth: number;
}

/** A longer chain goes on at this depth. */
const MAX_DEPTH = 8;

/** The roots, in the order of the best-ranked finding in each tree. The first finding is always a root. */
export function findingTrees(findings: readonly Finding[]): Branch[] {
  const byId = new Map(findings.toReversed().map((finding) => [finding.id, finding]));
  const placed = new Map<Finding, Branch>();
  const roots: Branch[] = [];
  const causeOf = (finding: Finding): Finding | undefined =>
    finding === findings[0] ? undefined : byId.get(finding.causedBy.find((id) => byId.has(id)) ?? "");

  for (const finding of findings) {
    const chain = new Set<Finding>();
    let above: Finding | undefined = finding;
    for (; above && !placed.has(above) && !chain.has(above); above = causeOf(above)) chain.add(above);
    let parent = (above && placed.get(above)) ?? null;
    for (const link of [...chain].reverse()) {
      if (parent?.depth === MAX_DEPTH) parent = parent.parent;
      const branch: Branch = { finding: link, parent, children: [], depth: parent ? parent.depth + 1 : 0 };
      (parent?.children ?? roots).push(branch);
      placed.set(link, branch);
      parent = branch;
    }
  }
  return roots;
}

/** A branch and all beneath it, in reading order. */
export function flattened<Tree extends { children: Tree[] }>(branch: Tree): Tree[] {
  return [branch, ...branch.children.flatMap(flattened)];
}

export function liesBeneath({ parent }: Branch, finding: Finding): boolean {
  return parent !== null && (parent.finding === finding || liesBeneath(parent, finding));
}
