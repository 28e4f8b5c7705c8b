// Resolves the names in the expressions of one definition or query, gives each variable a slot, and checks types.

import type { KindName } from "../../kubernetes/kinds.ts";
import { KINDS, parseKindName } from "../../kubernetes/kinds.ts";
import { constantText, type Expr, type ExprOf, type Variable } from "../ast.ts";
import { BUILTINS, flattened, isBuiltin, METHODS, type Param, type Signature } from "../builtins.ts";
import { type Complain, suggestion } from "../diagnostics.ts";
import { PathError, parseJsonPath } from "../json-path.ts";
import { describePattern } from "../literals.ts";
import type { Uses } from "../program.ts";
import { describe, either, fieldOf, isList, isOpen, isPattern, isRecord, itemOf, listOf, type Type } from "../types.ts";
import { parseVersion } from "../version.ts";
import { hintFor, isText, isWords, resultOf } from "./operators.ts";

/** A definition or a log, as its users see it. `broken`: its own mistake has been reported. */
export type Declared = { to: "def" | "log"; id: string; arity: number; type: Type; depth: number } | "broken";

/** The variables that an expression can use, by name. */
export type Scope = ReadonlyMap<string, { variable: Variable; type: Type }>;

/** Is shown each expression once it is checked. The scope holds only during the call. */
export type Watcher = (expr: Expr, type: Type, scope: Scope) => void;

/** The declarations that a file can see. */
export interface Surroundings {
  complain: Complain;
  lookUp(use: ExprOf<"name">): Declared | null;
  names(): string[];
  watch?: Watcher;
}

const ACCEPTS: Record<Param, [expected: string, fits: (type: Type) => boolean]> = {
  any: ["a value", () => true],
  list: ["a list", isList],
  text: ["a string", isText],
  "fixed text": ["a string", isText],
  number: ["a number", (type) => type === "number"],
  time: ["a time", (type) => type === "time" || type === "text"],
  duration: ["a duration", (type) => type === "duration"],
  pattern: ["a `pattern`", isPattern],
  words: ["a string, a list of strings or a `pattern`", (type) => isWords(type) || isPattern(type)],
};

const KIND_SIGNATURE: Signature = { params: ["text"], optional: 1, returns: listOf("any") };

export class ExpressionChecker {
  slots = 0;
  /** The deepest nesting seen, through definitions. */
  depth = 0;
  readonly variables: Map<string, { slot: number; variable: Variable; type: Type }> = new Map();
  private nesting = 0;

  constructor(
    private readonly around: Surroundings,
    readonly uses: Uses = { defs: [], logs: [], kinds: [] },
  ) {}

  declare(variable: Variable, type: Type): void {
    variable.slot = this.slots++;
    this.variables.set(variable.text, { slot: variable.slot, variable, type });
  }

  /** Declares a variable for the length of one check. */
  with<Result>(variable: Variable, type: Type, check: () => Result): Result {
    const hidden = this.variables.get(variable.text);
    this.declare(variable, type);
    const result = check();
    if (hidden) this.variables.set(variable.text, hidden);
    else this.variables.delete(variable.text);
    return result;
  }

  expect(expr: Expr, param: Param): Type {
    const type = this.check(expr);
    const [expected, fits] = ACCEPTS[param];
    if (!isOpen(type) && !fits(type))
      this.around.complain("type", expr, `expected ${expected}, found ${describe(type)}`);
    else if (param === "fixed text" && constantText(expr) === null) {
      this.around.complain(
        "type",
        expr,
        "expected a string without placeholders",
        "it is read before the input is opened",
      );
    }
    return type;
  }

  expectTruth(expr: Expr): void {
    const type = this.check(expr);
    if (isOpen(type) || type === "boolean") return;
    const hint = isList(type) ? "use `.exists(…)` or `not empty(…)`" : "compare it with something";
    this.around.complain("type", expr, `expected true or false, found ${describe(type)}`, hint);
  }

  check(expr: Expr): Type {
    this.depth = Math.max(this.depth, ++this.nesting);
    const type = this.infer(expr);
    this.nesting--;
    this.around.watch?.(expr, type, this.variables);
    return type;
  }

  private infer(expr: Expr): Type {
    switch (expr.type) {
      case "literal":
        if (expr.value === null) return "null";
        return typeof expr.value === "string" ? "text" : typeof expr.value === "number" ? "number" : "boolean";
      case "duration":
        return "duration";
      case "pattern":
        return this.pattern(expr);
      case "template":
        for (const part of expr.parts) this.check(part);
        return "text";
      case "list":
        return listOf(expr.items.reduce<Type>((type, item) => either(type, this.check(item)), "null"));
      case "record": {
        const fields = Object.fromEntries(expr.fields.map(({ name, value }) => [name.text, this.check(value)]));
        return { record: "this record", fields };
      }
      case "name":
        return this.name(expr);
      case "member":
        return this.member(expr, this.check(expr.target));
      case "index": {
        const target = this.check(expr.target);
        return this.check(expr.index) === "number" ? itemOf(target) : "any";
      }
      case "method":
        return this.method(expr);
      case "not":
        this.expectTruth(expr.operand);
        return "boolean";
      case "binary":
        return this.binary(expr);
      case "if":
        this.expectTruth(expr.condition);
        return either(this.check(expr.whenTrue), this.check(expr.whenFalse));
    }
  }

  private pattern(expr: ExprOf<"pattern">): Type {
    const described = describePattern(expr.source);
    if ("problem" in described) {
      this.around.complain("pattern", expr, `this pattern is not valid RE2: ${described.problem}`);
      return "any";
    }
    expr.spec = described.spec;
    return { groups: described.groups };
  }

  private binary(expr: ExprOf<"binary">): Type {
    const { operator } = expr;
    const [left, right] = [this.check(expr.left), this.check(expr.right)];
    if (left === "version") this.expectVersions([expr.right]);
    const type = resultOf(operator, left, right);
    if (type !== null) return type;
    const message = `\`${operator}\` does not work on ${describe(left)} and ${describe(right)}`;
    this.around.complain("type", expr, message, hintFor(operator, left, right));
    return "any";
  }

  expectVersions(exprs: Expr[]): void {
    for (const expr of exprs.flatMap((each) => (each.type === "list" ? each.items : [each]))) {
      const text = constantText(expr);
      if (text !== null && !parseVersion(text))
        this.around.complain("version", expr, "expected a version", 'such as "4.12" or "4.12.3"');
    }
  }

  private member(expr: ExprOf<"member">, target: Type, depth = 3): Type {
    if (isList(target) && depth > 0) {
      const field = this.member(expr, target.list, depth - 1);
      return isList(field) ? field : listOf(field);
    }
    if (isOpen(target) || isList(target)) {
      expr.open = true;
      return "any";
    }
    const { text } = expr.field;
    const field = isRecord(target) ? fieldOf(target, text) : undefined;
    if (field !== undefined) return field;
    const names = isRecord(target) ? Object.keys(target.fields) : [];
    const hint = suggestion(text, names, names.length > 0 ? `it has ${names.join(", ")}` : "");
    this.around.complain("unknown-field", expr.field, `${describe(target)} has no field \`${text}\``, hint);
    return "any";
  }

  private method(expr: ExprOf<"method">): Type {
    const item = itemOf(this.expect(expr.target, "list"));
    const method = METHODS.find((name) => name === expr.method.text);
    if (!method) {
      const hint = suggestion(expr.method.text, METHODS, `lists have ${METHODS.join(", ")}`);
      this.around.complain("unknown-method", expr.method, `there is no method \`${expr.method.text}\``, hint);
    }
    return this.with(expr.variable, item, (): Type => {
      if (method === "map") return listOf(this.check(expr.body));
      if (method === "flat_map") return flattened([listOf(this.check(expr.body))]);
      if (method === "sort_by" || !method) this.check(expr.body);
      else this.expectTruth(expr.body);
      if (method === "exists" || method === "all") return "boolean";
      return method === "find" ? item : method ? listOf(item) : "any";
    });
  }

  private name(expr: ExprOf<"name">): Type {
    // A variable cannot be called, so `let name = name(node)` leaves the definition usable.
    const variable = expr.args === null ? this.variables.get(expr.name) : undefined;
    if (variable) {
      expr.binding = { to: "variable", slot: variable.slot };
      return variable.type;
    }
    const declared = this.around.lookUp(expr);
    if (declared !== null && declared !== "broken") {
      expr.binding = { to: declared.to, id: declared.id };
      (declared.to === "def" ? this.uses.defs : this.uses.logs).push(declared.id);
      this.depth = Math.max(this.depth, this.nesting + declared.depth);
      return this.call(expr, { params: Array<Param>(declared.arity).fill("any"), returns: declared.type });
    }
    if (declared === null) {
      if (isBuiltin(expr.name)) return this.builtin(expr, BUILTINS[expr.name]);
      const kind = KINDS.get(expr.name);
      if (kind) {
        this.demand(expr, kind, expr.args?.[0]);
        return this.call(expr, KIND_SIGNATURE);
      }
      this.unknownName(expr);
    }
    for (const arg of expr.args ?? []) this.check(arg);
    return "any";
  }

  private unknownName(expr: ExprOf<"name">): void {
    const { name, start } = expr;
    const span = { start, end: start + name.length };
    if (/^[A-Z]/.test(name)) {
      const hint = suggestion(name, KINDS.keys(), `for another kind write kind("group/${name}")`);
      this.around.complain("unknown-kind", span, `there is no kind \`${name}\``, hint);
      return;
    }
    const variables = expr.args ? [] : this.variables.keys();
    const hint = suggestion(name, [...variables, ...this.around.names(), ...Object.keys(BUILTINS), ...KINDS.keys()]);
    this.around.complain(
      "unknown-name",
      span,
      `there is ${expr.args ? "no function" : "nothing called"} \`${name}\``,
      hint,
    );
  }

  private demand(expr: ExprOf<"name">, kind: KindName, namespace: Expr | undefined): void {
    expr.binding = { to: "kind", kind };
    const fixed = constantText(namespace);
    this.uses.kinds.push({ ...kind, namespaces: fixed === null ? null : [fixed] });
  }

  private builtin(expr: ExprOf<"name">, signature: Signature): Type {
    expr.binding = { to: "builtin" };
    const [first, second, ...rest] = expr.args ?? [];
    if (expr.name === "kind" && first && constantText(first) !== null) {
      const kind = parseKindName(constantText(first) ?? "");
      if (kind) this.demand(expr, kind, second);
      else this.around.complain("unknown-kind", first, 'expected "group/Kind"', 'such as "ceph.rook.io/CephCluster"');
    }
    if (expr.name === "path" && second) {
      try {
        parseJsonPath(constantText(second) ?? "$");
      } catch (error) {
        if (!(error instanceof PathError)) throw error;
        this.around.complain("path", second, `this JSONPath is malformed: ${error.message}`);
      }
    }
    if (expr.name === "has_lasted") this.uses.modern = true;
    if (expr.name === "unfixed" && second) this.expectVersions([second, ...rest]);
    return this.call(expr, signature);
  }

  private call(expr: ExprOf<"name">, { params, optional = 0, returns }: Signature): Type {
    const args = expr.args ?? [];
    const types = args.map((arg, index) => this.expect(arg, params[index] ?? "any"));
    if (args.length > params.length || args.length < params.length - optional) {
      const wanted = optional > 0 ? `${params.length - optional} or ${params.length}` : params.length || "no";
      const message = `\`${expr.name}\` takes ${wanted} ${wanted === 1 ? "argument" : "arguments"}, but got ${args.length}`;
      this.around.complain("arguments", expr, message);
    }
    return typeof returns === "function" ? returns(types) : returns;
  }
}
