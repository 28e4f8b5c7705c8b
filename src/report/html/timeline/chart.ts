// The timeline as lanes of rows, drawn for its first period.
import { groupBy } from "../../../base/order.ts";
import { formatTime, parseTime, SECOND } from "../../../base/time.ts";
import { LANES } from "../../../result/overview.ts";
import type { Result } from "../../../result/result.ts";
import { escapeXml, printable } from "../../escape.ts";
import type { Digest } from "../../view/digest.ts";
import { type Occurrence, occurrencesOf, type TimelineFilter } from "../../view/timeline.ts";
import { flattened } from "../../view/tree.ts";
import type { Links } from "../links.ts";
import { axisOf, describePeriod } from "./axis.ts";
import { drawGrid, drawScale, drawTrack, SYMBOLS, TAIL } from "./draw.ts";
import { extentOf, focusOf } from "./focus.ts";
import type { Plot, Shape } from "./plot.ts";
import { LANE_LOOKS, type Row, rowsOf } from "./rows.ts";

/** `scale`, `grid`, `drawing` and `plot` are markup. */
export interface Chart {
  period: string;
  scale: string;
  grid: string;
  lanes: { title: string; rows: (Row & { drawing: string })[] }[];
  legend: { look: string; path: string; meaning: string }[];
  hasOnset: boolean;
  plot: string;
}

export function chartOf(
  result: Result,
  digest: Digest,
  filter: TimelineFilter,
  links: Links,
  mostMarks: number,
): Chart | null {
  const occurrences = occurrencesOf(result, filter);
  if (occurrences.length === 0) return null;
  const whole = extentOf(occurrences, parseTime(result.cluster.gatheredAt));
  const to = Math.min(filter.until ?? whole.to, whole.to);
  const extent = { from: Math.min(Math.max(filter.since ?? 0, whole.from), to - SECOND), to };
  const first = digest.start?.finding;
  const incident = new Set((first ? flattened(first) : []).map(({ source }) => source));
  const isChosen = filter.since !== undefined || filter.until !== undefined;
  const axis = axisOf(extent, isChosen ? extent : focusOf(occurrences, incident, extent));
  const { focus } = axis;
  const byLane = groupBy(
    [...occurrences, ...(filter.object ? [] : undatedCordons(result, extent.to))],
    ({ entry }) => entry.lane,
  );
  const lanes = LANES.filter((lane) => byLane.has(lane)).map((lane) => ({
    title: LANE_LOOKS[lane].title,
    rows: rowsOf(lane, byLane.get(lane) ?? [], { result, digest, links, focus, mostMarks }).map((row) => ({
      ...row,
      drawing: markupOf(drawTrack(row.track, axis)),
    })),
  }));
  const began = first?.source.onset?.exact ? parseTime(first.source.onset.time) : null;
  const onset = began !== null && began >= extent.from && began <= extent.to ? began : null;
  const tracks = lanes.flatMap(({ rows }) => rows.map(({ track }) => track));
  const marks = tracks.flatMap(({ style, marks: own }) => (style === "histogram" ? [] : own));
  const symbols = [...SYMBOLS].filter(([look]) => marks.some((mark) => mark.look === look));
  const tail = marks.some(({ openStart }) => openStart)
    ? [{ look: "tail", path: TAIL, meaning: "may have begun earlier" }]
    : [];
  return {
    period: describePeriod(focus),
    scale: markupOf(drawScale(axis)),
    grid: markupOf(drawGrid(axis, onset)),
    lanes,
    legend: [...tail, ...symbols.map(([look, symbol]) => ({ look, ...symbol }))],
    hasOnset: onset !== null,
    plot: inertJson({ extent, focus, onset, tracks }),
  };
}

/** A node does not always record when it was cordoned. It is drawn at the end, with an open start. */
function undatedCordons({ overview: { nodes, timeline } }: Result, time: number): Occurrence[] {
  const label = "Cordoned";
  const dated = new Set(timeline.filter((entry) => entry.ongoing && entry.label === label).map(({ name }) => name));
  const common = { lane: "nodes", happening: "change", kind: "Node", namespace: null, label, detail: null } as const;
  return nodes
    .filter(({ name, schedulable }) => !schedulable && !dated.has(name))
    .map(({ name }) => ({ ...common, name, time: formatTime(time), until: null, ongoing: true, count: 1 }))
    .map((entry) => ({ entry, from: time, to: time, finding: null, openStart: true }));
}

function markupOf(shapes: readonly Shape[]): string {
  return shapes
    .map(({ tag, attributes, content }) => {
      const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`);
      const inside = typeof content === "string" ? escapeXml(content) : markupOf(content);
      return `<${tag}${written.join("")}${inside === "" ? "/>" : `>${inside}</${tag}>`}`;
    })
    .join("");
}

/** JSON that is plain text in HTML as it stands. */
function inertJson(plot: Plot): string {
  const json = JSON.stringify(plot, (_, value: unknown) => (typeof value === "string" ? printable(value) : value));
  return json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
