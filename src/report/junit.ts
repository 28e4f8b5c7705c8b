// JUnit XML, in the subset that Prow, Jenkins and GitLab all read. Each rule is a test case named by its id, so a CI
// system can follow it from run to run. A case fails exactly when the gate counts one of its findings.
import { groupBy } from "../base/order.ts";
import { parseTime } from "../base/time.ts";
import type { Evidence, Finding, Result, RuleOutcome } from "../result/result.ts";
import { isProblem } from "../result/verdict.ts";
import { escapeXml } from "./escape.ts";
import type { RenderOptions } from "./render.ts";
import { isAccepted } from "./view/choose.ts";
import { type Limits, UNLIMITED } from "./view/limits.ts";
import { caveatOf, standingOf } from "./view/standing.ts";
import { remarksOf } from "./view/uncounted.ts";
import { verdictView } from "./view/verdict.ts";
import { thousands } from "./view/words.ts";

const SUITE = "must-analyze";
const MOST_FINDINGS = 20;
const MOST_EVIDENCE = 5;
const LIMITS: Limits = { ...UNLIMITED, items: 20 };

interface TestCase {
  name: string;
  mark?: { tag: "failure" | "error" | "skipped"; message: string; body?: string };
  output?: string;
}

interface Context {
  now: number | null;
  byId: ReadonlyMap<string, Finding>;
  byRule: ReadonlyMap<string, Finding[]>;
  failing: ReadonlySet<Finding>;
  /** With `junitRootsOnly`: the symptoms that count, by the id of their cause. */
  symptoms: ReadonlyMap<string | undefined, Finding[]>;
}

export function renderJunit(result: Result, options: RenderOptions = {}): string {
  const context = contextOf(result, options);
  const cases = result.rules.map((rule) => caseOf(rule, context));
  // Skipped cases look green, so an inconclusive gate needs a case of its own.
  if (result.gate?.verdict === "inconclusive") {
    cases.push(errorCase("the gate has enough data", result.gate.reason));
  }
  const marked = (tag: string): number => cases.filter((each) => each.mark?.tag === tag).length;
  const totals = `name="${SUITE}" tests="${cases.length}" failures="${marked("failure")}" errors="${marked("error")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="${marked("skipped")}" time="0">`,
    ...cases.flatMap(linesOf),
    `    <system-out>${escapeXml(describeResult(result))}</system-out>`,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function contextOf({ findings, gate, cluster }: Result, { junitRootsOnly }: RenderOptions): Context {
  const named = new Set(gate?.failing);
  const counted = findings.filter((each) => (gate ? named.has(each.id) : isProblem(each) && !isAccepted(each)));
  // Causes come first, so each symptom finds the red case that stands for it. Without one, it is red itself.
  const standsFor = new Map<string, string>();
  const failing = new Set<Finding>();
  const isCounted = new Set(counted);
  for (const finding of findings) {
    const root = junitRootsOnly ? finding.causedBy.map((id) => standsFor.get(id)).find(Boolean) : undefined;
    if (root !== undefined) standsFor.set(finding.id, root);
    else if (isCounted.has(finding)) {
      standsFor.set(finding.id, finding.id);
      failing.add(finding);
    }
  }
  return {
    now: parseTime(cluster.gatheredAt),
    byId: new Map(findings.map((finding) => [finding.id, finding])),
    byRule: groupBy(findings, ({ rule }) => rule),
    failing,
    symptoms: groupBy(
      counted.filter((finding) => !failing.has(finding)),
      ({ id }) => standsFor.get(id),
    ),
  };
}

function caseOf({ id: name, outcome, reason }: RuleOutcome, context: Context): TestCase {
  const own = context.byRule.get(name) ?? [];
  const describeAll = (findings: Finding[]): string =>
    firstOf(findings, (finding) => describe(finding, context)).join("\n\n");
  const failing = own.filter((finding) => context.failing.has(finding));
  const output = describeAll(own.filter((finding) => !context.failing.has(finding)));
  const message = reason ?? outcome;
  if (failing[0])
    return { name, output, mark: { tag: "failure", message: failing[0].title, body: describeAll(failing) } };
  if (outcome === "error") return errorCase(name, message, output);
  if (outcome === "unknown" || outcome === "skipped") return { name, mark: { tag: "skipped", message } };
  return { name, output };
}

/** Prow counts an error as a failure but does not print it, so the reason is in the output as well. */
function errorCase(name: string, message: string, output = ""): TestCase {
  return { name, output: `${message}\n\n${output}`.trimEnd(), mark: { tag: "error", message, body: message } };
}

function firstOf(findings: Finding[], describeOne: (finding: Finding) => string): string[] {
  const more = findings.length - MOST_FINDINGS;
  return [...findings.slice(0, MOST_FINDINGS).map(describeOne), ...(more > 0 ? [`And ${thousands(more)} more.`] : [])];
}

function describeResult(result: Result): string {
  const { label, headline, remarks } = verdictView(result);
  return [`${label}: ${headline}`, remarks.join(" "), ...remarksOf(result, LIMITS)].join("\n");
}

function describe(finding: Finding, { now, byId, symptoms }: Context): string {
  const { severity, title, message, advice, evidence, references, waived, known, links = [], leads = [] } = finding;
  const quote = ({ file, line, text }: Evidence): string => `  ${file}${line ? `:${line}` : ""}: ${text}`;
  const causes = finding.causedBy.slice(0, MOST_EVIDENCE).flatMap((id) => byId.get(id) ?? []);
  return [
    `[${severity}, ${standingOf(finding, now)}] ${title}`,
    waived && `Waived: ${waived.reason}`,
    known && "Known from the baseline.",
    message,
    ...evidence.slice(0, MOST_EVIDENCE).map(quote),
    caveatOf(finding),
    ...causes.map((cause) => {
      const why = links.find((link) => link.cause === cause.id)?.why;
      return `Caused by: ${cause.title} (${cause.rule})${why ? `. Why: ${why}` : ""}`;
    }),
    ...firstOf(symptoms.get(finding.id) ?? [], (symptom) => `Symptom: ${symptom.title} (${symptom.rule})`),
    ...leads.flatMap((lead) => [`Lead, not a proven cause: ${lead.text}`, ...lead.evidence.slice(0, 1).map(quote)]),
    advice && `Next: ${advice}`,
    ...references,
  ]
    .filter(Boolean)
    .join("\n");
}

function linesOf({ name, mark, output }: TestCase): string[] {
  const start = `    <testcase name="${escapeXml(name)}" classname="${SUITE}" time="0"`;
  const children = [
    mark && `<${mark.tag} message="${escapeXml(mark.message)}">${escapeXml(mark.body ?? "")}</${mark.tag}>`,
    output && `<system-out>${escapeXml(output)}</system-out>`,
  ].filter(Boolean);
  if (children.length === 0) return [`${start}/>`];
  return [`${start}>`, ...children.map((child) => `      ${child}`), "    </testcase>"];
}
