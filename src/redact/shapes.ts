// Secrets that are known by their own shape, wherever they stand.
import { endOf, MARK, matchAt, type Span, scan } from "./spans.ts";

const TOKENS = [
  String.raw`eyJ[\w-]{8,}\.[\w.-]{8,}`, // JWTs, service account tokens among them
  String.raw`sha256~[\w-]{20,}`, // OpenShift OAuth
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`, // AWS
  String.raw`AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}`, // Google
  String.raw`[\w~.-]{3}\dQ~[\w~.-]{30,}`, // Azure client secrets
  String.raw`gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_\w{36}|dckr_pat_[\w-]{20,}`,
  String.raw`xox[abeprs]-[\w-]{10,}|hooks\.slack\.com/services/[\w/]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{16,}|sk-(?:proj-|ant-)[\w-]{20,}|sk-[A-Za-z\d]{32,}|hv[sb]\.[\w-]{24,}`,
  String.raw`SG\.[\w-]{20,}\.[\w-]{20,}|hf_[A-Za-z]{30,}`,
  String.raw`\$(?:2[aby]|apr1|[156y])\$[\w./$=]{20,}`, // password hashes
];
const TOKEN = new RegExp(String.raw`(?:(?<![A-Za-z\d_-])|(?<=\\n))(?:${TOKENS.join("|")})`, "g");

/** Every shape below has one of these, in upper or lower case. */
export const SHAPE_HINT: string = [
  String.raw`eyJ|sha256~|AKIA|ASIA|AIza|ya29\.|GOCSPX|Q~|gh[pousr]_|_pat_|glpat|npm_|xox|hooks\.|k_live|k_test|\bsk-`,
  String.raw`hv[sb]\.|SG\.|hf_|\$\w{1,4}\$|data:|bearer|basic|authorization|:\S{1,200}@(?!sha256)|sig=|signature=|-u |--user`,
  "password |passphrase |token |api key ",
].join("|");

const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_END = /-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_LINE =
  /(?:\s|\\+[nr])*(?:(?:Proc-Type|DEK-Info): [\w,-]+|[A-Za-z\d+/=]{16,}|[A-Za-z\d+/=]+(?=\s*(?:-----|$)|\\+[nr]|["'\r\n]))/y;
const DATA_URL = /(?:(?<![\w-])|(?<=\\n))data:(?:[a-z]+\/[\w.+-]+)?(?:;[\w=.-]{1,40}){0,4},(?=[^\s"\\])/g;
const SCHEME = /\b(bearer|basic|token(?<=authorization\W{1,12}token))[ \t]+([\w.~+/=-]+)/gi;
// The password reaches to the last `@`, since people do not escape theirs.
const URL_PASSWORD = /(:\\?\/\\?\/[^\s/:@"'[]{0,200}:)((?:(?!:\/\/)[^\s"\\]){1,300})@(?=[\w[])/g;
const BARE_PASSWORD = /(?<![^\s="'])([\w.-]{1,64}:)([^\s"\\/@]{1,200})@(?=tcp\(|[\w-]+(?:\.[\w-]+){0,8}:\d)/g;
const URL_TOKEN = /(:\/\/)([\w-]{20,200})@/g;
const SIGNATURE = /((?:[?&;]|, |\\u0026)(?:sig|(?:x-amz-|x-goog-)?signature)=)([\w%+/=-]{16,})/gi;
// Any scheme that a vendor makes up, as in `Authorization: Splunk <token>`.
const OTHER_SCHEME =
  /([Aa]uthorization\W{1,12}[A-Z][\w-]{1,30} )((?=[\w.~+/=:-]{0,80}\d)(?![\d.:]+(?![\w-]))[\w.~+/=:-]{8,})/g;
const QUOTED_PASSWORD = /(\b(?:password|passphrase)(?: is| was)? \\?["'])([^"'\\\s]{1,200})(?=\\?["'])/gi;
// `the password is expired` has no digit.
const TOLD_PASSWORD = /(\b(?:password|passphrase) (?:is|was):? )((?=\S{0,80}\d)(?=\S{0,80}[a-z])[^\s"'\\]{6,200})/gi;
// In a sentence, only a long word with letters and digits is taken for the token itself.
const NAMED_TOKEN =
  /(\b(?:token|password|api key)(?: is| was)? \\?["']?)((?=\w{0,80}\d)(?=\w{0,80}[a-z])\w{20,})(?![\w/:-])/gi;
const USER_FLAG = /((?<!\S)(?:-u|--(?:proxy-)?user)[ =]["']?(?!system:)[a-z][\w.@-]{0,64}:)([^\s"']+)/gi;
/** In each, the first group leads up to the secret and the second is it. */
const AFTER_A_LEAD = [
  BARE_PASSWORD,
  URL_TOKEN,
  SIGNATURE,
  OTHER_SCHEME,
  USER_FLAG,
  QUOTED_PASSWORD,
  TOLD_PASSWORD,
  NAMED_TOKEN,
];

export function findShapes(text: string): Span[] {
  return [
    ...scan(text, TOKEN, (match) => [match.index, endOf(match)]),
    ...scan(text, PRIVATE_KEY, (match) => keyBody(text, endOf(match))),
    ...scan(text, KEY_END, (match) => bodyBefore(text, match.index)),
    ...scan(text, DATA_URL, (match) => {
      if (text.startsWith(MARK, endOf(match))) return null;
      const content = matchAt(/[^\s"\\]+/y, text, endOf(match)).replace(/'$/, "");
      return [endOf(match), endOf(match) + content.length];
    }),
    ...scan(text, SCHEME, (match) => judgeScheme(text, match)),
    ...scan(text, URL_PASSWORD, (match) =>
      // A port and a path, as in `https://registry:5000/app@sha256:…`.
      /^\d+[/,]/.test(match[2] ?? "") ? null : secondGroup(match),
    ),
    ...AFTER_A_LEAD.flatMap((pattern) =>
      scan(text, pattern, (match) => (text.startsWith("sha256:", endOf(match)) ? null : secondGroup(match))),
    ),
  ];
}

function secondGroup({ index, 1: before = "", 2: secret = "" }: RegExpExecArray): Span | null {
  const start = index + before.length;
  return secret === MARK || /^\*+$/.test(secret) ? null : [start, start + secret.length];
}

/** A key can be cut off, so its body ends where the text stops looking like one. */
function keyBody(text: string, start: number): Span | null {
  let end = start;
  for (let line = matchAt(KEY_LINE, text, end); line !== ""; line = matchAt(KEY_LINE, text, end)) end += line.length;
  return end > start ? [start + matchAt(/(?:\s|\\+[nr]){0,80}/y, text, start).length, end] : null;
}

/** What is left of a key whose beginning is cut off. */
function bodyBefore(text: string, end: number): Span | null {
  let start = end;
  while (start > 0 && /[A-Za-z\d+/=\s\\]/.test(text.charAt(start - 1))) start--;
  const body = text.slice(start, end);
  const first = body.search(/[A-Za-z\d+/=]{16}/);
  return first < 0 ? null : [start + first, start + body.trimEnd().replace(/\\{1,8}n$/, "").length];
}

/** `Bearer` is also a word: outside a header, what follows must not look like one. */
function judgeScheme(text: string, match: RegExpExecArray): Span | null {
  const value = match[2] ?? "";
  const inHeader = /authorization\W{1,12}$/i.test(text.slice(Math.max(0, match.index - 30), match.index));
  const isWord = value.length < 8 || /^(?:realm=|[A-Za-z][a-z./-]{0,24}$|(?:[A-Z][a-z]{2,}){1,5}$)/.test(value);
  return inHeader || !isWord ? [endOf(match) - value.length, endOf(match)] : null;
}
