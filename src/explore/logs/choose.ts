// The streams that a question means, and what is missing from them.
import { stringAt } from "../../base/json.ts";
import { counted } from "../../base/plural.ts";
import { didYouMean } from "../../base/suggest.ts";
import { formatTime } from "../../base/time.ts";
import { UserError } from "../../base/user-error.ts";
import type { Log } from "../../collect/assemble/log-set.ts";
import { gap, inspectNamespace, MUST_GATHER, someOf } from "../../collect/coverage/gaps.ts";
import { nameOf } from "../../collect/coverage/log-gaps.ts";
import type { Gap } from "../../collect/facts.ts";
import { resolveStamp } from "../../collect/logs/line-time.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { TimeWindow } from "../time-window.ts";
import { remark, shownText, type View } from "../view.ts";
import { globFits, isOfRun, isPrevious, type LogFilter, namesLog } from "./question.ts";
import type { LogShelf } from "./shelf.ts";
import { type Stream, streamsOf, withoutRepeats } from "./streams.ts";

const POD = knownKind("Pod");
const MOST_NAMED = 12;

const distinct = (names: string[]): string[] => [...new Set(names)];

function hintFor(view: View, what: string, glob: string, names: string[]): string {
  const shown = distinct(names.map((name) => shownText(view, name)));
  const stem = glob.replace(/[*?]/g, "");
  const holding = shown.filter((name) => name.includes(stem));
  if (holding.length > 0) return ` Did you mean ${someOf(holding.map((name) => `"${name}"`))}?`;
  const all = shown.length > 0 && shown.length <= MOST_NAMED ? ` The ${what} with logs are ${shown.join(", ")}.` : "";
  return didYouMean(stem, shown) || all;
}

/** Names the first part of the glob that fits nothing. */
function noSuchContainer(view: View, logs: Log[], glob: string[]): string {
  let roles = logs.flatMap(({ role }) => (role.type === "pod-log" ? role : []));
  if (roles.length === 0) return "the input has no pod logs.";
  for (const [index, part] of (["namespace", "pod", "container"] as const).entries()) {
    const fitting = roles.filter((role) => globFits(view, glob[index], role[part]));
    const names = roles.map((role) => role[part]);
    if (fitting.length === 0)
      return `no log of ${glob.join("/")} was collected.${hintFor(view, `${part}s`, glob[index] ?? "", names)}`;
    roles = fitting;
  }
  return "";
}

function nothingFits(view: View, filter: LogFilter, logs: Log[]): UserError {
  const [glob] = filter.containers;
  const onNode = filter.node === undefined ? "" : ` on the node ${filter.node}`;
  if (glob) {
    const which = filter.runs === "all" ? "" : `${filter.runs} `;
    return new UserError(
      noSuchContainer(view, logs, glob) || `no ${which}log of ${glob.join("/")}${onNode} was collected`,
    );
  }
  const units = logs.flatMap(({ role }) => (role.type === "journal" ? (role.unit ?? []) : []));
  const hint = onNode ? "" : hintFor(view, "units", filter.units[0] ?? "", units);
  return new UserError(`no journal of ${someOf(filter.units)}${onNode} was collected.${hint}`);
}

function podGaps(view: View, filter: LogFilter, named: Log[]): Gap[] {
  const logged = new Set(named.map(({ role }) => (role.type === "pod-log" ? `${role.namespace}/${role.pod}` : "")));
  const wholePods = filter.containers.filter(([, , container]) => container === "*");
  const unlogged = (wholePods.length > 0 ? view.facts.resources(POD).items : []).filter(
    ({ namespace, name, data }) =>
      stringAt(data, "status", "phase") === "Running" &&
      !logged.has(`${namespace}/${name}`) &&
      globFits(view, filter.node, stringAt(data, "spec", "nodeName") ?? "") &&
      wholePods.some(([inside, pod]) => globFits(view, inside, namespace ?? "") && globFits(view, pod, name)),
  );
  const command = inspectNamespace(unlogged[0]?.namespace ?? "");
  const names = unlogged.map(({ namespace, name }) => `${namespace}/${name}`);
  return names.length > 0 ? [gap(`no log of ${someOf(names)} was collected`, command)] : [];
}

export function streamsIn(view: View, shelf: LogShelf, logs: Log[], fits: (stream: Stream) => boolean): Stream[] {
  const streams = logs.flatMap((log) => {
    const content = shelf.contentOf(log);
    return content && !log.failed ? streamsOf(log, content, view.facts) : [];
  });
  return withoutRepeats(streams.filter(fits));
}

export function chooseStreams(view: View, shelf: LogShelf, filter: LogFilter): { streams: Stream[]; gaps: Gap[] } {
  const isOnNode = ({ role }: Log): boolean => {
    if (role.type === "journal" || filter.node === undefined) return true;
    const pod = view.facts.resource(POD, role.namespace, role.pod);
    return globFits(view, filter.node, stringAt(pod?.data, "spec", "nodeName") ?? "");
  };
  const named = shelf.logs.filter((log) => namesLog(view, filter, log.role) && isOnNode(log));
  const logs = named.filter(({ role }) => isOfRun(filter, role));
  const streams = streamsIn(
    view,
    shelf,
    logs,
    ({ origin }) =>
      !origin ||
      (globFits(view, filter.node, origin.node) && filter.units.some((unit) => globFits(view, unit, origin.unit))),
  );
  const failed = logs
    .filter((log) => log.failed)
    .map(({ role, file }) => (role.type === "pod-log" ? nameOf(role) : file));
  const previous = named.filter((log) => filter.runs === "current" && isPrevious(log.role) && !log.empty);
  if (streams.length + failed.length + previous.length === 0) throw nothingFits(view, filter, shelf.logs);

  const unmatched = [
    ...filter.containers.flatMap((glob) => noSuchContainer(view, named, glob) && glob.join("/")),
    ...filter.units.filter((unit) => !streams.some(({ origin }) => origin && globFits(view, unit, origin.unit))),
  ].filter(Boolean);
  const gaps = podGaps(view, filter, named);
  if (unmatched.length > 0) gaps.push(gap(`no log of ${someOf(unmatched)} was collected`, MUST_GATHER));
  if (failed.length > 0) gaps.push(gap(`the collector could not fetch the log of ${someOf(failed)}`, MUST_GATHER));
  if (previous.length > 0)
    gaps.push(
      remark(
        `${counted(previous.length, "container has", "containers have")} a previous log too: add --previous or --all-runs`,
      ),
    );
  return { streams, gaps };
}

export function damageIn({ facts }: View, streams: Stream[], { since }: TimeWindow): Gap[] {
  const filesWith = (test: (stream: Stream) => boolean): string[] =>
    distinct(streams.filter(test).map(({ log }) => log.file));
  const [cut, long] = [filesWith(({ content }) => content.cut), filesWith(({ content }) => content.longLines > 0)];
  const start = streams.reduce(
    (first, { content }) => Math.min(first, resolveStamp(content.firstStamp, facts.now) ?? Infinity),
    Infinity,
  );
  return [
    ...facts.podLogs().gaps.filter(({ reason }) => reason.startsWith("the input is cut off")),
    cut.length > 0 && gap(`the end of ${someOf(cut)} is missing`, MUST_GATHER),
    streams.some(({ log }) => log.excerpt) && gap("an Insights archive holds only excerpts of logs", MUST_GATHER),
    long.length > 0 && remark(`lines longer than 64 KiB were cut in ${someOf(long)}`),
    since !== undefined &&
      start > since &&
      start < Infinity &&
      remark(`these logs go back only to ${formatTime(start)}`),
  ].filter((one) => one !== false);
}
