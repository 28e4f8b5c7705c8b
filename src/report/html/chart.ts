// The timeline as lanes of rows. Objects that findings name, and the control plane, get a row each; the rest share one.
import { groupBy } from "../../base/order.ts";
import { parseTime } from "../../base/time.ts";
import { LANES, type Lane } from "../../result/overview.ts";
import type { Result } from "../../result/result.ts";
import type { Digest } from "../view/digest.ts";
import type { FindingView } from "../view/finding.ts";
import { type Occurrence, occurrencesOf, type TimelineFilter } from "../view/timeline.ts";
import { flattened } from "../view/tree.ts";
import { clip, clock, counted } from "../view/words.ts";
import { type Axis, axisOf, extentOf, focusOf, rounded } from "./axis.ts";
import { type Column, histogramOf } from "./chart-histogram.ts";
import { type Marks, marksOf, SHAPES } from "./chart-marks.ts";

interface Row extends Partial<Marks> {
  columns?: Column[];
  label: string;
  name: string;
  finding: FindingView | null;
  shared: boolean;
  /** Where a Machine's or Node's life begins. */
  bornAt: number | null;
}

export interface Chart {
  period: string;
  ticks: Axis["ticks"];
  margins: Axis["margins"];
  lanes: { title: string; rows: Row[] }[];
  legend: { happening: string; shape: string; meaning: string }[];
}

const LANE_LOOKS: Record<Lane, { title: string; noun: string; rows: number }> = {
  findings: { title: "Findings", noun: "finding", rows: 6 },
  updates: { title: "Updates", noun: "pool", rows: 4 },
  operators: { title: "Operators", noun: "operator", rows: 6 },
  machines: { title: "Machines", noun: "Machine", rows: 8 },
  nodes: { title: "Nodes", noun: "node", rows: 8 },
  events: { title: "Warning events", noun: "namespace", rows: 4 },
};

export function chartOf(result: Result, digest: Digest, filter: TimelineFilter): Chart | null {
  const occurrences = occurrencesOf(result, filter);
  if (occurrences.length === 0) return null;
  const whole = extentOf(occurrences, parseTime(result.cluster.gatheredAt));
  const to = Math.min(filter.until ?? whole.to, whole.to);
  const extent = { from: Math.min(Math.max(filter.since ?? 0, whole.from), to - 1000), to };
  const incident = (digest.start ? flattened(digest.start.finding) : []).map(({ source }) => source);
  const chosen = filter.since !== undefined || filter.until !== undefined;
  const axis = axisOf(
    extent,
    chosen
      ? extent
      : focusOf(
          incident.filter(({ status }) => status !== "exposed"),
          extent,
          installedAt(occurrences),
        ),
  );
  const byLane = groupBy(occurrences, ({ entry }) => entry.lane);
  return {
    period: `${clock(axis.focus.from).slice(0, 16)} to ${clock(axis.focus.to).slice(0, 16)} UTC`,
    ticks: axis.ticks,
    margins: axis.margins,
    lanes: LANES.flatMap((lane) => {
      const rows = rowsOf(lane, byLane.get(lane) ?? [], result, digest, axis);
      return rows.length > 0 ? [{ title: LANE_LOOKS[lane].title, rows }] : [];
    }),
    legend: [...SHAPES].map(([happening, look]) => ({ happening, ...look })),
  };
}

function installedAt(occurrences: readonly Occurrence[]): number {
  const install = occurrences.find(({ entry }) => entry.kind === "ClusterVersion" && entry.label.startsWith("Install"));
  return install && !install.entry.ongoing ? install.to : 0;
}

function rowsOf(lane: Lane, occurrences: Occurrence[], result: Result, digest: Digest, axis: Axis): Row[] {
  const { noun, rows: most } = LANE_LOOKS[lane];
  const drawn = (members: Occurrence[], captioned: boolean): Partial<Row> =>
    lane === "events" ? { columns: histogramOf(members, axis) } : marksOf(members, axis, captioned);
  const views = new Map(digest.findings.map((view) => [view.source, view]));
  const groups = [...groupBy(occurrences, (occurrence) => occurrence.finding ?? rowName(occurrence))].map(
    ([key, members]) => {
      const finding = typeof key === "string" ? null : (views.get(key) ?? null);
      return { name: typeof key === "string" ? key : key.title, finding, members };
    },
  );
  const controlPlane = result.overview.controlPlane.flatMap((row) => [row.machine?.name, row.node?.name]);
  const subjects = new Set(
    digest.findings
      .filter(({ severity }) => severity !== "info")
      .flatMap(({ source }) => source.subjects.flatMap(({ name, namespace }) => [name, namespace])),
  );
  const need = ({ name, finding, members }: (typeof groups)[number]): number => {
    if (lane === "findings") return finding ? 1 / finding.number : 0;
    const shown = members.filter(({ from, to }) => to >= axis.focus.from && from <= axis.focus.to);
    const weight = shown.reduce((sum, { entry }) => sum + (entry.happening === "recovery" ? 0 : entry.count), 0);
    const fixture = controlPlane.includes(name) || members[0]?.entry.kind === "ClusterVersion";
    return (
      (fixture ? 8 : 0) +
      (subjects.has(name) && weight > 0 ? 4 : 0) +
      (shown.some(({ entry }) => entry.ongoing) ? 2 : 0) +
      weight / (weight + 1)
    );
  };
  const ranked = groups.map((group) => ({ ...group, need: need(group) })).sort((a, b) => b.need - a.need);
  const own = ranked.length <= 3 ? ranked : ranked.filter((group) => group.need > 0).slice(0, most);
  const rest = ranked.slice(own.length);
  const slot = (name: string): number =>
    controlPlane.includes(name) ? controlPlane.indexOf(name) : controlPlane.length;
  const rows = own
    .sort((left, right) => slot(left.name) - slot(right.name))
    .map(({ name, finding, members }): Row => {
      const born = members.find(({ entry }) => entry.happening === "created");
      return {
        label: clip(lane === "machines" || lane === "nodes" ? shortHostName(name, result) : name, 120),
        name: clip(name, 260),
        finding,
        shared: false,
        bornAt: born ? rounded(axis.place(born.from)) : null,
        ...drawn(members, true),
      };
    });
  if (rest.length === 0) return rows;
  const label = counted(rest.length, own.length > 0 ? `other ${noun}` : noun);
  const members = rest.flatMap((group) => group.members).sort((left, right) => left.from - right.from);
  return [...rows, { label, name: label, finding: null, shared: true, bornAt: null, ...drawn(members, false) }];
}

function rowName({ entry }: Occurrence): string {
  if (entry.lane === "events") return entry.namespace ?? "cluster-wide";
  if (entry.kind === "ClusterVersion") return "Cluster version";
  return entry.kind === "MachineConfigPool" ? `Pool ${entry.name}` : entry.name;
}

/** Without the cluster's name and domain, which all hosts share. */
export function shortHostName(name: string, { cluster }: Result): string {
  const own = cluster.name && name.startsWith(`${cluster.name}-`) ? name.slice(cluster.name.length + 1) : name;
  return own.replace(/\.[a-z].*$/i, "");
}
