// An analysis is the engine's diagnosis, with the overview of the cluster beside it.
import type { Facts } from "../collect/facts.ts";
import { type DiagnoseOptions, diagnose, planOf } from "../engine/diagnose.ts";
import { needsPlannedUpdate } from "../engine/planned-update.ts";
import type { ScanPlan } from "../lang/plan.ts";
import { glancePage, glancePlan } from "../overview/glance/glance.ts";
import { buildOverview, overviewPlan } from "../overview/overview.ts";
import { redact } from "../redact/secrets.ts";
import type { LoadedRules } from "./rules.ts";

export function analysisPlan({ program, selected }: LoadedRules): ScanPlan {
  return planOf(
    program,
    selected.filter((rule) => !needsPlannedUpdate(rule)),
    [overviewPlan(program), glancePlan(program)],
  );
}

export function analyzeFacts(
  { program, selected }: LoadedRules,
  facts: Facts,
  options: DiagnoseOptions,
): ReturnType<typeof diagnose> {
  const { result, runs, evaluator } = diagnose(program, selected, facts, options);
  return {
    result: { ...result, overview: buildOverview(evaluator, result.findings, redact), glance: glancePage(evaluator) },
    runs,
    evaluator,
  };
}
