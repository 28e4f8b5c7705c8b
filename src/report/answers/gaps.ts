import type { Gap } from "../../result/answers.ts";
import { escapeTerminal } from "../escape.ts";

/** A line for each thing that was not collected, and could have changed an answer. */
export function gapLines(gaps: readonly Gap[]): string[] {
  const lines = gaps.map(({ minor, reason, command }) =>
    minor ? `note: ${reason}` : `incomplete: ${reason}${command ? `. To collect: ${command}` : ""}`,
  );
  return [...new Set(lines)].map(escapeTerminal);
}

export function isDoubtful(gaps: readonly Gap[]): boolean {
  return gaps.some(({ minor }) => !minor);
}
