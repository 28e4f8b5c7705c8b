// Lays an incident over a gather. A changed object is written as a newer copy, and new log lines are appended.
import { matchesGlob } from "../../src/base/glob.ts";
import { at, isJsonObject, type Json, type JsonObject, objectsAt, stringAt } from "../../src/base/json.ts";
import type { Resource } from "../../src/collect/facts.ts";
import { resourcesOf } from "../../src/overview/fields.ts";
import {
  alertRules,
  etcdFiles,
  gatherYaml,
  listPathOf,
  logFiles,
  ownPathOf,
} from "../../src/rule-tests/gather-files.ts";
import { eventOf, objectOf, type ScenarioObject } from "../../src/rule-tests/objects.ts";
import { listIn, mappingIn, withTimes } from "../../src/rule-tests/scenario.ts";
import { aged, agedLogs } from "./aging.ts";
import type { Base } from "./base.ts";
import { DoesNotFit, type Incident } from "./incident.ts";
import type { ChangedFiles } from "./rescan.ts";

export const ALERT_FILES: string[] = ["monitoring/prometheus/rules.json", "monitoring/alerts.json"];

/** As a JSON merge patch, except that conditions are merged by type. */
function merged(real: Json, patch: Json, key = ""): Json {
  if (key === "conditions" && Array.isArray(real) && Array.isArray(patch)) {
    return [...real.filter((old) => !patch.some((added) => at(added, "type") === at(old, "type"))), ...patch];
  }
  if (!isJsonObject(patch)) return patch;
  const result = isJsonObject(real) ? { ...real } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else result[name] = merged(at(real, name), value, name);
  }
  return result;
}

function versionPatch(base: Base, { version, updatingSince }: Incident): JsonObject {
  const [installed = {}] = objectsAt(resourcesOf(base.facts, "ClusterVersion")[0]?.data, "status", "history");
  const running = version ?? stringAt(installed, "version") ?? "";
  const desired = updatingSince ? running.replace(/^(\d+\.\d+).*/, "$1.40") : running;
  const update = updatingSince ? [{ state: "Partial", version: desired, startedTime: updatingSince }] : [];
  const history = [...update, { ...installed, version: running }];
  return {
    kind: "ClusterVersion",
    name: "version",
    status: { history, desired: { version: desired } },
  };
}

function realOnes({ facts }: Base, { group, plural, namespace, name, data }: ScenarioObject): Resource[] {
  const { items } = facts.resources({ group, plural, kind: String(data.kind) }, namespace ?? undefined);
  return items.filter((resource) => matchesGlob(name, resource.name));
}

/** `like` names a real object to copy. */
function objectsOf(base: Base, incident: Incident): ScenarioObject[] {
  const patches = [
    ...(incident.version || incident.updatingSince ? [versionPatch(base, incident)] : []),
    ...listIn(incident.resources, "resources"),
  ];
  const changed = new Map<string, ScenarioObject>();
  for (const written of patches) {
    const { like, ...patch } = mappingIn(written, "a resource");
    const object = objectOf(patch);
    const reals = realOnes(base, typeof like === "string" ? { ...object, name: like } : object).slice(
      0,
      like ? 1 : undefined,
    );
    if (reals.length === 0 && (like || object.name.includes("*"))) throw new DoesNotFit(`no ${like ?? object.name}`);
    for (const real of reals.length > 0 ? reals : [null]) {
      const name = like || !real ? object.name : real.name;
      const key = `${listPathOf(object)}/${name}`;
      const before = changed.get(key)?.data ?? real?.data ?? {};
      const creationTimestamp = patch.created ?? at(before, "metadata", "creationTimestamp") ?? "now-50m";
      const own = {
        apiVersion: at(before, "apiVersion") ?? at(object.data, "apiVersion"),
        metadata: { name, creationTimestamp, resourceVersion: "99999999" },
      };
      changed.set(key, { ...object, name, data: merged(merged(before, object.data), own) as JsonObject });
    }
  }
  return [...changed.values(), ...listIn(incident.events, "events").map(eventOf)];
}

/** A real gather lacks some logs. Those go into the folder of the first pod that fits. */
function logFitting(paths: string[], glob: string): string {
  const [, podFolder = glob, rest] = /^(.*\/pods\/[^/]+\/)(.*)$/.exec(glob) ?? [];
  const inPod = paths.find((path) => matchesGlob(`${podFolder}*`, path));
  const made = inPod && `${inPod.split("/", podFolder.split("/").length - 1).join("/")}/${rest}`;
  const path = paths.find((each) => matchesGlob(glob, each)) ?? made;
  if (!path || path.includes("*")) throw new DoesNotFit(`no ${glob}`);
  return path;
}

const SET_CLOCK = /^\[ *([\d.]+)\] .*setting system clock to .*\((\d+)\)\n/m;
const USUAL_UPTIME = 7200;

/** A scenario's dmesg begins with a boot. In a gather, its lines belong to the kernel that has been running. */
function inRunningKernel(before: string, added: string): string {
  const bootOf = (text: string): number | null => {
    const [, uptime, date] = SET_CLOCK.exec(text) ?? [];
    return date ? Number(date) - Number(uptime) : null;
  };
  const [boot, ownBoot] = [bootOf(before), bootOf(added) ?? 0];
  // The first of a pair can be older than the gather's nodes.
  if (boot !== null && ownBoot < boot) return added;
  const shift = boot === null ? USUAL_UPTIME : ownBoot - boot;
  const clock = boot === null ? `[0.000000] rtc_cmos 00:00: setting system clock to UTC (${ownBoot - shift})\n` : "";
  const lines = added.replace(SET_CLOCK, "");
  return clock + lines.replace(/^\[ *([\d.]+)\]/gm, (_, uptime) => `[${(Number(uptime) + shift).toFixed(6)}]`);
}

/** Lays an incident over the gather and over the `files` that earlier ones changed. */
export function overlay(base: Base, incident: Incident, files: ChangedFiles = new Map()): ChangedFiles {
  const { root, now } = base;
  const { earlierBy = 0 } = incident;
  const read = (path: string): Buffer => (files.has(path) ? files : base.files).get(path) ?? Buffer.alloc(0);
  const write = (path: string, text: string): unknown => files.set(root + path, Buffer.from(text));
  for (const object of listIn(incident.remove, "remove").map(objectOf)) {
    for (const { origin } of realOnes(base, object)) files.set(origin.file, null);
  }
  for (const object of objectsOf(base, incident))
    write(ownPathOf(object), gatherYaml(withTimes(aged(object.data, earlierBy), now)));
  if (incident.noLogs) {
    for (const path of base.podPaths) if (path.includes("/logs/")) files.set(path, Buffer.alloc(0));
  }
  const logs = { logs: agedLogs(incident.logs, earlierBy), journals: agedLogs(incident.journals, earlierBy) };
  for (const [glob, text] of logFiles(logs, now)) {
    const path = glob.includes("*") ? logFitting(base.podPaths, root + glob) : root + glob;
    const added = path.endsWith("/dmesg") ? inRunningKernel(read(path).toString(), text) : text;
    files.set(path, Buffer.concat([read(path), Buffer.from(added)]));
  }
  for (const [path, text] of incident.etcd ? etcdFiles(incident.etcd) : []) write(path, text);
  if (incident.alerts) {
    const path = ALERT_FILES.find((each) => base.files.has(root + each)) ?? "monitoring/alerts.json";
    const alerts = listIn(incident.alerts, "alerts").map((alert) => ({
      since: "now-1h",
      ...mappingIn(alert, "alert"),
    }));
    const added = { name: incident.name, rules: alertRules(aged(alerts, earlierBy), now) };
    const groups = objectsAt(JSON.parse(read(root + path).toString() || "{}"), "data", "groups");
    write(path, JSON.stringify({ status: "success", data: { groups: [...groups, added] } }));
  }
  return files;
}
