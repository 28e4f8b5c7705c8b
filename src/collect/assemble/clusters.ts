// Data of different clusters is never merged. Gathers are compared by the best trait that both have; one that has
// none, such as a file of Machines, goes with the cluster whose files lie nearest to it.
import { stringAt } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";
import type { Note } from "../../result/result.ts";
import { type Gather, resourcesOf, sideText } from "./gathers.ts";

interface Identity {
  gather: Gather;
  /** Within a hypershift dump: the management cluster, or the folder of a guest. */
  side: string | null;
  /** Cluster id, infrastructure name, uid of `kube-system`, and Nodes. */
  traits: string[][];
}

function identify(gather: Gather): Identity {
  const field = (group: string, kind: string, ...path: string[]): string[] =>
    resourcesOf(gather, group, kind).flatMap(({ data }) => stringAt(data, ...path) || []);
  const systemNamespaces = resourcesOf(gather, "", "Namespace").filter(({ name }) => name === "kube-system");
  const idFile = sideText(gather, "cluster-id")?.trim();
  const guest = /(?:^|\/)(hostedcluster-[^/]+|external-infra-clusters\/[^/]+)\//.exec(gather.path)?.[1];
  return {
    gather,
    side: gather.layout === "hypershift-dump" ? "management" : (guest ?? null),
    traits: [
      [...field("config.openshift.io", "ClusterVersion", "spec", "clusterID"), ...(idFile ? [idFile] : [])],
      field("config.openshift.io", "Infrastructure", "status", "infrastructureName"),
      systemNamespaces.flatMap(({ data }) => stringAt(data, "metadata", "uid") ?? []),
      // A loose file or an inspect may hold any few of the Nodes.
      gather.layout === "loose" || gather.layout === "inspect"
        ? []
        : resourcesOf(gather, "", "Node").map(({ name }) => name),
    ],
  };
}

/** Null if nothing tells. */
function sameCluster(cluster: Identity[], other: Identity): boolean | null {
  if (other.side && cluster.some(({ side }) => side && side !== other.side)) return false;
  for (const [index, values] of other.traits.entries()) {
    if (values.length === 0) continue;
    const known = new Set(cluster.flatMap(({ traits }) => traits[index] ?? []));
    if (known.size > 0) return values.some((value) => known.has(value));
  }
  return null;
}

function nearness(cluster: Identity[], { gather }: Identity): number {
  const folders = gather.path.split("/").slice(0, -1);
  const shared = cluster.map((member) => {
    const theirs = member.gather.path.split("/").slice(0, -1);
    const apart = folders.findIndex((folder, index) => folder !== theirs[index]);
    const common = apart < 0 ? folders.length : apart;
    return 2 * common + (common === theirs.length ? 1 : 0);
  });
  return shared.reduce((best, one) => Math.max(best, one), 0);
}

function groupClusters(gathers: Gather[]): { clusters: Identity[][]; unplaced: Gather[] } {
  const best = ({ traits }: Identity): number => [...traits, [""]].findIndex((values) => values.length > 0);
  const clusters: Identity[][] = [];
  const unplaced: Gather[] = [];
  for (const identity of gathers.map(identify).sort((left, right) => best(left) - best(right))) {
    const same = clusters.find((cluster) => sameCluster(cluster, identity));
    const possible = same ? [same] : clusters.filter((cluster) => sameCluster(cluster, identity) === null);
    const ranked = possible.map((cluster) => ({
      cluster,
      near: possible.length > 1 ? nearness(cluster, identity) : 0,
    }));
    const [first, second] = ranked.sort((left, right) => right.near - left.near);
    if (!first) clusters.push([identity]);
    else if (first.near === second?.near) unplaced.push(identity.gather);
    else first.cluster.push(identity);
  }
  return { clusters, unplaced };
}

/** What `--cluster` accepts for it, the best first. */
function namesOf(cluster: Identity[]): string[] {
  const traits = [0, 1].flatMap((index) => cluster.flatMap((member) => member.traits[index] ?? []));
  const sides = cluster.flatMap(({ side }) => side ?? []);
  return [...new Set([...sides, ...traits, cluster[0]?.gather.path || "."])];
}

function list(clusters: Identity[][]): string {
  return clusters.map((cluster, index) => `\n  ${index + 1}: ${namesOf(cluster).join(", ")}`).join("");
}

function choose(clusters: Identity[][], choice: string): Identity[] {
  const numbered = /^\d{1,3}$/.test(choice) ? clusters[Number(choice) - 1] : undefined;
  const fitting = (fits: (name: string) => boolean): Identity[][] =>
    clusters.filter((cluster) => namesOf(cluster).some(fits));
  const exact = fitting((name) => name === choice);
  const [chosen, rival] = numbered ? [numbered] : exact.length > 0 ? exact : fitting((name) => name.includes(choice));
  if (chosen && !rival) return chosen;
  throw new UserError(
    `--cluster ${choice} fits ${chosen ? "more than one" : "none"} of the input's clusters.${list(clusters)}`,
  );
}

export function chooseCluster(gathers: Gather[], choice: string | undefined): { gathers: Gather[]; notes: Note[] } {
  const { clusters, unplaced } = groupClusters(gathers.filter((gather) => gather.layout !== "log"));
  if (choice === undefined && clusters.length <= 1) return { gathers, notes: [] };
  // A hypershift dump is one collector's answer about one hosted cluster, whose control plane is on the management side.
  const isOneDump = clusters.every((cluster) => cluster.some(({ side }) => side));
  const managing = clusters.filter((cluster) => cluster.some(({ side }) => side === "management"));
  const byDefault = isOneDump && managing.length === 1 ? managing[0] : undefined;
  const chosen = choice === undefined ? byDefault : choose(clusters, choice);
  if (!chosen) {
    throw new UserError(
      `The input holds data of ${clusters.length} different clusters: choose one with --cluster <number, id or name>.${list(clusters)}`,
    );
  }
  const notes = [
    ...clusters
      .filter((cluster) => cluster !== chosen)
      .map((cluster) => ({
        code: "other-cluster",
        file: cluster[0]?.gather.path || null,
        message: `This is data of another cluster, and was left out. Analyze it with --cluster ${namesOf(cluster)[0]}`,
      })),
    ...unplaced.map((gather) => ({
      code: "other-cluster",
      file: gather.path || null,
      message: "Nothing says which of the clusters this belongs to, so it was left out.",
    })),
  ];
  const members = new Set(chosen.map(({ gather }) => gather));
  return { gathers: gathers.filter((gather) => members.has(gather) || gather.layout === "log"), notes };
}
