import { stringAt } from "../../../base/json.ts";
import { groupOf } from "../../../kubernetes/kind-names.ts";
import { PROMETHEUS_RULE, SCRAPE_TARGET } from "../prometheus-rows.ts";
import {
  ALERT,
  BOOTSTRAP_SERVICE,
  CONTRADICTION,
  ETCD_OBJECTS,
  EtcdMemberRow,
  EVENT,
  FactRow,
  LOG_PATTERN,
  POD_LOG,
} from "../rows.ts";
import type { Session } from "../session.ts";
import { toJson } from "../to-json.ts";
import { EMPTY_LIST, type List, Place, type Value } from "../values.ts";

export const SOURCE_FUNCTIONS = {
  cluster: ({ sources }: Session): Value => sources.cluster,

  reporting_objects: ({ sources }: Session): List => sources.reportingObjects(),

  referred(session: Session, reference: Value, namespace: Value = null): Value {
    const { sources } = session;
    const data = reference instanceof Place ? reference.data : toJson(session, reference);
    const [name, kindName, plural] = ["name", "kind", "resource"].map((field) => stringAt(data, field));
    if (!name) return null;
    const apiVersion = stringAt(data, "apiVersion");
    const group = apiVersion ? groupOf(apiVersion) : (stringAt(data, "apiGroup") ?? stringAt(data, "group"));
    const within = stringAt(data, "namespace") || (typeof namespace === "string" && namespace) || null;
    const kinds =
      kindName && group
        ? [{ group, kind: kindName }]
        : sources.facts
            .kinds()
            .filter((one) => (kindName ? one.kind === kindName : one.plural === plural))
            // An event's object has an empty group both for the core group and where the event names none.
            .filter((one) => one.group === group || !(group || apiVersion));
    for (const { group, kind } of kinds) {
      const found = sources.collectedObject({ group, kind, namespace: within, name });
      if (found) return found;
    }
    return null;
  },

  events({ sources }: Session, namespace?: Value): List {
    if (namespace !== undefined && typeof namespace !== "string") return EMPTY_LIST;
    return sources.listOf(sources.facts.events(namespace), (event) => new FactRow(event, EVENT));
  },

  alerts: ({ sources }: Session): List => sources.listOf(sources.facts.alerts(), (alert) => new FactRow(alert, ALERT)),

  etcd_members: ({ sources }: Session): List =>
    sources.listOf(sources.facts.etcdMembers(), (member) => new EtcdMemberRow(member)),

  etcd_objects: ({ sources }: Session): List =>
    sources.listOf(sources.facts.etcdObjects(), (count) => new FactRow(count, ETCD_OBJECTS)),

  bootstrap_services: ({ sources }: Session): List =>
    sources.listOf(sources.facts.bootstrapServices(), (service) => new FactRow(service, BOOTSTRAP_SERVICE)),

  contradictions: ({ sources }: Session): List =>
    sources.listOf(sources.facts.contradictions(), (found) => new FactRow(found, CONTRADICTION)),

  scrape_targets: ({ sources }: Session): List =>
    sources.listOf(sources.facts.scrapeTargets(), (target) => new FactRow(target, SCRAPE_TARGET)),

  prometheus_rules: ({ sources }: Session): List =>
    sources.listOf(sources.facts.prometheusRules(), (rule) => new FactRow(rule, PROMETHEUS_RULE)),

  pod_logs: ({ sources }: Session): List => sources.listOf(sources.facts.podLogs(), (log) => new FactRow(log, POD_LOG)),

  log_patterns({ sources }: Session, pod?: Value): List {
    const { namespace, name } = (pod instanceof Place && pod.owner) || {};
    const of = namespace && name ? { namespace, name } : undefined;
    if (pod !== undefined && !of) return EMPTY_LIST;
    return sources.listOf(sources.facts.logPatterns(of), (pattern) => new FactRow(pattern, LOG_PATTERN));
  },

  tail(session: Session, pod: Value, container: Value, log?: Value): List {
    if (!(pod instanceof Place) || !pod.owner?.namespace || typeof container !== "string") return EMPTY_LIST;
    const { sources } = session;
    const which = (["current", "previous"] as const).find((one) => one === log);
    if (log !== undefined && !which) return EMPTY_LIST;
    const lines = sources.lines(sources.facts.tail(pod.owner.namespace, pod.owner.name, container, which));
    session.spend(lines.items.length);
    return lines;
  },
};
