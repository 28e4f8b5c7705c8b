import { bootstrapBundle } from "./bootstrap-bundle.ts";
import { clusterInfoDump } from "./cluster-info-dump.ts";
import { gatherExtra } from "./gather-extra.ts";
import { hypershiftDump } from "./hypershift-dump.ts";
import { insights } from "./insights.ts";
import { inspect } from "./inspect.ts";
import { IGNORED, type Layout, type Role } from "./layout.ts";
import { mustGather } from "./must-gather.ts";
import { supportBundle } from "./support-bundle.ts";

/** A gather with the marks of several layouts has the first of them. */
export const LAYOUTS: readonly Layout[] = [
  insights,
  bootstrapBundle,
  gatherExtra,
  hypershiftDump,
  supportBundle,
  mustGather,
  inspect,
  clusterInfoDump,
];

/** The most exact patterns go first, so that the name of a wrapper folder cannot mislead a broad one. */
const MATCH_ORDER = [
  hypershiftDump,
  inspect,
  supportBundle,
  insights,
  bootstrapBundle,
  gatherExtra,
  mustGather,
  clusterInfoDump,
];

export interface Placement {
  /** Empty, or ending in `/`. */
  gather: string;
  role: Role;
  /** The layout that this file proves its gather to have. */
  mark: Layout | null;
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

export function classify(path: string): Placement {
  // A must-gather carries Insights archives from hours before it, which would pass for a second snapshot.
  if (path.includes("insights-data/insights-operator/")) return { gather: folderOf(path), role: IGNORED, mark: null };
  const absolute = `/${path}`;
  for (const layout of MATCH_ORDER) {
    for (const rule of layout.rules) {
      const match = rule.pattern.exec(absolute);
      const role = match && rule.role(...match.slice(1).map((capture) => capture ?? ""));
      if (match && role) return { gather: path.slice(0, match.index), role, mark: rule.marks ? layout : null };
    }
  }
  return { gather: folderOf(path), role: { type: "loose" }, mark: null };
}
