// A log line is redacted together with its neighbours: by itself, a line of a private key looks like nothing, and
// neither does the `value` beneath `name: PASSWORD` in a printed object.
import { rememberedByObject } from "../base/remembering.ts";
import type { LogLine } from "../collect/facts.ts";
import { redactLines } from "./lines.ts";

export const redactLogLine: (line: LogLine) => string = rememberedByObject((line: LogLine) => {
  const { firstLine, lines } = line.context();
  const index = line.line - firstLine;
  return redactLines(lines.with(index, line.text), index, index + 1)[0] ?? "";
});

const INDENTED_OR_ONE_WORD = /^(?:\s|[A-Za-z\d+/=]+$)/;
const WRAPPED_END = /^[A-Za-z\d+/=]{64}$/;

/** A line's text for a rule. Few lines can be the rest of a secret, and the others are redacted when they are shown. */
export function textForRule(line: LogLine): string {
  const { text } = line;
  return INDENTED_OR_ONE_WORD.test(text) || WRAPPED_END.test(text.slice(-64)) ? redactLogLine(line) : text;
}
