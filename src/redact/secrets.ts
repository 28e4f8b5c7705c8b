// Everything that enters a result passes one of these. docs/redaction.md lists what they catch.
export { isSecretField, mayBeSecretKey, redactJson } from "./fields.ts";
export { redactLines } from "./lines.ts";
export { redactLogLine, textForRule } from "./log-line.ts";
export { redact, redactedCopy } from "./text.ts";
