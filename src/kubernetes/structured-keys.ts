// The keys of a structured log line, whichever logger wrote it. These all give `msg` and `name`:
//
//   I0102 03:04:05.678901  1 a.go:9] controller "msg"="Reconciling" "name"="x"     klogr
//   I0102 03:04:05.678901  1 a.go:9] "Reconciling" name="x"                        klog, textlogger
//   {"level":"info","msg":"Reconciling","name":"x"}                                zap and other JSON
//   2024-01-02T03:04:05Z <tab> INFO <tab> Reconciling <tab> {"name": "x"}          zap console
//   time="2024-01-02T03:04:05Z" level=info msg=Reconciling name=x                  logrus, logfmt
//
// Values are cut from the text, not parsed, so that a 64-bit id keeps every digit and a cut-off line still gives keys.

type Keys = Map<string, string>;

const RUNTIME_PREFIX = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d) +(?:std(?:out|err) [FP] )?/;
const KLOG_HEADER = /^([IWEF])\d{4} [\d:.]+ +\d+ [^\s\]]+\] ?/;
const KLOG_LEVELS: Record<string, string> = { I: "info", W: "warning", E: "error", F: "fatal" };
const ZAP_HEADER = /^(?:[^\t]{1,40}\t)?(debug|info|warn|error|dpanic|panic|fatal|level\(-?\d+\))\t/i;
/** What follows klog's quoted message, and not a sentence that opens with a quoted name. A key may hold spaces. */
const KEYS_OR_NOTHING = /^$|^ (?:[^\s=]+ ){0,2}[^\s=]+=/;
const BARE_KEY = /^[\w./@-]+$/;

/** A nested object or list is given as its text. Of two equal keys, the later wins. */
export function structuredKeys(line: string): Map<string, string> {
  const keys: Keys = new Map();
  const text = line.replace(RUNTIME_PREFIX, "").trim();
  if (text.startsWith("{")) readObject(text, keys);
  else if (!readKlog(text, keys) && !readZapConsole(text, keys)) readPairs(text, keys);
  return keys;
}

function readKlog(text: string, keys: Keys): boolean {
  const header = KLOG_HEADER.exec(text);
  if (header) {
    keys.set("level", KLOG_LEVELS[header[1] ?? ""] ?? "");
    readPairs(text.slice(header[0].length), keys);
  }
  return header !== null;
}

function readZapConsole(text: string, keys: Keys): boolean {
  const header = ZAP_HEADER.exec(text);
  if (!header) return false;
  keys.set("level", (header[1] ?? "").toLowerCase());
  const columns = text.slice(header[0].length).split("\t");
  const fields = columns.at(-1)?.startsWith("{") ? columns.pop() : undefined;
  keys.set("msg", columns.pop() ?? "");
  for (const column of columns) keys.set(/\.go:\d+$/.test(column) ? "caller" : "logger", column);
  if (fields) readObject(fields, keys);
  return true;
}

function readPairs(text: string, keys: Keys): void {
  for (let start = 0; start < text.length; ) {
    const quoted = text[start] === '"';
    let end = quoted ? endOfString(text, start) : endOfWord(text, start, "= \t");
    const word = text.slice(start, end);
    if (text[end] === "=" && (quoted || BARE_KEY.test(word))) {
      const valueStart = end + 1;
      end = endOfValue(text, valueStart, " \t");
      keys.set(unquote(word), unquote(text.slice(valueStart, end)));
    } else if (quoted && start === 0 && KEYS_OR_NOTHING.test(text.slice(end))) keys.set("msg", unquote(word));
    start = end + 1;
  }
}

function readObject(text: string, keys: Keys): void {
  for (let start = text.indexOf('"'); start >= 0; ) {
    const keyEnd = endOfString(text, start);
    const colon = /^ *: */.exec(text.slice(keyEnd, keyEnd + 16));
    if (!colon) return;
    const valueStart = keyEnd + colon[0].length;
    const end = endOfValue(text, valueStart, ",} ");
    keys.set(unquote(text.slice(start, keyEnd)), unquote(text.slice(valueStart, end)));
    start = text[end] === "}" ? -1 : text.indexOf('"', end);
  }
}

function endOfValue(text: string, start: number, stops: string): number {
  if (text[start] === '"') return endOfString(text, start);
  if (!/^(?:[{[]|&\w*\{|map\[)/.test(text.slice(start, start + 64))) return endOfWord(text, start, stops);
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = endOfString(text, index) - 1;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return endOfWord(text, index + 1, stops);
  }
  return text.length;
}

function endOfWord(text: string, start: number, stops: string): number {
  let index = start;
  while (index < text.length && !stops.includes(text.charAt(index))) index++;
  return index;
}

function endOfString(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index++) {
    if (text[index] === "\\") index++;
    else if (text[index] === '"') return index + 1;
  }
  return text.length;
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", a: "\x07" };

/** Undoes the quoting of JSON and of Go, which has `\x1b` too. */
function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  const body = text.slice(1, text.length > 1 && text.endsWith('"') ? -1 : undefined);
  if (!body.includes("\\")) return body;
  return body.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
