// What the explore questions answer. All text is redacted, and times are RFC 3339 in UTC.
import type { Json, JsonObject } from "../base/json.ts";
import type { Finding, Subject } from "./result.ts";

/** Something that was not collected, and could have changed the answer. */
export interface Gap {
  /** A clause, such as "no Machines were collected". */
  reason: string;
  /** A command that collects what is missing. */
  command: string | null;
  /** A remark that gives no reason to doubt the answer. */
  minor: boolean;
}

export interface Source {
  file: string;
  /** From 1, in the decompressed file. */
  line: number;
}

export interface FoundObject extends Subject {
  object: JsonObject;
  source: Source;
}

export interface ObjectList {
  objects: FoundObject[];
  /** Before `offset` and `limit`. */
  total: number;
  /** One object was asked for by its name, so that `oc` would print no List around it. */
  single: boolean;
  gaps: Gap[];
}

/** The objects of one kind, as `oc get` shows them. */
export interface ObjectTable {
  columns: string[];
  rows: string[][];
}

export interface ObjectTables {
  tables: ObjectTable[];
  /** Before `offset` and `limit`. */
  total: number;
  gaps: Gap[];
}

/** The events that say the same about one object. */
export interface EventGroup {
  firstTime: string | null;
  lastTime: string | null;
  count: number;
  type: string;
  reason: string;
  object: Subject;
  message: string;
  /** That of the latest. */
  source: Source;
}

export interface EventList {
  /** The time that ages count from. */
  now: string | null;
  /** Oldest first, by their last time. */
  groups: EventGroup[];
  /** The Events themselves, oldest first, if `objects` was asked for. */
  objects: JsonObject[];
  gaps: Gap[];
}

export interface LogRecord extends Source {
  /** To the millisecond. A line without a time has that of the line before it. */
  time: string | null;
  /** `namespace/pod/container`, or `node/unit` for a journal. */
  log: string;
  /** It comes from the container's previous run. */
  previous: boolean;
  text: string;
  /** It is shown only because it lies near a match. */
  context: boolean;
}

interface LogAnswer {
  /** The logs that were searched, each named as in `LogRecord.log`. */
  logs: string[];
  /** The time window, where there is one. */
  since: string | null;
  until: string | null;
  gaps: Gap[];
}

export interface LogLines extends LogAnswer {
  /** Merged by time. Lines are made as they are taken, so stopping early saves the work. */
  lines: Iterable<LogRecord>;
}

export interface LogPatternCount {
  /** The line, with marks in place of what varies. */
  pattern: string;
  level: "fatal" | "error" | "warning" | null;
  count: number;
  firstTime: string | null;
  lastTime: string | null;
  /** How many logs have it. */
  logs: number;
  /** The latest such line. */
  example: LogRecord;
}

export interface LogPatterns extends LogAnswer {
  /** Errors first, then warnings, then the rest; within each, the most frequent first. */
  patterns: LogPatternCount[];
  /** Before `limit`. */
  totalPatterns: number;
  totalLines: number;
}

export interface ChangeRecord {
  time: string;
  /** Such as `write`, `revision` or `reboot`. */
  type: string;
  /** Who did it, where the data says. */
  actor: string | null;
  object: Subject;
  summary: string;
  fields: string[];
  /** Only where the states before and after were both collected. */
  differences: { path: string; before: string | null; after: string | null }[];
  source: Source;
}

export interface ChangeList {
  /** Oldest first. */
  changes: ChangeRecord[];
  /** Before `offset` and `limit`. */
  total: number;
  gaps: Gap[];
}

export interface QueryAnswer {
  data: Json;
  /** As a table, where it can be one. */
  text: string;
  gaps: readonly Gap[];
  /** On fields that seem mistyped. */
  warnings: string[];
}

export interface ConditionRecord {
  type: string;
  status: string;
  reason: string | null;
  message: string | null;
  since: string | null;
  source: Source;
}

export interface RelatedObject extends Subject {
  /** Its columns of `oc get`, in a few words. Null if it is not in the input. */
  state: string | null;
  /** How the two are related, where the heading does not say it all. */
  why: string | null;
  /** The title of an active finding about it. */
  problem: string | null;
}

export interface Description extends Subject {
  source: Source;
  /** The time that ages count from. */
  now: string | null;
  /** Its columns of `oc get -o wide`, by their headings. */
  summary: Record<string, string>;
  object: JsonObject;
  conditions: ConditionRecord[];
  /** Its owner first, then the owner of that one. */
  owners: RelatedObject[];
  owns: RelatedObject[];
  needs: RelatedObject[];
  neededBy: RelatedObject[];
  /** The pods of a Node, or those that the object's selector picks. */
  pods: RelatedObject[];
  /** The Machine of a Node, and the Node of a Machine or a pod. */
  hosts: RelatedObject[];
  events: EventGroup[];
  /** The latest few, oldest first. */
  changes: ChangeRecord[];
  findings: Pick<Finding, "id" | "rule" | "severity" | "status" | "title" | "message">[];
  gaps: Gap[];
}
