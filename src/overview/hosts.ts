// Nodes and Machines, joined both ways.
import { at, stringAt } from "../base/json.ts";
import type { Resource } from "../collect/facts.ts";
import { isControlPlaneRole, roleOfMachine, rolesOfNode } from "../kubernetes/roles.ts";
import type { MachineRow, NodeRow } from "../result/overview.ts";
import { condition, stamp, timeAt, worstFirst } from "./fields.ts";

export const PRESSURES: readonly string[] = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];
const MAX_ROLES = 8;

export function machineRow(machine: Resource): MachineRow {
  return {
    name: machine.name,
    role: roleOfMachine(machine.data),
    phase: stringAt(machine.data, "status", "phase"),
    node: stringAt(machine.data, "status", "nodeRef", "name"),
    createdAt: stamp(timeAt(machine.data, "metadata", "creationTimestamp")),
    deletedAt: stamp(timeAt(machine.data, "metadata", "deletionTimestamp")),
    error: stringAt(machine.data, "status", "errorMessage"),
  };
}

export function machineRows(machines: readonly Resource[]): MachineRow[] {
  return worstFirst(machines.map(machineRow), (row) => [
    row.phase === "Failed",
    row.deletedAt !== null,
    row.phase !== "Running",
    isControlPlaneRole(row.role),
  ]);
}

export function nodeRows(nodes: readonly Resource[], machines: readonly MachineRow[]): NodeRow[] {
  const machineOf = new Map(machines.map((machine) => [machine.node, machine.name]));
  return worstFirst(
    nodes.map((node) => nodeRow(node, machineOf.get(node.name))),
    (row) => [
      row.ready !== true,
      row.pressures.length > 0 || row.configState === "Degraded",
      !row.schedulable,
      row.roles.some(isControlPlaneRole),
    ],
  );
}

function nodeRow(node: Resource, machine: string | undefined): NodeRow {
  const annotations = at(node.data, "metadata", "annotations");
  const ready = condition(node, "Ready");
  return {
    name: node.name,
    roles: rolesOfNode(node.data).slice(0, MAX_ROLES),
    ready: ready ? ready.holds === true : null,
    schedulable: at(node.data, "spec", "unschedulable") !== true,
    kubeletVersion: stringAt(node.data, "status", "nodeInfo", "kubeletVersion"),
    machine: machine ?? stringAt(annotations, "machine.openshift.io/machine")?.replace(/^[\w-]+\//, "") ?? null,
    since: stamp(ready?.time),
    pressures: PRESSURES.filter((type) => condition(node, type)?.holds),
    configState: stringAt(annotations, "machineconfiguration.openshift.io/state"),
  };
}
