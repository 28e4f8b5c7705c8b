// What the cluster is and what it is doing, for the result's header and for the `cluster` value of rules.
import { at, type JsonObject, numberAt, objectsAt, stringAt } from "../base/json.ts";
import { formatTime, parseTime } from "../base/time.ts";
import { readDocument } from "../collect/documents/read-objects.ts";
import type { Facts, Gap } from "../collect/facts.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import type { ScanPlan } from "../lang/plan.ts";
import type { FieldsOf } from "../lang/shapes.ts";
import type { Cluster } from "../result/result.ts";
import { toVersion } from "./evaluate/compare.ts";
import { rowOf, timeOrNull } from "./evaluate/rows.ts";
import { List, Unknown, type Value } from "./evaluate/values.ts";
import { type PlannedUpdate, plannedUpdateValue } from "./planned-update.ts";

export const CLUSTER_PLAN: ScanPlan = {
  kinds: [
    ...["ClusterVersion", "ClusterOperator", "Infrastructure", "ControlPlaneMachineSet", "Node", "Machine"].map(
      (name) => ({
        ...knownKind(name),
        namespaces: null,
      }),
    ),
    { ...knownKind("ConfigMap"), namespaces: ["kube-system"] },
  ],
  logs: [],
};

interface Singleton {
  data: JsonObject | null;
  doubts: Gap[];
}

function singleton(facts: Facts, kind: string): Singleton {
  const { items, gaps } = facts.resources(knownKind(kind));
  return { data: items[0]?.data ?? null, doubts: gaps.filter((gap) => !gap.minor) };
}

function phaseOf(clusterVersion: JsonObject | null, history: JsonObject[]): Cluster["phase"] {
  if (clusterVersion === null) return null;
  // An excerpt may lack the history. The cluster is available from the moment that its install finishes.
  const isAvailable = objectsAt(clusterVersion, "status", "conditions").some(
    ({ type, status }) => type === "Available" && status === "True",
  );
  if (history.length === 0 && isAvailable) return "steady";
  if (
    history.length === 0 &&
    at(clusterVersion, "status", "desired") !== null &&
    at(clusterVersion, "status", "conditions") === null
  )
    return null;
  if (!history.some((entry) => entry.state === "Completed")) return "installing";
  return history[0]?.state === "Completed" ? "steady" : "updating";
}

const MASTERS_BY_TOPOLOGY = new Map([
  ["External", 0],
  ["SingleReplica", 1],
  ["DualReplica", 2],
]);
const HIGHLY_AVAILABLE_MASTERS = 3;
/** The arbiter is a further member of etcd, but no master. */
const MASTERS_BESIDE_ARBITER = 2;

function installedMasters(facts: Facts): number | null {
  const { items } = facts.resources(knownKind("ConfigMap"), "kube-system");
  const text = stringAt(items.find((map) => map.name === "cluster-config-v1")?.data, "data", "install-config");
  const document = text === null ? null : readDocument("install-config", Buffer.from(text));
  return document && "data" in document ? numberAt(document.data, "controlPlane", "replicas") : null;
}

function expectedMasters(facts: Facts, topology: string | null): number | null {
  const declared = numberAt(singleton(facts, "ControlPlaneMachineSet").data, "spec", "replicas");
  if (topology === null) return declared;
  const fixed = MASTERS_BY_TOPOLOGY.get(topology);
  if (fixed !== undefined) return fixed;
  const least = topology === "HighlyAvailableArbiter" ? MASTERS_BESIDE_ARBITER : HIGHLY_AVAILABLE_MASTERS;
  return declared ?? Math.max(least, installedMasters(facts) ?? 0);
}

export function describeCluster(facts: Facts, update?: PlannedUpdate): { summary: Cluster; value: Value } {
  const clusterVersion = singleton(facts, "ClusterVersion");
  const infrastructure = singleton(facts, "Infrastructure");
  const history = objectsAt(clusterVersion.data, "status", "history");
  const completed = history.filter((entry) => entry.state === "Completed");
  const phase = phaseOf(clusterVersion.data, history);
  const status = at(infrastructure.data, "status");
  const summary: Cluster = {
    id: stringAt(clusterVersion.data, "spec", "clusterID"),
    name: stringAt(status, "infrastructureName"),
    apiUrl: stringAt(status, "apiServerURL"),
    version: stringAt(history[0], "version") || stringAt(clusterVersion.data, "status", "desired", "version") || null,
    updatingFrom: phase === "updating" ? stringAt(completed[0], "version") : null,
    platform: stringAt(status, "platformStatus", "type") ?? stringAt(status, "platform"),
    // The field came with the first topology that was not highly available.
    topology: stringAt(status, "controlPlaneTopology") ?? (infrastructure.data ? "HighlyAvailable" : null),
    phase,
    gatheredAt: facts.now === null ? null : formatTime(facts.now),
    gatheredAtSource: facts.nowSource,
  };

  const from = ({ data, doubts }: Singleton, value: Value): Value =>
    data === null && doubts.length > 0 && (value === null || value instanceof List) ? new Unknown(doubts) : value;
  const timeAt = (entry: JsonObject | undefined, field: string): Value => timeOrNull(parseTime(at(entry, field)));
  const entries = history.map((entry) =>
    rowOf({
      version: toVersion(stringAt(entry, "version")),
      state: stringAt(entry, "state"),
      started: timeAt(entry, "startedTime"),
      completed: timeAt(entry, "completionTime"),
    }),
  );
  const versions = [summary.version, summary.updatingFrom].flatMap((text) => toVersion(text) ?? []);
  const fields: Record<FieldsOf<"cluster">, Value> = {
    version: from(clusterVersion, toVersion(summary.version)),
    versions: from(clusterVersion, new List(versions)),
    history: from(clusterVersion, new List(entries)),
    installed: from(clusterVersion, timeAt(completed.at(-1), "completionTime")),
    phase: from(clusterVersion, phase),
    name: from(infrastructure, summary.name),
    platform: from(infrastructure, summary.platform),
    topology: from(infrastructure, summary.topology),
    masters: from(infrastructure, expectedMasters(facts, summary.topology)),
    update: update ? plannedUpdateValue(update) : null,
  };
  return { summary, value: rowOf(fields) };
}
