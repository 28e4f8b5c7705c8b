// `query --kind … --jsonpath …`: what `oc get -o jsonpath` takes, from `.metadata.name` to
// `{range .items[*]}{.metadata.name}{"\n"}{end}`. A path that starts at `.items` sees the list; any other, each object.
import type { Json } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";
import type { Collected, Resource } from "../../collect/facts.ts";
import { selectPlaces } from "../../engine/evaluate/json-path.ts";
import { Place } from "../../engine/evaluate/values.ts";
import { PathError, parseJsonPath } from "../../lang/json-path.ts";
import { redactJson } from "../../redact/secrets.ts";
import type { Answer } from "./answer.ts";

export type TemplatePart = { text: string } | { path: string; body: TemplatePart[] | null };

const ACTION = /\{((?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^{}"'])*)\}/;
const MAX_TEMPLATE_LENGTH = 2000;

export function parseTemplate(written: string): TemplatePart[] {
  const fail = (problem: string): never => {
    throw new UserError(`--jsonpath is malformed: ${problem}`);
  };
  const checked = (path: string): string => {
    try {
      parseJsonPath(path);
      return path;
    } catch (error) {
      if (error instanceof PathError) fail(error.message);
      throw error;
    }
  };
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

function fill(parts: TemplatePart[], current: Json, selected: Json[]): string {
  const show = (data: Json): string => (typeof data === "string" ? data : JSON.stringify(data));
  const texts = parts.map((part) => {
    if ("text" in part) return part.text;
    const { path, body } = part;
    const found = /^[$@.]$/.test(path)
      ? [current]
      : selectPlaces(new Place(current, null), path).map((place) => place.data);
    if (body) return found.map((item) => fill(body, item, selected)).join("");
    for (const data of found) selected.push(data);
    return found.map(show).join(" ");
  });
  return texts.join("");
}

export function applyTemplate(parts: TemplatePart[], { items, gaps }: Collected<Resource>): Answer {
  const objects = items.map(({ data, kind }) => redactJson(data, kind));
  const ofList = parts.some((part) => "path" in part && /^\$?\.?(items\b|\[['"]items)/.test(part.path));
  const data: Json[] = [];
  const texts = (ofList ? [{ items: objects }] : objects).map((root) => fill(parts, root, data).replace(/\n$/, ""));
  return { data, text: texts.filter(Boolean).join("\n"), gaps };
}
