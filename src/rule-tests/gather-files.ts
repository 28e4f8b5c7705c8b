// Writes a scenario as the files of a must-gather, so that a test goes through the real collector.
import { stringify } from "yaml";
import { at, type Json, type JsonObject } from "../base/json.ts";
import { groupBy } from "../base/order.ts";
import { formatTime, parseDuration } from "../base/time.ts";
import { UserError } from "../base/user-error.ts";
import { journalFiles, type Line } from "./journal-files.ts";
import { contextObjects, eventOf, objectOf, type ScenarioObject } from "./objects.ts";
import { prometheusFiles } from "./prometheus-files.ts";
import { listIn, mappingIn, type Scenario, textIn, timeIn, withTimes } from "./scenario.ts";

type Files = [path: string, text: string][];

/** In the style of `oc`: sorted keys, unindented lists, folded at 80 columns. */
export function gatherYaml(data: Json): string {
  const style = {
    version: "1.1",
    indentSeq: false,
    sortMapEntries: true,
    aliasDuplicateObjects: false,
    blockQuote: "literal",
  } as const;
  return `---\n${stringify(data, style)}`;
}

export function listPathOf({ group, plural, namespace }: ScenarioObject): string {
  return `${namespace === null ? "cluster-scoped-resources" : `namespaces/${namespace}`}/${group || "core"}/${plural}.yaml`;
}

/** Where an object lies that has a file to itself. */
export function ownPathOf(object: ScenarioObject): string {
  return listPathOf(object).replace(/\.yaml$/, `/${object.name}.yaml`);
}

export function objectsOf(scenario: Scenario, now: number): ScenarioObject[] {
  const given = listIn(scenario.resources, "resources").map(objectOf);
  const context = contextObjects(scenario).filter(
    (object) => !given.some((other) => listPathOf(other) === listPathOf(object)),
  );
  const objects = [...context, ...given, ...listIn(scenario.events, "events").map(eventOf)];
  return objects.map((object) => ({ ...object, data: withTimes(object.data, now) as JsonObject }));
}

function listFiles(objects: ScenarioObject[], write: (data: Json) => string): Files {
  return [...groupBy(objects, listPathOf)].map(([path, alike]) => {
    const items = alike.map((object) => object.data);
    return [path, write({ apiVersion: at(items, 0, "apiVersion"), items, kind: `${at(items, 0, "kind")}List` })];
  });
}

const MAX_REPEAT = 1_000_000;

/** A line without `at` comes a second after the one before. In a repeated one, `${n}` counts from 1. */
function linesOf(written: Json, now: number): Line[] {
  let next = timeIn("now-1m", now);
  const lines = listIn(written, "a log").flatMap((entry) => {
    const line =
      typeof entry === "string"
        ? { text: entry }
        : mappingIn(entry, "a log line", ["at", "text", "repeat", "every", "node"]);
    const { repeat = 1, every = "1s", node = "master-0" } = line as JsonObject;
    const step = parseDuration(textIn(every, "every"));
    if (typeof repeat !== "number" || repeat > MAX_REPEAT || step === null)
      throw new UserError("write repeats as `repeat: 5, every: 1m`");
    const first = "at" in line ? timeIn(line.at, now) : next;
    const texts = textIn(withTimes(textIn(line.text, "a log line's text"), now), "a log line's text")
      .trimEnd()
      .split("\n");
    next = first + (repeat - 1) * step + 1000;
    const turn = (_: unknown, index: number): Line[] =>
      texts.map((text) => ({
        time: first + index * step,
        text: text.replace(/\$\{n\}/g, String(index + 1)),
        node: textIn(node, "node"),
      }));
    return Array.from({ length: repeat }, turn).flat();
  });
  return lines.sort((left, right) => left.time - right.time);
}

export function logFiles({ logs, journals }: Scenario, now: number): Files {
  const podLogs = Object.entries(mappingIn(logs, "logs")).map(([name, written]): Files[0] => {
    const [, namespace, pod, container, previous] = /^([^/]+)\/([^/]+)\/([^/:]+)(:previous)?$/.exec(name) ?? [];
    if (!container)
      throw new UserError(`name the log "${name}" as namespace/pod/container, with :previous for the earlier one`);
    const lines = linesOf(written, now).map(
      ({ time, text }) => `${new Date(time).toISOString().replace("Z", "000000Z")} ${text}\n`,
    );
    return [
      `namespaces/${namespace}/pods/${pod}/${container}/${container}/logs/${previous ? "previous" : "current"}.log`,
      lines.join(""),
    ];
  });
  const units = Object.entries(mappingIn(journals, "journals")).flatMap(([unit, written]) =>
    journalFiles(unit, linesOf(written, now), now),
  );
  return [...podLogs, ...units];
}

export function alertRules(alerts: Json, now: number): JsonObject[] {
  return listIn(alerts, "alerts").map((written) => {
    const alert = mappingIn(written, "an alert", [
      "name",
      "severity",
      "since",
      "labels",
      "message",
      "annotations",
      "state",
    ]);
    const name = textIn(alert.name, "an alert's name");
    const labels = { alertname: name, severity: alert.severity ?? "warning", ...mappingIn(alert.labels, "labels") };
    const annotations = {
      description: alert.message ?? `${name} is firing.`,
      ...mappingIn(alert.annotations, "annotations"),
    };
    const [state, activeAt] = [alert.state ?? "firing", formatTime(timeIn(alert.since ?? "now-1h", now))];
    return { type: "alerting", name, state, alerts: [{ labels, annotations, state, activeAt }] };
  });
}

const MEMBER_KEYS = ["name", "id", "address", "learner", "healthy", "error", "took", "dbSize", "dbSizeInUse", "alarms"];
const ALARMS = ["NONE", "NOSPACE", "CORRUPT"];

export function etcdFiles(etcd: Json): Files {
  const members = listIn(etcd, "etcd").map((written, index) => {
    const member = mappingIn(written, "an etcd member", MEMBER_KEYS);
    // JSON.stringify cannot write 64-bit numbers, so they travel as marked strings.
    const id = `#${textIn(member.id ?? `1000000000000000000${index + 1}`, "an etcd member's id")}`;
    return { member, id, url: (port: number): string => `https://${member.address ?? `10.0.0.${index + 1}`}:${port}` };
  });
  const documents = {
    member_list: {
      members: members.map(({ member, id, url }) => ({
        ID: id,
        name: member.name,
        peerURLs: [url(2380)],
        clientURLs: [url(2379)],
        isLearner: member.learner,
      })),
    },
    endpoint_status: members.map(({ member: { dbSize = 100_000_000, dbSizeInUse = dbSize }, id, url }) => ({
      Endpoint: url(2379),
      Status: { header: { member_id: id }, version: "3.5.14", leader: members[0]?.id, dbSize, dbSizeInUse },
    })),
    endpoint_health: members.map(({ member: { healthy = true, took = "12ms", error }, url }) => ({
      endpoint: url(2379),
      health: healthy,
      took,
      error,
    })),
    alarm_list: {
      alarms: members.flatMap(({ member, id }) =>
        listIn(member.alarms, "alarms").map((alarm) => ({ memberID: id, alarm: ALARMS.indexOf(String(alarm)) })),
      ),
    },
  };
  return Object.entries(documents).map(([name, data]) => [
    `etcd_info/${name}.json`,
    `${JSON.stringify(data).replace(/"#(\d+)"/g, "$1")}\n`,
  ]);
}

/** `write` gives the text of a list of objects. */
export function gatherFiles(
  scenario: Scenario,
  now: number,
  write: (data: Json) => string = gatherYaml,
): Map<string, string> {
  const { alerts, etcd, files } = scenario;
  const stamp = `${formatTime(now).replace("T", " ").replace("Z", "")} +0000 UTC m=+0.100000000\n`;
  const raw = Object.entries(mappingIn(files, "files")).map(([path, content]): Files[0] => {
    const filled = withTimes(content, now);
    return [path, typeof filled === "string" ? filled : JSON.stringify(filled, null, 1)];
  });
  return new Map([
    ["timestamp", stamp.repeat(2)],
    ...listFiles(objectsOf(scenario, now), write),
    ...logFiles(scenario, now),
    ...prometheusFiles(scenario, alertRules(alerts ?? null, now), now),
    ...(etcd === undefined ? [] : etcdFiles(etcd)),
    ...raw,
  ]);
}
