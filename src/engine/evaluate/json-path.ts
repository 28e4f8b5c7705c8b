// Runs a validated path through jsonpath-plus. Its script engines stay off: a filter, or a key that its
// syntax cannot spell, reaches it as `?(3)`, and the number picks one of our own tests.
import { JSONPath } from "jsonpath-plus";
import { at, type Json } from "../../base/json.ts";
import { type PathStep, type PathTest, parseJsonPath } from "../../lang/json-path.ts";
import { holds, order } from "./compare.ts";
import { childOf } from "./fields.ts";
import type { Place } from "./values.ts";

type Selector = (value: Json, key: string | number) => boolean;

// jsonpath-plus caches the evaluator that it is first given, so there is one for the whole process.
const selectors: Selector[] = [];
const translations = new Map<string, string>();

function evaluate(code: string, context: { _$_v: Json; _$_property: string | number }): boolean {
  return selectors[Number(code)]?.(context._$_v, context._$_property) ?? false;
}

function passes(value: Json, { field, comparison }: PathTest): boolean {
  const found = at(value, ...field);
  if (!comparison) return found !== null;
  if (found === comparison.value) return holds(comparison.operator, 0);
  return holds(comparison.operator, typeof found === "object" ? null : order(found, comparison.value));
}

const filterBy = (selector: Selector): string => `[?(${selectors.push(selector) - 1})]`;

function translate(step: PathStep): string {
  switch (step.type) {
    case "keys":
      if (step.keys.length === 1 && /^[A-Za-z]\w*$/.test(step.keys[0] ?? "")) return `['${step.keys[0]}']`;
      return filterBy((_, key) => step.keys.includes(String(key)));
    case "indexes": {
      const [first = 0] = step.indexes;
      return first < 0 ? `[${first}:${first === -1 ? "" : first + 1}]` : `[${step.indexes.join(",")}]`;
    }
    case "slice":
      // jsonpath-plus reads an end of 0 as no end.
      return /^-?\d*:0(:|$)/.test(step.text) ? filterBy(() => false) : `[${step.text}]`;
    case "every":
      return "[*]";
    case "descend":
      return "..";
    case "filter":
      return filterBy((value) => step.anyOf.some((tests) => tests.every((test) => passes(value, test))));
  }
}

/** The places that a path selects. Throws a PathError if it is malformed. */
export function selectPlaces(root: Place, path: string): Place[] {
  const translated = translations.get(path) ?? `$${parseJsonPath(path).map(translate).join("")}`;
  translations.set(path, translated);
  if (root.data === null || typeof root.data !== "object") return [];
  const options = {
    path: translated,
    json: root.data,
    resultType: "pointer",
    wrap: true,
    eval: evaluate as never,
  } as const;
  const descend = (place: Place, escaped: string): Place => {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    return childOf(place, Array.isArray(place.data) ? Number(key) : key);
  };
  const places = JSONPath<string[]>(options).map((pointer) => pointer.split("/").slice(1).reduce(descend, root));
  return places.filter((place) => place.data !== null);
}
