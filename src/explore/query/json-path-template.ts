// `query --kind … --jsonpath …`: what `oc get -o jsonpath` takes, from `.metadata.name` to
// `{range .items[*]}{.metadata.name}{"\n"}{end}`. A path that starts at `.items` sees the list; any other, each object.
import type { Json } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";
import type { Collected, Resource } from "../../collect/facts.ts";
import { selectPlaces } from "../../engine/evaluate/json-path.ts";
import { Place } from "../../engine/evaluate/values.ts";
import { PathError, parseJsonPath } from "../../lang/json-path.ts";
import { redactedObject } from "../view.ts";
import type { Answer } from "./answer.ts";

export type TemplatePart = { text: string } | { path: string; body: TemplatePart[] | null };

const ACTION = /\{((?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^{}"'])*)\}/;
const MAX_TEMPLATE_LENGTH = 2000;

/** The path, once it is known to be well formed. `flag` is what the error calls it. */
export function checkedPath(path: string, flag: string): string {
  try {
    parseJsonPath(path);
    return path;
  } catch (error) {
    throw error instanceof PathError ? new UserError(`${flag} is malformed: ${error.message}`) : error;
  }
}

export function valuesAt(data: Json, path: string): Json[] {
  return /^[$@.]$/.test(path) ? [data] : selectPlaces(new Place(data, null), path).map((place) => place.data);
}

export function showValue(data: Json): string {
  return typeof data === "string" ? data : JSON.stringify(data);
}

export function parseTemplate(written: string, flag = "--jsonpath"): TemplatePart[] {
  const fail = (problem: string): never => {
    throw new UserError(`${flag} is malformed: ${problem}`);
  };
  const checked = (path: string): string => checkedPath(path, flag);
  if (written.length > MAX_TEMPLATE_LENGTH) fail(`it is longer than ${MAX_TEMPLATE_LENGTH} characters`);
  const template = written.replace(/^jsonpath=/, "");
  if (!/[{}]/.test(template)) return [{ path: checked(template.trim()), body: null }];
  const root: TemplatePart[] = [];
  const open = [root];
  template.split(ACTION).forEach((piece, index) => {
    const parts = open.at(-1) ?? root;
    const action = piece.trim();
    if (index % 2 === 0) {
      if (/[{}]/.test(piece)) fail("a brace or a quote is not closed");
      if (piece) parts.push({ text: piece });
    } else if (/^(".*"|'.*')$/s.test(action)) {
      parts.push({
        text: action.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => ({ n: "\n", t: "\t" })[escaped] ?? escaped),
      });
    } else if (action === "end") {
      if (open.pop() === root) fail("{end} has no {range}");
    } else {
      const body = action.startsWith("range ") ? [] : null;
      parts.push({ path: checked(action.replace(/^range /, "").trim()), body });
      if (body) open.push(body);
    }
  });
  return open.length === 1 ? root : fail("{range} has no {end}");
}

/** Adds to `selected` each value that it prints. */
export function fillTemplate(parts: TemplatePart[], current: Json, selected: Json[] = []): string {
  const texts = parts.map((part) => {
    if ("text" in part) return part.text;
    const { path, body } = part;
    const found = valuesAt(current, path);
    if (body) return found.map((item) => fillTemplate(body, item, selected)).join("");
    for (const data of found) selected.push(data);
    return found.map(showValue).join(" ");
  });
  return texts.join("");
}

export function applyTemplate(parts: TemplatePart[], { items, gaps }: Collected<Resource>): Answer {
  const objects = items.map(redactedObject);
  const ofList = parts.some((part) => "path" in part && /^\$?\.?(items\b|\[['"]items)/.test(part.path));
  const data: Json[] = [];
  const texts = (ofList ? [{ items: objects }] : objects).map((root) =>
    fillTemplate(parts, root, data).replace(/\n$/, ""),
  );
  return { data, text: texts.filter(Boolean).join("\n"), gaps };
}
