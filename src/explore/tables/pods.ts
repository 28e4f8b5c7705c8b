// A pod's READY, STATUS and RESTARTS are worked out from its containers, in the way that the API server does it.
import { ageAt } from "../../base/age.ts";
import { type JsonObject, numberAt } from "../../base/json.ts";
import { parseTime } from "../../base/time.ts";
import {
  AGE,
  type Column,
  type Context,
  conditionOf,
  field,
  isDeleted,
  listAt,
  NONE,
  textAt,
  valueAt,
  WIDE,
} from "./cells.ts";

interface Standing {
  status: string;
  ready: number;
  total: number;
  /** The containers whose restarts count. */
  counted: JsonObject[];
}

function endOf(container: JsonObject): string | null {
  if (valueAt(container, "state.terminated") === null) return null;
  const [reason, signal, code] = ["reason", "signal", "exitCode"].map((name) =>
    textAt(container, `state.terminated.${name}`),
  );
  return reason || (Number(signal) ? `Signal:${signal}` : `ExitCode:${code || 0}`);
}

function standingOf(pod: JsonObject): Standing {
  const holds = (type: string): boolean => conditionOf(pod, type)?.status === "True";
  const phase = textAt(pod, "status.phase");
  const gated = conditionOf(pod, "PodScheduled")?.reason === "SchedulingGated";
  let status = gated ? "SchedulingGated" : textAt(pod, "status.reason") || phase;

  const declared = listAt(pod, "spec.initContainers");
  const sidecars = new Set(declared.filter((one) => one.restartPolicy === "Always").map((one) => one.name));
  const inits = listAt(pod, "status.initContainerStatuses");
  const hasSucceeded = (one: JsonObject): boolean =>
    endOf(one) !== null && !numberAt(one, "state", "terminated", "exitCode");
  const stuckAt = inits.findIndex((one) => !hasSucceeded(one) && !(sidecars.has(one.name) && one.started === true));
  const stuck = inits[stuckAt];
  let counted = stuck ? inits.slice(0, stuckAt + 1) : inits;
  let ready = counted.filter((one) => one !== stuck && !hasSucceeded(one) && one.ready === true).length;
  if (stuck) {
    const waiting = textAt(stuck, "state.waiting.reason").replace(/^PodInitializing$/, "");
    status = `Init:${endOf(stuck) ?? (waiting || `${stuckAt}/${declared.length}`)}`;
  }

  if (!stuck || holds("Initialized")) {
    const containers = listAt(pod, "status.containerStatuses");
    const troubleOf = (one: JsonObject): string | null => textAt(one, "state.waiting.reason") || endOf(one);
    const running = containers.filter(
      (one) => !troubleOf(one) && one.ready === true && valueAt(one, "state.running") !== null,
    );
    counted = [...counted.filter((one) => sidecars.has(one.name)), ...containers];
    ready += running.length;
    status = containers.map(troubleOf).find(Boolean) ?? status;
    if (status === "Completed" && running.length > 0) status = holds("Ready") ? "Running" : "NotReady";
  }
  if (isDeleted(pod) && textAt(pod, "status.reason") === "NodeLost") status = "Unknown";
  else if (isDeleted(pod) && phase !== "Succeeded" && phase !== "Failed") status = "Terminating";
  return { status, ready, total: listAt(pod, "spec.containers").length + sidecars.size, counted };
}

function restarts(pod: JsonObject, { now }: Context): string {
  const { counted } = standingOf(pod);
  const total = counted.reduce((sum, one) => sum + (numberAt(one, "restartCount") ?? 0), 0);
  const last = counted.reduce(
    (latest, one) => Math.max(latest, parseTime(valueAt(one, "lastState.terminated.finishedAt")) ?? 0),
    0,
  );
  return total > 0 && last > 0 && now !== null ? `${total} (${ageAt(now, last)} ago)` : String(total);
}

function readiness(pod: JsonObject): string {
  const { ready, total } = standingOf(pod);
  return `${ready}/${total}`;
}

function readinessGates(pod: JsonObject): string {
  const gates = listAt(pod, "spec.readinessGates");
  const open = gates.filter((gate) => conditionOf(pod, textAt(gate, "conditionType"))?.status === "True");
  return gates.length > 0 ? `${open.length}/${gates.length}` : NONE;
}

export const POD_COLUMNS: Column[] = [
  ["READY", readiness],
  ["STATUS", (pod) => standingOf(pod).status],
  ["RESTARTS", restarts],
  AGE,
  ["IP", field("status.podIP", NONE), WIDE],
  ["NODE", field("spec.nodeName", NONE), WIDE],
  ["NOMINATED NODE", field("status.nominatedNodeName", NONE), WIDE],
  ["READINESS GATES", readinessGates, WIDE],
];
