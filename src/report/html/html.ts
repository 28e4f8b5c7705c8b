// The report as one page that needs no network and no script. Its policy allows only its own style and script, by hash.
import { parseTime } from "../../base/time.ts";
import { objectKey } from "../../result/object-details.ts";
import type { Result } from "../../result/result.ts";
import { chronicleOf } from "../view/chronicle.ts";
import { type Digest, digestOf } from "../view/digest.ts";
import { fitted, type Limits } from "../view/limits.ts";
import type { TimelineFilter } from "../view/timeline.ts";
import { clip, counted, listed } from "../view/words.ts";
import { cardsOf } from "./findings/cards.ts";
import { treeOf } from "./findings/chain.ts";
import { Links } from "./links.ts";
import { directoryOf } from "./objects/directory.ts";
import { fitting, panelOf } from "./objects/panel.ts";
import { pageOf } from "./page.ts";
import { controlPlaneGrid } from "./tables/control-plane.ts";
import { clusterSheets, machineSheet, rulesSheet, timelineSheet } from "./tables/sheets.ts";
import { type Sheet, type Table, table } from "./tables/table.ts";
import { topicsOf } from "./tables/topics.ts";
import { type Chart, chartOf } from "./timeline/chart.ts";

const MAX_BYTES = 1_400_000;
const ROOMY: Limits = { listed: 300, detailed: 120, evidence: 10, items: 100, text: 2000 };
/** For each finding that may be detailed, so that panels give way before findings and rows do. */
const PANEL_BYTES = 6200;
const UNFOLDED_REASONS = 6;
/** The first screen's picture stops here; the list of findings has the rest. */
const FIRST_SCREEN_FINDINGS = 7;
const FIRST_SCREEN_LEADS = 3;
const FIRST_SCREEN_NAMES = 3;

export function renderHtml(result: Result): string {
  const sheets = clusterSheets(result);
  return fitted(MAX_BYTES, ROOMY, (limits) => {
    const digest = digestOf(result, limits);
    const { links, panels } = objectsOf(result, digest, sheets, limits);
    const tableLimits = { rows: 2 * limits.listed, text: limits.text };
    return pageOf({
      ...digest,
      ...timelineOf(result, digest, {}, limits, links),
      title: `${digest.verdict.label}: ${digest.start?.finding.title ?? digest.verdict.headline}`,
      report: true,
      answer: answerOf(result, digest, limits, links),
      cards: cardsOf(digest, links, limits),
      reasons: digest.checks.unknown.items.slice(0, UNFOLDED_REASONS),
      furtherReasons: digest.checks.unknown.items.slice(UNFOLDED_REASONS),
      controlPlane: controlPlaneGrid(result, links),
      tables: sheets.map((sheet) => table(sheet, tableLimits, links)),
      topics: topicsOf(result, limits),
      rules: table(rulesSheet(result), tableLimits, links),
      unsearched: unsearchedOf(result, sheets, limits),
      panels,
    });
  });
}

export function renderHtmlTimeline(result: Result, filter: TimelineFilter): string {
  return fitted(MAX_BYTES, { ...ROOMY, listed: 1000 }, (limits) => {
    const digest = digestOf(result, limits);
    const timeline = timelineOf(result, digest, filter, limits, new Links([], []));
    return pageOf({ ...digest, ...timeline, entries: { ...timeline.entries, open: true }, title: "Timeline" });
  });
}

function answerOf(result: Result, { start, prefix }: Digest, limits: Limits, links: Links): object {
  const first = digestOf(
    result,
    { ...limits, listed: FIRST_SCREEN_FINDINGS, evidence: 1, items: FIRST_SCREEN_NAMES },
    prefix,
  );
  const unlisted = result.findings.length - first.findings.length;
  return {
    start: start && {
      heading: start.heading,
      ...start.finding,
      to: links.finding(start.finding.source),
      leads: start.finding.leads.slice(0, FIRST_SCREEN_LEADS),
    },
    chain: first.findings.length > (start ? 1 : 0) && {
      heading:
        first.trees.length < first.findings.length ? "Causes and symptoms" : start ? "All findings" : "Worth knowing",
      trees: first.trees.map((tree) => treeOf(tree, links)),
      more: unlisted > 0 ? `and ${counted(unlisted, "more finding")}` : null,
    },
    uncounted: first.uncounted,
  };
}

function objectsOf(
  result: Result,
  { findings }: Digest,
  sheets: readonly Sheet[],
  limits: Limits,
): { links: Links; panels: object[] } {
  const views = new Map(findings.map((view) => [view.source, view]));
  const machines = machineSheet(result.overview.machines, parseTime(result.cluster.gatheredAt));
  const directory = directoryOf(result, [...views.keys()], [...sheets, machines]);
  const context = {
    result,
    views,
    listings: new Map(directory.map((listing) => [objectKey(listing.object), listing])),
  };
  const listings = fitting((PANEL_BYTES * limits.detailed ** 2) / ROOMY.detailed, context);
  const links = new Links(
    [...views.keys()],
    listings.map(({ object }) => object),
  );
  return { links, panels: listings.map((listing) => panelOf(listing, { ...context, links })) };
}

function timelineOf(
  result: Result,
  digest: Digest,
  filter: TimelineFilter,
  limits: Limits,
  links: Links,
): { chart: Chart | null; timelineRemarks: string; entries: Table } {
  const chronicle = chronicleOf(result, filter, Infinity, Math.min(limits.text, 200));
  return {
    chart: chartOf(result, digest, filter, links, limits.listed),
    timelineRemarks: chronicle.remarks.join(" "),
    entries: table(timelineSheet(chronicle), { rows: limits.listed, text: limits.text }, links),
  };
}

/** Sentences on what a search of the page cannot find. */
function unsearchedOf({ overview, coverage }: Result, sheets: readonly Sheet[], limits: Limits): string {
  const absent = sheets.filter(({ total }) => total === null).map(({ id }) => KINDS[id] ?? id);
  const all = [
    ...absent,
    ...(overview.totals.machines === null ? ["Machines"] : []),
    ...coverage.missing.map(({ what }) => what),
  ];
  const distinct = [...new Map(all.map((what) => [what.toLowerCase(), what])).values()];
  const never = distinct.length > 0 ? `Never collected, and so not searched: ${listed(distinct, limits.items)}. ` : "";
  return `${clip(never, limits.text)}Logs, and pods that are ready, are not on this page.`;
}

const KINDS: Record<string, string> = {
  operators: "ClusterOperators",
  nodes: "Nodes",
  pools: "MachineConfigPools",
  pods: "Pods",
  etcd: "etcd members",
};
