// Text to declarations. A file with a mistake is parsed again one declaration at a time, so that each reports its own.
import { EOF, type IToken } from "chevrotain";
import type { Declaration, Expr, Span } from "../ast.ts";
import { type Complain, suggestion } from "../diagnostics.ts";
import { TooDeep, wordOf } from "./expression-parser.ts";
import { FileParser } from "./file-parser.ts";
import { CloseQuote, lexer, OpenQuote, Text } from "./tokens.ts";

export interface ParsedFile {
  declarations: Declaration[];
  /** The names and ids of declarations that did not parse, so that their uses are not blamed as well. */
  broken: string[];
}

const parser = new FileParser();

const STRAY_CHARACTER_HINTS: Record<string, string> = {
  "&": "write `and`",
  "|": "write `or`",
  "!": "write `not`",
  "'": "strings take double quotes",
  "“": 'strings take straight quotes: "',
  "”": 'strings take straight quotes: "',
  ";": "clauses need no separator",
  "`": "a pattern ends with a backtick on the same line",
  "}": "nothing is open here",
  "\\": "inside `{…}`, quotes need no backslash",
};

/** A string left open shows up as a mistake much later, so the first one that spans lines is named too. */
function stringHint(tokens: IToken[], found: IToken): string {
  const quotes = tokens.filter((token) => token.tokenType === OpenQuote || token.tokenType === CloseQuote);
  const spansLines = tokens.some(
    (token) => token.tokenType === Text && token.image.includes("\n") && !(token.startOffset > found.startOffset),
  );
  return quotes.length % 2 === 1 && spansLines ? 'is a closing `"` missing above?' : "";
}

/** What other languages would have allowed. `before` is the tokens that lead up to the mistake, with spaces between. */
function habitHint(found: IToken, before: string): string {
  if (/(?:^| )\d+$/.test(before) && /^(?:sec|min|hour|day|week)s?$|^(?:second|minute)s?$/.test(found.image)) {
    return "a duration is written as `30s`, `5m`, `2h` or `7d`";
  }
  const method = / \. (\w+) \($/.exec(before)?.[1];
  if (method && !/^(?:filter|map|flat_map|exists|all|find|sort_by)$/.test(method)) {
    return `there is no method \`${method}\`; for text, use \`contains\`, \`matches\` or \`like(text, "a*")\``;
  }
  const grade = /(?:^| )report (\w+)$/.exec(before)?.[1];
  if (!grade || !/^\w/.test(found.image) || /^(?:critical|warning|info)$/.test(grade)) return "";
  return `\`${grade}\` is no severity: use \`critical\`, \`warning\` or \`info\``;
}

function hintFor(found: IToken, expected: string, tokens: IToken[]): string {
  if (found.image === "=") return "to compare, write `==`";
  const keywords = [...expected.matchAll(/`([a-z]+)/g)].map((match) => match[1] ?? "");
  const misspelt = keywords.includes(found.image) ? "" : suggestion(found.image, keywords);
  const before = tokens.filter((token) => token.startOffset < found.startOffset).slice(-4);
  return stringHint(tokens, found) || habitHint(found, before.map((token) => token.image).join(" ")) || misspelt;
}

function attempt<Tree>(text: string, span: Span, rule: () => Tree, complain: Complain): Tree | null {
  const { tokens, errors } = lexer.tokenize(text.slice(span.start, span.end));
  for (const token of tokens) token.startOffset += span.start;
  const stray = errors[0] === undefined ? null : errors[0].offset + span.start;
  parser.load(tokens);
  let tree: Tree;
  try {
    tree = rule();
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    complain("too-deep", wordOf(error.token), "this expression is nested too deeply", "name its parts with `def`");
    return null;
  }
  const [mistake] = parser.errors;
  if (stray !== null && !(mistake && mistake.token.startOffset < stray)) {
    const character = String.fromCodePoint(text.codePointAt(stray) ?? 0);
    const hint = STRAY_CHARACTER_HINTS[character] ?? "";
    complain("syntax", { start: stray, end: stray + 1 }, `unexpected character \`${character}\``, hint);
    return null;
  }
  if (!mistake) return tree;
  const atEnd = mistake.token.tokenType === EOF;
  const last = tokens.at(-1);
  const end = last ? last.startOffset + last.image.trimEnd().length : span.start;
  const found = atEnd ? "the end" : `\`${mistake.token.image.trim().split("\n")[0]?.slice(0, 40)}\``;
  const where = atEnd ? { start: end, end } : wordOf(mistake.token);
  complain(
    "syntax",
    where,
    `expected ${mistake.message}, found ${found}`,
    hintFor(mistake.token, mistake.message, tokens),
  );
  return null;
}

const DECLARATION_START =
  /^[ \t]*(?:rule +"([^"\n]*)"|(?:def|service) +(\w+)|need +\w+ +in |(?:log|journal) +(\w+) +in +")/gm;

export function parseFile(text: string, complain: Complain): ParsedFile {
  const file = (): Declaration[] => parser.file();
  const everything = { start: 0, end: text.length };
  const whole = attempt(text, everything, file, () => {});
  if (whole) return { declarations: whole, broken: [] };

  const starts = [...text.matchAll(DECLARATION_START)].map((match) => ({
    start: match.index,
    name: match[1] ?? match[2] ?? match[3] ?? "",
  }));
  const pieces = [{ start: 0, name: "" }, ...starts];
  const parsed: ParsedFile = { declarations: [], broken: [] };
  pieces.forEach(({ start, name }, index) => {
    const declarations = attempt(text, { start, end: pieces[index + 1]?.start ?? text.length }, file, complain);
    if (declarations) parsed.declarations.push(...declarations);
    else parsed.broken.push(name);
  });
  if (parsed.broken.length === 0) attempt(text, everything, file, complain);
  return parsed;
}

export function parseExpression(text: string, complain: Complain): Expr | null {
  return attempt(text, { start: 0, end: text.length }, () => parser.expression(), complain);
}
