// The report as one page that needs no network and no script. Its policy allows only its own style and script, by hash.
import { createHash } from "node:crypto";
import Handlebars from "handlebars/runtime";
import type { Result } from "../../result/result.ts";
import { findingAsMarkdown } from "../comment/comment.ts";
import { escapeXml, printable } from "../escape.ts";
import { filled } from "../template.ts";
import { chronicleOf } from "../view/chronicle.ts";
import { type Digest, digestOf } from "../view/digest.ts";

import type { FindingView } from "../view/finding.ts";
import { fitted, type Limits } from "../view/limits.ts";
import type { TimelineFilter } from "../view/timeline.ts";
import { counted, phrases } from "../view/words.ts";
import { type Chart, chartOf } from "./chart.ts";
import script from "./client/main.ts?embed";
import { controlPlanePanel } from "./control-plane.ts";
import { excerptOf } from "./excerpt.ts";
import style from "./styles/page.css?embed";
import type { Table } from "./table.ts";
import { clusterTables, rulesTable, timelineTable } from "./tables.ts";
import answer from "./templates/answer.hbs";
import branch from "./templates/branch.hbs";
import cell from "./templates/cell.hbs";
import chart from "./templates/chart.hbs";
import checks from "./templates/checks.hbs";
import evidence from "./templates/evidence.hbs";
import finding from "./templates/finding.hbs";
import page from "./templates/page.hbs";
import reason from "./templates/reason.hbs";
import table from "./templates/table.hbs";

const MAX_BYTES = 1_400_000;
const ROOMY: Limits = { listed: 300, detailed: 120, evidence: 10, items: 100, text: 2000 };
const UNFOLDED_EVIDENCE = 3;
const UNFOLDED_REASONS = 6;
/** The first screen's tree stops here; the list of findings has the rest. */
const FIRST_SCREEN_FINDINGS = 14;

const PARTIALS = { answer, branch, cell, chart, checks, evidence, finding, reason, table };

/** A browser would end a line between the two hyphens of a flag. */
function unbroken(command: string): string {
  return escapeXml(command).replace(/(?<= )--?[a-z][a-z-]{0,24}/gi, '<span class="flag">$&</span>');
}

const HELPERS = {
  command: (text: string): Handlebars.SafeString =>
    new Handlebars.SafeString(`<code class="command">${unbroken(text)}</code>`),
  prose: (message: string): Handlebars.SafeString =>
    new Handlebars.SafeString(
      phrases(message)
        .map(({ text, code }) => (code ? `<code>${unbroken(text)}</code>` : escapeXml(text)))
        .join(""),
    ),
};

export function renderHtml(result: Result): string {
  return fitted(MAX_BYTES, ROOMY, (limits) => {
    const digest = digestOf(result, limits);
    const tableLimits = { rows: 2 * limits.listed, text: limits.text };
    const glance = digestOf(result, { ...limits, listed: FIRST_SCREEN_FINDINGS, evidence: 1 }, digest.prefix);
    const anchors = anchorsOf(digest);
    const unlisted = result.findings.length - glance.findings.length;
    return pageOf({
      ...digest,
      ...timelineOf(result, digest, {}, limits),
      title: `${digest.verdict.label}: ${digest.start?.finding.title ?? digest.verdict.headline}`,
      report: true,
      anchors,
      glance: {
        trees: glance.trees,
        heading: digest.start ? "Causes and symptoms" : "Worth knowing",
        worthShowing: !digest.start || glance.findings.length > 1,
        more: unlisted > 0 ? `and ${counted(unlisted, "more finding")}` : null,
      },
      cards: digest.findings.map((view) => cardOf(view, limits)),
      reasons: digest.checks.unknown.items.slice(0, UNFOLDED_REASONS),
      furtherReasons: digest.checks.unknown.items.slice(UNFOLDED_REASONS),
      panel: controlPlanePanel(result),
      tables: clusterTables(result, tableLimits),
      rules: rulesTable(result, tableLimits),
    });
  });
}

export function renderHtmlTimeline(result: Result, filter: TimelineFilter): string {
  return fitted(MAX_BYTES, { ...ROOMY, listed: 1000 }, (limits) => {
    const digest = digestOf(result, limits);
    const timeline = timelineOf(result, digest, filter, limits);
    return pageOf({ ...digest, ...timeline, entries: { ...timeline.entries, open: true }, title: "Timeline" });
  });
}

function timelineOf(
  result: Result,
  digest: Digest,
  filter: TimelineFilter,
  limits: Limits,
): { chart: Chart | null; timelineRemarks: string; entries: Table } {
  const chronicle = chronicleOf(result, filter, Infinity, Math.min(limits.text, 200));
  return {
    chart: chartOf(result, digest, filter),
    timelineRemarks: chronicle.remarks.join(" "),
    entries: timelineTable(chronicle, { rows: limits.listed, text: limits.text }),
  };
}

function pageOf(view: object): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; style-src ${hash(style)}; script-src ${hash(script)}; base-uri 'none'; form-action 'none'`;
  return printable(filled(page, { ...view, policy, style, script }, HELPERS, PARTIALS));
}

/** By a finding's number. Its id makes a link that lasts from one run to the next. */
function anchorsOf({ findings }: Digest): Record<number, string> {
  const used = new Set<string>();
  return Object.fromEntries(
    findings.map(({ number, source }) => {
      const usable = /^[\w-]{1,64}$/.test(source.id) && used.size < used.add(source.id).size;
      return [number, usable ? `finding-${source.id}` : `unnamed-${number}`];
    }),
  );
}

function cardOf(view: FindingView, limits: Limits): object {
  const cited = view.evidence.map((item) => ({ ...item, ...excerptOf(item, limits.text) }));
  return {
    ...view,
    open: view.number === 1,
    markdown: view.detailed ? findingAsMarkdown(view) : null,
    evidence: cited.slice(0, UNFOLDED_EVIDENCE),
    further: cited.slice(UNFOLDED_EVIDENCE),
  };
}
