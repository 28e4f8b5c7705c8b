import { at, isJsonObject, type JsonObject, stringAt } from "../base/json.ts";
import { compareText } from "../base/order.ts";

const ROLE_LABEL = "node-role.kubernetes.io/";

export function rolesOfNode(node: JsonObject): string[] {
  const labels = at(node, "metadata", "labels");
  return Object.keys(isJsonObject(labels) ? labels : {})
    .filter((label) => label.startsWith(ROLE_LABEL))
    .map((label) => label.slice(ROLE_LABEL.length))
    .sort(compareText);
}

export function roleOfMachine(machine: JsonObject): string | null {
  return stringAt(machine, "metadata", "labels", "machine.openshift.io/cluster-api-machine-role");
}

export function isControlPlaneRole(role: string | null): boolean {
  return role === "master" || role === "control-plane" || role === "arbiter";
}
