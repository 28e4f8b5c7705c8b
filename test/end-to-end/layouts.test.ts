// Each incident, written out as other collectors would have written it, has the same cause.
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { filesOf } from "../../scripts/fixture-gathers.ts";
import { analyze } from "../../src/api/analyze.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { groupBy } from "../../src/base/order.ts";
import { guessPlural } from "../../src/kubernetes/kinds.ts";
import { contentsOf, fixtureNamed } from "./demo.ts";

const json = (value) => JSON.stringify(value, null, 2);
const list = (items) => ({ apiVersion: "v1", items, kind: "List" });
const plural = ({ kind }) => guessPlural(kind);
const lists = (objects, pathOf, write = json) =>
  [...groupBy(objects, pathOf)].map(([path, items]) => [path, write(list(items))]);
const gatherObjects = (fixture) => [...filesOf(fixture)].filter(([path]) => path.endsWith(".yaml"));
const isCore = ({ apiVersion }) => apiVersion === "v1";

function insightsPath(object) {
  const { name, namespace } = object.metadata;
  const paths = {
    ClusterVersion: "version",
    Infrastructure: "infrastructure",
    ClusterOperator: `clusteroperator/${name}`,
    Node: `node/${name}`,
    Pod: `pod/${namespace}/${name}`,
    MachineConfigPool: `machineconfigpools/${name}`,
  };
  const group = object.apiVersion.split("/")[0];
  const other = group.startsWith("machine.")
    ? `${plural(object)}/${namespace}/${name}`
    : `clusteroperator/${group}/${object.kind.toLowerCase()}/${name}`;
  return `config/${paths[object.kind] ?? other}.json`;
}

const layouts = {
  "gather-extra": ({ objects, logs }) => [
    ...lists(objects, (object) => `artifacts/${plural(object)}.json`),
    ["artifacts/oc_cmds/nodes", "NAME   STATUS   ROLES\n"],
    ...logs.map((log) => [
      `artifacts/pods/${log.namespace}_${log.pod}_${log.container}${log.previous ? "_previous" : ""}.log`,
      log.text,
    ]),
  ],
  "support-bundle": ({ objects, logs }) => [
    ...lists(objects, (object) => {
      const name = isCore(object) ? "" : `custom-resources/${plural(object)}.${object.apiVersion.split("/")[0]}`;
      return `cluster-resources/${[name || plural(object), object.metadata.namespace].filter(Boolean).join("/")}.json`;
    }),
    ...logs.map((log) => [
      `cluster-resources/pods/logs/${log.namespace}/${log.pod}/${log.container}${log.previous ? "-previous" : ""}.log`,
      log.text,
    ]),
  ],
  // The dump has no OpenShift kinds, so they come beside it.
  "cluster-info-dump": ({ objects, logs }) => [
    ...lists(objects, (object) => {
      if (!isCore(object)) return "openshift.json";
      return `dump/${[object.metadata.namespace, plural(object)].filter(Boolean).join("/")}.json`;
    }),
    ["dump/default/replication-controllers.json", json(list([]))],
    ...logs.map(({ namespace, pod, container, text }) => {
      const mark = (word) => `==== ${word} logs for container ${container} of pod ${namespace}/${pod} ====\n`;
      return [`dump/${namespace}/${pod}/logs.txt`, mark("START") + text + mark("END")];
    }),
  ],
  "hypershift-dump": ({ logs }, fixture) => [
    ...gatherObjects(fixture),
    ["namespaces/clusters-demo/core/pods/logs/etcd-0-etcd.log", "ready\n"],
    ...logs.map((log) => [
      `namespaces/${log.namespace}/core/pods/logs/${log.pod}-${log.container}${log.previous ? "-previous" : ""}.log`,
      log.text,
    ]),
  ],
  insights: ({ objects, logs }) => [
    ["config/id", "0b0e7a52-5c1d-4c5e-9d57-0f6f2f1c8a10"],
    ...objects.filter(({ kind }) => kind !== "Event").map((object) => [insightsPath(object), JSON.stringify(object)]),
    ...lists(
      objects.filter(({ kind }) => kind === "Event"),
      ({ metadata }) => `events/${metadata.namespace}.json`,
    ),
    ...logs.map((log) => [
      `config/pod/${log.namespace}/logs/${log.pod}/${log.container}_${log.previous ? "previous" : "current"}.log`,
      log.text,
    ]),
  ],
  loose: ({ objects }) => [
    ["paste.txt", `$ oc get everything -o yaml\n${objects.map((object) => stringify(object)).join("---\n")}`],
  ],
};

const INCIDENTS = ["demo", "installer-eviction-loop", "mcc-not-drained", "cpms-premature-deletion", "too-few-masters"];
const identity = ({ id, fingerprint, rule, severity, status, message }) => ({
  id,
  fingerprint,
  rule,
  severity,
  status,
  message,
});

describe.each([...INCIDENTS, "drain-completed-early", "healthy-rolling-update"])("%s", (name) => {
  const fixture = fixtureNamed(name);
  const contents = contentsOf(fixture);
  const run = async (files, options) =>
    analyze({ name: "input", content: await packTar(new Map(files)) }, { now: new Date(fixture.gathered), ...options });
  const start = ({ findings }) =>
    findings
      .filter(({ severity }) => severity !== "info")
      .slice(0, 1)
      .map(identity);
  const expected = run(filesOf(fixture)).then(start);

  it.each(Object.keys(layouts))("starts with the same finding as %s", async (kind) => {
    const bareLogs = contents.logs.map(({ text, previous, ...log }, index) => ({
      ...log,
      input: { name: `${previous ? "previous" : "current"}-${index}.txt`, content: Buffer.from(text) },
    }));
    const result = await run(layouts[kind](contents, fixture), kind === "loose" ? { logs: bareLogs } : {});
    expect(result.inputs[0].kind).toBe(kind);
    expect(result).toMatchObject({ complete: true, notes: [] });
    expect(start(result)).toEqual(await expected);
  });

  it("starts with the same rule after must-gather-clean", async () => {
    const clean = (text) =>
      text
        .replace(/\b10\.0\.\d+\.(\d+)/g, (_, last) => `x-ipv4-${last.padStart(10, "0")}-x`)
        .replaceAll("example.com", "domain0000000001");
    const files = [...filesOf(fixture)].map(([path, text]) => [clean(path), clean(text)]);
    const result = await run([...files, ["watermark.txt", "2022-09-01 12:00:00 +0000 UTC\nv0.0.1\n"]]);
    expect(result.notes.map(({ code }) => code)).toEqual(["sanitized"]);
    expect(start(result).map(({ id }) => id)).toEqual((await expected).map(({ id }) => id));
  });
});
