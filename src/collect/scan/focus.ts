// For a question that needs little of an input. Rules never read with a focus.
import type { EntrySink } from "../../archive/entry.ts";
import type { Log } from "../assemble/log-set.ts";
import type { ObjectsRole, Role } from "../layouts/layout.ts";
import type { LogEntry } from "./scan.ts";

/** Files that it leaves out are listed and not read, and no log is searched. */
export interface Focus {
  readsObjects(role: ObjectsRole): boolean;
}

/** Takes whole logs as they pass. */
export interface LogTap {
  wants(role: LogEntry["role"]): boolean;
  open(log: LogEntry): EntrySink;
  /** At the end: the logs that count, wanted or not, with one copy of each. */
  choose(logs: Log[]): void;
}

/** They tell which cluster it is, when it was gathered, and what the collector asked for. */
const ALWAYS_READ = {
  objects: /^(?:clusterversions|clusteroperators|infrastructures|namespaces|nodes|machines)$/,
  sideFiles: /^(?:timestamp|version|collector-log|watermark|cluster-id)$/,
};

export function isInFocus(focus: Focus, tap: LogTap | undefined, role: Role): boolean {
  switch (role.type) {
    case "objects":
      return ALWAYS_READ.objects.test(role.plural) || focus.readsObjects(role);
    case "side-file":
      return ALWAYS_READ.sideFiles.test(role.name);
    case "pod-log":
    case "journal":
      return tap?.wants(role) ?? false;
    case "joined-log":
      return tap !== undefined;
    default:
      return role.type === "loose";
  }
}
