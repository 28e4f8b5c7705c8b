// What Prometheus says of its own work: the targets that it scrapes, and the rules that it evaluates.

import { at, type FieldPath, type Json, numberAt, stringAt } from "../../base/json.ts";
import { compareText, groupBy } from "../../base/order.ts";
import { rememberedByObject } from "../../base/remembering.ts";
import { parseTime, SECOND } from "../../base/time.ts";
import { gap, MUST_GATHER } from "../coverage/gaps.ts";
import type { Collected, Quotable } from "../facts.ts";
import { itemPaths, type SideDocument, stringsOf } from "./side-documents.ts";

export interface ScrapeTarget extends Quotable {
  /** What configures it, such as `serviceMonitor/<namespace>/<name>/0`. */
  pool: string | null;
  url: string | null;
  job: string | null;
  namespace: string | null;
  service: string | null;
  pod: string | null;
  node: string | null;
  /** `up` if any replica reached it, else `down` if any failed, else `unknown`. */
  health: string;
  /** The Prometheus pods whose last scrape failed. */
  failedFrom: string[];
  error: string | null;
  time: number | null;
  labels: Record<string, string>;
}

export interface PrometheusRule extends Quotable {
  name: string;
  /** `alerting` or `recording`. */
  type: string | null;
  group: string | null;
  file: string | null;
  query: string | null;
  /** `ok`, `err` or `unknown`. */
  health: string;
  error: string | null;
  time: number | null;
  /** In milliseconds. */
  took: number | null;
  labels: Record<string, string>;
}

const NODE_LABELS = ["pod_node", "endpoint_node", "endpointslice_endpoint_node", "node"].map(
  (source) => `__meta_kubernetes_${source}_name`,
);

/** A record is cited by its error, and by its health if it has none. */
function healthOf(document: SideDocument, path: FieldPath): Quotable & { health: string; error: string | null } {
  const health = stringAt(document.data, ...path, "health") ?? "unknown";
  const error = stringAt(document.data, ...path, "lastError") || null;
  const quote = { path: [...path, error ? "lastError" : "health"], text: error ?? health };
  return { origin: document.originOf(path), quote, health, error };
}

function toTarget(document: SideDocument, path: FieldPath): ScrapeTarget {
  const data: Json = at(document.data, ...path);
  const labels = stringsOf(at(data, "labels"));
  const state = healthOf(document, path);
  return {
    ...state,
    pool: stringAt(data, "scrapePool"),
    url: stringAt(data, "scrapeUrl"),
    job: labels.job ?? null,
    namespace: labels.namespace ?? null,
    service: labels.service ?? null,
    pod: labels.pod ?? null,
    node: NODE_LABELS.map((label) => stringAt(data, "discoveredLabels", label)).find(Boolean) ?? labels.node ?? null,
    failedFrom: state.health === "down" ? [state.origin.file.split("/").at(-2) ?? ""] : [],
    time: state.health === "unknown" ? null : parseTime(at(data, "lastScrape")),
    labels,
  };
}

const TARGETS = ["data", "activeTargets"];
const targetsIn = rememberedByObject((answer: SideDocument) =>
  itemPaths(answer.data, TARGETS).map((path) => toTarget(answer, path)),
);

/** Each replica scrapes every target. One that a replica reached is up, whatever keeps the other from it. */
function joinReplicas(copies: ScrapeTarget[]): ScrapeTarget {
  const failed = copies.filter(({ health }) => health === "down");
  const reached = copies.some(({ health }) => health === "up");
  const cited = (failed[0] ?? copies.find(({ health }) => health === "up") ?? copies[0]) as ScrapeTarget;
  const failedFrom = [...new Set(failed.flatMap((copy) => copy.failedFrom))];
  return { ...cited, health: reached ? "up" : cited.health, failedFrom };
}

/** `documents` are those of one gather, one for each replica. */
export function readScrapeTargets(documents: SideDocument[]): Collected<ScrapeTarget> {
  const answers = documents.filter(({ data }) => Array.isArray(at(data, ...TARGETS)));
  if (answers.length === 0)
    return { items: [], gaps: [gap("Prometheus's targets were not collected, or could not be read", MUST_GATHER)] };
  const copies = answers.flatMap(targetsIn);
  const targets = [...groupBy(copies, ({ pool, url }) => `${pool} ${url}`)];
  return { items: targets.sort(([a], [b]) => compareText(a, b)).map(([, same]) => joinReplicas(same)), gaps: [] };
}

/** From the first document that has an answer. */
export function readPrometheusRules(documents: SideDocument[]): Collected<PrometheusRule> {
  const document = documents.find(({ data }) => Array.isArray(at(data, "data", "groups")));
  if (!document) return { items: [], gaps: [gap("Prometheus's rules were not collected", MUST_GATHER)] };
  return { items: rulesIn(document), gaps: [] };
}

const rulesIn = rememberedByObject((document: SideDocument): PrometheusRule[] => {
  const { data } = document;
  return itemPaths(data, ["data", "groups"]).flatMap((group) =>
    itemPaths(data, [...group, "rules"]).map((path): PrometheusRule => {
      const state = healthOf(document, path);
      const seconds = numberAt(data, ...path, "evaluationTime");
      return {
        ...state,
        name: stringAt(data, ...path, "name") ?? "",
        type: stringAt(data, ...path, "type"),
        group: stringAt(data, ...group, "name"),
        file: stringAt(data, ...group, "file"),
        query: stringAt(data, ...path, "query"),
        time: state.health === "unknown" ? null : parseTime(at(data, ...path, "lastEvaluation")),
        took: seconds === null ? null : seconds * SECOND,
        labels: stringsOf(at(data, ...path, "labels")),
      };
    }),
  );
});
