// From the version that a user asks for to the update that the rules judge.
import type { Input } from "../archive/entry.ts";
import { UserError } from "../base/user-error.ts";
import { describeCluster } from "../engine/cluster.ts";
import { definitionNamed, plainData, valueOfDefinition } from "../engine/definitions.ts";
import type { Evaluator } from "../engine/evaluate/evaluator.ts";
import type { PlannedUpdate } from "../engine/planned-update.ts";
import { parseVersion } from "../lang/version.ts";
import type { GraphAnswer, Risk } from "../result/upgrade-check.ts";
import { type GraphData, readGraphData } from "./graph-data.ts";
import { Metrics } from "./metrics.ts";
import { publishedAbout } from "./published.ts";

export interface Target {
  to: string;
  graph: GraphData | null;
}

/** Comes before the gather is read, so that a mistake shows at once. */
export async function readTarget(written: string, graphData: Input | undefined): Promise<Target> {
  const to = String(written)
    .trim()
    .replace(/^v|\+.*$/gi, "");
  const parts = parseVersion(to);
  if (!parts) throw new UserError(`--to takes a version such as 4.19.1, not "${written}"`);
  if (graphData === undefined) return { to, graph: null };
  if (parts.patch === null)
    throw new UserError(`risks are published for each release, so give one, as in --to ${to}.1`);
  return { to, graph: await readGraphData(graphData, `${parts.major}.${parts.minor}.`) };
}

/** The definitions of rules/upgrade-check/knowledge.rule. */
interface Knowledge {
  blocking_rules: string[];
  release_architecture: string;
}

export function updateKnowledge<Name extends keyof Knowledge>(evaluator: Evaluator, name: Name): Knowledge[Name] {
  const definition = definitionNamed(evaluator.program, "rules/upgrade-check/knowledge.rule", name);
  return plainData(valueOfDefinition(evaluator, definition)) as Knowledge[Name];
}

export function planUpdate(
  evaluator: Evaluator,
  { to, graph }: Target,
): { update: PlannedUpdate; risks: Risk[]; graph: GraphAnswer | null } {
  const { version, updatingFrom } = describeCluster(evaluator.session.sources.facts).summary;
  // The question can be about the update that is under way.
  const running = (version === to && updatingFrom) || version;
  const from = running !== null && parseVersion(running) ? running : null;
  if (!graph) return { update: { from, to, published: null }, risks: [], graph: null };
  const architecture = updateKnowledge(evaluator, "release_architecture");
  const metrics = new Metrics(evaluator);
  const { blocks, risks, answer } = publishedAbout(graph, { version: from, architecture, metrics }, to);
  return { update: { from, to, published: { blocks, risks } }, risks, graph: answer };
}
