// Runs one test case: its scenario is packed as an archive and read by the real collector.
import { packTar } from "../archive/formats/write-tar.ts";
import { UserError } from "../base/user-error.ts";
import { collect } from "../collect/collect.ts";
import { diagnose, planOf } from "../engine/diagnose.ts";
import type { PathWatcher } from "../engine/evaluate/session.ts";
import { explain } from "../engine/rules/explain.ts";
import type { Program, Rule } from "../lang/program.ts";
import { findRule } from "../packs/select.ts";
import { type Finding, OUTCOMES, type Outcome } from "../result/result.ts";
import { withAssumedSources } from "./assumed-sources.ts";
import type { TestCase } from "./cases.ts";
import { textsIn, unmetExpectations } from "./expectations.ts";
import { gatherFiles } from "./gather-files.ts";
import { plannedUpdateIn } from "./planned-update.ts";

/** When every test's gather was taken. */
export const TEST_NOW: number = Date.parse("2025-06-15T12:00:00Z");

export interface CaseRun {
  outcome: Outcome;
  findings: Finding[];
  problems: string[];
  /** The rows that were left after each clause. */
  explanation: string;
}

export async function runCase(
  program: Program,
  rule: Rule,
  testCase: TestCase,
  watchPath?: PathWatcher,
): Promise<CaseRun> {
  const { fields } = testCase;
  if (!OUTCOMES.some((outcome) => outcome === fields.expect))
    throw new UserError("expect must be found, clear, unknown or skipped");
  const resolve = (id: string): Rule => findRule(program.rules, id);
  const linked = [fields.causes, fields.causedBy, fields.unrelated]
    .flatMap((ids) => textsIn(ids, "a linked rule"))
    .map(resolve);
  const selected = [rule, ...linked];

  const archive = { name: "must-gather.tar", content: await packTar(gatherFiles(fields, TEST_NOW)) };
  const collected = await collect([archive], planOf(program, selected), { allowEmpty: true });
  const facts = withAssumedSources(collected, program, fields.empty, fields.missing);
  const { result, runs } = diagnose(
    { ...program, rules: program.rules.filter((each) => selected.includes(each)) },
    selected,
    facts,
    { watchPath, update: plannedUpdateIn(fields.update, facts) },
  );

  const run = runs.find((each) => each.rule === rule) as (typeof runs)[0];
  const { outcome, reason } = run.outcome;
  const wrongOutcome = `expected ${fields.expect}, got ${outcome}${reason ? `: ${reason}` : ""}`;
  return {
    outcome,
    findings: result.findings.filter((finding) => finding.rule === rule.id),
    problems:
      outcome === fields.expect
        ? unmetExpectations(testCase, rule.id, result.findings, (id) => resolve(id).id)
        : [wrongOutcome],
    explanation: explain(run, program.sources[rule.file] ?? ""),
  };
}
