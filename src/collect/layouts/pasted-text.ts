// What stands around the objects in a file that a person saved: prompts, code fences, a shell's trace, the client's
// warnings, a mail's quote marks, colours. None is known by its wording. A line at the margin that no document can hold is taken
// out if it stands before, between or after the documents. Inside a document it is damage, and stays.
import { stripVTControlCharacters } from "node:util";
import { decodeText } from "../../base/text-file.ts";

const QUOTE_MARK = /^((?:> ?)+?) ?(?:apiVersion:|kind:|[{[]$)/m;
const JSON_START = /^[ \t]*(?:\{\s*(?:"|\}|$)|\[\s*(?:[{\]]|$))/;
const JSON_LINE = /^(?:\s|"|[\]}][\s,\]}]*(?:$|\{)|\{\s*(?:"|\}|$)|\[\s*(?:[{\]]|$))/;
const YAML_START = /^(?:- +| *)["']?(?:apiVersion|kind|items|metadata)["']? *:(?: |$)/;
const YAML_LINE = /^(?:\s|-(?: |$)|---|#(?! +(?:oc|kubectl|omc) )|(?!error:|warning:)["']?[a-z][\w.-]*["']? *:(?: |$))/;
/** PowerShell indents what it says about a program's warning. */
const ERROR_RECORD = /^ +\+ (?:CategoryInfo|FullyQualifiedErrorId) /;

function withoutQuoteMarks(text: string): string[] {
  const mark = QUOTE_MARK.exec(text)?.[1]?.trimEnd();
  const lines = text.split("\n");
  return mark ? lines.map((line) => (line.startsWith(mark) ? line.slice(mark.length).replace(/^ /, "") : "")) : lines;
}

/** The objects as they were before someone saved or pasted them. The lines keep their numbers. */
export function unwrapPaste(bytes: Buffer): string {
  const lines = withoutQuoteMarks(stripVTControlCharacters(decodeText(bytes)).replaceAll("\u00a0", " "));
  const isJson = JSON_START.test(lines.find((line) => JSON_START.test(line) || YAML_START.test(line)) ?? "");
  const [start, belongs] = isJson ? [JSON_START, JSON_LINE] : [YAML_START, YAML_LINE];
  let strays: number[] = [];
  let begun = false;
  const dropStrays = (): void => {
    // Two commands' YAML needs a separator where the second prompt was.
    for (const index of strays) lines[index] = isJson ? "" : "---";
  };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const isText = !begun && !start.test(line) && /^[^\s-]/.test(line) && (isJson || !line.endsWith(":"));
    if (isText || !belongs.test(line) || (!begun && ERROR_RECORD.test(line))) strays.push(index);
    else {
      if (!begun || line.startsWith("---") || (start.test(line) && !/^(?:\s|- |items|metadata)/.test(line)))
        dropStrays();
      strays = [];
      begun = true;
    }
  }
  // The last document must stay the last, and keep half a key at its end, so that a cut in it still shows.
  const endsInKey = !isJson && /^[a-z]\w*$/.test(lines.at(-1) ?? "");
  if (begun && !endsInKey) for (const index of strays) lines[index] = "";
  return lines.join("\n");
}
