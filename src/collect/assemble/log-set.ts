// The logs that count. The same log can come twice: from overlapping gathers, or as a retry beside an empty original.
import { compareText, groupBy } from "../../base/order.ts";
import type { JournalRole, PodLogRole } from "../layouts/layout.ts";
import type { ScannedLog } from "../logs/scanner.ts";
import type { LogEntry } from "../scan/scan.ts";
import type { Gather } from "./gathers.ts";

export interface Log<Role = LogEntry["role"]> extends Omit<LogEntry, "role"> {
  role: Role;
  scanned: ScannedLog;
  /** It holds only a tail or some chosen lines. */
  excerpt: boolean;
}

export interface LogSet {
  /** By namespace, pod, container and part. */
  pods: Log<PodLogRole>[];
  /** The one to prefer first, where several hold the same lines. */
  journals: Log<JournalRole>[];
}

export function isBlank(log: Log): boolean {
  return log.failed || log.scanned.log.empty;
}

function unscanned({ target, role, file, empty }: LogEntry): ScannedLog {
  const { namespace = null, pod = null, container = null } = role.type === "pod-log" ? role : {};
  const log = { file, namespace, pod, container, previous: false, empty, firstTime: null, lastTime: null };
  return {
    target,
    log,
    cut: false,
    bytes: 0,
    longLines: 0,
    matches: new Map(),
    tail: () => [],
    patterns: () => [],
    lostErrorLines: 0,
  };
}

/** `gathers` are newest first. */
export function chooseLogs(gathers: Gather[], scanned: ScannedLog[]): LogSet {
  const byTarget = new Map(scanned.map((log) => [log.target, log]));
  const logs = gathers.flatMap((gather) =>
    gather.logs.map((entry): Log => {
      // Field by field, which is many times quicker than a spread that adds fields.
      const { file, input, role, target, linesBefore, failed, empty } = entry;
      const scanned = byTarget.get(target) ?? unscanned(entry);
      const excerpt = gather.layout === "insights";
      return { file, gather: entry.gather, input, role, target, linesBefore, failed, empty, scanned, excerpt };
    }),
  );
  const rank = (log: Log<PodLogRole>): number =>
    8 * Number(isBlank(log)) +
    4 * Number(log.excerpt) +
    2 * Number(log.scanned.cut) +
    Number(log.role.fallback ?? false);
  const copies = groupBy(
    logs.filter((log): log is Log<PodLogRole> => log.role.type === "pod-log"),
    ({ role }) => [role.namespace, role.pod, role.container, role.part].join("\0"),
  );
  return {
    pods: [...copies]
      .sort(([left], [right]) => compareText(left, right))
      .map(([, same]) => same.reduce((best, log) => (rank(log) < rank(best) ? log : best))),
    journals: logs.filter((log): log is Log<JournalRole> => log.role.type === "journal"),
  };
}
