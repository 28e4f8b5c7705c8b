// After the stream has ended: which gathers count, what time it is, and the facts that they add up to.
import { compareText } from "../../base/order.ts";
import { formatTime } from "../../base/time.ts";
import { EVENT } from "../../kubernetes/kind-names.ts";
import type { ScanPlan } from "../../lang/plan.ts";
import type { Note } from "../../result/result.ts";
import { collectorRun, failuresIn, mainLayout } from "../coverage/collector-run.ts";
import { contradictionNote, contradictionsIn } from "../coverage/contradictions.ts";
import { logCoverage } from "../coverage/log-gaps.ts";
import { missingData, noClusterData, tableNote } from "../coverage/missing-data.ts";
import { unusedFiles } from "../coverage/unused-files.ts";
import type { Facts } from "../facts.ts";
import type { Focus, LogTap } from "../scan/focus.ts";
import type { Scan } from "../scan/scan.ts";
import { unreadableFile } from "../side-files/side-documents.ts";
import { sideFacts } from "../side-files/side-facts.ts";
import { chooseCluster } from "./clusters.ts";
import { toEvents } from "./events.ts";
import { assembleGathers, type Gather, holdsData, holdsTraces, isInsideLayout } from "./gathers.ts";
import { logFacts } from "./log-facts.ts";
import { chooseLogs, type LogSet } from "./log-set.ts";
import { memoize } from "./memoize.ts";
import { chooseNow } from "./now.ts";
import { newest } from "./observed-time.ts";
import { resourceFacts } from "./resource-facts.ts";
import { preferNewest } from "./snapshots.ts";

export interface AssembleOptions {
  now?: number;
  /** `--cluster`: which one to analyze, where the input holds several. */
  cluster?: string;
  /** For a rule's tests: having no cluster data is no error, and the logs given are all that matter. */
  allowEmpty?: boolean;
  /** Audit logs alone answer some questions, though no rule reads them. */
  auditLogsSuffice?: boolean;
  focus?: Focus;
  logTap?: LogTap;
}

/** What reading the inputs came to. */
export interface Reading {
  names: string[];
  cut: boolean;
  notes: Note[];
}

function damageIn(gathers: Gather[]): Note[] {
  return gathers.flatMap((gather) =>
    gather.objectFiles.flatMap(({ file, problem }) => (problem ? unreadableFile(file, problem) : [])),
  );
}

function logNotes({ pods, journals }: LogSet, silentNodes: string[]): Note[] {
  const long = [...pods, ...journals].filter(({ scanned }) => scanned.longLines > 0);
  return [
    ...long.map(({ file, scanned }) => ({
      code: "long-line",
      file,
      message: `Only the start of ${scanned.longLines} very long ${scanned.longLines === 1 ? "line" : "lines"} was searched.`,
    })),
    ...silentNodes.map((node) => ({
      code: "empty-node-logs",
      file: null,
      message: `All pod logs from ${node} are empty: its kubelet did not answer the collector.`,
    })),
  ];
}

function sortNotes(notes: Note[]): Note[] {
  const keyed = new Map(notes.map((note) => [`${note.file ?? ""}\0${note.code}\0${note.message}`, note]));
  return [...keyed].sort(([left], [right]) => compareText(left, right)).map(([, note]) => note);
}

export function assemble(scan: Scan, plan: ScanPlan, reading: Reading, options: AssembleOptions): Facts {
  const { cut, names } = reading;
  const everyGather = assembleGathers(scan);
  const hasAuditLogs = scan.auditLogs.length > 0;
  if (!everyGather.some(holdsData) && !options.allowEmpty && !(hasAuditLogs && options.auditLogsSuffice)) {
    throw noClusterData(names, scan, [...reading.notes, ...failuresIn(everyGather), ...damageIn(everyGather)]);
  }
  const cluster = chooseCluster(everyGather.filter(holdsTraces), options.cluster);
  const { gathers, notes: snapshotNotes } = preferNewest(cluster.gathers, cut);
  const run = collectorRun(gathers, everyGather);
  const notes = [...scan.notes, ...cluster.notes, ...snapshotNotes, ...run.notes, ...damageIn(gathers)];

  const sides = sideFacts(gathers, notes);
  // The scanner cannot tell one cluster's logs from another's.
  const logTime = cluster.notes.length === 0 ? scan.scanner.newestTime() : null;
  const recordTimes = [...sides.alerts().items, ...sides.bootstrapServices().items].map(({ time }) => time);
  const time = chooseNow(gathers.length > 0 ? gathers : everyGather, options.now, newest([logTime, ...recordTimes]));

  const contradictory = { items: contradictionsIn(gathers), gaps: [] };
  const contradictions: Facts["contradictions"] = () => contradictory;
  notes.push(...contradictory.items.map(contradictionNote));
  const foreignNodes = contradictory.items.some(({ type }) => type === "foreign-nodes");
  const objects = resourceFacts(gathers, { cut, failed: run.failed, cleaned: run.cleaned, foreignNodes });
  const { kinds, resources, resource, search, reportingObjects } = objects;
  const logSet = chooseLogs(gathers, scan.scanner.finish(time.now));
  options.logTap?.choose([...logSet.pods, ...logSet.journals]);
  const coverage = logCoverage(logSet, resources, cut, options.allowEmpty ?? false);
  const logs = logFacts(logSet, plan.logs, resources, coverage, scan.scanner.givenUp());
  const missing = missingData({ ...objects, ...logs, ...sides, contradictions }, logSet.journals.length > 0);

  // Plug-ins and CI write tables beside their objects as a matter of course.
  const pasted = scan.tables.filter(({ file }) => !isInsideLayout(scan, file));
  const stamped = gathers.filter((gather) => gather.stampsAreOwn);
  const stamps = (stamped.length > 0 ? stamped : gathers).flatMap((gather) => gather.stamps);
  const [startedAt, endedAt] = [Math.min, Math.max].map((pick) =>
    stamps.length > 0 ? formatTime(stamps.reduce((a, b) => pick(a, b))) : null,
  );
  return {
    ...time,
    ...sides,
    ...logs,
    kinds,
    resources,
    resource,
    search,
    reportingObjects,
    contradictions,
    hasAuditLogs,
    events: memoize(
      (namespace?: string) => namespace ?? "",
      (namespace?: string) => {
        const { items, gaps } = resources(EVENT, namespace);
        return { items: toEvents(items), gaps };
      },
    ),
    inputs: names.map((name, index) => {
      const kind = mainLayout(everyGather.filter((gather) => holdsTraces(gather) && gather.inputs.has(index)));
      return { name, kind: kind === "inspect" && run.fellBackToInspect ? "must-gather" : kind };
    }),
    complete: !cut && !missing.some(({ core }) => core),
    notes: [
      ...reading.notes,
      ...sortNotes([
        ...notes,
        ...logNotes(logSet, coverage.silentNodes),
        ...pasted.map(tableNote),
        ...unusedFiles(scan, everyGather, names),
      ]),
    ],
    coverage: {
      method: run.method,
      startedAt: startedAt ?? null,
      endedAt: endedAt ?? null,
      failed: run.failed,
      fellBackToInspect: run.fellBackToInspect,
      files: scan.files,
      podLogs: logSet.pods.filter(({ scanned }) => !scanned.log.empty).length,
      missing,
    },
  };
}
