// What the cluster itself warns of: firing alerts and warning events.
import { groupBy } from "../base/order.ts";
import type { AlertFact, EventFact } from "../collect/facts.ts";
import type { AlertRow, EventRow } from "../result/overview.ts";
import { stamp, worstFirst } from "./fields.ts";

export function alertRows(alerts: readonly AlertFact[]): AlertRow[] {
  return worstFirst(alerts, ({ severity }) => [
    severity === "critical",
    severity === "warning",
    severity === "info",
  ]).map(({ name, severity, namespace, time, message }) => ({
    name,
    severity,
    namespace,
    since: stamp(time),
    message,
  }));
}

/** From warning events, oldest first. The most frequent come first. */
export function eventRows(warnings: readonly EventFact[]): EventRow[] {
  const groups = groupBy(warnings, (event) => `${event.namespace} ${event.reason} ${event.object.kind}`);
  const rows = [...groups.values()].flatMap((events): EventRow[] => {
    const newest = events.at(-1);
    if (!newest) return [];
    const first = events.reduce((least, event) => Math.min(least, event.firstTime ?? event.time ?? least), Infinity);
    return [
      {
        namespace: newest.namespace,
        reason: newest.reason ?? "",
        kind: newest.object.kind,
        object: newest.object.name,
        objects: new Set(events.map((event) => event.object.name)).size,
        count: events.reduce((sum, event) => sum + event.count, 0),
        firstSeen: stamp(Number.isFinite(first) ? first : null),
        lastSeen: stamp(newest.time),
        message: newest.message,
      },
    ];
  });
  return worstFirst(rows, (row) => [row.count]);
}
