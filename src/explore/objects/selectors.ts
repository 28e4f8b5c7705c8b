// `-l` and `--field-selector`, as `oc` reads them. Unlike an API server, we let a field selector name any field.
import { at, type Json, type JsonObject } from "../../base/json.ts";
import { UserError } from "../../base/user-error.ts";

const KEY = String.raw`([\w./-]+)`;
const SET = new RegExp(String.raw`^${KEY}\s+(in|notin)\s*\(([^()]*)\)$`);
const COMPARISON = new RegExp(String.raw`^${KEY}\s*(==|!=|=|>|<)\s*([\w.-]*)$`);
const PRESENCE = new RegExp(String.raw`^(!?)\s*${KEY}$`);
const OPERATORS: Record<string, string> = { "=": "In", "==": "In", in: "In", ">": "Gt", "<": "Lt" };

function requirement(term: string): JsonObject {
  const [, key, operator = "", values = ""] = SET.exec(term) ?? COMPARISON.exec(term) ?? [];
  if (key) return { key, operator: OPERATORS[operator] ?? "NotIn", values: values.split(",").map((one) => one.trim()) };
  const [, not, name] = PRESENCE.exec(term) ?? [];
  if (name) return { key: name, operator: not ? "DoesNotExist" : "Exists" };
  throw new UserError(
    `the label selector "${term}" is malformed: write key=value, key!=value, key in (a,b), key or !key`,
  );
}

/** As a LabelSelector. */
export function parseLabelSelector(text: string): JsonObject {
  const terms = text.trim() === "" ? [] : text.split(/,(?![^(]*\))/);
  return { matchExpressions: terms.map((term) => requirement(term.trim())) };
}

/** Names that the API server gives to fields which lie elsewhere. */
const FIELD_ALIASES = new Map([
  ["source", "source.component"],
  ["status.successful", "status.succeeded"],
]);

export interface FieldTest {
  field: string;
  path: string[];
  isSet(object: JsonObject): boolean;
  holds(object: JsonObject): boolean;
}

export function parseFieldSelector(text: string): FieldTest[] {
  const terms = text.trim() === "" ? [] : text.split(/(?<!\\),/);
  return terms.map((term) => {
    const [, field, operator, written = ""] = /^\s*([\w.-]+)\s*(==|!=|=)(.*)$/s.exec(term) ?? [];
    if (!field) throw new UserError(`the field selector "${term}" is malformed: write field=value or field!=value`);
    const wanted = written.trim().replace(/\\(.)/g, "$1");
    const path = (FIELD_ALIASES.get(field) ?? field).split(".");
    const read = (object: JsonObject): Json => at(object, ...path);
    const equals = (value: Json): boolean =>
      // An object leaves out what is empty, false or zero.
      value === null ? ["", "false", "0"].includes(wanted) : typeof value !== "object" && String(value) === wanted;
    return {
      field,
      path,
      isSet: (object) => read(object) !== null,
      holds: (object) => equals(read(object)) === (operator !== "!="),
    };
  });
}
