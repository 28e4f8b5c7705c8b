// Secrets that are known by their place in a command, an SQL statement, a connection string or a webhook's URL.
import { isSecretValue, looksGenerated } from "./names.ts";
import { endOf, MARK, matchAt, type Span, scan } from "./spans.ts";

/** Commands whose flag of one letter takes a password, however plain. With a space after `-p`, mysql asks for it. */
const PASSWORD_FLAGS: [command: string, flag: string][] = [
  [String.raw`\w+ login|sshpass|mongo(?:sh|dump|restore)`, "-p[ =]"],
  ["(?:mysql|mariadb-?)(?:admin|dump)?", "-p"],
  ["redis-cli", "-a "],
  ["ipmitool|sqlcmd", "-P "],
  ["ldap(?:search|add|modify|whoami)", "-w "],
];

/** Everything below has one of these, in upper or lower case. */
export const STATEMENT_HINT: RegExp =
  /\s-[pwa]|pass|pwd|secret|identified|hook|\/bot\d|jdbc:|sqlplus|connect |userid=|auth|login|cred|[?&]code=/i;

const QUOTE = String.raw`\\{0,7}["']`;
const QUOTED = String.raw`((?:[^"'\\\n]|\\[^"'\\]|''(?=\w)){1,200})`;
const WORD = String.raw`((?!\$[A-Z_({]|\x60)[^\s"']+)`;
const UP_TO_FLAG = PASSWORD_FLAGS.map(([command, flag]) => String.raw`(?:${command}) (?:\S{1,200} ){0,12}?${flag}`);
const SQL_LEAD = [
  String.raw`identified (?:(?:with|via) \w{1,40} )?(?:by|as|using) (?:password |values )?`,
  String.raw`set password for \S{1,200} ?= ?`,
  String.raw`password\(`,
  "(?:with|encrypted|login) (?:password|secret) ",
].join("|");

/** In each, the first group leads up to the secret and the second is it. */
const ALWAYS = [
  new RegExp(String.raw`(\b(?:${UP_TO_FLAG.join("|")})["']?)${WORD}`, "g"),
  /(\bhtpasswd (?:-\w{1,8} ){0,4}?-(?=\w{0,8}b)(?:(?=\w{0,8}n)\w{1,8} (?:-\w ){0,4}|\w{1,8} (?:-\w ){0,4}\S{1,200} )\S{1,200} ["']?)([^\s"']+)/g,
  /(\becho ["']?(?:[\w.-]{1,64}:)?)([^\s"'|]{1,200})(?=["']? ?\|[^|\n]{0,200}?(?:\bchpasswd|passwd --stdin|--password-stdin))/g,
  new RegExp(String.raw`(\b(?:${SQL_LEAD})[EN]?${QUOTE})${QUOTED}`, "gi"),
  /(\b(?:user|role) \S{1,200} identified by )(?!password |values )([^\s"'\\;]+)/gi,
  // Oracle writes `user/password@database`.
  /((?:jdbc:oracle:\w{1,8}:|\bsqlplus (?:-\w ){0,3}|\bconnect |\buserid=)[\w$#]{1,64}\/)([^\s@/]{1,200})(?=@(?!sha256))/gi,
  // Between the semicolons of ODBC and .NET, a value can have spaces or stand in braces.
  /(; ?(?:password|pwd) ?= ?)(\{[^}\n]{1,200}\}|[^\s;"'\\][^;"'\\\n=]{0,200}(?=;))/gi,
  // A user and a password as the two arguments of a call, or as a pair.
  new RegExp(
    String.raw`((?:auth(?:entication)?|login|cred(?:ential)?s?)["']? ?[=:]? ?\(u?${QUOTE}[^"'\n]{0,200}["'], ?u?${QUOTE})${QUOTED}(?=${QUOTE}\))`,
    "gi",
  ),
  /(\/buildconfigs\/[\w.-]{1,253}\/webhooks\/)([^\s/]{1,200})(?=\/)/g,
  /(\/bot\d{6,12}:)([\w-]{30,})/g,
];

const SHORT_FLAG = /(\s-[pPwa][ =]["']?)([^\s"'\\]{4,200})/g;
const USER_FLAG = /\s(?:-[uU]|--user(?:name)?)[ =]/;
const QUERY_CODE = /([?&]code=)([\w%+/=.-]{16,})/g;
const WEBHOOK = /:\/\/[\w.-]{0,100}hook[\w.:-]{0,200}(?=\/)|\/(?:incoming-?)?(?:web)?hooks?\w{0,3}(?=\/)/gi;
const HEX_OR_UUID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20,})$/i;

function secondGroup({ index, 1: before = "", 2: secret = "" }: RegExpExecArray): Span | null {
  const start = index + before.length;
  return !secret.startsWith(MARK) && isSecretValue("secret", secret) ? [start, start + secret.length] : null;
}

/** Any program may take its password after `-p`, but most take a port, a path or a priority there. */
function judgeShortFlag(text: string, match: RegExpExecArray): Span | null {
  const value = match[2] ?? "";
  if (/[/={]|^[-$[]/.test(value) || !/[a-z]/i.test(value)) return null;
  const near = text.slice(Math.max(0, match.index - 200), endOf(match) + 200);
  const isMixed = /[A-Z]/.test(value) && /[a-z]/.test(value) && /[\d!@#%^&*]/.test(value);
  const isLikely = isMixed || (/^\s-[pP]/.test(match[0]) && USER_FLAG.test(near) && /[\d!@#%^&*]/.test(value));
  return isLikely && isSecretValue("possible", value) ? secondGroup(match) : null;
}

/** Whoever knows a webhook's URL can call it. Admission webhooks have only names in their paths. */
function keysOfWebhook(text: string, start: number): Span[] {
  const path = matchAt(/[\w/@.:%=~-]{0,600}/y, text, start);
  return [...path.matchAll(/[\w%=~-]{8,}/g)].flatMap(({ index, 0: part }): Span[] =>
    looksGenerated(part) || HEX_OR_UUID.test(part) ? [[start + index, start + index + part.length]] : [],
  );
}

export function findInStatements(text: string): Span[] {
  return [
    ...ALWAYS.flatMap((pattern) => scan(text, pattern, secondGroup)),
    ...scan(text, SHORT_FLAG, (match) => judgeShortFlag(text, match)),
    ...scan(text, QUERY_CODE, (match) => (looksGenerated(match[2] ?? "") ? secondGroup(match) : null)),
    ...[...text.matchAll(WEBHOOK)].flatMap((match) => keysOfWebhook(text, endOf(match))),
  ];
}
