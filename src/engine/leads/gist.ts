// A log line as a lead quotes it: without what the logger adds.
import { structuredKeys } from "../../kubernetes/structured-keys.ts";

const HEADER =
  /^(?:[IWEF]\d{4} [\d:.]+ +\d+ \S+\] |(?:time="?)?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(?:Z|[+-][\d:]+| UTC)?"?[\s|]+)/;
const ERROR_KEY = /^(?:err|error|exception|cause)(?:[._]?(?:message|msg|detail))?$/i;
const LOGGERS_KEY =
  /^(?:msg|message|level|lvl|severity|ts|time|@?timestamp|caller|file|func|logger|stack(?:trace)?|.*ID)$/;

export const withoutHeader = (line: string): string => line.replace(HEADER, "");

/** Of a structured line, the message and then the error: in the line itself, a stack trace may follow them. */
export function gistOf(line: string): string {
  const keys = structuredKeys(line);
  const message = keys.get("msg") ?? keys.get("message");
  const errors = [...keys].flatMap(([key, value]) => (ERROR_KEY.test(key) && value !== "" ? value : []));
  const isKeysOnly = /^(?:\{|time=|ts=|level=)/.test(line);
  if (errors.length > 0 && (message || isKeysOnly))
    return [...(message && message !== "Unhandled Error" ? [message] : []), ...errors].join(": ");
  if (!message || !isKeysOnly) return withoutHeader(line);
  return [message, ...[...keys].flatMap(([key, value]) => (LOGGERS_KEY.test(key) ? [] : `${key}=${value}`))].join(" ");
}
