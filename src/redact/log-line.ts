// A log line is redacted together with its neighbours: by itself, a line of a private key looks like nothing, and
// neither does the `value` beneath `name: PASSWORD` in a printed object.
import type { LogLine } from "../collect/facts.ts";
import { redactLines } from "./lines.ts";

const redacted = new WeakMap<LogLine, string>();

export function redactLogLine(line: LogLine): string {
  let text = redacted.get(line);
  if (text === undefined) {
    const { firstLine, lines } = line.context();
    const index = line.line - firstLine;
    text = redactLines(lines.with(index, line.text), index, index + 1)[0] ?? "";
    redacted.set(line, text);
  }
  return text;
}

const INDENTED_OR_ONE_WORD = /^(?:\s|[A-Za-z\d+/=]+$)/;
const WRAPPED_END = /^[A-Za-z\d+/=]{64}$/;

/** A line's text for a rule. Few lines can be the rest of a secret, and the others are redacted when they are shown. */
export function textForRule(line: LogLine): string {
  const { text } = line;
  return INDENTED_OR_ONE_WORD.test(text) || WRAPPED_END.test(text.slice(-64)) ? redactLogLine(line) : text;
}
