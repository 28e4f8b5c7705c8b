// Any first word is taken for an input, so a mistyped command would otherwise be a missing file or an unknown flag.
import { existsSync } from "node:fs";
import { closest } from "../base/suggest.ts";
import { UserError } from "../base/user-error.ts";

const WORD = /^[a-z][a-z-]*$/i;
const OTHER_WORDS = new Map(
  Object.entries({
    list: "get",
    ls: "get",
    show: "describe",
    grep: "logs",
    journal: "logs",
    history: "changes",
    diagnose: "analyze",
    serve: "mcp",
  }),
);
const TAKES_INPUT_FIRST = /^(?:get|describe|logs)$/;

export function refuseMistypedCommand([first = "", second = "", ...rest]: string[], commands: string[]): void {
  const isWord = (word: string): boolean => WORD.test(word) && !existsSync(word);
  if (TAKES_INPUT_FIRST.test(first) && isWord(second) && second !== "help") {
    const input = rest.find((word) => word.length > 1 && existsSync(word)) ?? "<input>";
    throw new UserError(`"${second}" is no file. The input comes first: must-analyze ${first} ${input} ${second} ...`);
  }
  if (commands.includes(first) || first.startsWith("-")) return;
  if (isWord(first)) {
    const meant = OTHER_WORDS.get(first) ?? closest(first, commands) ?? commands.find((name) => name.startsWith(first));
    if (meant) throw new UserError(`"${first}" is no command and no file. Did you mean "${meant}"?`);
  } else if (commands.includes(second) && isWord(second)) {
    throw new UserError(`the command comes before the input: must-analyze ${second} ${first} ...`);
  }
}
