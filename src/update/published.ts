// What the graph data says of one update: its blocks and risks, whether the data covers it, and a better target.
import { RE2JS } from "re2js";
import { compareText, groupBy } from "../base/order.ts";
import { UserError } from "../base/user-error.ts";
import { compareVersions, parseVersion, type VersionParts } from "../lang/version.ts";
import { type GraphAnswer, RISK_OUTCOMES, type Risk, type Suggestion } from "../result/upgrade-check.ts";
import type { BlockedEdge, GraphData } from "./graph-data.ts";
import type { Metrics } from "./metrics.ts";
import { riskOf } from "./risks.ts";

export interface Running {
  /** Null if the input does not say. */
  version: string | null;
  architecture: string;
  metrics: Metrics;
}

interface Obstacles {
  blocks: string[];
  risks: Risk[];
}

interface Release {
  version: string;
  parts: VersionParts;
  channels: string[];
}

export function publishedAbout(graph: GraphData, running: Running, to: string): Obstacles & { answer: GraphAnswer } {
  const releases = releasesIn(graph, running.architecture);
  const obstacles = obstaclesTo(to, graph, running);
  const channels = releases.find(({ version }) => version === to)?.channels ?? [];
  const blocked = obstacles.blocks.length > 0;
  const doubts = [
    channels.length === 0 && `No channel lists ${to}. Check the version, or use newer graph data.`,
    staleness(releases, running.version),
  ].filter((doubt) => typeof doubt === "string");
  const isHindered = blocked || namesOf(obstacles, "applies").length > 0;
  const better = isHindered ? betterReleases(to, obstacles, releases, graph, running) : [];
  const [suggestion = null, nearer = null] = [better.at(-1), better.length > 1 ? better[0] : null];
  return { ...obstacles, answer: { channels, blocked, doubts, suggestion, nearer } };
}

/** The version, unless it is marked as that of another architecture. */
function versionFor(listed: string, architecture: string): string | null {
  const [version = "", only = architecture] = listed.split("+");
  return only === architecture ? version : null;
}

/** Oldest first. */
function releasesIn({ channels }: GraphData, architecture: string): Release[] {
  const listings = [...channels].flatMap(([channel, versions]) =>
    versions.map((listed) => ({ channel, version: versionFor(listed, architecture) ?? "" })),
  );
  return [...groupBy(listings, ({ version }) => version)]
    .flatMap(([version, found]) => {
      const parts = parseVersion(version);
      return parts ? [{ version, parts, channels: [...new Set(found.map(({ channel }) => channel))] }] : [];
    })
    .sort((left, right) => compareVersions(left.parts, right.parts));
}

function leadsFrom({ from, file }: BlockedEdge, { version, architecture }: Running): boolean {
  // The data knows no nightly or CI build, so `4.18.0-0.nightly-…` also counts as the release that it leads to.
  const spellings = [version, version?.replace(/-0\..*/, "")];
  try {
    const pattern = RE2JS.compile(from);
    return spellings.some((spelling) => pattern.matcher(`${spelling}+${architecture}`).find());
  } catch {
    throw new UserError(`cannot use ${file} of the graph data: "from" is not a valid pattern`);
  }
}

function obstaclesTo(to: string, { edges }: GraphData, running: Running): Obstacles {
  const isKnown = running.version !== null;
  const own = edges.filter(
    (edge) => versionFor(edge.to, running.architecture) === to && (!isKnown || leadsFrom(edge, running)),
  );
  const rank = ({ outcome }: Risk): number => RISK_OUTCOMES.indexOf(outcome);
  const risks = own
    .filter(({ matchingRules }) => matchingRules)
    .map((edge) => riskOf(edge, running.metrics))
    .map((risk): Risk => (isKnown ? risk : { ...risk, outcome: "unknown", reason: "the running version is not known" }))
    .sort((left, right) => rank(left) - rank(right) || compareText(left.name, right.name));
  return {
    blocks: own.filter(({ matchingRules }) => isKnown && !matchingRules).map(({ message }) => message),
    risks: [...groupBy(risks, ({ name }) => name).values()].map(([worst]) => worst as Risk),
  };
}

function namesOf({ risks }: Obstacles, wanted: Risk["outcome"]): string[] {
  return risks.filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
}

const onBranchOf = (version: VersionParts, releases: Release[]): Release[] =>
  releases.filter(({ parts }) => parts.major === version.major && parts.minor === version.minor);

function staleness(releases: Release[], version: string | null): string | null {
  const running = parseVersion(version ?? "");
  if (!running) return null;
  const newest = onBranchOf(running, releases).at(-1) ?? releases.at(-1);
  if (!newest || compareVersions(newest.parts, running) >= 0) return null;
  return `The graph data is older than the cluster: it ends at ${newest.version}, and the cluster runs ${version}.`;
}

/** Releases that avoid the target's obstacles, each with fewer risks than the one before. Later ones are tried first. */
function betterReleases(
  to: string,
  avoided: Obstacles,
  releases: Release[],
  graph: GraphData,
  running: Running,
): Suggestion[] {
  const [target, current] = [parseVersion(to), parseVersion(running.version ?? "")];
  if (!target || !current) return [];
  const isSupported = ({ channels }: Release): boolean => channels.some((name) => !name.startsWith("candidate-"));
  const candidates = onBranchOf(target, releases).filter(
    (release) => compareVersions(release.parts, current) > 0 && (target.prerelease !== null || isSupported(release)),
  );
  const later = candidates.filter(({ parts }) => compareVersions(parts, target) > 0);
  const earlier = candidates.filter(({ parts }) => compareVersions(parts, target) < 0).reverse();
  const unwanted = namesOf(avoided, "applies");
  const better: Suggestion[] = [];
  for (const { version, channels } of [...later, ...earlier]) {
    const obstacles = obstaclesTo(version, graph, running);
    const [applies, unknown] = [namesOf(obstacles, "applies"), namesOf(obstacles, "unknown")];
    if (obstacles.blocks.length > 0 || [...applies, ...unknown].some((name) => unwanted.includes(name))) continue;
    if (applies.length < (better.at(-1)?.applies.length ?? Infinity))
      better.push({ version, channels, applies, unknown });
    if (applies.length === 0) break;
  }
  return better;
}
