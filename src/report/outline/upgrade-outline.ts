// The answer of `upgrade-check`: yes or no, then the blockers, the published risks and what could not be checked.

import { counted } from "../../base/plural.ts";
import type { Fact, Outline, Section } from "../../result/outline.ts";
import type { Finding } from "../../result/result.ts";
import type { GraphAnswer, Risk, RiskFact, UpgradeCheck } from "../../result/upgrade-check.ts";
import { adviceFor } from "../view/next-steps.ts";

const NO_TABLE = { columns: [], rows: [] };

const MOST_FINDINGS = 30;

export function upgradeOutline(check: UpgradeCheck, inputPaths?: string[]): Outline {
  const { from, to, findings, blockers, notices, gate } = check;
  const among = (ids: string[]): Finding[] =>
    findings
      .filter(({ id }) => ids.includes(id))
      .map((finding) => ({ ...finding, advice: adviceFor(finding, check, inputPaths) }));
  const unchecked = check.rules.filter(({ id, outcome }) => check.checks.includes(id) && outcome === "unknown");
  const doubts = gate.doubts?.length ? [`The check is not complete: ${gate.doubts.join("; ")}.`] : [];
  const answers = {
    failed: `Do not update yet: ${counted(blockers.length, "blocker")}.`,
    inconclusive: "No blocker was found, but the update cannot be called safe.",
    passed: `No blocker was found.${unchecked.length > 0 ? ` ${counted(unchecked.length, "check")} lacked data.` : ""}`,
  };
  return {
    title: `Update from ${from ?? "an unknown version"} to ${to}`,
    lead: [answers[gate.verdict], ...doubts, ...(check.graph?.doubts ?? [])],
    sections: [
      ...findingSections("Blockers", among(blockers), findings),
      ...suggestionSection(check),
      ...riskSections(check),
      ...findingSections("Worth knowing", among(notices), findings),
      {
        heading: "Not checked",
        columns: ["Rule", "Why"],
        rows: unchecked.map(({ id, reason }) => [id, reason ?? "data is missing"]),
        missing: check.notes.map(({ message }) => message),
      },
    ],
  };
}

function findingSections(heading: string, shown: Finding[], all: Finding[]): Section[] {
  if (shown.length === 0) return [];
  const rest = shown.length - MOST_FINDINGS;
  const text = `${counted(shown.length, "finding")}.${rest > 0 ? ` The last ${rest} are only in the JSON format.` : ""}`;
  const sections = shown.slice(0, MOST_FINDINGS).map((finding): Section => {
    const [cited] = finding.evidence;
    const cause = all.find(({ id }) => id === finding.causedBy[0]);
    const marks = [finding.waived && "waived", finding.known && "known", finding.tooNew && "too new to judge"];
    return {
      heading: `${finding.title} (${[finding.rule, ...marks.filter(Boolean)].join(", ")})`,
      nested: true,
      text: finding.message,
      facts: [
        ...fact("Caused by", cause?.title),
        ...fact("Next", finding.advice),
        ...fact("Evidence", cited && `${shortPath(cited.file)}${cited.line === null ? "" : `:${cited.line}`}`),
      ],
      ...NO_TABLE,
    };
  });
  return [{ heading, text, ...NO_TABLE }, ...sections];
}

function fact(label: string, value: string | null | undefined): Fact[] {
  return value ? [{ label, value }] : [];
}

/** Without the folder that is named after the gather's image. */
function shortPath(file: string): string {
  return file.replace(/^.*-sha256-[\da-f]{64}\//, "");
}

function suggestionSection({ graph, risks, to }: UpgradeCheck): Section[] {
  if (!graph || !(graph.blocked || risks.some(({ outcome }) => outcome === "applies"))) return [];
  return [{ heading: "Another release", ...NO_TABLE, ...suggestionText(graph, to) }];
}

function suggestionText({ suggestion, nearer }: GraphAnswer, to: string): Pick<Section, "text" | "facts"> {
  if (!suggestion) return { text: `The data lists no release of this minor version that avoids what stops ${to}.` };
  const { version, channels, applies, unknown } = suggestion;
  const standing =
    applies.length === 0
      ? "to which no risk is known to apply"
      : `avoids the risks of ${to} with the fewest of its own`;
  return {
    text: `${version} is the nearest release that is not blocked and ${standing}. The data lists no update paths, so confirm with \`oc adm upgrade\` that it is offered.`,
    facts: [
      ...fact("Channels", channels.join(", ")),
      ...fact("Its own risks that apply", applies.join(", ")),
      ...fact("Its own risks that are unknown", unknown.join(", ")),
      ...fact(
        "Nearer",
        nearer && `${nearer.version} also avoids what stops ${to}, but has ${nearer.applies.join(", ")}.`,
      ),
    ],
  };
}

function riskSections({ graph, risks, to, findings }: UpgradeCheck): Section[] {
  const heading = "Published risks";
  if (!graph) {
    const text = "They were not checked. Give --graph-data a folder or archive of openshift/cincinnati-graph-data.";
    return [{ heading, text, ...NO_TABLE }];
  }
  const having = (wanted: Risk["outcome"]): number => risks.filter(({ outcome }) => outcome === wanted).length;
  const text =
    risks.length === 0
      ? "The data names no risk for this update."
      : `${counted(risks.length, "risk")}. Applies: ${having("applies")}. Unknown: ${having("unknown")}. Clear: ${having("clear")}.`;
  const facts = fact(`Channels with ${to}`, graph.channels.join(", "));
  const reported = new Set(findings.flatMap(({ subjects }) => subjects.map(({ name }) => name)));
  return [{ heading, text, facts, ...NO_TABLE }, ...risks.map((risk) => riskSection(risk, reported.has(risk.name)))];
}

function riskSection({ name, outcome, url, message, fixedIn, reason, facts }: Risk, isToldAbove: boolean): Section {
  return {
    heading: `${outcome}: ${name}`,
    nested: true,
    text: outcome === "clear" || isToldAbove ? undefined : message,
    facts: [
      ...(url ? [{ label: "Link", value: url, link: true as const }] : []),
      ...fact("Why", reason && `${reason[0]?.toUpperCase()}${reason.slice(1)}.`),
      ...[...new Set(facts.map(factText))].flatMap((text) => fact("Fact", text)),
      ...fact("Fixed in", outcome === "clear" ? null : fixedIn),
    ],
    ...NO_TABLE,
  };
}

/** Empty for a selector that only shows that the metric exists. */
function factText({ selector, series, total }: RiskFact): string {
  if (total === 0) return `no ${selector}`;
  if (total > series.length) return selector.includes("{") ? `${selector} has ${total} series` : "";
  return series.map(({ text }) => text.replace(/(="[^"]{30})[^"]{4,}/g, "$1…")).join(", ");
}
