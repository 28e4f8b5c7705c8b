// `empty` and `missing` in a test: which sources count as wholly collected, whatever the case gives of them.
import type { Json } from "../base/json.ts";
import type { Collected, Facts } from "../collect/facts.ts";
import type { Program } from "../lang/program.ts";
import { kindIn } from "./objects.ts";
import { listIn, textIn } from "./scenario.ts";

const SOURCES = [
  "all",
  "objects",
  "events",
  "logs",
  "journals",
  "alerts",
  "etcd",
  "bootstrap",
  "targets",
  "prometheusRules",
];

function namesIn(written: Json | undefined, what: string): string[] {
  return listIn(typeof written === "string" ? [written] : written, what).map((item) => {
    const name = textIn(item, what);
    if (SOURCES.includes(name)) return name;
    const { group, kind } = kindIn(name);
    return `${group}/${kind}`;
  });
}

export function withAssumedSources(
  facts: Facts,
  program: Program,
  empty: Json | undefined,
  missing: Json | undefined,
): Facts {
  const [whole, absent] = [namesIn(empty, "empty"), namesIn(missing, "missing")];
  const adjusted = new WeakMap<object, Collected<unknown>>();
  const adjust = <Item>(source: string, collected: Collected<Item>): Collected<Item> => {
    const isAbsent = absent.includes(source);
    if (!isAbsent && !whole.includes(source) && !whole.includes("all")) return collected;
    const gap = { reason: `the test lists ${source.replace(/^.*\//, "")} as missing`, command: null, minor: false };
    if (!adjusted.has(collected))
      adjusted.set(collected, isAbsent ? { items: [], gaps: [gap] } : { items: collected.items, gaps: [] });
    return adjusted.get(collected) as Collected<Item>;
  };
  return {
    ...facts,
    resource: (kind, namespace, name) =>
      absent.includes(`${kind.group}/${kind.kind}`) ? null : facts.resource(kind, namespace, name),
    reportingObjects: () => adjust("objects", facts.reportingObjects()),
    resources: (kind, namespace) => adjust(`${kind.group}/${kind.kind}`, facts.resources(kind, namespace)),
    events: (namespace) => adjust("events", facts.events(namespace)),
    matches: (id) => adjust(program.logs[id]?.demand.source === "journal" ? "journals" : "logs", facts.matches(id)),
    tail: (...log) => adjust("logs", facts.tail(...log)),
    logPatterns: (pod) => adjust("logs", facts.logPatterns(pod)),
    podLogs: () => adjust("logs", facts.podLogs()),
    alerts: () => adjust("alerts", facts.alerts()),
    etcdMembers: () => adjust("etcd", facts.etcdMembers()),
    etcdObjects: () => adjust("etcd", facts.etcdObjects()),
    bootstrapServices: () => adjust("bootstrap", facts.bootstrapServices()),
    scrapeTargets: () => adjust("targets", facts.scrapeTargets()),
    prometheusRules: () => adjust("prometheusRules", facts.prometheusRules()),
  };
}
