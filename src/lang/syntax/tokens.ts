// The lexer has two modes, since a string holds expressions: `"{name(node)} is down"`.
import { createToken, Lexer, type TokenType } from "chevrotain";

/** Anything that can follow a dot. */
export const AnyWord: TokenType = createToken({ name: "AnyWord", pattern: Lexer.NA, label: "a field name" });
/** Anything that can name a value. */
export const Name: TokenType = createToken({ name: "Name", pattern: Lexer.NA, label: "a name" });
export const Comparator: TokenType = createToken({ name: "Comparator", pattern: Lexer.NA, label: "a comparison" });
export const Additive: TokenType = createToken({ name: "Additive", pattern: Lexer.NA });
export const Multiplicative: TokenType = createToken({ name: "Multiplicative", pattern: /[*/]/ });
export const Constant: TokenType = createToken({ name: "Constant", pattern: Lexer.NA });
export const Severity: TokenType = createToken({ name: "Severity", pattern: Lexer.NA });
export const Status: TokenType = createToken({ name: "Status", pattern: Lexer.NA });

const Identifier = createToken({ name: "Identifier", pattern: /[A-Za-z_]\w*/, categories: [Name, AnyWord] });

const keywords: TokenType[] = [];
function reserved(word: string, ...categories: TokenType[]): TokenType {
  const token = createToken({
    name: `keyword ${word}`,
    pattern: new RegExp(`${word}(?!\\w)`),
    label: `\`${word}\``,
    categories: [AnyWord, ...categories],
  });
  keywords.push(token);
  return token;
}
/** A keyword only where the grammar expects it; elsewhere a name. New keywords must be of this sort. */
const contextual = (word: string, ...categories: TokenType[]): TokenType => reserved(word, Name, ...categories);

export const keyword = {
  and: reserved("and"),
  or: reserved("or"),
  not: reserved("not"),
  in: reserved("in", Comparator),
  matches: reserved("matches", Comparator),
  contains: reserved("contains", Comparator),
  if: reserved("if"),
  thenKeyword: reserved("then"),
  else: reserved("else"),
  for: reserved("for"),
  let: reserved("let"),
  where: reserved("where"),
  report: reserved("report"),
  def: reserved("def"),
  language: contextual("language"),
  rule: contextual("rule"),
  log: contextual("log"),
  journal: contextual("journal"),
  group: contextual("group"),
  by: contextual("by"),
  sequence: contextual("sequence"),
  within: contextual("within"),
  start: contextual("start"),
  no: contextual("no"),
  began: contextual("began"),
  cite: contextual("cite"),
  also: contextual("also"),
  otherwise: contextual("otherwise"),
  causes: contextual("causes"),
  caused: contextual("caused"),
  via: contextual("via"),
  unless: contextual("unless"),
  lasted: contextual("lasted"),
  since: contextual("since"),
  recent: contextual("recent"),
  at: contextual("at"),
  breaks: contextual("breaks"),
  shows: contextual("shows"),
  as: contextual("as"),
  need: contextual("need"),
  needs: contextual("needs"),
  service: contextual("service"),
  provided: contextual("provided"),
};
for (const word of ["true", "false", "null"]) reserved(word, Constant);
for (const word of ["critical", "warning", "info"]) contextual(word, Severity);
for (const word of ["active", "past", "exposed"]) contextual(word, Status);

function symbol(text: string, extra: Partial<Parameters<typeof createToken>[0]> = {}): TokenType {
  return createToken({ name: `symbol ${text}`, pattern: text, label: `\`${text}\``, ...extra });
}

export const sign = {
  coalesce: symbol("??"),
  plus: symbol("+", { categories: Additive }),
  minus: symbol("-", { categories: Additive }),
  equals: symbol("="),
  dot: symbol("."),
  comma: symbol(","),
  colon: symbol(":"),
  openParen: symbol("("),
  closeParen: symbol(")"),
  openBracket: symbol("["),
  closeBracket: symbol("]"),
  openBrace: symbol("{", { push_mode: "code" }),
  closeBrace: symbol("}", { pop_mode: true }),
};

const Relation = createToken({ name: "Relation", pattern: /[=!<>]=|[<>]/, categories: Comparator });
const Space = createToken({ name: "Space", pattern: /[ \t\n\u00a0]+|#[^\n]*/, group: Lexer.SKIPPED });
export const Duration: TokenType = createToken({
  name: "Duration",
  pattern: /(?:\d+(?:\.\d+)?(?:ms|s|m|h|d)){1,5}(?!\w)/,
  label: "a duration such as `15m`",
});
export const Numeral: TokenType = createToken({ name: "Numeral", pattern: /\d+(?:\.\d+)?/, label: "a number" });
export const Regex: TokenType = createToken({ name: "Regex", pattern: /`[^`\n]*`/, label: "a `pattern`" });
export const OpenQuote: TokenType = createToken({
  name: "OpenQuote",
  pattern: '"',
  push_mode: "text",
  label: "a string",
});
export const CloseQuote: TokenType = createToken({ name: "CloseQuote", pattern: '"', pop_mode: true, label: '`"`' });
export const Text: TokenType = createToken({ name: "Text", pattern: /[^"\\{]+|\\[\s\S]?/, line_breaks: true });

const code = [
  ...[Space, Relation, Multiplicative, ...Object.values(sign)],
  ...[Duration, Numeral, Regex, OpenQuote, ...keywords, Identifier],
];
const text = [CloseQuote, sign.openBrace, Text];

export const allTokens: TokenType[] = [
  ...new Set([AnyWord, Name, Comparator, Additive, Constant, Severity, Status, ...code, ...text]),
];

export const lexer: Lexer = new Lexer(
  { modes: { code, text }, defaultMode: "code" },
  { positionTracking: "onlyOffset", recoveryEnabled: false, skipValidations: true },
);
