// The summary as a page to work from: each cause leads to its clusters, and each cluster to its report. Every row is in
// the page, so it reads without its script; the script shows a hundred at a time.
import { compareText, groupBy } from "../../../base/order.ts";
import { type Cause, type InputRow, minorVersion, type Slice, type Summary, UNKNOWN } from "../../../result/fleet.ts";
import { STATUSES } from "../../../result/result.ts";
import { standalonePage } from "../../outline/page.ts";
import { counted, thousands } from "../../view/words.ts";
import { describeConcentration, rowVerdict, summaryRemarks, summaryTitle, verdictCounts } from "../summary-words.ts";
import cause from "./cause.hbs";
import { type Choice, hashOf, NO_KNOWN_CAUSE } from "./choice.ts";
import script from "./client.ts?embed";
import clusters from "./clusters.hbs";
import style from "./summary.css?embed";
import page from "./summary.hbs";

const UNFOLDED_CAUSES = 5;
const NAMED_CLUSTERS = 24;

/** The address of each input's report, by its name. */
export type Reports = ReadonlyMap<string, string>;

export function summaryPage(summary: Summary, reports: Reports): string {
  const causes = summary.causes.map((each) => causeView(each, summary, reports));
  const counts = verdictCounts(summary);
  const unexplained = new Set(summary.unexplained);
  const causesOf = groupBy(
    summary.causes.flatMap(({ rule, inputs }) => inputs.map((input) => ({ ...input, rule }))),
    ({ name }) => name,
  );
  const rows = summary.inputs.map((row) =>
    rowView(row, causesOf.get(row.name) ?? [], unexplained.has(row.name), reports),
  );
  const names = (slices: Slice[]): string[] => slices.map(({ name }) => name).sort(compareText);
  const rules = summary.causes.map(({ rule }) => rule).sort(compareText);
  const shareOf = (count: number): string => ((100 * count) / summary.totals.inputs).toFixed(2);
  const view = {
    title: summaryTitle(summary),
    style,
    script,
    remarks: summaryRemarks(summary),
    verdicts: counts.map(({ verdict, count }, index) => ({
      verdict,
      count: thousands(count),
      link: hashOf({ verdict }),
      start: shareOf(counts.slice(0, index).reduce((sum, before) => sum + before.count, 0)),
      share: shareOf(count),
    })),
    unexplained: unexplained.size > 0 && {
      text: `${counted(unexplained.size, "cluster is", "clusters are")} broken with no known cause`,
      link: hashOf({ cause: NO_KNOWN_CAUSE }),
    },
    causes: causes.slice(0, UNFOLDED_CAUSES),
    furtherCauses: causes.slice(UNFOLDED_CAUSES),
    filters: [
      { key: "verdict", label: "Verdict", values: counts.map(({ verdict }) => verdict) },
      { key: "cause", label: "Cause", values: unexplained.size > 0 ? [NO_KNOWN_CAUSE, ...rules] : rules },
      { key: "version", label: "Version", values: names(summary.versions) },
      { key: "platform", label: "Platform", values: names(summary.platforms) },
    ],
    rows,
    slices: [sliceTable("version", summary.versions), sliceTable("platform", summary.platforms)],
    tool: `${summary.tool.name} ${summary.tool.version}`,
  };
  return standalonePage(page, view, { cause, clusters });
}

function causeView(cause: Cause, { totals }: Summary, reports: Reports): object {
  const { rule, clusters: count, inputs } = cause;
  return {
    ...cause,
    count: thousands(count),
    share: `of ${thousands(totals.inputs - totals.failed)}`,
    statuses: STATUSES.filter((status) => cause[status] > 0)
      .map((status) => `${thousands(cause[status])} ${status}`)
      .join(", "),
    concentrations: cause.overRepresented.map((each) => ({
      text: describeConcentration(each),
      link: hashOf({ cause: rule, [each.by]: each.name }),
    })),
    named: inputs.slice(0, NAMED_CLUSTERS).map((input) => ({ ...statusView(input), report: reports.get(input.name) })),
    more: count > NAMED_CLUSTERS && `and ${thousands(count - NAMED_CLUSTERS)} more`,
    link: hashOf({ cause: rule }),
  };
}

function statusView<Hit extends Cause["inputs"][number]>(hit: Hit): Hit & { dormant: boolean } {
  return { ...hit, dormant: hit.status !== "active" };
}

function rowView(row: InputRow, causes: Cause["inputs"], unexplained: boolean, reports: Reports): object {
  const analyzed = row.verdict !== null;
  return {
    ...row,
    verdict: rowVerdict(row),
    minor: analyzed ? minorVersion(row.version) : "",
    platform: analyzed ? (row.platform ?? UNKNOWN) : "",
    causes: causes.map(statusView),
    unexplained: unexplained && NO_KNOWN_CAUSE,
    report: reports.get(row.name),
  };
}

function sliceTable(key: keyof Choice, slices: Slice[]): object {
  const rows = slices.map(({ name, clusters: count, broken }) => ({
    name,
    clusters: thousands(count),
    broken: thousands(broken),
    share: Math.round((100 * broken) / count),
    link: hashOf({ [key]: name }),
  }));
  return { key, rows };
}
