// The objects of a scenario, from their short forms to what the API server would return.
import { at, type Json, type JsonObject } from "../base/json.ts";
import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import { guessPlural, KINDS, parseKindName } from "../kubernetes/kinds.ts";
import { listIn, mappingIn, type Scenario, textIn } from "./scenario.ts";

export interface ScenarioObject {
  group: string;
  plural: string;
  namespace: string | null;
  name: string;
  data: JsonObject;
}

function defined(fields: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as JsonObject;
}

export function kindIn(written: string, apiVersion?: Json): { group: string; kind: string } {
  if (typeof apiVersion === "string")
    return { group: apiVersion.includes("/") ? (apiVersion.split("/")[0] ?? "") : "", kind: written };
  const kind = KINDS.get(written) ?? parseKindName(written);
  if (!kind)
    throw new UserError(
      `unknown kind "${written}".${didYouMean(written, KINDS.keys()) || ' Write it as "group/Kind".'}`,
    );
  return kind;
}

function conditionOf(written: Json): JsonObject {
  const { since, status, ...rest } = mappingIn(written, "a condition");
  const spelt = typeof status === "boolean" ? (status ? "True" : "False") : status;
  return defined({ lastTransitionTime: since, status: spelt, ...rest });
}

export function objectOf(written: Json): ScenarioObject {
  const {
    kind: writtenKind,
    name,
    namespace,
    labels,
    annotations,
    created,
    deleted,
    conditions,
    ...rest
  } = mappingIn(written, "a resource");
  const { group, kind } = kindIn(textIn(writtenKind, "a resource's kind"), rest.apiVersion);
  const metadata = {
    ...defined({
      name,
      namespace,
      labels,
      annotations,
      creationTimestamp: created ?? "now-30d",
      deletionTimestamp: deleted,
    }),
    ...mappingIn(rest.metadata, "metadata"),
  };
  const data: JsonObject = { apiVersion: group ? `${group}/v1` : "v1", ...rest, kind, metadata };
  if (conditions)
    data.status = {
      ...mappingIn(rest.status, "status"),
      conditions: listIn(conditions, "conditions").map(conditionOf),
    };
  const home = metadata.namespace === undefined ? null : textIn(metadata.namespace, "a namespace");
  return {
    group,
    plural: guessPlural(kind),
    namespace: home,
    name: textIn(metadata.name, `the name of a ${kind}`),
    data,
  };
}

const EVENT_KEYS = [
  "at",
  "first",
  "count",
  "type",
  "reason",
  "message",
  "object",
  "namespace",
  "host",
  "component",
  "uid",
  "fieldPath",
];

export function eventOf(written: Json, index: number): ScenarioObject {
  const event = mappingIn(written, "an event", EVENT_KEYS);
  const [writtenKind = "", ...path] = textIn(event.object, "an event's object, such as Pod/namespace/name,").split("/");
  const [name = "", namespace] = path.reverse();
  const { group, kind } = KINDS.get(writtenKind) ?? { group: "", kind: writtenKind };
  const last = event.at ?? "now-1m";
  return objectOf({
    apiVersion: "v1",
    kind: "Event",
    name: `${name}.${index}`,
    namespace: event.namespace ?? namespace ?? "default",
    created: event.first ?? last,
    count: event.count ?? 1,
    firstTimestamp: event.first ?? last,
    lastTimestamp: last,
    involvedObject: defined({
      apiVersion: group ? `${group}/v1` : "v1",
      kind,
      namespace,
      name,
      uid: event.uid,
      fieldPath: event.fieldPath,
    }),
    source: defined({ component: event.component, host: event.host }),
    ...defined({ reason: event.reason, message: event.message ?? "", type: event.type ?? "Warning" }),
  });
}

function historyOf({ version = "4.16.3", from, phase }: Scenario): JsonObject[] {
  const entry = (state: string, of: Json, startedTime: string, completionTime: string | null): JsonObject => ({
    state,
    version: textIn(of, "a version"),
    startedTime,
    completionTime,
  });
  const installed = (of: Json): JsonObject => entry("Completed", of, "now-30d", "now-29d23h20m");
  if (phase === "installing") return [entry("Partial", version, "now-20m", null)];
  if (phase === "updating") return [entry("Partial", version, "now-20m", null), installed(from ?? version)];
  if (phase !== undefined && phase !== "steady") throw new UserError("phase must be installing, updating or steady");
  return from ? [entry("Completed", version, "now-7d", "now-6d23h"), installed(from)] : [installed(version)];
}

/** ClusterVersion and Infrastructure, from `version`, `from`, `phase`, `platform` and `topology`. */
export function contextObjects(scenario: Scenario): ScenarioObject[] {
  const { version, phase, platform, topology } = scenario;
  const objects: Json[] = [];
  if (version !== undefined || phase !== undefined) {
    const history = historyOf(scenario);
    const status = { desired: { version: at(history, 0, "version") }, history };
    objects.push({
      kind: "ClusterVersion",
      name: "version",
      spec: { clusterID: "0f0e0d0c-0b0a-4908-8706-050403020100" },
      status,
    });
  }
  if (platform !== undefined || topology !== undefined) {
    const status = {
      apiServerInternalURI: "https://api-int.demo.example.com:6443",
      apiServerURL: "https://api.demo.example.com:6443",
      controlPlaneTopology: topology ?? "HighlyAvailable",
      infrastructureName: "demo-abc12",
      platformStatus: { type: platform ?? "None" },
    };
    objects.push({ kind: "Infrastructure", name: "cluster", status });
  }
  return objects.map(objectOf);
}
