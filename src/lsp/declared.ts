// Where names and rules are declared. They are found by their first line, so that a file with a mistake still has them.
import type { Span } from "../lang/ast.ts";
import { builtInProgram } from "../packs/built-in.ts";
import type { CheckedFile, PackFile } from "./check-file.ts";

/** Its span is that of its name. */
export interface Declared extends Span {
  keyword: string;
  name: string;
  file: PackFile;
  /** The offset of its first line. */
  from: number;
}

const HEAD = /^[ \t]*(?:(def|service)[ \t]+(\w+)|(log|journal)[ \t]+(\w+)(?=\s+in\b)|(rule)[ \t]+"([^"\n]+))/gm;
const MOST_LINES = 12;

export function declaredIn(file: PackFile): Declared[] {
  return [...file.text.matchAll(HEAD)].map((match) => {
    const [keyword = "", name = ""] = match.slice(1).filter((group) => group !== undefined);
    const end = match.index + match[0].length;
    return { keyword, name, file, from: match.index, start: end - name.length, end };
  });
}

/** By name, in the order in which the compiler looks: the file itself, the pack's `lib`, the built-in definitions. */
export function namesVisibleIn({ file, all, builtIn }: CheckedFile): Map<string, Declared> {
  const namesIn = (one: PackFile): Declared[] => declaredIn(one).filter(({ keyword }) => keyword !== "rule");
  const ids = new Set(builtIn ? [] : Object.values(builtInProgram().shared).map(({ id }) => id));
  const paths = new Set([...ids].map((id) => id.slice(0, id.lastIndexOf("#"))));
  const offered = all
    .filter(({ path }) => paths.has(path))
    .flatMap(namesIn)
    .filter((one) => ids.has(`${one.file.path}#${one.name}`));
  const names = [...offered, ...all.filter(({ shared }) => shared).flatMap(namesIn), ...namesIn(file)];
  return new Map(names.map((one) => [one.name, one]));
}

export function rulesKnownTo({ all }: CheckedFile): Declared[] {
  return all.flatMap(declaredIn).filter(({ keyword }) => keyword === "rule");
}

/** As Markdown: its source, and the comment above it. Of a rule, its title. */
export function describeDeclared({ file, from, keyword, name }: Declared): string {
  const [first = "", ...rest] = file.text.slice(from).split("\n", MOST_LINES + 1);
  if (keyword === "rule") return codeBlock([`rule "${name}"`, ...rest.filter((line) => /^\s*title:/.test(line))]);
  const end = rest.findIndex((line) => !/^(?:[ \t]+\S|[}\])])/.test(line));
  const above = file.text.slice(0, from).split("\n").slice(0, -1);
  const comment = above.slice(above.findLastIndex((line) => !line.startsWith("#")) + 1);
  return codeBlock([...comment, first, ...(end < 0 ? [...rest.slice(0, -1), "  …"] : rest.slice(0, end))]);
}

/** Four backticks, since patterns and commands are written with them. */
export const codeBlock = (lines: string[]): string => ["````rule", ...lines, "````"].join("\n");
