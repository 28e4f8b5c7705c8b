// A `log` or `journal` declaration becomes part of the scan plan, so all of it must be known at compile time.
import { constantText, type DeclarationOf, type Expr } from "../ast.ts";
import type { Complain } from "../diagnostics.ts";
import { describePattern } from "../literals.ts";
import { anyOf } from "../pattern.ts";
import type { PatternSpec } from "../plan.ts";
import type { LogDefinition } from "../program.ts";
import { SHAPES } from "../shapes.ts";
import { listOf, type Type } from "../types.ts";
import { ExpressionChecker, type Surroundings } from "./expression-checker.ts";

const MIN_LITERAL_LENGTH = 4;
const MAX_WORDS = 500;

/** The strings or the pattern that an expression stands for, through definitions and `+`. */
function constantsOf(expr: Expr, bodyOf: (id: string) => Expr | undefined): Expr[] {
  const pending = [expr];
  const constants: Expr[] = [];
  for (let steps = 0, next = pending.pop(); next; next = pending.pop()) {
    const body = next.type === "name" && next.binding?.to === "def" && !next.args ? bodyOf(next.binding.id) : undefined;
    if (++steps > MAX_WORDS * 2) return [];
    if (body) pending.push(body);
    else if (next.type === "list") pending.push(...next.items.slice(0, MAX_WORDS * 2).reverse());
    else if (next.type === "binary" && next.operator === "+") pending.push(next.right, next.left);
    else constants.push(next);
  }
  return constants;
}

function patternOf(constants: Expr[]): { spec: PatternSpec; groups: string[] } | null {
  const [only] = constants;
  if (constants.length === 1 && only?.type === "pattern") {
    const described = describePattern(only.source);
    return "problem" in described ? null : described;
  }
  const words = constants.flatMap((constant) => constantText(constant) ?? []);
  if (words.length === 0 || words.length < constants.length) return null;
  const spec = anyOf(words);
  // The byte search folds ASCII case only; the pattern analysis knows which parts of such words it can use.
  return words.every((word) => /^[ -~]*$/.test(word))
    ? { spec, groups: [] }
    : patternOf([{ type: "pattern", source: spec.source, start: 0, end: 0 }]);
}

/** `glob` is where it is written, or the name that stands for it. */
function checkGlob(text: string, glob: Expr, source: "pod" | "journal", complain: Complain): string {
  const parts = text.split("/");
  if (parts.length === (source === "pod" ? 3 : 1) && !parts.includes("")) return text;
  if (source === "pod")
    complain("glob", glob, 'expected "namespace/pod/container"', 'such as "openshift-etcd/etcd-*/etcd"');
  else complain("glob", glob, "expected the name of a unit", 'such as "kubelet"');
  return text;
}

export function checkLog(
  id: string,
  syntax: DeclarationOf<"log">,
  around: Surroundings,
  bodyOf: (id: string) => Expr | undefined,
): LogDefinition {
  const { complain } = around;
  const globs = syntax.globs.flatMap((glob) => {
    new ExpressionChecker(around).check(glob);
    if (glob.type === "name" && !glob.binding) return [];
    const texts = constantsOf(glob, bodyOf).map((constant) => constantText(constant) ?? "");
    return (texts.length > 0 ? texts : [""]).map((text) => checkGlob(text, glob, syntax.source, complain));
  });
  const tests = syntax.tests.flatMap((test) => {
    const type = new ExpressionChecker(around).check(test);
    const pattern = patternOf(constantsOf(test, bodyOf));
    if (!pattern && !(type === "any" && (test.type === "pattern" || (test.type === "name" && !test.binding)))) {
      complain("type", test, "expected a `pattern`, a string or a list of strings", "or a `def` that is just that");
    }
    const taken = pattern?.groups.find(
      (name) => Object.hasOwn(SHAPES.line.fields, name) && !OVERRIDABLE.includes(name),
    );
    if (taken)
      complain("capture", test, `a log line already has a field \`${taken}\``, "give the capture another name");
    return pattern ?? [];
  });
  const patterns = tests.map((test) => test.spec);
  const filters = ({ literals }: PatternSpec): boolean =>
    literals.length > 0 && literals.every((literal) => literal.length >= MIN_LITERAL_LENGTH);
  if (patterns.length === syntax.tests.length && !patterns.some(filters)) {
    const hint = `every alternative needs ${MIN_LITERAL_LENGTH} or more plain characters in a row`;
    complain("slow-pattern", syntax.tests[0] ?? syntax, "this pattern has no literal to pre-filter on", hint);
  }
  const demand = { id, source: syntax.source, globs, patterns };
  return { name: syntax.name.text, demand, groups: tests.map((test) => test.groups) };
}

/** Lines often name another node, pod or unit than their own, and those are the natural names for the captures. */
const OVERRIDABLE = ["node", "pod", "namespace", "container", "unit"];

export function typeOfLog({ groups }: LogDefinition): Type {
  const captures = Object.fromEntries(groups.flat().map((name): [string, Type] => [name, "text"]));
  return listOf({ record: SHAPES.line.record, fields: { ...SHAPES.line.fields, ...captures } });
}
