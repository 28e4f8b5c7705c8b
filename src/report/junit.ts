// JUnit XML, in the subset that Prow, Jenkins and GitLab all read. Each rule is a test case named by its id, so a CI
// system can follow it from run to run. A case fails exactly when the gate counts one of its findings.
import type { Finding, Result, RuleOutcome } from "../result/result.ts";
import { escapeXml } from "./escape.ts";

const SUITE = "must-analyze";
const MOST_FINDINGS = 20;
const MOST_EVIDENCE = 5;

interface TestCase {
  name: string;
  mark?: { tag: "failure" | "error" | "skipped"; message: string; body?: string };
  output?: string;
}

export function renderJunit(result: Result): string {
  const cases = result.rules.map((rule) => caseOf(rule, result));
  // Skipped cases look green, so a gate that cannot vouch for the cluster needs a case of its own.
  if (result.gate?.verdict === "inconclusive") {
    const { reason } = result.gate;
    cases.push({ name: "the gate can vouch for the cluster", mark: { tag: "error", message: reason, body: reason } });
  }
  const marked = (tag: string): number => cases.filter((each) => each.mark?.tag === tag).length;
  const totals = `name="${SUITE}" tests="${cases.length}" failures="${marked("failure")}" errors="${marked("error")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="${marked("skipped")}" time="0">`,
    ...cases.flatMap(linesOf),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function caseOf({ id: name, outcome, reason }: RuleOutcome, { findings, gate }: Result): TestCase {
  const fails = (finding: Finding): boolean =>
    gate
      ? gate.failing.includes(finding.id)
      : finding.status === "active" && finding.severity !== "info" && !finding.waived && !finding.known;
  const own = findings.filter((finding) => finding.rule === name);
  const failing = own.filter(fails);
  const output = describeAll(own.filter((finding) => !fails(finding)));
  const message = reason ?? outcome;
  if (failing[0])
    return { name, output, mark: { tag: "failure", message: failing[0].title, body: describeAll(failing) } };
  if (outcome === "error") return { name, output, mark: { tag: "error", message, body: message } };
  if (outcome === "unknown" || outcome === "skipped") return { name, mark: { tag: "skipped", message } };
  return { name, output };
}

function describeAll(findings: Finding[]): string {
  const more = findings.length - MOST_FINDINGS;
  return [...findings.slice(0, MOST_FINDINGS).map(describe), ...(more > 0 ? [`And ${more} more.`] : [])].join("\n\n");
}

function describe({ severity, status, title, message, advice, evidence, references, waived, known }: Finding): string {
  return [
    `[${severity}, ${status}] ${title}`,
    waived && `Waived: ${waived.reason}`,
    known && "Known from the baseline.",
    message,
    ...evidence.slice(0, MOST_EVIDENCE).map(({ file, line, text }) => `  ${file}${line ? `:${line}` : ""}: ${text}`),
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
