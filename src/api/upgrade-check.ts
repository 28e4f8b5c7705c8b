// Whether the cluster may be updated: an analysis with the rules for updates, judged by a gate.
import type { Input } from "../archive/entry.ts";
import { counted } from "../base/plural.ts";
import { createEvaluator, diagnose } from "../engine/diagnose.ts";
import { needsPlannedUpdate } from "../engine/planned-update.ts";
import { type GateOptions, gate } from "../gate/gate.ts";
import { someOf } from "../gate/wording.ts";
import { planFor } from "../lang/program.ts";
import { redactedCopy } from "../redact/secrets.ts";
import type { GateVerdict } from "../result/gate.ts";
import type { Finding } from "../result/result.ts";
import type { GraphAnswer, Risk, UpgradeCheck } from "../result/upgrade-check.ts";
import { planUpdate, readTarget, updateKnowledge } from "../update/plan-update.ts";
import { analysisPlan } from "./analysis.ts";
import type { Reader } from "./reader.ts";

export interface UpgradeQuestion {
  /** The version to update to, such as `4.19.1`. Without graph data, `4.19` will do. */
  to: string;
  /** A folder or archive of openshift/cincinnati-graph-data. */
  graphData?: Input;
  /** By default, every active finding above `info` is a blocker. */
  gate?: GateOptions;
}

export async function upgradeCheck(reader: Reader, question: UpgradeQuestion): Promise<UpgradeCheck> {
  const target = await readTarget(question.to, question.graphData);
  const { program, selected } = await reader.rules();
  const checks = selected.filter(needsPlannedUpdate);
  const facts = await reader.facts(planFor(program, checks, [analysisPlan({ program, selected })]));
  const evaluator = createEvaluator(program, facts);
  const { update, risks, graph } = planUpdate(evaluator, target);
  const { result } = diagnose(program, selected, facts, { ...reader.options, update });

  const blocking = updateKnowledge(evaluator, "blocking_rules").filter((id) => selected.some((rule) => rule.id === id));
  const { failOn = "warning", failOnRules = [], allowIncomplete } = question.gate ?? {};
  const judged = gate(result, { ...question.gate, failOn, failOnRules: [...new Set([...failOnRules, ...blocking])] });
  const { overview: _overview, glance: _glance, ...shown } = await reader.publishedResult(judged);
  const verdict = concluded(
    shown.gate as GateVerdict,
    shown.findings,
    allowIncomplete ? [] : doubtsAbout(risks, graph),
  );

  const checkIds = [...checks.map(({ id }) => id), ...blocking];
  const isBlocker = ({ id }: Finding): boolean => verdict.failing.includes(id);
  const isNotice = ({ rule, status, severity, tooNew }: Finding): boolean =>
    checkIds.includes(rule) || tooNew === true || (status === "active" && severity !== "info");
  const others = shown.findings.filter((finding) => !isBlocker(finding));
  const ownWords = await reader.publish(redactedCopy({ from: update.from, to: update.to, risks, graph }));
  return {
    kind: "upgrade-check",
    ...shown,
    ...ownWords,
    findings: [...shown.findings.filter(isBlocker), ...others],
    blockers: verdict.failing,
    notices: others.filter(isNotice).map(({ id }) => id),
    checks: checkIds,
    gate: verdict,
  };
}

function doubtsAbout(risks: Risk[], graph: GraphAnswer | null): string[] {
  const unknown = risks.filter(({ outcome }) => outcome === "unknown").length;
  return [
    ...(unknown > 0 ? [`${counted(unknown, "published risk")} could not be decided`] : []),
    ...(graph?.doubts.length ? ["the graph data does not cover this update"] : []),
  ];
}

/** What is unknown is never clear, so it keeps the gate from passing. */
function concluded(verdict: GateVerdict, findings: Finding[], more: string[]): GateVerdict {
  const doubts = [...(verdict.doubts ?? []), ...more];
  const blockers = findings.filter(({ id }) => verdict.failing.includes(id)).map(({ rule }) => rule);
  if (blockers.length > 0)
    return { ...verdict, doubts, reason: `${counted(blockers.length, "blocker")}: ${someOf(blockers)}.` };
  if (more.length === 0) return verdict;
  const reason = `No finding fails the gate, but ${doubts.join("; ")}.`;
  return { ...verdict, verdict: "inconclusive", exitCode: 3, reason, doubts };
}
