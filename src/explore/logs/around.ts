// `--around`: the logs of a finding's objects, at the time when it began.
import { objectsAt, stringAt } from "../../base/json.ts";
import { formatTime, MINUTE, parseTime } from "../../base/time.ts";
import type { Facts, Gap } from "../../collect/facts.ts";
import { resolveStamp } from "../../collect/logs/line-time.ts";
import type { Finding, Subject } from "../../result/result.ts";
import { overlaps, type TimeWindow } from "../time-window.ts";
import { remark, type View } from "../view.ts";
import { type LogFilter, wishOf } from "./question.ts";
import type { LogWish } from "./shelf.ts";
import { linesOf, type Stream } from "./streams.ts";

const REACH = 5 * MINUTE;

type Scope = Pick<LogFilter, "containers"> & { nodes: string[] };

function scopeOf(facts: Facts, { group, kind, namespace, name }: Subject): Scope {
  if (kind === "Node") return { containers: [], nodes: [name] };
  if (kind === "Namespace") return { containers: [[name, "*", "*"]], nodes: [] };
  if (kind === "Pod") return { containers: [[namespace ?? "*", name, "*"]], nodes: [] };
  const data = facts.resource({ group, kind, plural: null }, namespace, name)?.data;
  const related = objectsAt(data, "status", "relatedObjects").filter(({ resource }) => resource === "namespaces");
  const hasOwnPods = facts
    .podLogs()
    .items.some((log) => log.namespace === namespace && log.pod?.startsWith(`${name}-`));
  return {
    containers: [
      ...(namespace ? [[namespace, hasOwnPods ? `${name}-*` : "*", "*"]] : []),
      ...related.map((one) => [stringAt(one, "name") ?? "", "*", "*"]),
    ],
    nodes: [stringAt(data, "status", "nodeRef", "name") ?? []].flat(),
  };
}

/** The pods of its subjects, the journals of its nodes, and the logs that it cites. */
export function scopeAround(facts: Facts, finding: Finding): Scope & { files: Set<string> } {
  const scopes = finding.subjects.map((subject) => scopeOf(facts, subject));
  const evidence = [finding, ...(finding.leads ?? [])].flatMap((part) => part.evidence);
  return {
    containers: scopes.flatMap(({ containers }) => containers),
    nodes: scopes.flatMap(({ nodes }) => nodes),
    files: new Set(evidence.map(({ file }) => file)),
  };
}

/** For an input whose logs are too large to keep all. */
export function wishAround(view: View, filter: LogFilter, finding: Finding): LogWish {
  if (filter.containers.length + filter.units.length > 0) return { wants: wishOf(view, filter).wants };
  const { containers, nodes, files } = scopeAround(view.facts, finding);
  const cited = view.facts.podLogs().items.filter(({ file }) => files.has(file));
  const globs = [...containers, ...cited.map((log) => [log.namespace ?? "", log.pod ?? "", log.container ?? ""])];
  if (globs.length + nodes.length === 0) return { wants: () => true };
  return { wants: wishOf(view, { ...filter, containers: globs, units: ["*"] }).wants };
}

/** Logs are rotated and containers restart, so the onset may be gone. Then its latest sign serves, or the logs' end. */
export function windowAround(facts: Facts, streams: Stream[], finding: Finding): { window: TimeWindow; gaps: Gap[] } {
  const around = (time: number): TimeWindow => ({ since: time - REACH, until: time + REACH });
  const hasLines = (time: number): boolean =>
    streams.some((stream) => {
      for (const line of linesOf(stream, facts.now)) if (overlaps(around(time), line.time)) return true;
      return false;
    });
  const onset = parseTime(finding.onset?.time ?? finding.firstSeen);
  if (onset !== null && hasLines(onset)) return { window: around(onset), gaps: [] };
  const why =
    onset === null
      ? "the finding has no known onset"
      : `these logs have no line near the onset at ${formatTime(onset)}`;
  const end = streams.reduce((last, { content }) => Math.max(last, resolveStamp(content.lastStamp, facts.now) ?? 0), 0);
  const later = [parseTime(finding.lastSeen), end].find((time) => time && hasLines(time));
  return later
    ? { window: around(later), gaps: [remark(`${why}, so the lines near ${formatTime(later)} are shown`)] }
    : { window: {}, gaps: [remark("these logs have no times, so all lines are shown")] };
}
