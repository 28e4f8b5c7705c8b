// Mistakes in rules, printed in the manner of rustc:
//
//   error[unknown-name]: there is nothing called `nmae`
//    --> team/node.rule:7:9
//     |
//   7 |   where nmae(node) == "a"
//     |         ^^^^ did you mean `name`?
import { closest } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";
import type { Span } from "./ast.ts";

export interface SourceFile {
  /** As shown to the user. */
  path: string;
  text: string;
}

export interface Diagnostic {
  code: string;
  message: string;
  /** Printed beside the caret. */
  hint: string;
  file: string;
  line: number;
  column: number;
  length: number;
  sourceLine: string;
}

export type Complain = (code: string, span: Span, message: string, hint?: string) => void;

export function positionOf(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

const MAX_DIAGNOSTICS = 500;

export function complainInto(diagnostics: Diagnostic[], file: SourceFile): Complain {
  return (code, span, message, hint = "") => {
    if (diagnostics.length >= MAX_DIAGNOSTICS) return;
    const { line, column } = positionOf(file.text, span.start);
    // A rule's advice is checked once for each of its reports.
    const same = (other: Diagnostic): boolean =>
      other.file === file.path && other.line === line && other.column === column && other.message === message;
    if (diagnostics.some(same)) return;
    const lineEnd = file.text.indexOf("\n", span.start);
    const sourceLine = file.text.slice(span.start - column + 1, lineEnd < 0 ? undefined : lineEnd);
    const length = Math.max(1, Math.min(span.end - span.start, sourceLine.length - column + 1));
    diagnostics.push({ code, message, hint, file: file.path, line, column, length, sourceLine });
  };
}

export function suggestion(word: string, candidates: Iterable<string>, otherwise = ""): string {
  const best = closest(word, candidates);
  return best === null ? otherwise : `did you mean \`${best}\`?`;
}

const SHOWN_BEFORE = 120;
const SHOWN_AFTER = 120;

export function formatDiagnostic(diagnostic: Diagnostic, level: "error" | "warning" = "error"): string {
  const { code, message, hint, file, line, column, length, sourceLine } = diagnostic;
  const from = Math.max(0, column - 1 - SHOWN_BEFORE);
  const show = (text: string): string => text.replaceAll("\t", "    ").replace(/\p{Cc}/gu, "\ufffd");
  const before = `${from > 0 ? "…" : ""}${show(sourceLine.slice(from, column - 1))}`;
  const rest = show(sourceLine.slice(column - 1, column - 1 + SHOWN_AFTER));
  const margin = " ".repeat(String(line).length);
  return [
    `${level}[${code}]: ${show(message)}`,
    `${margin}--> ${show(file)}:${line}:${column}`,
    `${margin} |`,
    `${line} | ${before}${rest}`,
    `${margin} | ${" ".repeat(before.length)}${"^".repeat(Math.min(length, SHOWN_AFTER))} ${show(hint)}`.trimEnd(),
  ].join("\n");
}

/** Rules that do not compile. The message shows every mistake with its source line. */
export class RuleError extends UserError {
  override readonly name: string = "RuleError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    const count = `${diagnostics.length} ${diagnostics.length === 1 ? "mistake" : "mistakes"}`;
    super([`the rules do not compile: ${count}`, ...diagnostics.map((one) => formatDiagnostic(one))].join("\n\n"));
    this.diagnostics = diagnostics;
  }
}
