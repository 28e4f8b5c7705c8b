// Prometheus's targets and rules as records of the language.
import type { PrometheusRule, ScrapeTarget } from "../../collect/side-files/prometheus.ts";
import { type AdapterOf, named, timeOrNull } from "./rows.ts";
import { Duration, List, Place } from "./values.ts";

export const SCRAPE_TARGET: AdapterOf<ScrapeTarget, "scrapeTarget"> = {
  readers: {
    pool: (target) => target.pool,
    url: (target) => target.url,
    job: (target) => target.job,
    namespace: (target) => target.namespace,
    service: (target) => target.service,
    pod: (target) => target.pod,
    node: (target) => target.node,
    health: (target) => target.health,
    failedFrom: (target) => new List(target.failedFrom),
    error: (target) => target.error,
    time: (target) => timeOrNull(target.time),
    labels: (target) => new Place(target.labels, null),
  },
  witness: (target) => ({ quoted: target, label: "scrape target", time: target.time }),
  subject: ({ pod, node, service, namespace }) =>
    named("Pod", pod, namespace) ?? named("Node", node) ?? named("Service", service, namespace),
};

export const PROMETHEUS_RULE: AdapterOf<PrometheusRule, "prometheusRule"> = {
  readers: {
    name: (rule) => rule.name,
    type: (rule) => rule.type,
    group: (rule) => rule.group,
    file: (rule) => rule.file,
    query: (rule) => rule.query,
    health: (rule) => rule.health,
    error: (rule) => rule.error,
    time: (rule) => timeOrNull(rule.time),
    took: (rule) => (rule.took === null ? null : new Duration(rule.took)),
    labels: (rule) => new Place(rule.labels, null),
  },
  witness: (rule) => ({ quoted: rule, label: "Prometheus rule", time: rule.time }),
  subject: (rule) => named("RuleGroup", rule.group),
};
