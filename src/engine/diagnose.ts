// Facts and rules to the result.
import { matchesRule } from "../base/rule-id.ts";
import type { Facts } from "../collect/facts.ts";
import { knownKind } from "../kubernetes/kinds.ts";
import type { ScanPlan } from "../lang/plan.ts";
import { type Program, planFor, type Rule } from "../lang/program.ts";
import { redactedCopy } from "../redact/secrets.ts";
import { EMPTY_OVERVIEW } from "../result/overview.ts";
import { NOT_SELECTED, type Result, type RuleOutcome, SCHEMA_VERSION, type Severity } from "../result/result.ts";
import { TOOL } from "../result/tool.ts";
import { withVerdict } from "../result/verdict.ts";
import { linkFindings } from "./causality/link.ts";
import { CLUSTER_PLAN, describeCluster } from "./cluster.ts";
import { Evaluator } from "./evaluate/evaluator.ts";
import { type PathWatcher, Session } from "./evaluate/session.ts";
import { Sources } from "./evaluate/sources.ts";
import { citeFindings, finishFindings } from "./findings/findings.ts";
import { Graph } from "./model/graph.ts";
import { answersIn, Knowledge } from "./model/knowledge.ts";
import { needsPlannedUpdate, ONLY_FOR_UPDATES, type PlannedUpdate } from "./planned-update.ts";
import { withoutNeedlessFallbacks } from "./rules/fallback.ts";
import { failure, type RuleRun, runRule, skipped } from "./rules/run-rule.ts";

export interface DiagnoseOptions {
  /** By a glob of rule ids; the last that fits wins. */
  severities?: Record<string, Severity>;
  /** False: faults are judged however young they are. */
  grace?: boolean;
  /** False: no leads are looked for. Nothing else in the result depends on them. */
  leads?: boolean;
  watchPath?: PathWatcher;
  /** Without it, the rules for updates are skipped. */
  update?: PlannedUpdate;
}

export function planOf(program: Program, selected: Rule[], extra: ScanPlan[] = []): ScanPlan {
  return planFor(
    program,
    [...selected, ...program.needs, ...program.signs, ...answersIn(program)],
    [CLUSTER_PLAN, ...extra],
  );
}

const BASE_BUDGET = 8_000_000;
/** A larger cluster gives each rule more to go through. */
const BUDGET_PER_OBJECT = 500;
/** A signing request names its node only inside its PEM, and decoding that costs a step for each character. */
const BUDGET_PER_REQUEST = 2_500;

export function createEvaluator(
  program: Program,
  facts: Facts,
  watchPath: PathWatcher | null = null,
  update?: PlannedUpdate,
): Evaluator {
  const objects = facts.events().items.length + facts.resources(knownKind("Pod")).items.length;
  const requests = facts.resources(knownKind("CertificateSigningRequest")).items.length;
  const budget = BASE_BUDGET + BUDGET_PER_OBJECT * objects + BUDGET_PER_REQUEST * requests;
  const sources = new Sources(facts, describeCluster(facts, update).value);
  return new Evaluator(program, new Session(sources, budget, watchPath));
}

function outcomeShown({ outcome, drafts, young }: RuleRun): RuleOutcome {
  if (drafts.length > 0 || young.length === 0) return outcome;
  return { id: outcome.id, title: outcome.title, outcome: "found", reason: "what it found is too new to judge" };
}

/** The overview of the result is left empty. */
export function diagnose(
  program: Program,
  selected: Rule[],
  facts: Facts,
  options: DiagnoseOptions = {},
): { result: Result; runs: RuleRun[]; evaluator: Evaluator } {
  const evaluator = createEvaluator(program, facts, options.watchPath, options.update);
  evaluator.session.grace = options.grace ?? true;
  const chosen = new Set(selected);
  const allRuns = program.rules.map((rule) => {
    if (!chosen.has(rule)) return skipped(rule, NOT_SELECTED);
    return needsPlannedUpdate(rule) && !options.update ? skipped(rule, ONLY_FOR_UPDATES) : runRule(evaluator, rule);
  });
  const knowledge = new Knowledge(evaluator);
  const runs = withoutNeedlessFallbacks(knowledge, allRuns);

  const overrides = Object.entries(options.severities ?? {});
  const drafts = runs.flatMap(({ rule, drafts: judged, young }) => {
    const severity = overrides.findLast(([glob]) => matchesRule(glob, rule.id))?.[1];
    if (!severity) return [...judged, ...young];
    const stillYoung = severity === "info" ? [] : young.map((draft) => ({ ...draft, ifLasting: severity }));
    return [...judged.map((draft) => ({ ...draft, severity })), ...stillYoung];
  });
  const cluster = redactedCopy(describeCluster(facts).summary);
  const graph = new Graph(knowledge);
  const cited = citeFindings(graph, drafts, cluster);
  linkFindings(graph, cited, (rule, error) => {
    for (const run of runs) if (run.rule === rule) run.outcome = failure(rule, error);
  });
  const findings = finishFindings(graph, cited, options.leads ?? true);
  const result: Result = {
    schemaVersion: SCHEMA_VERSION,
    tool: TOOL,
    inputs: redactedCopy(facts.inputs),
    complete: facts.complete,
    anonymized: false,
    cluster,
    findings,
    rules: redactedCopy(runs.map(outcomeShown)),
    notes: redactedCopy([...facts.notes, ...knowledge.notes]),
    coverage: redactedCopy(facts.coverage),
    overview: EMPTY_OVERVIEW,
    gate: null,
  };
  return { result: withVerdict(result), runs, evaluator };
}
