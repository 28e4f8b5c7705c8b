// What the word at an offset means and where it is declared: the answer to both hover and go-to-definition.
import { KINDS } from "../kubernetes/kinds.ts";
import type { Span } from "../lang/ast.ts";
import { BUILTINS, type BuiltinName, isBuiltin, type MethodName, type Signature } from "../lang/builtins.ts";
import { describe, isList, isRecord, type Type } from "../lang/types.ts";
import type { Checked, CheckedFile, PackFile } from "./check-file.ts";
import { codeBlock, type Declared, declaredIn, describeDeclared, namesVisibleIn, rulesKnownTo } from "./declared.ts";
import { CLAUSES, DECLARATIONS, FUNCTIONS, LIST_METHODS, SERVICE_PARTS } from "./descriptions.ts";

export interface Meaning {
  markdown: string;
  declared?: Span & { file: PackFile };
}

/** The text before the cursor ends inside the string of a rule id. */
export const IN_LINK = /\b(?:causes|caused\s+by)\s+(?:"[^"\n]*"\s*,\s*)*"([^"\n]*)$/;
const LOOK_BACK = 1000;

export const textBefore = (text: string, offset: number): string => text.slice(Math.max(0, offset - LOOK_BACK), offset);

export function describeType(type: Type): string {
  if (isList(type)) return type.list === "any" ? "a list" : `a list, each item ${describeType(type.list)}`;
  return isRecord(type) ? `${type.record}, with ${Object.keys(type.fields).join(", ")}` : describe(type);
}

export function describeBuiltin(name: BuiltinName): string {
  const { params, optional = 0, returns }: Signature = BUILTINS[name];
  const shown = params.map((param, index) => (index < params.length - optional ? param : `${param}?`));
  const gives = typeof returns === "function" || returns === "any" ? "" : `\n\nGives ${describeType(returns)}.`;
  return `${codeBlock([params.length > 0 ? `${name}(${shown.join(", ")})` : name])}\n${FUNCTIONS[name]}${gives}`;
}

export function describeKind(name: string): string {
  const { group = "", kind = name } = KINDS.get(name) ?? {};
  return `The objects of the kind ${kind}${group && ` (${group})`}. \`${name}("namespace")\` gives those of one namespace.`;
}

const meaningOf = (declared: Declared | undefined): Meaning | null =>
  declared ? { markdown: describeDeclared(declared), declared } : null;

function ofExpression(checked: CheckedFile, { expr, type, scope }: Checked, word: Span): Meaning | null {
  if (expr.type === "member" && expr.field.start === word.start) {
    const what = expr.open ? "a field of an object. It is null if the object lacks it" : describeType(type);
    return { markdown: `\`${expr.field.text}\` is ${what}.` };
  }
  if (expr.type === "method" && expr.method.start === word.start && Object.hasOwn(LIST_METHODS, expr.method.text))
    return { markdown: LIST_METHODS[expr.method.text as MethodName] };
  if (expr.type !== "name" || expr.start !== word.start || expr.binding?.to !== "variable") return null;
  const variable = scope.get(expr.name)?.variable;
  // Such variables as `subjects` are declared by the language, and have no place.
  const declared = variable && variable.end > 0 ? { ...variable, file: checked.file } : undefined;
  return { markdown: `\`${expr.name}\` is ${describeType(type)}.`, declared };
}

function ofKeyword(word: string, before: string): Meaning | null {
  const entries = Object.entries({ ...SERVICE_PARTS, ...DECLARATIONS, ...CLAUSES });
  const fits = ([words]: [string, string]): boolean =>
    words.split(" ")[0] === word || `${before}${word}`.endsWith(words);
  const [, markdown] = entries.find(fits) ?? [];
  return markdown ? { markdown } : null;
}

export function meaningAt(checked: CheckedFile, offset: number): Meaning | null {
  const { file, expressions } = checked;
  const [before, after] = [textBefore(file.text, offset), file.text.slice(offset)];
  const link = IN_LINK.exec(before);
  if (link) {
    const id = `${link[1]}${/^[^"\n]*/.exec(after)?.[0]}`;
    return meaningOf(rulesKnownTo(checked).find(({ name }) => name === id || name.endsWith(`/${id}`)));
  }
  const start = offset - (/\w*$/.exec(before)?.[0].length ?? 0);
  const span = { start, end: offset + (/^\w*/.exec(after)?.[0].length ?? 0) };
  const word = file.text.slice(start, span.end);
  const line = textBefore(file.text, start).split("\n").at(-1) ?? "";
  if (word === "" || /^\s*#/.test(line)) return null;

  const around = expressions.filter(({ expr }) => expr.start <= start && span.end <= expr.end);
  for (const one of around) {
    const meaning = ofExpression(checked, one, span);
    if (meaning) return meaning;
  }
  if (around.some(({ expr }) => expr.type === "name" && expr.start === start)) {
    const declared = meaningOf(namesVisibleIn(checked).get(word));
    if (declared) return declared;
    if (isBuiltin(word)) return { markdown: describeBuiltin(word) };
  } else if (around.some(({ expr }) => /literal|template|pattern/.test(expr.type))) return null;
  if (KINDS.has(word)) return { markdown: describeKind(word) };
  return meaningOf(declaredIn(file).find((one) => one.start === start)) ?? ofKeyword(word, line);
}
