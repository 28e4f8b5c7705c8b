// What one pass over an input found. Every list is in an order that does not depend on the order of entries.
// Nothing here is redacted yet. Times are milliseconds since the epoch.
import type { FieldPath, JsonObject } from "../base/json.ts";
import type { KindName } from "../kubernetes/kinds.ts";
import type { Cluster, Coverage, InputSummary, Note } from "../result/result.ts";
import type { ObjectsRole } from "./layouts/layout.ts";
import type { PrometheusRule, ScrapeTarget } from "./side-files/prometheus.ts";

/** Why a list may lack items. */
export interface Gap {
  /** A clause that can follow "unknown:", such as "no Machines were collected". */
  reason: string;
  /** A command that collects what is missing. */
  command: string | null;
  /** Too small to doubt the answer, such as a few logs under a wide glob: it earns a remark only. */
  minor: boolean;
}

export interface Collected<Item> {
  items: readonly Item[];
  gaps: readonly Gap[];
}

/** Lines count from 1 in the decompressed file, and both ends are included. */
export interface LineRange {
  line: number;
  endLine: number;
}

/** Where an object was read. Both methods may be slow: they serve only what is cited. */
export interface Origin {
  file: string;
  /** The lines of a field, from its key on; of its nearest parent if it is absent; of the whole object for `[]`. */
  locate(path: FieldPath): LineRange;
  /** The file's own lines that hold the whole object. */
  source(): { firstLine: number; lines: string[] };
  /** The object's `managedFields`, read again from its file, unless its bytes fail the quick test. */
  managedFields?(mayMatter: (bytes: Buffer) => boolean): JsonObject[];
  /** For an object that is spread over several files: the one that holds a field. */
  partFor?(path: FieldPath): Origin | undefined;
}

export interface Resource {
  group: string;
  kind: string;
  namespace: string | null;
  name: string;
  /** As written, less `managedFields`, and with `kind` and `apiVersion` filled in. Any field can have any type. */
  data: JsonObject;
  origin: Origin;
}

export interface KindInInput extends KindName {
  plural: string;
  namespaced: boolean;
}

/** A search through the objects of every kind. */
export interface ObjectLook {
  /** Whether a file that has not been parsed may hold such an object. */
  file(role: ObjectsRole, bytes: () => Buffer): boolean;
  object(resource: Resource): boolean;
}

/** A fact in a shape of our own, and the field of the source that a report should quote for it. */
export interface Quotable {
  origin: Origin;
  quote: { path: FieldPath; text: string };
}

export interface EventFact extends Quotable {
  namespace: string | null;
  /** Last seen. */
  time: number | null;
  firstTime: number | null;
  count: number;
  type: string | null;
  reason: string | null;
  message: string;
  object: {
    group: string;
    kind: string | null;
    namespace: string | null;
    name: string | null;
    uid: string | null;
    fieldPath: string | null;
  };
  component: string | null;
  host: string | null;
}

/** A firing alert; pending ones are left out. */
export interface AlertFact extends Quotable {
  name: string;
  severity: string | null;
  namespace: string | null;
  /** When it became active. */
  time: number | null;
  /** Its description, else its message, else its summary. */
  message: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
}

/** One member, joined from the files of `etcd_info`. What they do not say is null. */
export interface EtcdMember extends Quotable {
  /** In decimal, exact. */
  id: string;
  /** As etcd's logs print it. */
  hexId: string;
  name: string | null;
  peerURLs: string[];
  clientURLs: string[];
  learner: boolean;
  leader: boolean | null;
  healthy: boolean | null;
  error: string | null;
  /** How long the health check took, in milliseconds. */
  took: number | null;
  version: string | null;
  dbSize: number | null;
  dbSizeInUse: number | null;
  /** `NOSPACE`, `CORRUPT`. */
  alarms: string[];
  /** Where to quote the fields that come from another file than the member list. */
  fieldQuotes: Partial<Record<string, Quotable>>;
}

/** How many objects of one resource etcd holds. The key is not `count`, which counts lists. */
export interface EtcdObjectCount extends Quotable {
  resource: string;
  objects: number;
}

/** Parts of the input that cannot all be true. */
export interface Contradiction extends Quotable {
  type: "foreign-nodes" | "missing-masters" | "placeholder-address";
  /** The Nodes that the list lacks, or that share the address. */
  nodes: string[];
  message: string;
}

/** The last entry of a bootstrap service's record, or its last failure if it is trying again. */
export interface BootstrapService extends Quotable {
  name: string;
  time: number | null;
  phase: string | null;
  stage: string | null;
  result: string | null;
  message: string | null;
}

/** One pod log file, or one journal file. */
export interface LogFile {
  file: string;
  /** These three are null for a journal. */
  namespace: string | null;
  pod: string | null;
  container: string | null;
  previous: boolean;
  empty: boolean;
  /** The times of its first and last lines; null if it was not read or has none. */
  firstTime: number | null;
  lastTime: number | null;
}

export interface LogLine {
  log: LogFile;
  line: number;
  time: number | null;
  /** Without the collector's timestamp prefix, or a journal's time, host and tag. */
  text: string;
  /** For a journal: the Node's name if the host can be matched to one, else the host. For a pod: its node, if known. */
  node: string | null;
  unit: string | null;
  /** How many matching lines this one stands for: above 1 only in the thinned middle of a flood. */
  weight: number;
  /** The file's own lines around it, itself included. */
  context(): { firstLine: number; lines: string[] };
}

export type LogLevel = "fatal" | "error" | "warning";

/** The lines of one log that differ only in numbers, ids and generated names. As a line, it is the last of them. */
export interface LogPattern extends LogLine {
  /** The same for the same pattern in any log. `patternOf` gives the pattern as text. */
  patternId: number;
  level: LogLevel;
  count: number;
  firstTime: number | null;
}

export interface Facts {
  inputs: InputSummary[];
  complete: boolean;
  now: number | null;
  nowSource: Cluster["gatheredAtSource"];
  notes: Note[];
  coverage: Coverage;
  /** They are not read with the rest: see `readAuditLogs`. */
  hasAuditLogs: boolean;
  /** The kinds of which the input has objects or a list, sorted by group and kind. */
  kinds(): KindInInput[];
  /** Of any kind, in the plan or not. Sorted by namespace and name. Without a namespace: all that were collected. */
  resources(kind: KindName, namespace?: string): Collected<Resource>;
  /** One object of any kind. Only the files that may hold it are parsed. */
  resource(kind: KindName, namespace: string | null, name: string): Resource | null;
  /** Sorted by group, kind, namespace and name. */
  search(look: ObjectLook): Resource[];
  /** The objects of every kind whose status has conditions, a phase, a state, a health, an error or the like. */
  reportingObjects(): Collected<Resource>;
  /** Oldest first. */
  events(namespace?: string): Collected<EventFact>;
  /** The matches of one of the plan's logs, oldest first, and by line within a file. */
  matches(logId: string): Collected<LogLine>;
  /** The last lines of a container's log. Without `which`: of the previous one, or else of the current one. */
  tail(namespace: string, pod: string, container: string, which?: "current" | "previous"): Collected<LogLine>;
  /** The errors and warnings of one pod's logs, or of all pod logs and journals. Oldest first, by their last line. */
  logPatterns(pod?: { namespace: string; name: string }): Collected<LogPattern>;
  /** Every pod log, read or not. */
  podLogs(): Collected<LogFile>;
  alerts(): Collected<AlertFact>;
  etcdMembers(): Collected<EtcdMember>;
  etcdObjects(): Collected<EtcdObjectCount>;
  bootstrapServices(): Collected<BootstrapService>;
  contradictions(): Collected<Contradiction>;
  scrapeTargets(): Collected<ScrapeTarget>;
  prometheusRules(): Collected<PrometheusRule>;
}
