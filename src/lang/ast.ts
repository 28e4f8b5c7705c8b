// The syntax tree of a rule file. It is plain data, so the built-in rules are stored ready to run.
// The checker fills in the optional fields: what each name stands for, and where each variable lives.

import type { KindName } from "../kubernetes/kinds.ts";
import type { PatternSpec } from "./plan.ts";

/** Offsets into the file's text. */
export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  text: string;
}

/** A name that a clause or a method introduces. Its value lives in a numbered slot of the row. */
export interface Variable extends Word {
  slot?: number;
}

export type Binding =
  | { to: "variable"; slot: number }
  | { to: "def"; id: string }
  | { to: "log"; id: string }
  | { to: "kind"; kind: KindName }
  | { to: "builtin" };

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/";
export type Operator = Comparison | Arithmetic | "and" | "or" | "in" | "matches" | "contains" | "??";

export type ExprShape =
  | { type: "literal"; value: null | boolean | number | string }
  | { type: "duration"; value: number }
  | { type: "pattern"; source: string; spec?: PatternSpec }
  | { type: "template"; parts: Expr[] }
  | { type: "list"; items: Expr[] }
  | { type: "record"; fields: { name: Word; value: Expr }[] }
  | { type: "name"; name: string; args: Expr[] | null; binding?: Binding }
  /** `open`: the checker cannot know this value's fields, so only tests can catch a misspelling. */
  | { type: "member"; target: Expr; field: Word; open?: true }
  | { type: "index"; target: Expr; index: Expr }
  | { type: "method"; target: Expr; method: Word; variable: Variable; body: Expr }
  /** `lenient`: true also where the operand is unknown, as `unless` needs. */
  | { type: "not"; operand: Expr; lenient?: true }
  | { type: "binary"; operator: Operator; left: Expr; right: Expr }
  | { type: "if"; condition: Expr; whenTrue: Expr; whenFalse: Expr };

export type Expr = ExprShape & Span;
export type ExprOf<Type extends Expr["type"]> = Extract<Expr, { type: Type }>;

export interface Step {
  absent: boolean;
  variable: Variable;
  source: Expr;
  condition: Expr | null;
}

export type ClauseShape =
  | { type: "for"; variable: Variable; source: Expr }
  | { type: "let"; variable: Variable; value: Expr }
  | { type: "where"; condition: Expr }
  /** `lasted` keeps the rows whose fault began at least `span` ago, `recent` those seen within it. */
  | { type: "lasted" | "recent"; span: Expr; time: Expr }
  /** `gathered`: the slots that become lists. */
  | { type: "group"; keys: { variable: Variable; value: Expr }[]; gathered?: number[] }
  | { type: "sequence"; window: number; steps: Step[] };

export type Clause = ClauseShape & Span;
export type ClauseOf<Type extends Clause["type"]> = Extract<Clause, { type: Type }>;

export interface Field {
  name: Word;
  values: Expr[];
}

export interface GradeSyntax {
  severity: Word;
  status: Word | null;
  condition: Expr;
}

export interface ReportSyntax extends Span {
  severity: Word | null;
  status: Word | null;
  subject: Expr;
  condition: Expr | null;
  grades: GradeSyntax[];
  message: Expr;
  fields: Field[];
}

export interface QuerySyntax {
  /** Introduced by `otherwise`: it runs only if the earlier queries found nothing. */
  fallback: boolean;
  clauses: Clause[];
  began: Expr[];
  cited: Expr[];
  reports: ReportSyntax[];
}

export interface LinkSyntax {
  direction: "causes" | "caused by";
  rules: Expr[];
  via: Word[];
  condition: Expr | null;
}

/** `breaks` or `shows as`, at the end of a rule. */
export interface EffectSyntax {
  type: "breaks" | "shows";
  value: Expr;
  condition: Expr | null;
}

/** How many of the needed objects must work. */
export type Quorum = "all" | "any" | "most";

export interface NeedSyntax {
  variable: Variable;
  /** Names of kinds, or strings for what the table of kinds lacks. */
  kinds: (Word & { quoted: boolean })[];
  condition: Expr | null;
  verb: Expr;
  quorum: Quorum;
  targets: Expr;
}

export type ServicePart = { type: "provided" | "needs" | "shows"; quorum: Quorum; value: Expr };

export type DeclarationShape =
  | { type: "language"; version: number }
  | { type: "log"; source: "pod" | "journal"; name: Word; globs: Expr[]; tests: Expr[] }
  | { type: "def"; name: Word; params: Variable[]; body: Expr }
  | { type: "rule"; id: Expr; fields: Field[]; queries: QuerySyntax[]; links: LinkSyntax[]; effects: EffectSyntax[] }
  | ({ type: "need" } & NeedSyntax)
  | { type: "service"; name: Word; title: Expr; parts: ServicePart[] };

export type Declaration = DeclarationShape & Span;
export type DeclarationOf<Type extends Declaration["type"]> = Extract<Declaration, { type: Type }>;

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.type) {
    case "template":
      return expr.parts;
    case "list":
      return expr.items;
    case "record":
      return expr.fields.map((field) => field.value);
    case "name":
      return expr.args ?? [];
    case "member":
      return [expr.target];
    case "index":
      return [expr.target, expr.index];
    case "method":
      return [expr.target, expr.body];
    case "not":
      return [expr.operand];
    case "binary":
      return [expr.left, expr.right];
    case "if":
      return [expr.condition, expr.whenTrue, expr.whenFalse];
    default:
      return [];
  }
}

/** The text of a string without placeholders. */
export function constantText(expr: Expr | undefined): string | null {
  return expr?.type === "literal" && typeof expr.value === "string" ? expr.value : null;
}
