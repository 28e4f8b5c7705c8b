// Requests against allocatable for each node and role, and whether the pods of one node would fit on the others.
import { at, type Json, objectsAt, scalarTextAt, stringAt } from "../../base/json.ts";
import { compareText, groupBy } from "../../base/order.ts";
import { counted } from "../../base/plural.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { parseQuantity } from "../../kubernetes/quantity.ts";
import { isControlPlaneRole, rolesOfNode } from "../../kubernetes/roles.ts";
import { condition } from "../fields.ts";
import { type Cell, type Draft, NOT_KNOWN, percent, tenths } from "./sections.ts";

const RESOURCES = ["cpu", "memory", "pods"] as const;
type Amounts = Record<(typeof RESOURCES)[number], number>;

interface Host {
  name: string;
  role: string;
  ready: boolean;
  takesPods: boolean;
  allocatable: Amounts;
  requested: Amounts;
  /** The requests of the pods that a controller would start again elsewhere. */
  movable: Amounts[];
}

const GIB = 2 ** 30;
/** Of a large role, only the loss of the nodes with the most to move is tried. */
const MOST_TRIED = 10;
/** Where must-gather, inspect and Insights put pods. They take only some namespaces. */
const BY_NAMESPACE = /(?:^|\/)(?:namespaces|config\/pod)\//;

const amounts = (of: (resource: keyof Amounts) => number): Amounts => ({
  cpu: of("cpu"),
  memory: of("memory"),
  pods: of("pods"),
});
const total = (all: Amounts[]): Amounts => amounts((resource) => all.reduce((sum, each) => sum + each[resource], 0));
const quantityAt = (value: Json, ...path: string[]): number => parseQuantity(scalarTextAt(value, ...path)) ?? 0;

/** As the scheduler counts: sidecars run beside all that starts after them, and other init containers run alone. */
function requestsOf({ data }: Resource): Amounts {
  return amounts((resource) => {
    if (resource === "pods") return 1;
    const asked = (container: Json): number => quantityAt(container, "resources", "requests", resource);
    let [running, peak] = [0, 0];
    for (const container of objectsAt(data, "spec", "initContainers")) {
      peak = Math.max(peak, running + asked(container));
      if (container.restartPolicy === "Always") running += asked(container);
    }
    for (const container of objectsAt(data, "spec", "containers")) running += asked(container);
    return Math.max(peak, running) + quantityAt(data, "spec", "overhead", resource);
  });
}

function roleOf({ data }: Resource): string {
  const roles = rolesOfNode(data);
  if (roles.some(isControlPlaneRole)) return "master";
  return roles.filter((role) => role !== "worker").join(",") || (roles[0] ?? "no role");
}

function hostsOf(nodes: readonly Resource[], pods: readonly Resource[]): Host[] {
  const live = pods.filter(({ data }) => !["Succeeded", "Failed"].includes(stringAt(data, "status", "phase") ?? ""));
  const podsOn = groupBy(live, ({ data }) => stringAt(data, "spec", "nodeName"));
  const moves = ({ data }: Resource): boolean =>
    objectsAt(data, "metadata", "ownerReferences").some(({ kind }) => kind !== "DaemonSet" && kind !== "Node");
  return nodes.map((node) => ({
    name: node.name,
    role: roleOf(node),
    ready: condition(node, "Ready")?.holds === true,
    takesPods: at(node.data, "spec", "unschedulable") !== true && condition(node, "Ready")?.holds === true,
    allocatable: amounts((resource) => quantityAt(node.data, "status", "allocatable", resource)),
    requested: total((podsOn.get(node.name) ?? []).map(requestsOf)),
    movable: (podsOn.get(node.name) ?? []).filter(moves).map(requestsOf),
  }));
}

/** Places the largest pod first, each on the first node with room. */
function leftOver(lost: Host, peers: Host[]): number {
  const room = peers
    .filter((peer) => peer !== lost && peer.takesPods)
    .map(({ allocatable, requested }) => amounts((resource) => allocatable[resource] - requested[resource]));
  const share = ({ cpu, memory }: Amounts): number =>
    Math.max(cpu / lost.allocatable.cpu, memory / lost.allocatable.memory) || 0;
  let unplaced = 0;
  for (const pod of lost.movable.toSorted((left, right) => share(right) - share(left))) {
    const free = room.find((each) => RESOURCES.every((resource) => pod[resource] <= each[resource] + 1e-9));
    if (free) for (const resource of RESOURCES) free[resource] -= pod[resource];
    else unplaced++;
  }
  return unplaced;
}

function lossOfOne(hosts: Host[]): string {
  if (hosts.length === 1) return "no: it is the only one";
  const ready = hosts.filter((host) => host.ready).length;
  if (hosts[0]?.role === "master" && 2 * (ready - 1) <= hosts.length) return "no: etcd would lose its quorum";
  if (hosts.some(({ allocatable }) => allocatable.cpu === 0)) return NOT_KNOWN;
  const busiest = RESOURCES.flatMap((resource) =>
    hosts
      .map((host) => ({ host, load: total(host.movable)[resource] }))
      .sort((left, right) => right.load - left.load)
      .slice(0, MOST_TRIED),
  );
  const [worst] = [...new Set(busiest.map(({ host }) => host))]
    .map((host) => ({ host, unplaced: leftOver(host, hosts) }))
    .sort((left, right) => right.unplaced - left.unplaced);
  if (worst?.unplaced) return `no: ${counted(worst.unplaced, "pod")} of ${worst.host.name} would not fit`;
  return "yes, for the pods collected";
}

const USE_COLUMNS = ["CPUs", "CPU asked %", "GiB", "Memory asked %", "Pods"];

export function capacitySections(facts: Facts, inDepth: boolean): Draft[] {
  const [nodes, pods] = [facts.resources(knownKind("Node")), facts.resources(knownKind("Pod"))];
  const hosts = hostsOf(nodes.items, pods.items);
  const hasPods = pods.items.length > 0;
  const isPartial = pods.items.every(({ origin }) => BY_NAMESPACE.test(origin.file));
  const use = (group: Host[]): Cell[] => {
    const [has, asks] = [total(group.map((host) => host.allocatable)), total(group.map((host) => host.requested))];
    const seen = (cell: Cell): Cell => (hasPods ? cell : NOT_KNOWN);
    const memory = [tenths(has.memory / GIB) || NOT_KNOWN, seen(percent(asks.memory, has.memory))];
    return [tenths(has.cpu) || NOT_KNOWN, seen(percent(asks.cpu, has.cpu)), ...memory, seen(asks.pods)];
  };
  const stored = facts.etcdObjects().items.find(({ resource }) => resource === "pods")?.objects;
  const share =
    stored === undefined ? "" : ` This input has ${pods.items.length} of the ${stored} pods that etcd counts.`;
  const caveat = `A default must-gather lacks user namespaces, so the true requests can be far higher.${share} `;
  const byRole: Draft = {
    id: "capacity",
    heading: "Capacity",
    columns: ["Role", "Nodes", ...USE_COLUMNS, "Can lose one node"],
    rows: [...groupBy(hosts, ({ role }) => role)]
      .sort(([left], [right]) => compareText(left, right))
      .map(([role, group]) => [role, group.length, ...use(group), hasPods ? lossOfOne(group) : NOT_KNOWN]),
    note:
      hasPods && hosts.length > 0
        ? `${isPartial ? caveat : ""}The loss of a node is judged by requests alone, not by affinity, taints or volumes.`
        : undefined,
    gaps: [...nodes.gaps, ...pods.gaps],
  };
  if (!inDepth) return [byRole];
  const fullness = ({ requested, allocatable }: Host): number =>
    Math.max(...RESOURCES.map((resource) => requested[resource] / allocatable[resource] || 0));
  const rows = hosts
    .toSorted((left, right) => fullness(right) - fullness(left))
    .map((host) => [host.name, ...use([host]), host.takesPods ? host.role : `${host.role}, takes no pods`]);
  return [
    byRole,
    { id: "node-capacity", heading: "Nodes, fullest first", columns: ["Node", ...USE_COLUMNS, "Role"], rows },
  ];
}
