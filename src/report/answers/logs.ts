// Log lines and their patterns as text.
import { counted, thousands } from "../../base/plural.ts";
import type { LogLines, LogPatterns, LogRecord } from "../../result/answers.ts";
import { escapeTerminal, printable } from "../escape.ts";
import { renderJson } from "../json.ts";
import { clip } from "../view/words.ts";
import { placeOf } from "./source.ts";

export interface LogStyle {
  /** Each line's file in place of the name of its log. */
  showSource?: boolean;
  /** Only what the program wrote. */
  noPrefix?: boolean;
  /** Cut a line's text to this many characters. */
  longest?: number;
}

const LONGEST_PATTERN = 300;

/** The name of a line's log, less a namespace that all share, and its line in the file. */
function labeller(logs: string[], { showSource }: LogStyle): (record: LogRecord) => string {
  if (showSource) return placeOf;
  const namespace = `${logs[0]?.split("/")[0]}/`;
  const shared = logs.every((log) => log.startsWith(namespace) && log.split("/").length === 3) ? namespace.length : 0;
  return ({ log, previous, file, line }) =>
    `${log.slice(shared)}${previous ? "(previous)" : file.includes("/rotated/") ? "(rotated)" : ""}:${line}`;
}

/** As `grep -n` does, a colon follows the place of a match, and a dash that of its context. */
export function logLineWriter({ logs }: Pick<LogLines, "logs">, style: LogStyle = {}): (record: LogRecord) => string {
  const label = labeller(logs, style);
  return (record) => {
    const prefix = style.noPrefix ? "" : `${record.time ?? "-"} ${label(record)}${record.context ? "-" : ":"} `;
    return `${printable(prefix + clip(record.text, style.longest ?? Infinity)).replaceAll("\n", " ")}\n`;
  };
}

export function* logsText(answer: LogLines, style: LogStyle = {}): Generator<string> {
  const write = logLineWriter(answer, style);
  for (const record of answer.lines) yield write(record);
}

/** One document, with a line of the log on each of its lines. */
export function* logsJson({ lines, ...head }: LogLines): Generator<string> {
  yield `${renderJson(head, 0).slice(0, -2)},"lines":[`;
  let comma = "";
  for (const record of lines) {
    yield `${comma}\n${renderJson(record, 0).trimEnd()}`;
    comma = ",";
  }
  yield "\n]}\n";
}

export function patternsText(answer: LogPatterns, style: LogStyle = {}): string {
  const { patterns, totalPatterns, totalLines, logs } = answer;
  if (patterns.length === 0) return "";
  const label = labeller(logs, style);
  const clock = (time: string | null): string => time?.replace(/\.\d+Z$/, "Z") ?? "-";
  const entries = patterns.map(({ count, level, firstTime, lastTime, pattern, example, logs: spread }) => {
    const when = clock(firstTime) === clock(lastTime) ? clock(lastTime) : `${clock(firstTime)} to ${clock(lastTime)}`;
    const where = `${count > 1 ? "last " : ""}at ${label(example)}${spread > 1 ? `, in ${spread} logs` : ""}`;
    const text = clip(count > 1 ? pattern : example.text, style.longest ?? LONGEST_PATTERN);
    const head = `${thousands(count).padStart(9)}  ${(level ?? "").padEnd(7)}  `;
    return `${head}${escapeTerminal(text)}\n${" ".repeat(head.length)}${escapeTerminal(`${when}, ${where}`)}\n`;
  });
  const shown = patterns.length < totalPatterns ? `; ${thousands(patterns.length)} are shown` : "";
  const tally = `${counted(totalLines, "line")} of ${counted(logs.length, "log")} in ${counted(totalPatterns, "pattern")}${shown}`;
  return `${tally}\n\n${"COUNT".padStart(9)}  LEVEL    PATTERN\n${entries.join("")}`;
}
