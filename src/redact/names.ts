// What a name says about its value. The end counts most: `DB_PASSWORD` holds a password, `passwordFile` a path.
import { rememberedByText } from "../base/remembering.ts";
import { MARK } from "./spans.ts";

/**
 * `secret`: the value is one. `either`: it may as well be the name of a Secret, as after `pullSecret`. `possible`: it may
 * also be a setting, as after `TOKEN_PROD`. `unlikely`: only a value that looks generated is one, as after `key`.
 */
export type Secrecy = "secret" | "either" | "possible" | "unlikely" | null;

const ENCODING_SUFFIX = /(?:_(?:data|value|b64|base64|string|str|json|pem|hash|plain|raw|bytes|contents?|\d+))+$/;
const SECRET_END = new RegExp(
  `(?:${[
    "pass_?(?:word|wd|phrase)|[a-z]_(?:pwd|pass|pw)|(?:store|key|admin|root|user|db|bind)(?:pass|pwd|pw)|(?:^|_)pass(?:in|out|code)|(?:^|_)psk|token|authorization|docker_?(?:config_?json|cfg)",
    "(?:client|app|api|cookie|session|shared|signing|jwt|hmac|webhook|consumer|http)_?secret",
    "(?:api|private|secret|access|account|encryption|signing|license|shared|auth|master|hmac|routing)_?key",
    "access_?key_?id|(?:^|set_)cookie",
  ].join("|")})$`,
);
const EITHER_END = /(?:secret|credentials?|(?:^|_)(?:creds|auth|pass|pwd)|(?:client|tls|ssh|ssl|service|app)_key)$/;
const SECRET_WORD =
  /pass_?(?:word|wd|phrase)|(?:^|_)(?:pass|pwd|secret|token|creds|credentials?|(?:api|private|access)_?key)_/;
const WEAK_END = /(?:key|salt|jwt|session_?id|(?<!by)pass)$/;
// What is said about a secret, and is none.
const ABOUT_A_SECRET =
  /_(?:file(?:name)?|path|dir|names?|namespace|ref|id|uid|ur[il]|endpoint|type|version|revision|sha\d*|checksum|digest|issuer|source|provider|policy|method|algorithm|encryption|mode|field|env|var|header|reason|error|controller|operator)$|public|pub_?key|host_?key|cache_?key/;
// Cursors, switches and the like, which only sound secret.
const HARMLESS = /(?:^|_)(?:continue|continuation|page|next|sync|idempotency|automount|no|ask|use|skip|require)_/;

export const secrecyOf: (name: string) => Secrecy = rememberedByText((name) => judgeName(name.slice(-80)));

function judgeName(name: string): Secrecy {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(ENCODING_SUFFIX, "");
  if (HARMLESS.test(words)) return null;
  if (SECRET_END.test(words) || /(?:client|tls)[-_.]?key[-_]?data$/i.test(name)) return "secret";
  // By custom an environment variable that names a Secret ends in _NAME.
  if (/^(?:[A-Z\d_]+_)?SECRET$|^[A-Z\d_]+_KEY$/.test(name) && !/(?:PUBLIC|LABEL|TOPOLOGY)_KEY$/.test(name))
    return "secret";
  if (EITHER_END.test(words)) return "either";
  if (ABOUT_A_SECRET.test(words)) return null;
  if (SECRET_WORD.test(words)) return "possible";
  return WEAK_END.test(words) ? "unlikely" : null;
}

const PLACEHOLDER =
  /^(?:true|false|null|nil|none|\*+|<[\w -]*>|\$\(\w+\)|\$\{\w+\}|\$[A-Z_]+|\{[{.].*|%[svq]|\{\}|\[\])$/i;
const FILE_PATH = /^(?:\/(?:etc|var|run|tmp|home|root|opt|usr|mnt|srv|secrets?)\/[\w./-]*|(?:\/[a-z._-]+)+\/?)$/;
/** A number, a size, a time, a URL, a constant, a Go value or a sentence. */
const SETTING = /^[\d.:+TZ/-]+$|^(?:[\d.]+[a-zA-Zµ]{1,3}){1,3}$|^[A-Z_]+$|^0x|^(?:true|false)\b|^\w+:|^[\w.]*\(|\s/;
const OBJECT_NAME = /^[a-z][a-z\d]*(?:[-./:_][a-z\d]+)*$/;

/** Whether a value is secret under a name of that secrecy. Placeholders, paths and the names of objects are not. */
export function isSecretValue(secrecy: Secrecy, value: string): boolean {
  if (secrecy === null || value === "" || value === MARK) return false;
  if (secrecy === "unlikely") return value.length >= 16 && looksGenerated(value);
  if (secrecy === "possible" && (value.length < 6 || SETTING.test(value))) return false;
  if (value.length > 300) return true;
  if (PLACEHOLDER.test(value) || FILE_PATH.test(value)) return false;
  return secrecy === "secret" || !looksLikeName(value);
}

/** `etcd-client` and `builder-dockercfg-x7k2p` do; `hunter2` and a long run of hex do not. */
function looksLikeName(value: string): boolean {
  if (/^[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*$/.test(value)) return true;
  return OBJECT_NAME.test(value) && /^[a-z][a-z\d]*[-./:_]/.test(value) && !/(?=[a-z]*\d)[a-z\d]{12}/.test(value);
}

/** Letters of both cases and digits, which change from one to another more often than those of words and names do. */
export function looksGenerated(value: string): boolean {
  if (!/^[\w+/=%.~-]+$/.test(value) || ![/[a-z]/, /[A-Z]/].every((sort) => sort.test(value))) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]|\d+/g) ?? [];
  const inWords = runs.filter((run) => /[a-z]{3}/.test(run)).join("").length;
  return runs.length * 3 > value.length && inWords * 2 < value.length;
}
