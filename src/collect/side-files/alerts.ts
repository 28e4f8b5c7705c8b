// Firing alerts, from Prometheus's rules or alerts API, or from Alertmanager's as Insights keeps them.
import { at, type FieldPath, type Json, stringAt } from "../../base/json.ts";
import { compareText } from "../../base/order.ts";
import { parseTime } from "../../base/time.ts";
import { gap, MUST_GATHER } from "../coverage/gaps.ts";
import type { AlertFact, Collected } from "../facts.ts";
import type { SideFile } from "../scan/scan.ts";
import { readAlertSeries } from "./alert-series.ts";
import { itemPaths, type SideDocument, stringsOf } from "./side-documents.ts";

/** Null for a document that is no answer of these APIs. */
function alertPaths(data: Json): FieldPath[] | null {
  if (Array.isArray(data)) return itemPaths(data, []);
  if (Array.isArray(at(data, "data", "alerts"))) return itemPaths(data, ["data", "alerts"]);
  if (!Array.isArray(at(data, "data", "groups"))) return null;
  return itemPaths(data, ["data", "groups"])
    .flatMap((group) => itemPaths(data, [...group, "rules"]))
    .flatMap((rule) => itemPaths(data, [...rule, "alerts"]));
}

function toAlert({ data, origin }: SideDocument, path: FieldPath): AlertFact[] {
  const alert = at(data, ...path);
  // Alertmanager holds only firing alerts. A silenced one fires all the same, as it does in Prometheus's answer.
  if (stringAt(alert, "state") !== "firing" && stringAt(alert, "status", "state") === null) return [];
  const labels = stringsOf(at(alert, "labels"));
  const annotations = stringsOf(at(alert, "annotations"));
  const name = labels.alertname ?? stringAt(data, ...path.slice(0, -2), "name");
  if (!name) return [];
  const key = ["description", "message", "summary"].find((candidate) => annotations[candidate]);
  const message = key ? (annotations[key] ?? "") : "";
  return [
    {
      origin,
      quote: { path: [...path, ...(key ? ["annotations", key] : ["labels", "alertname"])], text: message || name },
      name,
      severity: labels.severity ?? null,
      namespace: labels.namespace ?? null,
      time: parseTime(at(alert, "activeAt") ?? at(alert, "startsAt")),
      message,
      labels,
      annotations,
    },
  ];
}

/** From the first document that has an answer, else from a file of metrics. */
export function readAlerts(documents: SideDocument[], metrics: SideFile[]): Collected<AlertFact> {
  for (const document of documents) {
    const items = alertPaths(document.data)?.flatMap((path) => toAlert(document, path));
    if (items) return { items: items.sort((left, right) => compareText(left.name, right.name)), gaps: [] };
  }
  return (
    metrics.map(readAlertSeries).find(Boolean) ?? { items: [], gaps: [gap("no alerts were collected", MUST_GATHER)] }
  );
}
