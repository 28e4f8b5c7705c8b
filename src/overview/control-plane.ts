// The control plane by index: each Machine beside its Node, etcd membership, revisions and load balancer setting.
import { at, type JsonObject, numberAt, objectsAt, stringAt } from "../base/json.ts";
import { compareText } from "../base/order.ts";
import type { EtcdMember, Facts, Resource } from "../collect/facts.ts";
import { isControlPlaneRole } from "../kubernetes/roles.ts";
import type { ControlPlaneRow, NodeRow } from "../result/overview.ts";
import { resourcesOf } from "./fields.ts";
import { machineRow } from "./hosts.ts";
import type { Knowledge } from "./knowledge.ts";

const MAX_BALANCERS = 6;
const MAX_REPLICAS = 9;

export function controlPlaneRows(facts: Facts, nodes: readonly NodeRow[], known: Knowledge): ControlPlaneRow[] {
  const members = facts.etcdMembers().items;
  const statuses = nodeStatuses(known);
  const nodeNamed = new Map<string | null, NodeRow>(nodes.map((node) => [node.name, node]));
  const onNode = (name: string | null): Pick<ControlPlaneRow, "node" | "etcd" | "revisions"> => ({
    node: nodeNamed.get(name) ?? null,
    etcd: members.length === 0 ? null : membership(members.find((member) => name !== null && member.name === name)),
    revisions: statuses.flatMap(([operand, byNode]) => {
      const status = name === null ? undefined : byNode.get(name);
      if (!status) return [];
      const current = numberAt(status, "currentRevision") ?? 0;
      const target = numberAt(status, "targetRevision") ?? 0;
      return [{ operand, current, target: target > 0 && target !== current ? target : null }];
    }),
  });

  const rows = resourcesOf(facts, "Machine").flatMap((resource): ControlPlaneRow[] => {
    const machine = machineRow(resource);
    if (!isControlPlaneRole(machine.role)) return [];
    const index = /-(\d{1,4})$/.exec(machine.name)?.[1];
    return [
      {
        index: index ? Number(index) : null,
        machine,
        ...onNode(machine.node),
        loadBalancer: balancer(resource, known),
      },
    ];
  });
  const vacant = { machine: null, node: null, etcd: null, revisions: [], loadBalancer: null };
  const claimed = new Set(rows.map((row) => row.node));
  const loneNodes = nodes
    .filter((node) => node.roles.some(isControlPlaneRole) && !claimed.has(node))
    .sort((left, right) => compareText(left.name, right.name));
  return [
    ...rows,
    ...emptyIndexes(facts, rows).map((index) => ({ ...vacant, index })),
    ...loneNodes.map((node) => ({ ...vacant, index: null, ...onNode(node.name) })),
  ].sort(
    (left, right) =>
      (left.index ?? Number.MAX_SAFE_INTEGER) - (right.index ?? Number.MAX_SAFE_INTEGER) ||
      compareText(left.machine?.createdAt ?? "", right.machine?.createdAt ?? ""),
  );
}

function nodeStatuses(known: Knowledge): [string, Map<string | null, JsonObject>][] {
  return known("static_pod_operands").map(({ operand, nodes }) => [
    operand,
    new Map(objectsAt(nodes).map((status) => [stringAt(status, "nodeName"), status])),
  ]);
}

function membership(member: EtcdMember | undefined): ControlPlaneRow["etcd"] {
  if (!member) return "absent";
  if (member.learner) return "learner";
  if (member.healthy === false) return "unhealthy";
  return member.leader ? "leader" : "member";
}

function balancer(machine: Resource, known: Knowledge): ControlPlaneRow["loadBalancer"] {
  const spec = at(machine.data, "spec", "providerSpec", "value");
  const field = known("balancer_fields").find(({ provider }) => provider === stringAt(spec, "kind"))?.field;
  if (!field) return null;
  const value = at(spec, field);
  const names = (Array.isArray(value) ? value : [value]).flatMap(
    (entry) => stringAt(entry) || stringAt(entry, "name") || [],
  );
  return { field, names: names.slice(0, MAX_BALANCERS) };
}

/** Hand-made Machines can be numbered in any way, so a gap counts only while all numbers are in the set's range. */
function emptyIndexes(facts: Facts, rows: readonly ControlPlaneRow[]): number[] {
  const replicas = numberAt(resourcesOf(facts, "ControlPlaneMachineSet")[0]?.data, "spec", "replicas") ?? 0;
  if (rows.length === 0 || replicas > MAX_REPLICAS) return [];
  if (rows.some((row) => row.index === null || row.index >= replicas)) return [];
  return Array.from({ length: replicas }, (_, index) => index).filter(
    (index) => !rows.some((row) => row.index === index),
  );
}
