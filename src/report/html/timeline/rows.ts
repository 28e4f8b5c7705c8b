// Which findings and objects get a row of their own in a lane. Trouble comes first, and the rest share one row.
import { groupBy } from "../../../base/order.ts";
import type { Lane } from "../../../result/overview.ts";
import type { Finding, Result } from "../../../result/result.ts";
import type { Digest } from "../../view/digest.ts";
import { aboutOf, type FindingView } from "../../view/finding.ts";
import { labelOf, type Occurrence, objectOf } from "../../view/timeline.ts";
import { titleOf } from "../../view/title.ts";
import { clip, counted, shortHostName } from "../../view/words.ts";
import type { Link, Links } from "../links.ts";
import type { Mark, Period, Track } from "./plot.ts";

export interface Row {
  label: Link;
  /** In full. */
  name: string;
  severity: string | null;
  track: Track;
}

export interface RowContext {
  result: Result;
  digest: Digest;
  links: Links;
  focus: Period;
  /** Of one row. */
  mostMarks: number;
}

export const LANE_LOOKS: Record<Lane, { title: string; noun: string; rows: number }> = {
  findings: { title: "Findings", noun: "finding", rows: 8 },
  changes: { title: "Changes", noun: "kind", rows: 4 },
  updates: { title: "Updates", noun: "pool", rows: 4 },
  operators: { title: "Operators", noun: "operator", rows: 6 },
  machines: { title: "Machines", noun: "Machine", rows: 8 },
  nodes: { title: "Nodes", noun: "node", rows: 8 },
  events: { title: "Warning events", noun: "namespace", rows: 4 },
};

const IN_TROUBLE = 8;
/** A longer title is cut short in its row's label, so it is repeated on its bar. */
const LABEL_LETTERS = 44;

interface Group {
  name: string;
  finding: FindingView | undefined;
  members: Occurrence[];
}

export function rowsOf(lane: Lane, occurrences: readonly Occurrence[], context: RowContext): Row[] {
  const { result, digest, links } = context;
  const { noun, rows: most } = LANE_LOOKS[lane];
  const views = new Map(digest.findings.map((view) => [view.source, view]));
  const groups = [...groupBy(occurrences, (each) => each.finding ?? rowName(each))].map(([key, members]): Group => {
    const finding = typeof key === "string" ? undefined : views.get(key);
    return { name: typeof key === "string" ? key : (finding?.title ?? key.title), finding, members };
  });
  const need = lane === "findings" ? ({ finding }: Group) => (finding ? needOf(finding) : 0) : needIn(context);
  const ranked = groups
    .map((group) => ({ ...group, need: need(group) }))
    .sort((a, b) => b.need - a.need || lastingSince(a) - lastingSince(b));
  const needy = ranked.filter((group) => group.need > 0);
  // A shared row for one would save nothing.
  const own = ranked.length <= Math.min(most, needy.length) + 1 ? ranked : needy.slice(0, most);
  const track = (members: Occurrence[], style: Track["style"]): Track => ({
    style: lane === "events" ? "histogram" : style,
    marks: members.slice(-context.mostMarks).map((each) => markOf(each, links)),
  });
  const isOneObject = lane !== "events" && lane !== "changes";
  // Findings stand beneath their causes. Objects in trouble come first, and the others in the order of the story.
  const placeOf = (group: (typeof own)[number]): number =>
    group.finding?.number ??
    (group.need >= IN_TROUBLE
      ? -group.need
      : (group.members.find(({ to }) => to >= context.focus.from)?.from ?? Infinity));
  const rows = own
    .toSorted((left, right) => placeOf(left) - placeOf(right))
    .map(({ name, finding, members }): Row => {
      const text = clip(lane === "machines" || lane === "nodes" ? shortHostName(name, result.cluster) : name, 120);
      const to = finding ? links.finding(finding.source) : isOneObject ? links.object(members[0]?.entry) : null;
      return {
        label: { text, to },
        name: clip(name, 260),
        severity: finding?.severity ?? null,
        track: track(members, "captioned"),
      };
    });
  const rest = ranked.slice(own.length);
  if (rest.length === 0) return rows;
  const name = counted(
    rest.length,
    own.some(({ members }) => members[0]?.entry.kind !== "ClusterVersion") ? `other ${noun}` : noun,
  );
  const members = rest.flatMap((group) => group.members).sort((left, right) => left.from - right.from);
  return [...rows, { label: { text: name, to: null }, name, severity: null, track: track(members, "shared") }];
}

/** The first finding, then other causes, then the nearest symptoms. Mere information comes last. */
function needOf({ number, depth, severity, source }: FindingView): number {
  return 1 / (1 + depth + (severity === "info" && !source.tooNew ? 100 : 0) + number / 4);
}

/** Zero for an object that is at rest, and to which nothing happened in the period. */
function needIn({ digest, focus }: RowContext): (group: Group) => number {
  const subjects = new Set(
    digest.findings
      .filter(({ severity }) => severity !== "info")
      .flatMap(({ source }) => source.subjects.flatMap(({ name, namespace }) => [name, namespace])),
  );
  return ({ members }) => {
    const shown = members
      .filter(({ from, to, entry }) => entry.ongoing || (to >= focus.from && from <= focus.to))
      .map(({ entry }) => entry)
      .filter(({ happening }) => happening !== "recovery");
    const weight = shown.reduce((sum, { count }) => sum + count, 0);
    return (
      2 * IN_TROUBLE * Number(shown.some(({ ongoing, happening }) => ongoing && happening === "fault")) +
      IN_TROUBLE * Number(shown.some(({ ongoing }) => ongoing)) +
      4 *
        Number(
          shown.some(({ name, namespace, lane }) => subjects.has(lane === "events" ? (namespace ?? name) : name)),
        ) +
      2 * Number(shown.some(({ happening }) => happening === "fault")) +
      Number(members[0]?.entry.kind === "ClusterVersion") +
      weight / (weight + 1)
    );
  };
}

function lastingSince({ members }: Group): number {
  return members.find(({ entry }) => entry.ongoing)?.from ?? 0;
}

function rowName({ entry }: Occurrence): string {
  if (entry.lane === "events") return entry.namespace ?? "cluster-wide";
  if (entry.lane === "changes") return entry.kind === "Namespace" ? "Static pods and namespaces" : entry.kind;
  if (entry.kind === "ClusterVersion") return "Cluster version";
  return entry.kind === "MachineConfigPool" ? `Pool ${entry.name}` : entry.name;
}

function wordsOf(finding: Finding): string {
  return clip(finding.title.length > LABEL_LETTERS ? titleOf(finding) : aboutOf(finding), 80);
}

function markOf({ entry, from, to, finding, openStart }: Occurrence, links: Links): Mark {
  const isEdit = entry.happening === "edit";
  const isBurst = entry.happening === "burst";
  const about = finding
    ? labelOf(entry)
    : isEdit && entry.detail
      ? entry.detail
      : `${labelOf(entry)}: ${objectOf(entry)}`;
  return {
    from,
    to,
    look: entry.happening === "fault" && finding?.severity === "warning" ? "warning" : entry.happening,
    words: isBurst
      ? ""
      : finding
        ? wordsOf(finding)
        : clip(isEdit ? `${entry.label}: ${entry.name}` : labelOf(entry), 50),
    about: clip(about, 160),
    target: (finding ? links.finding(finding) : links.object(entry)) ?? "entries",
    count: entry.count,
    ...(entry.ongoing && { ongoing: true }),
    ...(openStart && { openStart: true }),
  };
}
