// A misspelt field of an object is merely null. So a field that no test ever found is reported.
import { type Clause, childrenOf, type Expr } from "../lang/ast.ts";
import { positionOf } from "../lang/diagnostics.ts";
import type { Program, Rule } from "../lang/program.ts";

function expressionsOfClause(clause: Clause): (Expr | null)[] {
  switch (clause.type) {
    case "for":
      return [clause.source];
    case "let":
      return [clause.value];
    case "where":
      return [clause.condition];
    case "lasted":
    case "recent":
      return [clause.span, clause.time];
    case "group":
      return clause.keys.map((key) => key.value);
    case "sequence":
      return clause.steps.flatMap((step) => [step.source, step.condition]);
  }
}

function expressionsOf({ queries }: Rule): (Expr | null)[] {
  return queries.flatMap(({ clauses, began, cited, reports }) => [
    ...clauses.flatMap(expressionsOfClause),
    ...[began, ...cited],
    ...reports.flatMap(({ grades }) => grades.map((grade) => grade.condition)),
    ...reports.flatMap(({ subject, condition, message, advice }) => [subject, condition, message, advice]),
  ]);
}

/** A message for each field that a file reads and that is not among those found. */
export function unreadPaths(program: Program, file: string, found: ReadonlySet<string>): string[] {
  const rules = program.rules.filter((rule) => rule.file === file);
  const defs = Object.values(program.defs).filter((def) => def.file === file);
  const all = [...defs.map((def) => def.body), ...rules.flatMap(expressionsOf)].filter((expr) => expr !== null);
  for (const expr of all) all.push(...childrenOf(expr));
  const unread = new Map<string, number>();
  for (const expr of all) {
    if (expr.type === "member" && expr.open && !found.has(expr.field.text))
      unread.set(expr.field.text, expr.field.start);
  }
  return [...unread].map(([field, offset]) => {
    const { line, column } = positionOf(program.sources[file] ?? "", offset);
    return `${file}:${line}:${column}: \`.${field}\` is null in every case: is it misspelled, or untested?`;
  });
}
