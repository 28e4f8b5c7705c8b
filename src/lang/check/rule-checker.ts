// Checks one rule: its fields, then each query from top to bottom, then its links.
import {
  type Clause,
  constantText,
  type DeclarationOf,
  type Expr,
  type Field,
  type LinkSyntax,
  type QuerySyntax,
  type ReportSyntax,
  type Span,
} from "../ast.ts";
import { type Complain, type SourceFile, suggestion } from "../diagnostics.ts";
import {
  LINK_KEYS,
  LINK_VARIABLES,
  type Link,
  type Query,
  type Report,
  ROLES,
  type Rule,
  type Uses,
} from "../program.ts";
import { SHAPES } from "../shapes.ts";
import { itemOf, listOf } from "../types.ts";
import { ExpressionChecker, type Surroundings } from "./expression-checker.ts";
import { checkEffect } from "./model-checker.ts";

export interface RuleSurroundings extends Surroundings {
  file: SourceFile;
  /** The full id of the rule that a link names; null once the mistake has been reported. */
  resolveRule(written: Expr): string | null;
}

export const RULE_FIELDS = ["title", "about", "severity", "role", "advice", "ref", "since", "fixed", "quiet during"];
const REPORT_FIELDS = ["title", "advice"];
const LIST_FIELDS = ["ref", "fixed", "quiet during"];
/** Each has a built-in definition `<activity>_under_way`. */
export const ACTIVITIES = ["install", "update", "rollout"] as const;
const SEVERITIES = ["critical", "warning", "info"] as const;

type Fields = Map<string, Expr[]>;

function readFields(fields: Field[], allowed: string[], complain: Complain): Fields {
  const read: Fields = new Map();
  for (const { name, values } of fields) {
    const isList = LIST_FIELDS.includes(name.text);
    const withPlaceholders = values.find((value) => value.type === "template");
    if (!allowed.includes(name.text)) {
      const hint = suggestion(name.text, allowed, `here the fields are ${allowed.join(", ")}`);
      complain("unknown-field", name, `there is no field \`${name.text}\` here`, hint);
    } else if (!isList && (read.has(name.text) || values.length > 1)) {
      complain("duplicate", name, `\`${name.text}\` takes one value`);
    } else if (withPlaceholders && name.text !== "advice") {
      complain("type", withPlaceholders, `\`${name.text}\` cannot have placeholders`, "for a plain brace, write `\\{`");
    }
    read.set(name.text, [...(read.get(name.text) ?? []), ...values]);
  }
  return read;
}

const textsOf = (fields: Fields, name: string): string[] =>
  (fields.get(name) ?? []).map((value) => constantText(value) ?? "");

function oneOf<Choice extends string>(
  text: string,
  at: Span,
  choices: readonly Choice[],
  complain: Complain,
): Choice[] {
  const chosen = choices.filter((choice) => choice === text);
  if (chosen.length === 0)
    complain("unknown-name", at, `expected one of ${choices.join(", ")}`, suggestion(text, choices));
  return chosen;
}

function choiceOf<Choice extends string>(
  value: Expr | undefined,
  choices: readonly Choice[],
  complain: Complain,
): Choice | undefined {
  return value && oneOf(constantText(value) ?? "", value, choices, complain)[0];
}

function checkClause(clause: Clause, checker: ExpressionChecker): void {
  switch (clause.type) {
    case "for":
      checker.declare(clause.variable, itemOf(checker.expect(clause.source, "list")));
      return;
    case "let":
      checker.declare(clause.variable, checker.check(clause.value));
      return;
    case "where":
      checker.expectTruth(clause.condition);
      return;
    case "lasted":
    case "recent":
      checker.expect(clause.span, "duration");
      checker.expect(clause.time, "time");
      if (clause.type === "lasted") checker.uses.modern = true;
      return;
    case "group": {
      const types = clause.keys.map((key) => checker.check(key.value));
      for (const { variable } of clause.keys) checker.variables.delete(variable.text);
      clause.gathered = [...checker.variables.values()].map(({ slot }) => slot);
      for (const [name, one] of checker.variables) checker.variables.set(name, { ...one, type: listOf(one.type) });
      for (const [index, { variable }] of clause.keys.entries()) checker.declare(variable, types[index] ?? "any");
      return;
    }
    case "sequence":
      for (const { absent, variable, source, condition } of clause.steps) {
        const item = itemOf(checker.expect(source, "list"));
        if (!absent) checker.declare(variable, item);
        const checkCondition = (): unknown => condition && checker.expectTruth(condition);
        if (absent) checker.with(variable, item, checkCondition);
        else checkCondition();
      }
  }
}

function checkReport(syntax: ReportSyntax, ruleFields: Fields, checker: ExpressionChecker, complain: Complain): Report {
  const fields: Fields = new Map([...ruleFields, ...readFields(syntax.fields, REPORT_FIELDS, complain)]);
  if (!syntax.severity && !fields.has("severity")) {
    complain(
      "missing-field",
      syntax,
      "this report has no severity",
      "write `report warning …`, or `critical` or `info`",
    );
  }
  if (!fields.has("advice"))
    complain("missing-field", syntax, "this report has no advice", 'add `advice: "…"` to the rule');
  const severity = (syntax.severity?.text ?? textsOf(fields, "severity")[0]) as Report["severity"];
  // The rule's advice is read in the scope of each report, so each gets its own copy to resolve.
  const advice = structuredClone(fields.get("advice")?.[0] ?? syntax.message);
  const { subject, condition, message, start, end } = syntax;
  if (condition) checker.expectTruth(condition);
  for (const expr of fields.has("advice") ? [subject, message, advice] : [subject, message]) checker.check(expr);
  const status = (syntax.status?.text ?? "active") as Report["status"];
  const grades = syntax.grades.map((grade) => {
    checker.expectTruth(grade.condition);
    const [severity, status] = [grade.severity.text, grade.status?.text ?? "active"];
    return { severity, status, condition: grade.condition } as Report["grades"][number];
  });
  return {
    severity,
    status,
    grades,
    title: textsOf(fields, "title")[0] ?? "",
    subject,
    condition,
    message,
    advice,
    start,
    end,
  };
}

function checkQuery(syntax: QuerySyntax, fields: Fields, around: Surroundings, uses: Uses): Query {
  const { complain } = around;
  const checker = new ExpressionChecker(around, uses);
  const { fallback, clauses, cited } = syntax;
  for (const clause of clauses) checkClause(clause, checker);
  const [began = null, second] = syntax.began;
  if (began) checker.expect(began, "time");
  if (second) complain("duplicate", second, "a query has one `began`");
  for (const expr of cited) checker.check(expr);
  const reports = syntax.reports.map((report) => checkReport(report, fields, checker, complain));
  const unreachable = reports.find((_, index) => index > 0 && reports[index - 1]?.condition === null);
  if (unreachable) complain("unreachable", unreachable, "no row can reach this report", "the one above has no `where`");
  return { fallback, slots: checker.slots, clauses, began, cited, reports };
}

function checkLink(syntax: LinkSyntax, around: RuleSurroundings, uses: Uses): Link {
  const checker = new ExpressionChecker(around, uses);
  for (const text of LINK_VARIABLES)
    checker.declare({ text, start: 0, end: 0 }, text === "it" ? "any" : SHAPES.finding);
  if (syntax.condition) checker.expectTruth(syntax.condition);
  return {
    direction: syntax.direction,
    rules: syntax.rules.flatMap((written) => around.resolveRule(written) ?? []),
    via: syntax.via.flatMap((key) => oneOf(key.text, key, LINK_KEYS, around.complain)),
    condition: syntax.condition && { body: syntax.condition, slots: checker.slots },
  };
}

function checkQuietPeriods(values: Expr[], around: Surroundings, uses: Uses): Expr[] {
  return values.flatMap((value) =>
    oneOf(constantText(value) ?? "", value, ACTIVITIES, around.complain).map((activity) => {
      const test: Expr = {
        type: "name",
        name: `${activity}_under_way`,
        args: null,
        start: value.start,
        end: value.end,
      };
      new ExpressionChecker(around, uses).expectTruth(test);
      uses.modern = true;
      return test;
    }),
  );
}

/** A string as its author wrote it, placeholders included, on one line. */
function asWritten(expr: Expr, { text }: SourceFile): string {
  const parts = expr.type === "template" ? expr.parts : [expr];
  const shown = parts.map((part, index) =>
    index % 2 === 0 ? constantText(part) : `{${text.slice(part.start, part.end)}}`,
  );
  return shown.join("").replace(/\s+/g, " ");
}

export function checkRule(id: string, syntax: DeclarationOf<"rule">, around: RuleSurroundings): Rule {
  const { complain, file } = around;
  const fields = readFields(syntax.fields, RULE_FIELDS, complain);
  if (!fields.has("title")) complain("missing-field", syntax.id, "this rule has no title", 'add `title: "…"`');
  choiceOf(fields.get("severity")?.[0], SEVERITIES, complain);
  new ExpressionChecker(around).expectVersions([...(fields.get("since") ?? []), ...(fields.get("fixed") ?? [])]);
  const uses: Uses = { defs: [], logs: [], kinds: [] };
  const queries = syntax.queries.map((query) => checkQuery(query, fields, around, uses));
  const advice = queries.flatMap((query) => query.reports.map((report) => asWritten(report.advice, file)));
  return {
    id,
    file: file.path,
    start: syntax.start,
    end: syntax.end,
    title: textsOf(fields, "title")[0] ?? "",
    about: textsOf(fields, "about")[0] ?? null,
    advice: [...new Set(advice)],
    role: choiceOf(fields.get("role")?.[0], ROLES, complain) ?? "either",
    references: textsOf(fields, "ref"),
    since: textsOf(fields, "since")[0] ?? null,
    fixed: textsOf(fields, "fixed"),
    quietWhile: checkQuietPeriods(fields.get("quiet during") ?? [], around, uses),
    modern: false,
    queries,
    links: syntax.links.map((link) => checkLink(link, around, uses)),
    effects: syntax.effects.map((effect) => checkEffect(effect, around, uses)),
    uses,
  };
}
