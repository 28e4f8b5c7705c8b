// The report as a comment on a bug, in GitHub's Markdown or Jira's markup: the cause first, and short enough to paste.
import type { Result } from "../../result/result.ts";
import type { RenderOptions } from "../render.ts";
import { digestOf, type Identity } from "../view/digest.ts";
import type { EvidenceView } from "../view/evidence.ts";
import type { FindingView } from "../view/finding.ts";
import type { Limits } from "../view/limits.ts";
import jiraFinding from "./finding.jira.hbs";
import markdownFinding from "./finding.md.hbs";
import { fill, fitComment, JIRA, MARKDOWN, type Markup } from "./markup.ts";
import jiraReport from "./report.jira.hbs";
import markdownReport from "./report.md.hbs";

const ROOMY: Limits = { listed: 60, detailed: 15, evidence: 4, items: 10, text: 1500 };

export function renderMarkdown(result: Result, options: RenderOptions): string {
  return renderComment(result, options, MARKDOWN, markdownReport, markdownFinding);
}

export function renderJira(result: Result, options: RenderOptions): string {
  return renderComment(result, options, JIRA, jiraReport, jiraFinding);
}

/** One finding that can stand alone, so with whole paths and the name of its cluster. */
export function findingAsMarkdown(finding: FindingView, identity: Identity): string {
  const whole = (evidence: EvidenceView[]): EvidenceView[] =>
    evidence.map((item) => ({ ...item, place: item.fullPlace }));
  const leads = finding.leads.map((lead) => ({ ...lead, evidence: whole(lead.evidence) }));
  return fill(markdownFinding, MARKDOWN, {
    ...finding,
    evidence: whole(finding.evidence),
    leads,
    number: null,
    identity,
  });
}

function renderComment(
  result: Result,
  options: RenderOptions,
  markup: Markup,
  report: TemplateSpecification,
  finding: TemplateSpecification,
): string {
  return fitComment(ROOMY, options, (limits) => {
    const digest = digestOf(result, limits);
    const others = digest.findings.filter((view) => view.detailed && view !== digest.start?.finding);
    return fill(report, markup, { ...digest, others, showTree: digest.findings.length > 1 }, { finding });
  });
}
