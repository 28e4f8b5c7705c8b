import { at, numberAt, objectsAt, stringAt } from "../base/json.ts";
import type { Resource } from "../collect/facts.ts";
import type { PodRow } from "../result/overview.ts";
import { condition, stamp, timeAt, worstFirst } from "./fields.ts";

/** Pods that are neither ready nor completed. Those that failed for good come last: they are mostly history. */
export function unhealthyPodRows(pods: readonly Resource[], isSubject: (name: string) => boolean): PodRow[] {
  return worstFirst(pods.filter(isUnhealthy).map(podRow), (row) => [
    isSubject(row.name),
    row.phase !== "Failed",
    row.restarts,
  ]);
}

function isUnhealthy(pod: Resource): boolean {
  const phase = stringAt(pod.data, "status", "phase");
  if (phase === null || phase === "Succeeded") return false;
  if (phase !== "Running" || condition(pod, "Ready")?.holds === false) return true;
  return objectsAt(pod.data, "status", "containerStatuses").some((container) => container.ready === false);
}

function podRow(pod: Resource): PodRow {
  const status = at(pod.data, "status");
  const phase = stringAt(status, "phase");
  const containers = objectsAt(status, "containerStatuses");
  const all = [...objectsAt(status, "initContainerStatuses"), ...containers];
  const stopped = all
    .map((container) => at(container, "state", "waiting") ?? at(container, "state", "terminated"))
    .find((state) => stringAt(state, "reason") && stringAt(state, "reason") !== "Completed");
  const exitCode = numberAt(stopped, "exitCode");
  const scheduled = condition(pod, "PodScheduled");
  const unscheduled = scheduled?.holds === false ? scheduled : null;
  const plainState = phase === "Running" ? "NotReady" : unscheduled ? "Unschedulable" : phase;
  const state = at(pod.data, "metadata", "deletionTimestamp")
    ? "Terminating"
    : (stringAt(status, "reason") ?? stringAt(stopped, "reason") ?? plainState);
  return {
    namespace: pod.namespace,
    name: pod.name,
    phase,
    state: state ?? "Unknown",
    ready: containers.filter((container) => container.ready === true).length,
    containers: Math.max(containers.length, objectsAt(pod.data, "spec", "containers").length),
    restarts: all.reduce((sum, container) => sum + (numberAt(container, "restartCount") ?? 0), 0),
    node: stringAt(pod.data, "spec", "nodeName"),
    createdAt: stamp(timeAt(pod.data, "metadata", "creationTimestamp")),
    message:
      stringAt(status, "message") ??
      (exitCode === null ? stringAt(stopped, "message") : `Exited with code ${exitCode}.`) ??
      unscheduled?.message ??
      condition(pod, "Ready")?.message ??
      null,
  };
}
