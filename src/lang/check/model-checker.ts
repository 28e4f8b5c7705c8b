// Checks the parts of the causal model: needs, services, and what a rule breaks.
import { KINDS, parseKindName } from "../../kubernetes/kinds.ts";
import { constantText, type DeclarationOf, type EffectSyntax, type Expr, type NeedSyntax } from "../ast.ts";
import { suggestion } from "../diagnostics.ts";
import { type Code, EFFECT_VARIABLES, type Effect, type Program, SERVICE_KIND, type Uses } from "../program.ts";
import { listOf } from "../types.ts";
import { ExpressionChecker, type Surroundings } from "./expression-checker.ts";

const ANY_KIND = "Object";
const NOWHERE = { start: 0, end: 0 };

export function checkEffect(syntax: EffectSyntax, around: Surroundings, uses: Uses): Effect {
  const checker = new ExpressionChecker(around, uses);
  for (const text of EFFECT_VARIABLES)
    checker.declare({ text, ...NOWHERE }, text === "subjects" ? listOf("any") : "text");
  checker.expect(syntax.value, syntax.type === "shows" ? "words" : "any");
  if (syntax.condition) checker.expectTruth(syntax.condition);
  uses.modern = true;
  return { ...syntax, slots: checker.slots };
}

/** A service's name is a definition that gives its stand-in. */
export function definitionOf({ name, title, start, end }: DeclarationOf<"service">): DeclarationOf<"def"> {
  const kind: Expr = { type: "literal", value: SERVICE_KIND, start, end };
  const body: Expr = { type: "name", name: "subject", args: [kind, title], start, end };
  return { type: "def", name, params: [], body, start, end };
}

function kindKey(word: NeedSyntax["kinds"][number], { complain }: Surroundings): string {
  if (word.text === ANY_KIND) return "*";
  const known = KINDS.get(word.text) ?? parseKindName(word.text);
  if (!known && !word.quoted) {
    const hint = suggestion(word.text, KINDS.keys(), `for another kind write "group/${word.text}"`);
    complain("unknown-kind", word, `there is no kind \`${word.text}\``, hint);
  }
  return known ? `${known.group}/${known.kind}` : `/${word.text}`;
}

export function checkModel(
  syntax: DeclarationOf<"need" | "service">,
  around: Surroundings,
  origin: { file: string; builtIn: boolean },
): Pick<Program, "needs" | "signs"> {
  const checker = new ExpressionChecker(around);
  checker.uses.modern = true;
  checker.declare(syntax.type === "need" ? syntax.variable : { text: "", ...NOWHERE }, "any");
  const fixedText = (expr: Expr): string => {
    checker.expect(expr, "fixed text");
    return constantText(expr) ?? "";
  };
  const code = (body: Expr, expected: "any" | "words"): Code & typeof origin => {
    checker.expect(body, expected);
    return { ...origin, body, slots: checker.slots, uses: checker.uses };
  };
  if (syntax.type === "need") {
    const { condition, quorum } = syntax;
    if (condition) checker.expectTruth(condition);
    const of = syntax.kinds.map((word) => kindKey(word, around));
    return {
      needs: [{ ...code(syntax.targets, "any"), of, condition, verb: fixedText(syntax.verb), quorum }],
      signs: [],
    };
  }
  const service = fixedText(syntax.title);
  const model: Pick<Program, "needs" | "signs"> = { needs: [], signs: [] };
  for (const { type, quorum, value } of syntax.parts) {
    const verb = type === "needs" ? "needs" : "is provided by";
    if (type === "shows") model.signs.push({ ...code(value, "words"), service });
    else
      model.needs.push({ ...code(value, "any"), of: [`/${SERVICE_KIND}/${service}`], condition: null, verb, quorum });
  }
  return model;
}
