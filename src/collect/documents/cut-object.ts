// A YAML object that was cut off usually still parses. Its keys are sorted, so the cut shows in what comes last.
import { at, isJsonObject, type Json, stringAt } from "../../base/json.ts";
import { groupOf } from "../../kubernetes/kind-names.ts";

/** A late field that every object of the kind has. Other groups reuse the names, for objects of another shape. */
const CLOSING_FIELDS = new Map([
  ["config.openshift.io/ClusterOperator", ["status", "conditions"]],
  ["config.openshift.io/ClusterVersion", ["status", "history"]],
  ["machine.openshift.io/Machine", ["spec"]],
  ["machineconfiguration.openshift.io/MachineConfigPool", ["status"]],
  ["/Pod", ["status", "phase"]],
]);

/**
 * For the last document of a file. People trim objects and leave out the last line break, so it takes two signs: the
 * object came from an API server, and lacks what the server would have written.
 */
export function isCutObject(data: Json, endsInsideLine: boolean): boolean {
  const kind = `${groupOf(stringAt(data, "apiVersion") ?? "")}/${stringAt(data, "kind")}`;
  if (at(data, "metadata", "creationTimestamp") === null) return false;
  const conditions = at(data, "status", "conditions");
  const all = Array.isArray(conditions) ? conditions : [];
  if (kind === "/Node") return !all.some((condition) => at(condition, "type") === "Ready");
  const closing = CLOSING_FIELDS.get(kind);
  if (!closing) return false;
  const last = all.at(-1) ?? null;
  if (isJsonObject(last) && at(last, "type") === null) return true;
  return endsInsideLine && at(data, ...closing) === null;
}
