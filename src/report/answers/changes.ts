import { counted } from "../../base/plural.ts";
import type { ChangeRecord } from "../../result/answers.ts";
import { escapeTerminal } from "../escape.ts";
import { clip, listed } from "../view/words.ts";
import { shortPlace } from "./source.ts";

export interface ChangeStyle {
  /** Shorten nothing. */
  full?: boolean;
}

const MOST_DIFFERENCES = 12;
const MOST_FIELDS = 6;
const LONGEST_VALUE = 240;

function linesOf({ time, actor, summary, fields, differences, source }: ChangeRecord, full: boolean): string[] {
  const shown = differences.slice(0, full ? undefined : MOST_DIFFERENCES);
  const side = (sign: string, path: string, value: string | null): string[] =>
    value === null ? [] : [`${sign} ${path}: ${clip(value, full ? Infinity : LONGEST_VALUE)}`];
  const details = [
    ...(fields.length > 0 ? [`one or more of: ${listed(fields, full ? Infinity : MOST_FIELDS)}`] : []),
    ...shown.flatMap(({ path, before, after }) => [...side("-", path, before), ...side("+", path, after)]),
    ...(shown.length < differences.length
      ? [`and ${counted(differences.length - shown.length, "more difference")}`]
      : []),
    `at ${shortPlace(source, full)}`,
  ];
  return [`${time}  ${summary}${actor ? `, by ${actor}` : ""}`, ...details.map((detail) => `    ${detail}`)];
}

export function changesText(changes: readonly ChangeRecord[], { full = false }: ChangeStyle = {}, indent = ""): string {
  return changes
    .flatMap((change) => linesOf(change, full).map((line) => `${indent}${escapeTerminal(line)}\n`))
    .join("");
}
