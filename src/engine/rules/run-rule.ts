// Runs one rule to its outcome. Whatever goes wrong in it stays in it.
import { isInPack } from "../../base/rule-id.ts";
import type { Gap } from "../../collect/facts.ts";
import type { Query, Report, Rule } from "../../lang/program.ts";
import type { RuleOutcome } from "../../result/result.ts";
import type { Evaluator } from "../evaluate/evaluator.ts";
import { readField } from "../evaluate/fields.ts";
import { NUMBER_FUNCTIONS } from "../evaluate/functions/numbers.ts";
import { newFrame } from "../evaluate/session.ts";
import { asList, List, mergeGaps } from "../evaluate/values.ts";
import { runClauses, type Survivors } from "./clauses.ts";
import { addDrafts, type Draft, draftOf } from "./drafts.ts";
import { Table } from "./table.ts";
import { youngDrafts } from "./young.ts";

export interface QueryTrace {
  query: Query;
  survivors: Survivors;
  reported: Map<Report, number>;
  gaps: readonly Gap[];
}

export interface RuleRun {
  rule: Rule;
  outcome: RuleOutcome;
  drafts: Draft[];
  /** What only a grace period kept out of `drafts` and `outcome`. */
  young: Draft[];
  /** Of the queries that ran. */
  traces: QueryTrace[];
}

const MAX_REASONS = 4;

function runQuery(evaluator: Evaluator, rule: Rule, query: Query): { trace: QueryTrace; drafts: Draft[] } {
  const table = new Table(evaluator, rule.file);
  const { rows, survivors } = runClauses(table, query);
  const reported = new Map<Report, number>();
  const drafts: Draft[] = [];
  let left = rows;
  // The built-in rules' reports are parsed only when read, and most never get a row.
  for (const report of rows.length > 0 ? query.reports : []) {
    if (left.length === 0) break;
    const condition = report.condition && table.compile(report.condition);
    const before = left.length;
    left = left.filter((row) => {
      const passed = condition ? table.test(condition, row) : { proof: undefined };
      if (passed) drafts.push(draftOf(table, rule, query, report, { ...row, proof: [passed.proof, row.proof] }));
      return !passed;
    });
    reported.set(report, before - left.length);
  }
  return { trace: { query, survivors, reported, gaps: table.gaps }, drafts };
}

function summarize(gaps: readonly Gap[]): string {
  const reasons = [...new Set(gaps.map((gap) => gap.reason))];
  const more = reasons.splice(MAX_REASONS).length;
  return `${reasons.join("; ")}${more > 0 ? `; and ${more} more` : ""}`;
}

function outcomeOf({ id, title }: Rule, found: number, gaps: readonly Gap[]): RuleOutcome {
  if (found > 0) return { id, title, outcome: "found" };
  const doubts = gaps.filter((gap) => !gap.minor);
  if (doubts.length === 0) return { id, title, outcome: "clear", ...(gaps.length > 0 && { reason: summarize(gaps) }) };
  const collect = [...new Set(doubts.flatMap((gap) => gap.command ?? []))].slice(0, MAX_REASONS);
  return { id, title, outcome: "unknown", reason: summarize(doubts), collect };
}

/** Null if the rule is limited to some versions and the cluster's is not known. */
function appliesToVersion({ session }: Evaluator, { since, fixed }: Rule): boolean | null {
  if (since === null && fixed.length === 0) return true;
  const versions = asList(readField(session, session.sources.cluster, "versions"));
  return versions.items.length === 0
    ? null
    : NUMBER_FUNCTIONS.unfixed(session, versions, since, new List(fixed)) === true;
}

export function skipped(rule: Rule, reason: string): RuleRun {
  return {
    rule,
    outcome: { id: rule.id, title: rule.title, outcome: "skipped", reason },
    drafts: [],
    young: [],
    traces: [],
  };
}

export function failure({ id, title }: Rule, error: unknown): RuleOutcome {
  return { id, title, outcome: "error", reason: error instanceof Error ? error.message : String(error) };
}

function runQueries(evaluator: Evaluator, rule: Rule): RuleRun {
  const { session } = evaluator;
  session.restart(isInPack(rule.id));
  const traces: QueryTrace[] = [];
  let drafts: Draft[] = [];
  try {
    const applies = appliesToVersion(evaluator, rule);
    if (applies === false) return skipped(rule, "it does not apply to this version");
    const isQuiet = rule.quietWhile.some((test) => evaluator.compile(test, rule.file)(newFrame(0)) === true);
    for (const query of isQuiet ? [] : rule.queries) {
      if (query.fallback && drafts.length > 0) continue;
      const ran = runQuery(evaluator, rule, query);
      traces.push(ran.trace);
      drafts = addDrafts(session, drafts, ran.drafts);
    }
    if (applies === null) {
      for (const draft of drafts) draft.message += " (The cluster's version is unknown, so this may not apply.)";
    }
  } catch (error) {
    return { rule, outcome: failure(rule, error), drafts: [], young: [], traces };
  }
  const gaps = traces.map((trace) => trace.gaps).reduce(mergeGaps, []);
  return { rule, outcome: outcomeOf(rule, drafts.length, gaps), drafts, young: [], traces };
}

/** If a grace period held anything back, the rule runs again without them: what it finds only then is too new. */
export function runRule(evaluator: Evaluator, rule: Rule): RuleRun {
  const { session } = evaluator;
  const { youngSeen } = session;
  const run = runQueries(evaluator, rule);
  if (!session.grace || !rule.modern || session.youngSeen === youngSeen) return run;
  session.grace = false;
  const { drafts } = runQueries(evaluator, rule);
  session.grace = true;
  return { ...run, young: youngDrafts(session, run.drafts, drafts) };
}
