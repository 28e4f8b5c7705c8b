// What every format says, in plain strings that each then lays out and escapes in its own way.
import { groupBy } from "../../base/order.ts";
import { parseTime } from "../../base/time.ts";
import type { Cluster, Finding, Result } from "../../result/result.ts";
import { isProblem } from "../../result/verdict.ts";
import { type Checks, checksOf, type Shortened, shortened } from "./checks.ts";
import { byNeed, inReadingOrder } from "./choose.ts";
import { sharedPrefix } from "./evidence.ts";
import { type FindingView, findingView } from "./finding.ts";
import type { Limits } from "./limits.ts";
import { adviceFor, nextSteps } from "./next-steps.ts";
import { findingTrees, flattened } from "./tree.ts";
import { type Uncounted, uncountedOf } from "./uncounted.ts";
import { updateWaitOf } from "./update.ts";
import { type VerdictView, verdictView } from "./verdict.ts";
import { clip, counted, listed, thousands, utc } from "./words.ts";

export interface Identity {
  name: string;
  /** Version, platform, topology and phase, as far as they are known. */
  traits: string[];
  gathered: string;
}

export interface Digest {
  identity: Identity;
  verdict: VerdictView;
  /** What a running update waits for. */
  update: string | null;
  /** Alerts and pods that a report with no active problem must still mention. */
  uncounted: Uncounted[];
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
const MAX_TALLIES = 3;

export function digestOf(
  result: Result,
  limits: Limits,
  prefix: string = sharedPrefix(result),
  inputPaths?: string[],
): Digest {
  const failing = new Set(result.gate?.failing);
  const roots = inReadingOrder(findingTrees(result.findings), failing);
  const ordered = roots.flatMap(flattened);
  const needed = byNeed(ordered, failing);
  const shown = new Set(needed.slice(0, limits.listed));
  const detailed = new Set(needed.slice(0, Math.min(limits.listed, limits.detailed)));
  const context = {
    now: parseTime(result.cluster.gatheredAt),
    prefix,
    limits,
    listed: shown,
    detailed,
    failing,
    advice: (finding: Finding): string => adviceFor(finding, result, inputPaths),
    nextSteps: (finding: Finding): string[] => nextSteps(finding, result, inputPaths),
    numbers: new Map(ordered.map(({ finding }, index) => [finding, index + 1])),
    byId: new Map(result.findings.toReversed().map((finding) => [finding.id, finding])),
  };
  const trees = roots.filter((root) => shown.has(root.finding)).map((root) => findingView(root, context));
  const cut = (text: string): string => clip(text, limits.text);
  const { gate } = result;
  return {
    identity: identityOf(result),
    verdict: verdictView(result),
    update: updateWaitOf(result, limits),
    uncounted: uncountedOf(result, limits),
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
    leftOut: leftOutOf(needed.slice(shown.size), shown.size - detailed.size),
    tool: clip(`${result.tool.name} ${result.tool.version}`, MAX_NAME),
  };
}

function startOf(finding: FindingView | undefined): Digest["start"] {
  if (!finding) return null;
  if (isProblem(finding.source)) return { heading: "Start here", finding };
  const isMereInformation = finding.severity === "info" && finding.children.length === 0 && !finding.source.tooNew;
  return isMereInformation ? null : { heading: "Worth a look", finding };
}

function leftOutOf(unlisted: readonly Finding[], brief: number): string | null {
  const rules = [...groupBy(unlisted, ({ rule }) => rule)].sort(([, left], [, right]) => right.length - left.length);
  const tallies = rules.map(([rule, own]) => `${thousands(own.length)} of ${clip(rule, MAX_NAME)}`);
  const which = rules.length === 1 ? `of ${clip(rules[0]?.[0] ?? "", MAX_NAME)}` : `(${listed(tallies, MAX_TALLIES)})`;
  const parts = [
    unlisted.length > 0 && `${counted(unlisted.length, "more finding")} ${which}`,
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
