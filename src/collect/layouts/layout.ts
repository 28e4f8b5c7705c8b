// A layout tells what a file is by the end of its path. Whatever comes before that end is the file's gather:
// in `upload/mg/namespaces/default/core/pods.yaml` the gather is `upload/mg/`.

export type LayoutName =
  | "must-gather"
  | "inspect"
  | "gather-extra"
  | "insights"
  | "bootstrap-bundle"
  | "hypershift-dump"
  | "cluster-info-dump"
  | "support-bundle"
  | "loose"
  | "log";

export interface ObjectsRole {
  type: "objects";
  group: string;
  plural: string;
  /** Null for a cluster-scoped kind, and for a list over all namespaces. */
  namespace: string | null;
  /** Null for a list. */
  name: string | null;
  /** The file is in one of the shapes that only Insights writes. */
  shape?: "spec-only" | "csr" | "events" | "config-key" | "ceph-status" | "summary";
  /** Why the files of this kind are not all there is. */
  selection?: string;
  /** The collector writes a file like this for every object of the namespace. */
  everyOne?: boolean;
}

export interface PodLogRole {
  type: "pod-log";
  namespace: string;
  pod: string;
  container: string;
  /** `current`, `previous`, or a name that tells further files of the container apart. */
  part: string;
  /** Counts only if the usual file for this part is absent or empty. */
  fallback?: boolean;
  /** It holds older lines of the container, not its last. */
  rotated?: boolean;
}

export interface JournalRole {
  type: "journal";
  /** Null where the file holds many. */
  unit: string | null;
  node: string | null;
  /** It was written by `journalctl -o export`. */
  exported?: boolean;
}

/** Small files that are kept whole, and read once the stream has ended. */
export type SideFileName =
  | "timestamp"
  | "version"
  | "collector-log"
  | "watermark"
  | "cluster-id"
  | "alerts"
  | "targets"
  | "metrics"
  | "member_list"
  | "endpoint_status"
  | "endpoint_health"
  | "alarm_list"
  | "object_count"
  | "bootstrap-service";

export type Role =
  | ObjectsRole
  | PodLogRole
  | JournalRole
  | { type: "joined-log"; namespace: string; pod: string }
  | { type: "side-file"; name: SideFileName }
  | { type: "loose" }
  | { type: "ignored" };

export interface PathRule {
  /** For a path with a `/` put before it: a search for that is far quicker than one for a boundary. */
  pattern: RegExp;
  /** Gets the pattern's captures, with "" for one that took no part. Null passes the file on to the next rule. */
  role(...captures: string[]): Role | null;
  /** Such a file proves the layout of its gather. */
  marks: boolean;
}

export interface Layout {
  name: LayoutName;
  /** Completes "The data is ...". */
  description: string;
  rules: PathRule[];
  /** The namespace that a list at this path in the gather spans, with null for all; undefined if it is not the layout's. */
  listReach?(path: string): string | null | undefined;
}

/** In a pattern, `%` stands for one captured path segment. Any file may have been gzipped. */
export function rule(pattern: string, role: Role | PathRule["role"]): PathRule {
  return {
    pattern: new RegExp(`/${pattern.replaceAll("%", "([^/]+?)")}(?:\\.gz)?$`),
    role: typeof role === "function" ? role : (): Role => role,
    marks: false,
  };
}

export function marker(pattern: string, role: Role | PathRule["role"]): PathRule {
  return { ...rule(pattern, role), marks: true };
}

export const IGNORED: Role = { type: "ignored" };

export function sideFile(name: SideFileName): Role {
  return { type: "side-file", name };
}

export function objects(group: string, plural: string, namespace: string | null, name: string | null): ObjectsRole {
  return { type: "objects", group: group === "core" ? "" : group, plural, namespace, name };
}

export function podLog(namespace: string, pod: string, container: string, part: string): PodLogRole {
  return { type: "pod-log", namespace, pod, container, part };
}

export function journal(unit: string | null, node: string | null): JournalRole {
  return { type: "journal", unit, node };
}
