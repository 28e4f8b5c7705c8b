// The signatures of the built-in functions and values. The engine must implement each; docs/language.md explains them.
import { SHAPES } from "./shapes.ts";
import { isList, isPattern, itemOf, listOf, type Type } from "./types.ts";

/** `words`: a string, a list of strings or a pattern. `fixed text`: a string without placeholders, read at compile time. */
export type Param = "any" | "list" | "text" | "number" | "time" | "duration" | "pattern" | "words" | "fixed text";

export interface Signature {
  params: Param[];
  /** How many of the last parameters may be left out. With none left, the name stands without brackets. */
  optional?: number;
  returns: Type | ((args: Type[]) => Type);
}

const anItem = ([list]: Type[]): Type => itemOf(list);
const theFirst = ([first]: Type[]): Type => first ?? "any";

function groupsOf([, pattern]: Type[]): Type {
  if (!pattern || !isPattern(pattern)) return "any";
  return { record: "this pattern's match", fields: Object.fromEntries(pattern.groups.map((name) => [name, "text"])) };
}

export function flattened([list]: Type[]): Type {
  const item = itemOf(list);
  return isList(item) ? item : listOf(item);
}

export const BUILTINS = {
  // Sources
  cluster: { params: [], returns: SHAPES.cluster },
  kind: { params: ["fixed text", "text"], optional: 1, returns: listOf("any") },
  reporting_objects: { params: [], returns: listOf("any") },
  referred: { params: ["any", "text"], optional: 1, returns: "any" },
  events: { params: ["text"], optional: 1, returns: listOf(SHAPES.event) },
  alerts: { params: [], returns: listOf(SHAPES.alert) },
  etcd_members: { params: [], returns: listOf(SHAPES.etcdMember) },
  etcd_objects: { params: [], returns: listOf(SHAPES.etcdObjects) },
  bootstrap_services: { params: [], returns: listOf(SHAPES.bootstrapService) },
  contradictions: { params: [], returns: listOf(SHAPES.contradiction) },
  scrape_targets: { params: [], returns: listOf(SHAPES.scrapeTarget) },
  prometheus_rules: { params: [], returns: listOf(SHAPES.prometheusRule) },
  pod_logs: { params: [], returns: listOf(SHAPES.podLog) },
  log_patterns: { params: ["any"], optional: 1, returns: listOf(SHAPES.logPattern) },
  tail: { params: ["any", "text", "text"], optional: 1, returns: listOf(SHAPES.line) },
  // Missing data
  optional: { params: ["any"], returns: theFirst },
  uncited: { params: ["any"], returns: theFirst },
  collected: { params: ["any"], returns: "boolean" },
  // Time and numbers
  now: { params: [], returns: "time" },
  age: { params: ["time"], returns: "duration" },
  has_lasted: { params: ["duration", "time"], returns: "boolean" },
  or_earlier: { params: ["time"], returns: "time" },
  time: { params: ["time"], returns: "time" },
  duration: { params: ["text"], returns: "duration" },
  number: { params: ["any"], returns: "number" },
  round: { params: ["number"], returns: "number" },
  power: { params: ["number", "number"], returns: "number" },
  bytes: { params: ["number"], returns: "text" },
  version: { params: ["any"], returns: "version" },
  unfixed: { params: ["any", "text", "list"], returns: "boolean" },
  // Lists
  count: { params: ["list"], returns: "number" },
  min: { params: ["list"], returns: anItem },
  max: { params: ["list"], returns: anItem },
  sum: { params: ["list"], returns: anItem },
  median: { params: ["list"], returns: anItem },
  first: { params: ["list"], returns: anItem },
  last: { params: ["list"], returns: anItem },
  take: { params: ["list", "number"], returns: theFirst },
  distinct: { params: ["list"], returns: theFirst },
  flatten: { params: ["list"], returns: flattened },
  gaps: { params: ["list"], returns: listOf("duration") },
  per_hour: { params: ["list", "duration"], returns: "number" },
  empty: { params: ["any"], returns: "boolean" },
  // Text
  like: { params: ["text", "words"], returns: "boolean" },
  capture: { params: ["text", "pattern"], returns: groupsOf },
  captures: { params: ["text", "pattern"], returns: (args: Type[]): Type => listOf(groupsOf(args)) },
  gist: { params: ["text"], returns: "text" },
  around: { params: ["text", "words"], returns: "text" },
  lines: { params: ["text"], returns: listOf("text") },
  split: { params: ["text", "text"], returns: listOf("text") },
  join: { params: ["list", "text"], returns: "text" },
  lower: { params: ["text"], returns: "text" },
  plural: { params: ["any", "text", "text"], optional: 1, returns: "text" },
  keys: { params: ["text"], returns: "any" },
  parse: { params: ["text"], returns: "any" },
  certificates: { params: ["text"], returns: listOf(SHAPES.certificate) },
  in_cidr: { params: ["text", "text"], returns: "boolean" },
  // Objects
  condition: { params: ["any", "text"], returns: "any" },
  entries: { params: ["any"], returns: listOf({ record: "an entry", fields: { key: "text", value: "any" } }) },
  selects: { params: ["any", "any"], returns: "boolean" },
  path: { params: ["any", "fixed text"], returns: listOf("any") },
  mentioned: { params: ["text", "list"], returns: listOf("any") },
  troubled_objects: { params: [], returns: listOf("any") },
  subject: { params: ["text", "text", "text"], optional: 1, returns: "any" },
} satisfies Record<string, Signature>;

export type BuiltinName = keyof typeof BUILTINS;

export function isBuiltin(name: string): name is BuiltinName {
  return Object.hasOwn(BUILTINS, name);
}

export const METHODS = ["filter", "map", "flat_map", "exists", "all", "find", "sort_by"] as const;
export type MethodName = (typeof METHODS)[number];
