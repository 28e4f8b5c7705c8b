// What every format says, in plain strings that each then lays out and escapes in its own way.
import { parseTime } from "../../base/time.ts";
import type { Cluster, Finding, Result } from "../../result/result.ts";
import { type Checks, checksOf, type Shortened, shortened } from "./checks.ts";
import { sharedPrefix } from "./evidence.ts";
import { type FindingView, findingView } from "./finding.ts";
import type { Limits } from "./limits.ts";
import { type Branch, findingTrees, flattened } from "./tree.ts";
import { isProblem, type Verdict, verdictOf } from "./verdict.ts";
import { clip, counted, utc } from "./words.ts";

export interface Identity {
  name: string;
  /** Version, platform, topology and phase, as far as they are known. */
  traits: string[];
  gathered: string;
}

export interface Digest {
  identity: Identity;
  verdict: Verdict;
  gate: { verdict: string; reason: string; remarks: Shortened<string> } | null;
  /** The first finding, unless it is mere information. */
  start: { heading: string; finding: FindingView } | null;
  trees: FindingView[];
  /** The trees in reading order. */
  findings: FindingView[];
  prefix: string;
  checks: Checks;
  /** A sentence on the findings that did not fit. */
  leftOut: string | null;
  tool: string;
}

const MAX_NAME = 100;

export function digestOf(result: Result, limits: Limits, prefix: string = sharedPrefix(result)): Digest {
  const roots = findingTrees(result.findings);
  const ordered = roots.flatMap(flattened);
  const listed = chosen(ordered, limits.listed);
  const detailed = chosen(ordered, Math.min(limits.listed, limits.detailed));
  const context = {
    now: parseTime(result.cluster.gatheredAt),
    prefix,
    limits,
    listed,
    detailed,
    failing: new Set(result.gate?.failing),
    numbers: new Map(ordered.map(({ finding }, index) => [finding, index + 1])),
    byId: new Map(result.findings.toReversed().map((finding) => [finding.id, finding])),
  };
  const trees = roots.filter((root) => listed.has(root.finding)).map((root) => findingView(root, context));
  const causes = roots.filter((root) => flattened(root).some(({ finding }) => isProblem(finding))).length;
  const cut = (text: string): string => clip(text, limits.text);
  const { gate } = result;
  return {
    identity: identityOf(result),
    verdict: verdictOf(result, causes),
    gate: gate && {
      verdict: cut(gate.verdict),
      reason: cut(gate.reason),
      remarks: shortened(gate.remarks, limits.items, "remark", cut),
    },
    start: startOf(trees[0]),
    trees,
    findings: trees.flatMap(flattened),
    prefix,
    checks: checksOf(result, prefix, limits),
    leftOut: leftOutOf(ordered.length - listed.size, listed.size - detailed.size),
    tool: clip(`${result.tool.name} ${result.tool.version}`, MAX_NAME),
  };
}

/** Problems before the rest, and causes before symptoms, so that a huge tree cannot hide a second fault. */
function chosen(ordered: readonly Branch[], most: number): Set<Finding> {
  const urgent = new Set<Branch>(ordered.slice(0, 1));
  for (const branch of ordered.filter(({ finding }) => isProblem(finding))) {
    for (let link: Branch | null = branch; link && !urgent.has(link); link = link.parent) urgent.add(link);
  }
  const byNeed = ordered.toSorted(
    (left, right) => Number(urgent.has(right)) - Number(urgent.has(left)) || left.depth - right.depth,
  );
  return new Set(byNeed.slice(0, most).map(({ finding }) => finding));
}

function startOf(finding: FindingView | undefined): Digest["start"] {
  if (!finding || (finding.severity === "info" && finding.children.length === 0)) return null;
  return { heading: isProblem(finding.source) ? "Start here" : "Worth a look", finding };
}

function leftOutOf(unlisted: number, brief: number): string | null {
  const parts = [
    unlisted > 0 && counted(unlisted, "more finding"),
    brief > 0 && `the details of ${counted(brief, "listed finding")}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Left out: ${parts.join(", and ")}.` : null;
}

export function identityOf({ cluster, inputs, anonymized }: Result): Identity {
  const updating = cluster.phase === "updating" && cluster.updatingFrom;
  const traits = [
    cluster.version && (updating ? `${cluster.updatingFrom} → ${cluster.version}` : cluster.version),
    cluster.platform === "None" ? "no platform" : cluster.platform,
    cluster.topology,
    cluster.phase !== "steady" && cluster.phase,
    anonymized && "anonymized",
  ];
  return {
    name: clip(cluster.name ?? inputs[0]?.name ?? "Unnamed cluster", MAX_NAME),
    traits: traits.flatMap((trait) => (trait ? clip(trait, MAX_NAME) : [])),
    gathered: gatheredOf(cluster),
  };
}

function gatheredOf({ gatheredAt, gatheredAtSource }: Cluster): string {
  const time = utc(gatheredAt);
  if (time === null) return "time of gathering unknown";
  return gatheredAtSource === "observed" ? `data up to ${time}` : `gathered ${time}`;
}
