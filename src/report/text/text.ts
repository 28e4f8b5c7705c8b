// The report for a terminal: the verdict and where to start, the tree, the evidence, and what was checked.
import type { Result } from "../../result/result.ts";
import type { RenderOptions } from "../render.ts";
import type { Checks, Shortened } from "../view/checks.ts";
import { type Digest, digestOf } from "../view/digest.ts";
import type { EvidenceView } from "../view/evidence.ts";
import type { FindingView } from "../view/finding.ts";
import { type Limits, UNLIMITED } from "../view/limits.ts";
import type { VerdictView } from "../view/verdict.ts";
import { clip } from "../view/words.ts";
import { copyable, type Ink, inked, Page, type Run } from "./page.ts";

const BRIEF: Limits = { listed: 40, detailed: 8, evidence: 4, items: 5, text: 1500 };
const BRIEF_QUOTE = 280;

const TONE_INKS: Record<VerdictView["tone"], Ink> = {
  critical: "red",
  warning: "yellow",
  unsure: "yellow",
  quiet: "blue",
  healthy: "green",
};

export function renderText(result: Result, options: RenderOptions): string {
  const digest = digestOf(result, options.full ? UNLIMITED : BRIEF, options.full ? "" : undefined, options.inputPaths);
  const page = new Page(options);
  writeVerdict(page, digest);
  if (digest.start) {
    const { heading, finding } = digest.start;
    page.heading(heading);
    page.write("  ", [inked(finding.title, "bold")]);
    writeStanding(page, "  ", finding);
    page.gap();
    page.write("  ", page.prose(finding.message));
    page.gap();
    writeCaveat(page, "  ", finding);
    writeLeads(page, "  ", finding, options.full === true);
    page.gap();
    writeAdvice(page, "  ", finding);
    page.gap();
    writeNextSteps(page, "  ", finding);
  }
  if (digest.findings.length > 1) {
    page.heading(digest.trees.length < digest.findings.length ? "Findings, each beneath its cause" : "Findings");
    for (const tree of digest.trees) writeTree(page, tree, "  ", "  ");
  }
  writeUncounted(page, digest);
  if (digest.findings.length > 0) page.heading("Evidence");
  if (digest.prefix) page.write("  ", [inked("Paths are under ", "dim"), copyable(digest.prefix, "dim")]);
  for (const finding of digest.findings.filter(({ detailed }) => detailed)) {
    if (finding.number > 1 || digest.prefix) page.gap();
    writeDetails(page, finding, digest, options.full === true);
  }
  if (digest.leftOut) {
    page.gap();
    page.write("  ", [inked(`${digest.leftOut} Add --full to see all.`, "dim")]);
  }
  writeChecks(page, digest.checks);
  return page.toString();
}

function writeVerdict(page: Page, { verdict, identity, update, gate }: Digest): void {
  page.write("", [
    inked(`${verdict.label.toUpperCase()}:`, "bold", TONE_INKS[verdict.tone]),
    inked(` ${verdict.headline}`, "bold"),
  ]);
  page.write("", [[identity.name, ...identity.traits, identity.gathered].join(" · ")]);
  page.write("", [inked(verdict.remarks.join(" "), "dim")]);
  if (update) page.write("", [update]);
  if (!gate) return;
  page.write("", [
    inked(`Gate ${gate.verdict}:`, "bold", gate.verdict === "passed" ? "green" : "red"),
    ` ${gate.reason}`,
  ]);
  writeList(page, null, gate.remarks, (remark) => page.write("  - ", [remark]));
}

function writeUncounted(page: Page, { uncounted }: Digest): void {
  if (uncounted.length > 0) page.heading("Seen, but not counted");
  for (const { what, why, names } of uncounted) {
    page.write("  - ", [inked(`${what}.`, "bold"), ` ${why}`]);
    page.write("    ", [inked(names, "dim")]);
  }
}

function severityOf({ severity }: FindingView): Run {
  if (severity === "critical") return inked(severity, "bold", "red");
  return inked(severity, severity === "warning" ? "yellow" : "blue");
}

function marksOf({ marks }: FindingView): Run[] {
  return marks.map((mark) => inked(` [${mark}]`, "bold"));
}

function writeStanding(page: Page, margin: string, finding: FindingView): void {
  page.write(margin, [
    severityOf(finding),
    inked(` · ${finding.standing} · ${finding.rule}`, "dim"),
    ...marksOf(finding),
  ]);
}

function writeAdvice(page: Page, margin: string, { advice }: FindingView): void {
  if (advice !== "") page.write(margin, [inked("What to do: ", "bold"), ...page.prose(advice)]);
}

function writeNextSteps(page: Page, margin: string, { nextSteps }: FindingView): void {
  if (nextSteps.length > 0) page.write(margin, [inked("To look further:", "bold")]);
  for (const command of nextSteps) page.write(`${margin}  `, [copyable(command, "cyan")]);
}

function writeCaveat(page: Page, margin: string, { caveat }: FindingView): void {
  if (caveat) page.write(margin, [inked(caveat, "yellow")]);
}

function writeLeads(page: Page, margin: string, { leads, moreLeads }: FindingView, full: boolean): void {
  if (leads.length > 0) page.write(margin, [inked("Leads", "bold"), " (places to look, not proven causes):"]);
  for (const { kind, text, evidence } of leads) {
    page.write(`${margin}- `, [inked(`${kind}: `, "dim"), ...page.prose(text)]);
    for (const item of evidence) {
      // A lead often quotes its own evidence.
      if (text.includes(item.text)) page.write(`${margin}  `, [copyable(item.place, "cyan")]);
      else writeEvidence(page, `${margin}  `, item, full);
    }
  }
  if (moreLeads) page.write(`${margin}  `, [inked(`${moreLeads}; add --full to see all`, "dim")]);
}

function writeEvidence(page: Page, margin: string, evidence: EvidenceView, whole: boolean): void {
  const { place, owner, path, text, absent } = evidence;
  page.write(margin, [copyable(place, "cyan"), inked(owner ? ` (${owner})` : "", "dim")]);
  const label = absent ? "absent: " : path ? `${path}: ` : "";
  const quote = whole ? text : clip(text, BRIEF_QUOTE);
  page.write(`${margin}│ `, [inked(label, "dim"), quote || "(empty)"], `${margin}│ `);
}

function writeTree(page: Page, finding: FindingView, lead: string, rails: string): void {
  const { number, title, about, dormant, standing, why, otherCauses, children } = finding;
  const asides = [
    about,
    dormant || finding.source.tooNew ? standing : "",
    otherCauses.length > 0 ? `also caused by ${otherCauses.map((cause) => cause.number).join(", ")}` : "",
  ].filter((aside) => aside !== "");
  const label = `${number}. `;
  const hang = rails + (children.length > 0 ? "│" : "").padEnd(label.length);
  page.write(
    lead + label,
    [
      severityOf(finding),
      " ",
      finding.depth === 0 ? inked(title, "bold") : title,
      inked(asides.length > 0 ? ` (${asides.join("; ")})` : "", "dim"),
      ...marksOf(finding),
    ],
    hang,
  );
  if (why) page.write(hang, [inked(`Why: ${why}`, "dim")], hang);
  for (const cause of otherCauses) {
    if (cause.why) page.write(hang, [inked(`Why ${cause.number}: ${cause.why}`, "dim")], hang);
  }
  for (const child of children) {
    const last = child === children.at(-1);
    writeTree(page, child, rails + (last ? "└─ " : "├─ "), rails + (last ? "   " : "│  "));
  }
}

function writeDetails(page: Page, finding: FindingView, { start, findings }: Digest, full: boolean): void {
  const lead = `  ${finding.number}. `;
  const margin = " ".repeat(lead.length);
  const terse = finding.depth > 0 && !full;
  page.write(lead, [inked(finding.title, "bold"), inked(finding.about && ` (${finding.about})`, "dim")]);
  if (finding !== start?.finding) {
    writeStanding(page, margin, finding);
    page.write(margin, page.prose(finding.message));
    writeCaveat(page, margin, finding);
    writeLeads(page, margin, finding, full);
    // Symptoms of one rule differ in their advice only by a name.
    if (!terse || findings.find(({ rule }) => rule === finding.rule) === finding) writeAdvice(page, margin, finding);
  }
  if (finding.waiver) page.write(margin, [inked("Waived: ", "bold"), finding.waiver]);
  for (const [index, item] of finding.evidence.entries()) {
    writeEvidence(page, margin, item, full || (index === 0 && !terse));
  }
  if (finding.moreEvidence) page.write(margin, [inked(`(${finding.moreEvidence})`, "dim")]);
  if (!terse) for (const { text } of finding.references) page.write(margin, [copyable(`See ${text}`, "dim")]);
  if (!terse && finding !== start?.finding && (full || finding.severity !== "info"))
    writeNextSteps(page, margin, finding);
}

function writeList<Item>(
  page: Page,
  title: string | null,
  list: Shortened<Item>,
  writeItem: (item: Item) => void,
): void {
  if (title && list.items.length > 0) {
    page.gap();
    page.write("  ", [inked(title, "bold")]);
  }
  for (const item of list.items) writeItem(item);
  if (list.more) page.write("    ", [inked(`${list.more}; add --full to see all`, "dim")]);
}

function writeChecks(page: Page, { tally, coverage, errors, missing, unknown, notes }: Checks): void {
  const writeCommand = (command: string): void => page.write("    ", [copyable(command, "cyan")]);
  page.heading("What was checked");
  page.write("  ", [tally]);
  page.write("  ", page.prose(coverage.join(" ")));
  writeList(page, "Rules that failed to run", errors, ({ rule, reason }) => page.write("  - ", [`${rule}: ${reason}`]));
  writeList(page, "Notes on the input", notes, ({ message, file }) => {
    page.write("  - ", page.prose(message));
    if (file) page.write("    ", [copyable(file, "dim")]);
  });
  writeList(page, "Not collected", missing, ({ what, command }) => {
    page.write("  - ", [what]);
    writeCommand(command);
  });
  writeList(page, "Unknown for lack of data", unknown, ({ reason, rules, commands }) => {
    page.write("  - ", [`${reason}: `, inked(rules, "dim")]);
    for (const command of commands) writeCommand(command);
  });
}
