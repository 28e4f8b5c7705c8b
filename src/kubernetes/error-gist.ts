// An error in few words: without its log header, its other keys and its long ids, and with its end, where the cause is.
//
//   E0102 03:04:05.678901 1 a.go:9] "Sync failed" key="a/b" err="get: i/o timeout"   →   Sync failed: get: i/o timeout
import { cutMiddle } from "../base/cut.ts";
import { structuredKeys } from "./structured-keys.ts";

const LENGTH = 340;
const HEADER =
  /^(?:\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(?:Z|[+-][\d:]+| UTC)? +)*(?:[IWEF]\d{4} [\d:.]+ +\d+ [^\s\]]+\] ?)?/;
const WRAPPERS = /\(combined from similar events\): |rpc error: code = \w+ desc = /g;
const LONG_ID = /\b([\da-f]{8})(?:[\da-f]{24,}|(?:-[\da-f]{4}){3}-[\da-f]{12})\b/g;
const QUERY = /(https?:\/\/[^\s"?]{1,300})\?[^\s"\\]+/g;

const ERROR_KEY = /^(?:err|error|exception|cause)(?:[._]?(?:message|msg|detail))?$/i;
/** klog's own message for an error that has none. */
const NO_MESSAGE = "Unhandled Error";

export const withoutHeader = (line: string): string => line.trim().replace(HEADER, "");

/** Redact first: a cut can hide what gives a secret away. */
export function gist(text: string): string {
  const keys = structuredKeys(text);
  const message = (keys.get("msg") ?? keys.get("message"))?.replace(/[:. ]+$/, "");
  const errors = [...keys].flatMap(([key, value]) => (ERROR_KEY.test(key) && value !== "" ? value : []));
  const opening = message === NO_MESSAGE && errors.length > 0 ? [] : [message];
  const said = message ? [...opening, ...errors].join(": ") : withoutHeader(text);
  const short = said.replace(WRAPPERS, "").replace(LONG_ID, "$1…").replace(QUERY, "$1").replace(/\\+"/g, '"');
  return cutMiddle(short.replace(/(?:\s|\\+n)+/g, " ").trim(), LENGTH);
}
