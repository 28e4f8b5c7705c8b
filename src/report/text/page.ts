// Lines for a terminal. All text passes through here, where it is escaped, then wrapped, and only then coloured.
import { createColors } from "picocolors";
import { escapeTerminal } from "../escape.ts";
import { phrases } from "../view/words.ts";

export type Ink = "bold" | "dim" | "red" | "yellow" | "green" | "blue" | "cyan";

export interface Run {
  text: string;
  ink?: Ink[];
  /** Never broken, even if it is wider than the page: a path or a command must survive being copied. */
  whole?: boolean;
}

const DEFAULT_WIDTH = 100;
const NARROWEST_COLUMN = 20;

export function inked(text: string, ...ink: Ink[]): Run {
  return { text, ink };
}

export function copyable(text: string, ...ink: Ink[]): Run {
  return { text, ink, whole: true };
}

export class Page {
  readonly width: number;
  private readonly lines: string[] = [];
  private readonly colors: ReturnType<typeof createColors>;

  constructor({ color = false, width }: { color?: boolean; width?: number }) {
    this.width = width || DEFAULT_WIDTH;
    this.colors = createColors(color);
  }

  /** A message, with its commands set off. */
  prose(message: string): Run[] {
    const quote = this.colors.isColorSupported ? "" : "`";
    return phrases(message).map(({ text, code }) => (code ? copyable(`${quote}${text}${quote}`, "cyan") : { text }));
  }

  /** A paragraph after `lead`; its further lines start with `hang`. */
  write(lead: string, runs: readonly (Run | string)[], hang: string = " ".repeat(lead.length)): void {
    const room = Math.max(NARROWEST_COLUMN, this.width - lead.length);
    let margin = lead;
    let line = "";
    let used = 0;
    const flush = (): void => {
      this.lines.push((margin.trim() === "" ? margin : this.colors.dim(margin)) + line);
      [margin, line, used] = [hang, "", 0];
    };
    for (const word of wordsOf(runs, room)) {
      const length = word.reduce((sum, run) => sum + run.text.length, 0);
      if (used > 0 && used + 1 + length > room) flush();
      line += (used > 0 ? " " : "") + word.map((run) => this.paint(run)).join("");
      used += (used > 0 ? 1 : 0) + length;
    }
    if (used > 0) flush();
  }

  gap(): void {
    if (this.lines.at(-1)) this.lines.push("");
  }

  heading(title: string): void {
    this.gap();
    this.write("", [inked(title, "bold")]);
  }

  toString(): string {
    return `${this.lines.join("\n").trimEnd()}\n`;
  }

  private paint({ text, ink = [] }: Run): string {
    return ink.reduce((painted, name) => this.colors[name](painted), text);
  }
}

/** Runs that touch, such as a command and the full stop after it, make one word. */
function wordsOf(runs: readonly (Run | string)[], room: number): Run[][] {
  const words: Run[][] = [[]];
  const piece = new RegExp(` +|[^ ]{1,${Math.floor(Math.min(room, 10_000))}}`, "gu");
  for (const given of runs) {
    const run = typeof given === "string" ? { text: given } : given;
    const text = escapeTerminal(run.text);
    (run.whole ? [text] : (text.match(piece) ?? [])).forEach((part, index) => {
      const blank = part.trim() === "";
      if (blank || index > 0) words.push([]);
      if (!blank) words.at(-1)?.push({ text: part, ink: run.ink });
    });
  }
  return words.filter((word) => word.length > 0);
}
