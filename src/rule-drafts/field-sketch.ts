// A draft for a field of an object. Each list on the way to it becomes a `for`:
//   status.conditions[2].message   →   for condition in object.status.conditions … condition.message
import { at, type FieldPath, type Json, type JsonObject, stringAt } from "../base/json.ts";
import { parseTime } from "../base/time.ts";
import { KINDS } from "../kubernetes/kinds.ts";
import { MARK } from "../redact/spans.ts";
import type { Clue } from "./clues.ts";
import { lineQuotedIn, nearMissOf, phrasesOf, sampleOf } from "./phrases.ts";
import { type Context, inWords, quoted, type Sketch, titleOf } from "./sketch.ts";

type FieldClue = Extract<Clue, { type: "field" }>;
type Value = string | number | boolean | null;

const LONGEST_VALUE = 100;
/** By the name of a field: its neighbours that say what it belongs to. */
const QUALIFIERS = new Map<unknown, string[]>([
  ["message", ["type", "status"]],
  ["status", ["type", "reason"]],
  ["value", ["name", "key"]],
]);
/** These tell one object from another, and not a fault from health. */
const IDENTITY = /^metadata\.(?:name|namespace|uid|resourceVersion|generation|ownerReferences)\b/;

const literalOf = (value: Value): string => (typeof value === "string" ? quoted(value) : String(value));

function stepTo(key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${quoted(key)}]`;
}

/** The `for` clauses that lead to the mapping at a path, and the expression that then stands for it. */
function walk(path: FieldPath): { loops: string[]; holder: string } {
  const loops: string[] = [];
  let holder = "object";
  for (const [index, step] of path.entries()) {
    if (typeof step === "string") holder += stepTo(step);
    else {
      const item = path[index - 1] === "conditions" ? "condition" : `item${loops.length > 0 ? loops.length + 1 : ""}`;
      loops.push(`for ${item} in ${holder}`);
      holder = item;
    }
  }
  return { loops, holder };
}

function nested(path: FieldPath, value: Json): Json {
  return path.reduceRight<Json>((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
}

function otherThan(value: Value): Value {
  if (typeof value === "number") return value + 1;
  if (typeof value === "boolean") return !value;
  return value === "True" ? "False" : value === "False" ? "True" : "other";
}

/** How a rule knows the field: by words in it, or by its value. */
interface Sign {
  phrases: string[];
  /** The values for the tests. */
  hit: Value;
  miss: Value;
  /** The fields beside it that must have these values too. */
  neighbours: Record<string, string>;
}

function signOf({ mask, message }: Context, { object, data, path }: FieldClue): Sign | null {
  const isGeneral = (text: string): boolean =>
    text.length <= LONGEST_VALUE && !text.includes(MARK) && mask(text) === text && parseTime(text) === null;
  const value = at(data, ...path);
  if (typeof value === "object" && value !== null) return null;
  if (IDENTITY.test(path.join(".")) || !path.map(String).every(isGeneral)) return null;
  const beside = (QUALIFIERS.get(path.at(-1)) ?? []).map((key) => [key, stringAt(data, ...path.slice(0, -1), key)]);
  const neighbours = Object.fromEntries(beside.filter(([, text]) => text && isGeneral(text)));
  const text = typeof value === "string" ? lineQuotedIn(message, mask(value)) : "";
  const phrases = phrasesOf(text, [object.namespace, object.name]);
  if (phrases.length === 0)
    return isGeneral(String(value)) ? { phrases, hit: value, miss: otherThan(value), neighbours } : null;
  const hit = sampleOf(text, phrases);
  return { phrases, hit, miss: nearMissOf(hit, phrases), neighbours };
}

export function fieldSketch(context: Context, clue: FieldClue): Sketch | null {
  const sign = signOf(context, clue);
  if (!sign) return null;
  const { phrases, hit, miss, neighbours } = sign;
  const { object, data, path } = clue;
  const [parent, last, hasWords] = [path.slice(0, -1), path.at(-1), phrases.length > 0];
  const [{ loops, holder: field }, { holder }] = [walk(path), walk(parent)];
  const tests = [
    ...Object.entries(neighbours).map(([key, text]) => `${holder}.${key} == ${quoted(text)}`),
    ...(hasWords ? phrases.map((phrase) => `${field} contains ${quoted(phrase)}`) : [`${field} == ${literalOf(hit)}`]),
  ];

  const known = [...KINDS].find(([, { group, kind }]) => group === object.group && kind === object.kind)?.[0];
  const kind = known ?? `${object.group}/${object.kind}`;
  const subject = context.mask(stringAt(data, "metadata", "name") ?? "example");
  const given = (leaf: Value, changed: JsonObject = {}): JsonObject => {
    const fields =
      typeof last === "string" ? nested(parent, { ...neighbours, ...changed, [last]: leaf }) : nested(path, leaf);
    const names = { kind, ...(object.namespace !== null && { namespace: object.namespace }), name: subject };
    return { resources: [{ ...names, ...(fields as JsonObject) }] };
  };
  const nearMisses = [{ name: hasWords ? "it reports another problem" : "it has another value", given: given(miss) }];
  if (neighbours.status)
    nearMisses.push({ name: "it has another status", given: given(hit, { status: otherThan(neighbours.status) }) });

  const isCondition = holder === "condition" && neighbours.type !== undefined;
  const dotted = path.filter((step) => typeof step === "string").join(".");
  const what = isCondition ? `condition ${neighbours.type}` : `field ${dotted}`;
  const says = hasWords ? `says ${inWords(phrases)}` : `is ${hit ?? "not set"}`;
  const place = `${what} of ${/^[AEIOU]/.test(object.kind) ? "an" : "a"} ${object.kind}`;
  const about = `The ${place} ${says}`;
  const shown = hasWords ? `{gist(${field})}` : quoted(`the ${what} ${says}.`).slice(1, -1);
  return {
    origin: `the ${place}`,
    hasWords,
    title: hasWords ? titleOf(phrases) : about,
    about: `${about}.`,
    clauses: [
      `for object in ${known ?? `kind(${quoted(kind)})`}`,
      ...loops,
      `where ${tests.join("\n    and ")}`,
      ...(isCondition ? ["began changed(condition)"] : []),
    ],
    report: `object: "{object.kind} {object}: ${shown}"`,
    hit: { given: given(hit), finding: { subject } },
    nearMisses,
  };
}
