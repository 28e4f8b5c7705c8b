// Answers "why did my rule not fire?": the rows left after each clause, and the sources that were missing.
import type { Span } from "../../lang/ast.ts";
import { positionOf } from "../../lang/diagnostics.ts";
import type { Query } from "../../lang/program.ts";
import { cut } from "../evaluate/format.ts";
import type { QueryTrace, RuleRun } from "./run-rule.ts";

const CLAUSE_WIDTH = 90;

function explainQuery(query: Query, trace: QueryTrace | undefined, source: string): string[] {
  if (!trace) return ["  (did not run)"];
  const row = (span: Span, count: number | undefined, remark = ""): string => {
    const text = cut(source.slice(span.start, span.end).replace(/\s+/g, " "), CLAUSE_WIDTH);
    return `  ${String(positionOf(source, span.start).line).padStart(4)}  ${String(count ?? "-").padStart(7)}  ${text}${remark}`;
  };
  const emptying = query.clauses.find((clause) => trace.survivors.get(clause) === 0);
  const reached = (index: number): boolean => !emptying || index <= query.clauses.indexOf(emptying);
  const noneReported = !emptying && [...trace.reported.values()].every((count) => count === 0);
  return [
    "  line     rows  clause",
    ...query.clauses.map((clause, index) =>
      row(
        clause,
        reached(index) ? trace.survivors.get(clause) : undefined,
        clause === emptying ? "   <- dropped the last row" : "",
      ),
    ),
    ...query.reports.map((report) => row(report, trace.reported.get(report))),
    ...(noneReported ? ["  No report's `where` held for the rows that were left."] : []),
    ...trace.gaps.map(
      ({ minor, reason, command }) => `  ${minor ? "remark" : "missing"}: ${reason}${command ? ` (${command})` : ""}`,
    ),
  ];
}

export function explain({ rule, outcome, traces, drafts }: RuleRun, source: string): string {
  const detail =
    outcome.outcome === "found" ? `${drafts.length} ${drafts.length === 1 ? "finding" : "findings"}` : outcome.reason;
  const queries = rule.queries.flatMap((query, index) => [
    index === 0 ? "" : `\n  ${query.fallback ? "otherwise" : "also"}`,
    ...explainQuery(
      query,
      traces.find((trace) => trace.query === query),
      source,
    ),
  ]);
  const head = `${rule.id} (${rule.file}): ${outcome.outcome}${detail ? `: ${detail}` : ""}`;
  return `${[head, ...(traces.length > 0 ? queries : [])].join("\n")}\n`;
}
