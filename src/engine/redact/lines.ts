import { redact } from "./text.ts";

export function redactLines(lines: string[], from: number, to: number, _kind?: string): string[] {
  return lines.slice(from, to).map(redact);
}
