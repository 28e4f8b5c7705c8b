// Text that is being typed seldom parses. This puts a name at the cursor and ends the declaration in a way that does,
// so that the checker can say which variables and fields exist there.
//   rule "a" { for e in events where (e.█   →   rule "a" { for e in events where (e.__here) report info 0: "" }
import type { TokenType } from "chevrotain";
import { parseFile } from "../lang/syntax/parse.ts";
import { CloseQuote, lexer, OpenQuote, sign } from "../lang/syntax/tokens.ts";

export const CURSOR = "__here";

const CLOSERS = new Map<TokenType, string>([
  [sign.openParen, ")"],
  [sign.openBracket, "]"],
  [sign.openBrace, "}"],
  [OpenQuote, '"'],
]);
const CLOSING = [sign.closeParen, sign.closeBracket, sign.closeBrace, CloseQuote];
const DECLARATION = /^(?:rule +"|(?:def|service|need|log|journal) +\w)/gm;
const REPORT = ' report info 0: ""';
/** What may be missing after the brackets are closed: nothing, a report, a message, or the rest of a clause. */
const ENDINGS = ["", REPORT, ': ""', ` since now${REPORT}`, ` at now${REPORT}`, ' "needs" []'];
const BRANCHES = ["", " then 0 else 0", " else 0"];

export interface Unfinished {
  /** The keyword that starts the declaration around the cursor. */
  keyword: string | undefined;
  /** What would close the brackets and strings that are open at the cursor, innermost first. */
  closers: string[];
  /** The whole file, with `CURSOR` in it. Null if no ending makes the declaration parse. */
  text: string | null;
}

function closersOf(text: string): string[] {
  const closers: string[] = [];
  for (const { tokenType } of lexer.tokenize(text).tokens) {
    const closer = CLOSERS.get(tokenType);
    if (closer) closers.unshift(closer);
    else if (CLOSING.includes(tokenType)) closers.shift();
  }
  return closers;
}

function parses(declaration: string): boolean {
  let mistakes = 0;
  parseFile(declaration, () => void mistakes++);
  return mistakes === 0;
}

/** The word from `start` to `end` is the one that is being typed. */
export function finish(text: string, start: number, end: number): Unfinished {
  const starts = [...text.matchAll(DECLARATION)].map(({ index }) => index);
  const from = starts.findLast((index) => index < start) ?? 0;
  const to = starts.find((index) => index > end) ?? text.length;
  const typed = `${text.slice(from, start)}${CURSOR}`;
  const keyword = starts.includes(from) ? /^\w+/.exec(typed)?.[0] : undefined;
  const closers = closersOf(typed);
  const hasBody = keyword === "rule" || keyword === "service";
  const [inner, outer] = hasBody ? [closers.slice(0, -1).join(""), "}"] : [closers.join(""), ""];
  const rest = text.slice(end, to);
  const candidates = [
    `${typed}${rest}`,
    // A message or an advice in which only the brace is not yet closed.
    `${typed}}${rest}`,
    ...BRANCHES.flatMap((branch) => ENDINGS.map((ending) => `${typed}${branch}${inner}${ending}${outer}\n`)),
  ];
  const declaration = candidates.find(parses);
  return { keyword, closers, text: declaration ? `${text.slice(0, from)}${declaration}${text.slice(to)}` : null };
}
