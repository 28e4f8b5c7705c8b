// After the stream has ended: which roots count, what time it is, and the facts that they add up to.
import { compareText } from "../base/order.ts";
import { formatTime } from "../base/time.ts";
import type { ScanPlan } from "../lang/plan.ts";
import type { Note } from "../result/result.ts";
import { readAlerts } from "./alerts.ts";
import { readBootstrapServices } from "./bootstrap-services.ts";
import { chooseCluster } from "./clusters.ts";
import { collectorRun, failuresIn, mainLayout } from "./collector-run.ts";
import { readEtcdMembers, readEtcdObjects } from "./etcd-info.ts";
import { toEvents } from "./events.ts";
import type { Facts } from "./facts.ts";
import { gap } from "./gaps.ts";
import type { Harvest } from "./harvest.ts";
import { EVENT } from "./kind-names.ts";
import type { SideFileName } from "./layouts/layout.ts";
import { logFacts } from "./log-facts.ts";
import { logCoverage } from "./log-gaps.ts";
import { chooseLogs, type LogSet } from "./log-set.ts";
import { memoize } from "./memoize.ts";
import { missingData, noClusterData, tableNote } from "./missing-data.ts";
import { settleNow } from "./now.ts";
import { newest } from "./observed-time.ts";
import { resourceFacts } from "./resource-facts.ts";
import { holdsData, holdsTraces, isInsideLayout, type Root, settleRoots } from "./roots.ts";
import { type SideDocument, sideDocuments, unreadableFile } from "./side-documents.ts";
import { preferNewest } from "./snapshots.ts";

export interface SettleOptions {
  now?: number;
  /** `--cluster`: which one to analyse, where the input holds several. */
  cluster?: string;
  /** For a rule's tests: having no cluster data is no error, and the logs given are all that matter. */
  allowEmpty?: boolean;
}

/** What reading the inputs came to. */
export interface Reading {
  names: string[];
  cut: boolean;
  notes: Note[];
}

function damageIn(roots: Root[]): Note[] {
  return roots.flatMap((root) =>
    root.objectFiles.flatMap(({ file, problem }) => (problem ? unreadableFile(file, problem) : [])),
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

function sideFacts(
  roots: Root[],
  notes: Note[],
): Pick<Facts, "alerts" | "etcdMembers" | "etcdObjects" | "bootstrapServices"> {
  const read = (name: SideFileName): SideDocument[] => sideDocuments(roots, name, notes);
  const alerts = readAlerts(read("alerts"));
  const members = readEtcdMembers({
    members: read("member_list")[0],
    status: read("endpoint_status")[0],
    health: read("endpoint_health")[0],
    alarms: read("alarm_list")[0],
  });
  const objects = readEtcdObjects(read("object_count")[0]);
  const items = readBootstrapServices(read("bootstrap-service"));
  const absent = gap("no bootstrap log bundle was given", "openshift-install gather bootstrap");
  const services = { items, gaps: items.length > 0 ? [] : [absent] };
  return {
    alerts: () => alerts,
    etcdMembers: () => members,
    etcdObjects: () => objects,
    bootstrapServices: () => services,
  };
}

function sortNotes(notes: Note[]): Note[] {
  const keyed = new Map(notes.map((note) => [`${note.file ?? ""}\0${note.code}\0${note.message}`, note]));
  return [...keyed].sort(([left], [right]) => compareText(left, right)).map(([, note]) => note);
}

export function settle(harvest: Harvest, plan: ScanPlan, reading: Reading, options: SettleOptions): Facts {
  const { cut, names } = reading;
  const everyRoot = settleRoots(harvest);
  if (!everyRoot.some(holdsData) && !options.allowEmpty) {
    throw noClusterData(names, harvest, [...reading.notes, ...failuresIn(everyRoot), ...damageIn(everyRoot)]);
  }
  const cluster = chooseCluster(everyRoot.filter(holdsTraces), options.cluster);
  const { roots, notes: snapshotNotes } = preferNewest(cluster.roots, cut);
  const run = collectorRun(roots, everyRoot);
  const notes = [...harvest.notes, ...cluster.notes, ...snapshotNotes, ...run.notes, ...damageIn(roots)];

  const sides = sideFacts(roots, notes);
  // The scanner cannot tell one cluster's logs from another's.
  const logTime = cluster.notes.length === 0 ? harvest.scanner.newestTime() : null;
  const recordTimes = [...sides.alerts().items, ...sides.bootstrapServices().items].map(({ time }) => time);
  const time = settleNow(roots.length > 0 ? roots : everyRoot, options.now, newest([logTime, ...recordTimes]));

  const objects = resourceFacts(roots, harvest.demand, { cut, failed: run.failed, cleaned: run.cleaned });
  const { resources } = objects;
  const logSet = chooseLogs(roots, harvest.scanner.finish(time.now));
  const coverage = logCoverage(logSet, resources, cut, options.allowEmpty ?? false);
  const logs = logFacts(logSet, plan.logs, resources, coverage, harvest.scanner.givenUp());
  const missing = missingData({ ...objects, ...logs, ...sides }, logSet.journals.length > 0);

  // Plug-ins and CI write tables beside their objects as a matter of course.
  const pasted = harvest.tables.filter(({ file }) => !isInsideLayout(harvest, file));
  const stamped = roots.filter((root) => root.stampsAreOwn);
  const stamps = (stamped.length > 0 ? stamped : roots).flatMap((root) => root.stamps);
  const [startedAt, endedAt] = [Math.min, Math.max].map((pick) =>
    stamps.length > 0 ? formatTime(stamps.reduce((a, b) => pick(a, b))) : null,
  );
  return {
    ...time,
    ...sides,
    ...logs,
    resources,
    events: memoize(
      (namespace?: string) => namespace ?? "",
      (namespace?: string) => {
        const { items, gaps } = resources(EVENT, namespace);
        return { items: toEvents(items), gaps };
      },
    ),
    inputs: names.map((name, index) => {
      const kind = mainLayout(everyRoot.filter((root) => holdsTraces(root) && root.inputs.has(index)));
      return { name, kind: kind === "inspect" && run.fellBackToInspect ? "must-gather" : kind };
    }),
    complete: !cut && !missing.some(({ core }) => core),
    notes: [
      ...reading.notes,
      ...sortNotes([...notes, ...logNotes(logSet, coverage.silentNodes), ...pasted.map(tableNote)]),
    ],
    coverage: {
      method: run.method,
      startedAt: startedAt ?? null,
      endedAt: endedAt ?? null,
      failed: run.failed,
      fellBackToInspect: run.fellBackToInspect,
      files: harvest.files,
      podLogs: logSet.pods.filter(({ scanned }) => !scanned.log.empty).length,
      missing,
    },
  };
}
