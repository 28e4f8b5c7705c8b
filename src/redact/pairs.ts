// Secrets that are known by the name before them: `password=x`, `"token": "x"`, `--api-key x`, `{Password:x}` and
// `{name: DB_PASSWORD, value: x}`. Go chains its errors with colons, so `auth token: invalid username` is no pair:
// after a colon and a space, plain words count as prose.
import { constants } from "node:os";
import { isSecretValue, type Secrecy, secrecyOf } from "./names.ts";
import { endOf, MARK, matchAt, type Span, scan } from "./spans.ts";

/** Every secret name has one of these. */
export const NAME_HINT = "pass|pw|psk|token|secret|cred|auth|key|cookie|dockerc|salt|jwt|session";

// A quote, at any depth of escaping.
const QUOTE = String.raw`(?:\\{0,15}["']|\\{1,8}u0022|&quot;|&#34;)`;
// What can stand between two fields, in JSON, YAML or a Go print, escaped or not.
const GAP = String.raw`(?:[\s,]|\\{1,8}n){1,80}`;
const NAME_END = String.raw`(?:${NAME_HINT})[\w.-]{0,24}`;

const PAIR = new RegExp(String.raw`${NAME_END}(?=(${QUOTE}?)(\]?[ \t]{0,8}(?:=>|:=|=|:)[ \t]{0,40}|>))`, "gi");
const FLAG = new RegExp(String.raw`(?<![\w-])(--?[a-z][\w.-]{1,60})${QUOTE}?${GAP}(?:- +)?`, "gi");
const field = (name: string): string => `${QUOTE}?${name}${QUOTE}?[:=] {0,4}`;
const NAME_FIELD = String.raw`${field("name")}${QUOTE}?([\w.-]{1,80})${QUOTE}?`;
const NAME_THEN_VALUE = new RegExp(`${NAME_FIELD}${GAP}${field("value")}`, "gi");
const VALUE_FIELD = new RegExp(field("value"), "gi");
const THEN_NAME = new RegExp(`${GAP}${NAME_FIELD}(?!${GAP}${field("value")})`, "iy");
const GO_ENV = /\{([A-Z][A-Z\d_]{1,80}) ([^\s{}]{1,4096}) <?nil>?\}/g;
// What follows a scheme is judged by its shape.
const SCHEME =
  /\W{0,8}(?:(?:[Bb]earer|[Bb]asic|[Tt]oken) |[A-Z][\w-]{1,30} (?=\[REDACTED|(?=\S{0,80}\d)[\w.~+/=:-]{8}))/y;
const OPENING_QUOTE = new RegExp(String.raw`(?:\[(?:\]string\{)?|b)?${QUOTE}`, "y");

export function findPairs(text: string): Span[] {
  return [
    ...scan(text, PAIR, (match) => judgePair(text, match)),
    ...scan(text, FLAG, (match) => judgeFlag(text, match)),
    ...scan(text, NAME_THEN_VALUE, (match) => secretAt(text, endOf(match), secrecyOf(match[1] ?? ""), true)),
    ...scan(text, VALUE_FIELD, (match) => judgeValueThenName(text, endOf(match))),
    ...scan(text, GO_ENV, ({ index, 1: name = "", 2: value = "" }) => {
      const start = index + name.length + 2;
      return isSecretValue(secrecyOf(name), value) ? [start, start + value.length] : null;
    }),
  ];
}

function judgePair(text: string, match: RegExpExecArray): Span | null {
  const [, quote = "", separator = ""] = match;
  const nameEnd = endOf(match);
  let nameStart = match.index;
  while (nameStart > match.index - 80 && /[\w.-]/.test(text.charAt(nameStart - 1))) nameStart--;
  // In an escaped text the `n` of a line break clings to the name.
  if (text[nameStart - 1] === "\\") nameStart++;
  const name = text.slice(nameStart, nameEnd);
  const secrecy = secrecyOf(name);
  if (secrecy === null) return null;
  const start = nameEnd + quote.length + separator.length;
  const before = text.slice(Math.max(0, nameStart - 100), nameStart);

  if (separator === ">") return before.endsWith("<") && !quote ? judged(text, start, /[^<\n]*/y, secrecy) : null;
  if (/authorization$/i.test(name) && matchAt(SCHEME, text, start)) return null;
  // Open vSwitch tags its flows with a `cookie=`.
  if (name === "cookie" && text.startsWith("0x", start)) return null;
  // One word after `secret=` is more likely the thing than its name.
  if (separator === "=" && matchAt(/[A-Za-z]+(?![\w./:-])/y, text, start))
    return secretAt(text, start, secrecy === "either" && name !== "auth" ? "secret" : secrecy, false);
  if (!separator.includes(":") || separator.includes("=")) return secretAt(text, start, secrecy, false);
  // The end of a list, as in `["tls.crt::tls.key"]: "name"`, and not a subscript.
  if (separator.startsWith("]") && !/\w\[\\*["']?$/.test(before)) return null;
  const startsLine = /(?:^|\n|\\n)[ \t]*(?:- )?["']?$/.test(before);
  // `secrets "builder-token": not found` and `open /run/token: no such file` name a thing and say what befell it.
  if (quote && !startsLine && !/[{,\s\\](?:\\*["']|u0022|&quot;|&#34;)$|^\S*$|[{,]\S*$/.test(before)) return null;
  // A quote that closes the text in which a path stands: `"/certs/tls.key:" for "--flag"`.
  if (!quote && before.endsWith("/") && matchAt(/\\*["'](?:[\s,)]|$)/y, text, start)) return null;
  if (matchAt(OPENING_QUOTE, text, start)) return secretAt(text, start, secrecy, false);
  if (!quote && /[/:]$/.test(before) && !/username\/$/i.test(before)) return null;
  const span = secretAt(text, start, secrecy, startsLine);
  if (!span || (separator === ":" && !quote)) return span;
  return isProse(text, span, startsLine && /pass/i.test(name)) ? null : span;
}

function judgeFlag(text: string, match: RegExpExecArray): Span | null {
  const secrecy = secrecyOf(match[1] ?? "");
  if (secrecy === null || matchAt(/\\*["']?-/y, text, endOf(match))) return null;
  const span = secretAt(text, endOf(match), secrecy, false);
  return span && !COMMON_WORD.test(text.slice(...span)) && text[span[1] - 1] !== ":" ? span : null;
}

function judgeValueThenName(text: string, start: number): Span | null {
  // Few values are followed by a secret name, so a short look keeps many fields in a row from costing much.
  const near = text.slice(start, start + 2048);
  const span = valueAt(near, 0, false);
  THEN_NAME.lastIndex = span[1] + span[0];
  const name = THEN_NAME.exec(near)?.[1];
  return name && isSecretValue(secrecyOf(name), near.slice(...span)) ? [start + span[0], start + span[1]] : null;
}

const COMMON_WORD = new RegExp(
  `^(?:${[
    "unauthori[sz]ed|forbidden|denied|invalid|expired|missing|required|empty|unknown|unset|error|failed|timeout|eof",
    "incorrect|wrong|ok|yes|no|not|is|was|and|or|to|for|the|a|in|if|with|must|flags?|option|argument|string|has|can",
    "get|post|put|patch|head|delete",
  ].join("|")})[.:]?$`,
  "i",
);

const ERROR_CODES = new Set([...Object.keys(constants.errno), "ENOTFOUND"]);

function isProse(text: string, [start, end]: Span, mayHaveSpaces: boolean): boolean {
  if (ERROR_CODES.has(matchAt(/\w{1,20}/y, text, start))) return true;
  const word = matchAt(
    /(?:[A-Za-z][a-z]*(?:['-][a-z]+)*|[A-Z]{2,5}|[1-5]\d\d|x509|k8s)(?![^\s:;,.\\"')\]])/y,
    text,
    start,
  );
  if (word === "") return matchAt(/[a-z]+:\/\/|[\w./-]{1,200}: |[a-z]+(?:\.[a-z\d]+){2,} /y, text, start) !== "";
  if (COMMON_WORD.test(word)) return true;
  if (text[start + word.length] === ":") return true;
  return !mayHaveSpaces && matchAt(/ [^\s=:]*(?:\s|$|: )/y, text.slice(start + word.length, end + 80), 0) !== "";
}

function secretAt(text: string, start: number, secrecy: Secrecy, wholeLine: boolean): Span | null {
  if (secrecy === null) return null;
  const span = valueAt(text, start, wholeLine);
  return isSecretValue(secrecy, text.slice(...span)) ? span : null;
}

function judged(text: string, start: number, pattern: RegExp, secrecy: Secrecy): Span | null {
  const value = matchAt(pattern, text, start);
  return isSecretValue(secrecy, value) ? [start, start + value.length] : null;
}

const BYTES = /\[\d[\d ]*\]?|\[\](?:byte|uint8)\{[\da-fx, ]*\}?/y;
// A structure is no value: its own fields are judged one by one.
const NO_VALUE = /[{[]|map\[|&?[\w.]{0,60}\{|\(\*|[|>][+-]?(?:\s|\\n|$)|=|\$\(|\$\{|<[\w -]{1,40}>/y;
const END_OF_WORD = /\s|\\+[n"']|["'](?!\w)|[,;&](?=\s|$|["'\\]|[\w.-]{1,60}[:=])|[)\]}]{1,20}(?=[\s,;:"'\\]|$)|$/g;
const END_OF_LINE = /[\r\n]|\\+n|,(?= ?["'\w]{1,60}:)| (?=\w{1,60}:\S)|\}(?=[\s,\]]|$)|$/g;

/** The value that starts here, without its quotes. */
function valueAt(text: string, start: number, wholeLine: boolean): Span {
  const opening = matchAt(OPENING_QUOTE, text, start);
  if (opening) {
    const from = start + opening.length;
    return [from, closingQuote(text, from, opening.replace(/^(?:\[(?:\]string\{)?|b)/, ""))];
  }
  const bytes = matchAt(BYTES, text, start);
  if (bytes) return [start, start + bytes.length];
  const block = matchAt(/[|>][+-]?\r?\n( +).*(?:\r?\n\1.*){0,2000}/y, text, start);
  if (block) return [start + block.search(/(?<=\n +)\S|$/), start + block.length];
  if (text.startsWith(MARK, start) || matchAt(NO_VALUE, text, start)) return [start, start];
  const end = wholeLine ? END_OF_LINE : END_OF_WORD;
  end.lastIndex = start;
  return [start, end.exec(text)?.index ?? text.length];
}

/** Each level of escaping doubles the backslashes before a quote and adds one, which tells the levels apart. */
function closingQuote(text: string, from: number, quote: string): number {
  const depth = quote.search(/[^\\]/);
  const sign = quote.slice(depth);
  for (let index = text.indexOf(sign, from); index >= 0; index = text.indexOf(sign, index + 1)) {
    let backslashes = 0;
    while (index - backslashes > from && text[index - backslashes - 1] === "\\") backslashes++;
    if (backslashes % (2 * depth + 2) === depth) return index - depth;
  }
  return text.length;
}
