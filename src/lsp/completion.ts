// What can be typed at the cursor. The editor narrows the list by the letters that are already there.
import { type CompletionItem, CompletionItemKind as Kind } from "vscode-languageserver/node.js";
import { KINDS } from "../kubernetes/kinds.ts";
import { BUILTINS, type BuiltinName } from "../lang/builtins.ts";
import { ACTIVITIES, RULE_FIELDS } from "../lang/check/rule-checker.ts";
import { LINK_KEYS, ROLES } from "../lang/program.ts";
import { isList, isOpen, isRecord, type Type } from "../lang/types.ts";
import { SEVERITIES, STATUSES } from "../result/result.ts";
import { type CheckedFile, checkFile, knownFields, type OpenTexts } from "./check-file.ts";
import { describeDeclared, namesVisibleIn, rulesKnownTo } from "./declared.ts";
import { CLAUSES, DECLARATIONS, LIST_METHODS, SERVICE_PARTS } from "./descriptions.ts";
import { describeBuiltin, describeKind, describeType, IN_LINK, textBefore } from "./meaning.ts";
import { CURSOR, finish } from "./unfinished.ts";

/** After these words, only a few others can come. */
const CHOICES: [before: RegExp, words: readonly string[]][] = [
  [/\brole:\s*$/, ROLES],
  [/\b(?:severity:|report)\s+$/, SEVERITIES],
  [/\bquiet\s+during:[\w ,]*$/, ACTIVITIES],
  [/\bvia\s+(?:\w+\s*,\s*)*$/, LINK_KEYS],
];
const OPERATORS = "and or not in contains matches if then else where true false null".split(" ");
const GRADED = new RegExp(`\\breport\\s+(?:${SEVERITIES.join("|")})\\s+$`);

function item(label: string, kind: Kind, markdown?: string): CompletionItem {
  return { label, kind, ...(markdown && { documentation: { kind: "markdown", value: markdown } }) };
}

const described = (words: Record<string, string>, kind: Kind): CompletionItem[] =>
  Object.entries(words).map(([word, markdown]) => item(word, kind, markdown));

function membersOf(type: Type): CompletionItem[] {
  const methods = described(LIST_METHODS, Kind.Method);
  const fieldsOf = (one: Type): CompletionItem[] => {
    if (isList(one)) return fieldsOf(one.list);
    if (isOpen(one)) return [...knownFields()].map((name) => item(name, Kind.Field));
    const fields = Object.entries(isRecord(one) ? one.fields : {});
    return fields.map(([name, field]) => item(name, Kind.Field, describeType(field)));
  };
  return [...fieldsOf(type), ...(isList(type) || isOpen(type) ? methods : [])];
}

function namesOf(checked: CheckedFile): CompletionItem[] {
  const scope = checked.expressions.find(({ expr }) => expr.type === "name" && expr.name === CURSOR)?.scope ?? [];
  const variables = [...scope].filter(([name]) => name !== "");
  const declared = namesVisibleIn(checked);
  const functions = (Object.keys(BUILTINS) as BuiltinName[]).filter((name) => !declared.has(name));
  return [
    ...variables.map(([name, { type }]) => ({
      ...item(name, Kind.Variable, describeType(type)),
      sortText: ` ${name}`,
    })),
    ...[...declared].map(([name, one]) => item(name, Kind.Function, describeDeclared(one))),
    ...functions.map((name) => item(name, Kind.Function, describeBuiltin(name))),
    ...[...KINDS.keys()].map((name) => item(name, Kind.Class, describeKind(name))),
    ...OPERATORS.map((word) => item(word, Kind.Keyword)),
  ];
}

/** `replaces`: how many characters before the cursor an item takes the place of. */
export function completionsAt(
  place: string,
  open: OpenTexts,
  offset: number,
): { items: CompletionItem[]; replaces: number } {
  const text = open.get(place) ?? "";
  const linkedRule = IN_LINK.exec(textBefore(text, offset))?.[1];
  const replaces = (linkedRule ?? /\w*$/.exec(textBefore(text, offset))?.[0] ?? "").length;
  if (linkedRule === undefined) return { items: wordsAt(place, open, offset - replaces), replaces };
  const rules = rulesKnownTo(checkFile(place, open));
  return { items: rules.map((rule) => item(rule.name, Kind.Reference, describeDeclared(rule))), replaces };
}

function wordsAt(place: string, open: OpenTexts, start: number): CompletionItem[] {
  const text = open.get(place) ?? "";
  const before = textBefore(text, start);
  const line = before.split("\n").at(-1) ?? "";
  const end = start + (/^\w*/.exec(text.slice(start))?.[0].length ?? 0);
  const { keyword, closers, text: finished } = finish(text, start, end);
  const isInPattern = closers.every((closer) => closer !== '"') && line.split("`").length % 2 === 0;
  if (closers[0] === '"' || isInPattern || /#[^"`]*$/.test(line)) return [];
  if (line === "" && closers.length === 0) return described(DECLARATIONS, Kind.Keyword);
  const choices = CHOICES.find(([pattern]) => pattern.test(line))?.[1];
  if (choices) return choices.map((word) => item(word, Kind.EnumMember));

  const checked = checkFile(place, new Map([...open, [place, finished ?? text]]));
  if (/\.\s*$/.test(before)) {
    const { expressions } = checked;
    const member = expressions.find(({ expr }) => expr.type === "member" && expr.field.text === CURSOR)?.expr;
    return membersOf(
      expressions.find(({ expr }) => member?.type === "member" && expr === member.target)?.type ?? "any",
    );
  }
  const startsClause = line.trim() === "" && closers.length === 1;
  if (startsClause && keyword === "service") return described(SERVICE_PARTS, Kind.Keyword);
  if (startsClause && keyword === "rule" && !/(?:[=,+?]|\b(?:and|or|in|then|else))\s*$/.test(before)) {
    const fields = RULE_FIELDS.map((name) => item(`${name}:`, Kind.Property));
    return [...described(CLAUSES, Kind.Keyword), ...fields, item("and", Kind.Keyword), item("or", Kind.Keyword)];
  }
  return [...namesOf(checked), ...(GRADED.test(line) ? STATUSES.map((word) => item(word, Kind.EnumMember)) : [])];
}
