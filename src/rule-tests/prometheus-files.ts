// A scenario's `alerts`, `prometheusRules` and `targets`, as the answers of Prometheus's API that a must-gather holds.
import type { Json, JsonObject } from "../base/json.ts";
import { groupBy } from "../base/order.ts";
import { formatTime } from "../base/time.ts";
import { listIn, mappingIn, type Scenario, textIn, timeIn } from "./scenario.ts";

type Files = [path: string, text: string][];

const REPLICAS = ["prometheus-k8s-0", "prometheus-k8s-1"];
const RULE_KEYS = ["name", "type", "group", "file", "query", "health", "error", "labels"];
const TARGET_KEYS = [
  "job",
  "namespace",
  "service",
  "pod",
  "node",
  "pool",
  "url",
  "health",
  "error",
  "failedFrom",
  "at",
];

const answer = (data: object): string => JSON.stringify({ status: "success", data }, null, 1);

function ruleGroups(written: Json | undefined, now: number): object[] {
  const rules = listIn(written, "prometheusRules").map((rule) => mappingIn(rule, "a Prometheus rule", RULE_KEYS));
  return [...groupBy(rules, ({ group = "example" }) => group)].map(([name, ofGroup]) => ({
    name,
    file: ofGroup[0]?.file,
    rules: ofGroup.map(({ name, type = "recording", query, error, health = error ? "err" : "ok", labels }) => ({
      name: textIn(name, "a Prometheus rule's name"),
      ...{ type, query, labels, health, lastError: error, lastEvaluation: formatTime(now) },
    })),
  }));
}

function activeTarget(written: Json, index: number, replica: string, now: number): object {
  const target = mappingIn(written, "a target", [...TARGET_KEYS, "labels"]);
  const { namespace, pod, node, error, job, service = job, failedFrom = REPLICAS } = target;
  const failed = error !== undefined && listIn(failedFrom, "failedFrom").includes(replica);
  return {
    discoveredLabels: { __meta_kubernetes_pod_node_name: node },
    labels: { job: textIn(job, "a target's job"), namespace, service, pod, ...mappingIn(target.labels, "labels") },
    scrapePool: target.pool ?? `serviceMonitor/${namespace ?? "default"}/${job}/0`,
    scrapeUrl: target.url ?? `https://10.128.0.${index + 1}:8443/metrics`,
    lastError: failed ? error : "",
    lastScrape: formatTime(timeIn(target.at ?? "now-20s", now)),
    health: target.health ?? (failed ? "down" : "up"),
  };
}

/** `alerting` holds the rules that the scenario's alerts come from. */
export function prometheusFiles(scenario: Scenario, alerting: JsonObject[], now: number): Files {
  const { alerts, prometheusRules, targets } = scenario;
  const files: Files = [];
  if (alerts !== undefined || prometheusRules !== undefined) {
    const groups = [{ name: "all", rules: alerting }, ...ruleGroups(prometheusRules, now)];
    files.push(["monitoring/prometheus/rules.json", answer({ groups })]);
  }
  for (const replica of targets === undefined ? [] : REPLICAS) {
    const activeTargets = listIn(targets, "targets").map((target, index) => activeTarget(target, index, replica, now));
    files.push([`monitoring/prometheus/${replica}/active-targets.json`, answer({ activeTargets })]);
  }
  return files;
}
