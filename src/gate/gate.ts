// The gate turns a result into a verdict. A finding that counts fails it. Otherwise it passes, unless there is a
// reason to doubt the data: then it is inconclusive.
import { counted } from "../base/plural.ts";
import { matchesRule } from "../base/rule-id.ts";
import { didYouMean } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import type { GateVerdict } from "../result/gate.ts";
import { type Finding, type Result, SEVERITIES, type Severity } from "../result/result.ts";
import { hasNewComplaint } from "./complaints.ts";
import { parseDay } from "./day.ts";
import { type Demands, doubtsAbout } from "./doubts.ts";
import { isWorse, pairFindings } from "./pair-findings.ts";
import { applyWaivers, idleWaivers, type Waiver } from "./waivers.ts";
import { someOf } from "./wording.ts";

export interface GateOptions extends Demands {
  /** Active findings of this severity or worse count. */
  failOn?: Severity;
  /** Only findings that are new or worse than here count. */
  baseline?: Result;
  waivers?: Waiver[];
  /** Today, as `2025-01-31`. Needed when a waiver has an expiry. */
  asOf?: string;
}

/** A copy of the result with its verdict and marked findings. An earlier verdict and its marks are replaced. */
export function gate(result: Result, options: GateOptions): Result {
  checkOptions(options, result.rules);
  const { baseline, waivers = [], asOf = "" } = options;
  const waived = applyWaivers(result.findings, waivers, asOf);
  const twins = pairFindings(baseline?.findings ?? [], result.findings);
  const findings = result.findings.map((finding): Finding => {
    const { waived: _waived, known: _known, ...unmarked } = finding;
    const twin = twins.get(finding);
    return {
      ...unmarked,
      ...(waived.has(finding.id) && { waived: waived.get(finding.id) }),
      ...(baseline && { known: twin !== undefined && !isWorse(twin, finding) }),
    };
  });
  const marked = { ...result, findings };
  if (!isGate(options)) return { ...marked, gate: null };
  const verdict = judge(marked, options);
  return { ...marked, gate: { ...verdict, remarks: [...otherErrors(twins, verdict), ...verdict.remarks] } };
}

/** Says why a finding fails although the baseline has one like it. */
function otherErrors(twins: Map<Finding, Finding>, verdict: GateVerdict): string[] {
  const failing = new Set(verdict.failing);
  const rules = [...twins]
    .filter(([after, before]) => failing.has(after.id) && hasNewComplaint(before, after))
    .map(([{ rule }]) => rule);
  return rules.length > 0 ? [`The baseline has ${someOf(rules)} too, but with a different error.`] : [];
}

/** Waivers and a baseline alone only mark findings. */
export function isGate({ failOn, failOnRules = [], require = [] }: GateOptions): boolean {
  return failOn !== undefined || failOnRules.length > 0 || require.length > 0;
}

/** Refuses the slips that would leave a gate green for good. */
export function checkOptions(options: GateOptions, rules: readonly { id: string }[]): void {
  const { failOn, failOnRules = [], require = [], waivers = [], asOf } = options;
  if (failOn !== undefined && !SEVERITIES.includes(failOn)) {
    throw new UserError(`failOn must be one of ${SEVERITIES.join(", ")}, not "${failOn}"`);
  }
  for (const glob of failOnRules) checkRuleGlob(glob, "--fail-on-rule", rules);
  for (const glob of require) checkRuleGlob(glob, "--require", rules);
  for (const { rule, where = "waiver", expires } of waivers) {
    checkRuleGlob(rule, where, rules);
    if (expires !== undefined && (parseDay(expires) !== expires || parseDay(asOf ?? "") !== asOf)) {
      throw new UserError(`${where}: an expiry needs both "expires" and "asOf" as dates like 2025-01-31`);
    }
  }
}

export function checkRuleGlob(glob: string, where: string, rules: readonly { id: string }[]): void {
  const ids = rules.map((rule) => rule.id);
  if (ids.some((id) => matchesRule(glob, id))) return;
  throw new UserError(
    `${where}: no rule matches "${glob}".${didYouMean(glob, ids) || " See: must-analyze rules list"}`,
  );
}

function judge(result: Result, options: GateOptions): GateVerdict {
  const { failOn = null, failOnRules = [], require = [], allowIncomplete = false, baseline, waivers, asOf } = options;
  const reaches = ({ status, severity }: Finding): boolean =>
    status === "active" && failOn !== null && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
  const relevant = result.findings.filter(
    (finding) => reaches(finding) || failOnRules.some((glob) => matchesRule(glob, finding.rule)),
  );
  const failing = relevant.filter((finding) => !finding.waived && !finding.known);
  const doubts = doubtsAbout(result, options);
  return {
    ...conclude(result, options, { relevant, failing, doubts }),
    options: { failOn, failOnRules, require, allowIncomplete, baseline: !!baseline, ...(waivers && asOf && { asOf }) },
    failing: failing.map((finding) => finding.id),
    doubts,
    remarks: [...idleWaivers(result.findings, waivers ?? [], asOf ?? ""), ...blindSpots(result, options)],
  };
}

function conclude(
  result: Result,
  { failOn, failOnRules = [], baseline }: GateOptions,
  { relevant, failing, doubts }: { relevant: Finding[]; failing: Finding[]; doubts: string[] },
): Pick<GateVerdict, "verdict" | "exitCode" | "reason"> {
  const scope = [failOn && `active at ${failOn} or above`, failOnRules.length > 0 && `of ${someOf(failOnRules)}`]
    .filter(Boolean)
    .join(", or ");
  const noun = baseline ? "new or worse finding" : "finding";
  if (failing.length > 0) {
    const rules = someOf(failing.map((finding) => finding.rule));
    return { verdict: "failed", exitCode: 1, reason: `${counted(failing.length, noun)} ${scope}: ${rules}.` };
  }
  if (doubts.length > 0) {
    return { verdict: "inconclusive", exitCode: 3, reason: `No finding fails the gate, but ${doubts.join("; ")}.` };
  }
  const waived = relevant.filter((finding) => finding.waived).length;
  const unknown = result.rules.filter((rule) => rule.outcome === "unknown").length;
  const young = result.findings.filter((finding) => finding.tooNew).length;
  const asides = [
    young > 0 && `${young} too new to judge`,
    waived > 0 && `${waived} waived`,
    relevant.length > waived && `${relevant.length - waived} known from the baseline`,
    !result.complete && "an incomplete input was allowed",
    unknown > 0 && `${counted(unknown, "rule")} lacked data`,
  ].filter(Boolean);
  const claim = scope ? `No ${noun} ${scope}` : "No required rule lacked data";
  return { verdict: "passed", exitCode: 0, reason: `${claim}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}.` };
}

function blindSpots({ rules, anonymized }: Result, options: GateOptions): string[] {
  const { failOnRules = [], require = [], baseline, waivers = [] } = options;
  const named = (globs: string[], outcome: string): string[] =>
    rules
      .filter((rule) => rule.outcome === outcome && globs.some((glob) => matchesRule(glob, rule.id)))
      .map((rule) => rule.id);
  const unknown = named(failOnRules, "unknown").filter((id) => !named(require, "unknown").includes(id));
  const skipped = named([...failOnRules, ...require], "skipped");
  return [
    unknown.length > 0 && `Data is missing for ${someOf(unknown)}; --require makes that exit 3.`,
    skipped.length > 0 && `The gate names rules that were skipped: ${someOf(skipped)}.`,
    baseline?.complete === false && "The baseline is incomplete, so findings that it could not see count as new.",
    anonymized &&
      waivers.some((waiver) => waiver.subjects ?? waiver.mainSubjects) &&
      "The result is anonymized, so waivers see aliases in place of the names of hosts.",
  ].filter((remark) => remark !== false);
}
