// The one pass: each entry is classified, read if it is wanted, and filed under its gather. Nothing is decided here,
// since the file that would decide it may be the last to come.

import type { Entry, EntrySink, EntryVisitor } from "../../archive/entry.ts";
import { decodeText } from "../../base/text-file.ts";
import { kindOfFile } from "../../kubernetes/kind-names.ts";
import type { ScanPlan } from "../../lang/plan.ts";
import type { Note } from "../../result/result.ts";
import { isAuditLog } from "../audit/audit-files.ts";
import { classify, type Placement } from "../layouts/classify.ts";
import {
  type JournalRole,
  journal,
  type Layout,
  type ObjectsRole,
  type PodLogRole,
  podLog,
  type SideFileName,
} from "../layouts/layout.ts";
import { commandsForTables, sniff, whyUnused } from "../layouts/loose.ts";
import { LogScanner, type LogTarget } from "../logs/scanner.ts";
import { asUtf8 } from "./as-utf8.ts";
import { type Demand, demandOf } from "./demand.ts";
import { type Focus, isInFocus, type LogTap } from "./focus.ts";
import { splitJoinedLog } from "./joined-log.ts";
import { fromJournalExport } from "./journal-export.ts";
import { type FileContent, LONGEST_PASTE, readObjectFile } from "./object-file.ts";
import { PodLists } from "./pod-lists.ts";
import { UNREAD_BUDGET, UnreadBudget, UnreadFile } from "./unread-files.ts";

export interface Filed {
  file: string;
  gather: string;
  /** The position of its input among the inputs. */
  input: number;
}

export interface ObjectFile extends Filed, FileContent {
  /** Null for a loose file. */
  role: ObjectsRole | null;
}

export interface SideFile extends Filed {
  name: SideFileName;
  bytes: Buffer;
}

export interface LogEntry extends Filed {
  role: PodLogRole | JournalRole;
  target: LogTarget;
  linesBefore: number;
  /** It holds the collector's error in place of a log. */
  failed: boolean;
  empty: boolean;
}

const FETCH_ERROR = /^(?:unable to retrieve container logs for|Request log error:|Error from server|error: )[^\n]*\n?$/;
const OBJECT_START = /^(?:apiVersion: | +"apiVersion": )/m;
const LONGEST_PREAMBLE = 1024 * 1024;
const TABLE_BYTES = 1024 * 1024;
const DISCARD: EntrySink = { write: () => {}, end: () => {} };

function both(first: EntrySink, second: EntrySink): EntrySink {
  return {
    write(chunk: Buffer): void {
      first.write(chunk);
      second.write(chunk);
    },
    end(cut: boolean): void {
      first.end(cut);
      second.end(cut);
    },
  };
}

function targetOf(file: string, role: PodLogRole | JournalRole): LogTarget {
  if (role.type === "journal") return { file, source: "journal", unit: role.unit, node: role.node, patterns: true };
  const { namespace, pod, container, part } = role;
  // Whether a container has a previous log is not known yet, so its current one keeps a tail too.
  const tail = !role.rotated;
  return {
    file,
    source: "pod",
    namespace,
    pod,
    container,
    previous: part.startsWith("previous"),
    tail,
    patterns: true,
  };
}

function buffered(limit: number, done: (bytes: Buffer, cut: boolean, tooLarge: boolean) => void): EntrySink {
  const chunks: Buffer[] = [];
  let size = 0;
  return {
    write(chunk: Buffer): void {
      if (size < limit) chunks.push(chunk);
      size += chunk.length;
    },
    end: (cut: boolean): void => done(Buffer.concat(chunks, Math.min(size, limit)), cut || size > limit, size > limit),
  };
}

export class Scan {
  private readonly demand: Demand;
  readonly scanner: LogScanner;
  readonly objectFiles: ObjectFile[] = [];
  readonly sideFiles: SideFile[] = [];
  readonly logs: LogEntry[] = [];
  readonly tables: (Filed & { commands: string[] })[] = [];
  /** Loose files that hold nothing that can be read. */
  readonly unused: (Filed & { reason: string })[] = [];
  /** Files of objects that the plan does not ask for. */
  readonly unread: UnreadFile[] = [];
  readonly auditLogs: Filed[] = [];
  readonly marks = new Map<string, Set<Layout>>();
  readonly notes: Note[] = [];
  files = 0;
  /** Some input is a single file, not an archive or a directory. */
  hasBareFile = false;
  private readonly podLists = new PodLists();
  private readonly maxFileBytes: number;
  private readonly unreadBudget = new UnreadBudget(UNREAD_BUDGET);

  constructor(
    plan: ScanPlan,
    maxFileBytes: number,
    private readonly focus?: Focus,
    private readonly tap?: LogTap,
  ) {
    this.demand = demandOf(plan);
    this.scanner = new LogScanner(plan.logs);
    this.maxFileBytes = maxFileBytes;
  }

  /** `nameOf` gives the path by which the result will cite an entry. */
  visitor(input: number, nameOf: (entry: Entry) => string): EntryVisitor {
    let last: { file: string; placement: Placement } | undefined;
    const place = (entry: Entry): [Filed, Placement] => {
      const file = nameOf(entry);
      this.hasBareFile ||= entry.bare;
      if (last?.file !== file) last = { file, placement: classify(file) };
      return [{ file, gather: last.placement.gather, input }, last.placement];
    };
    return {
      wants: (entry: Entry): boolean => this.wants(...place(entry), entry.size),
      open: (entry: Entry, head: Buffer): EntrySink | null => this.open(...place(entry), head, entry.bare),
    };
  }

  openLog(filed: Filed, role: PodLogRole | JournalRole, head: Buffer | null, linesBefore = 0): EntrySink {
    const target = targetOf(filed.file, role);
    const failed = head !== null && head.length < 400 && FETCH_ERROR.test(head.toString("latin1"));
    const { file, gather, input } = filed;
    const log = { file, gather, input, role, target, linesBefore, failed, empty: head?.length === 0 };
    this.logs.push(log);
    const tapped = this.tap?.wants(role) ? this.tap.open(log) : null;
    if (this.focus) return tapped ?? DISCARD;
    return tapped ? both(this.scanner.open(target), tapped) : this.scanner.open(target);
  }

  /** Reads what had to wait for the end of the stream. */
  finish(): void {
    for (const file of this.podLists.files()) this.objectFiles.push(file);
  }

  private wants(filed: Filed, { role, mark }: Placement, size: number | null): boolean {
    this.files++;
    if (mark) this.marks.set(filed.gather, (this.marks.get(filed.gather) ?? new Set<Layout>()).add(mark));
    if (isAuditLog(filed.file)) {
      this.auditLogs.push(filed);
      return false;
    }
    const inFocus = this.focus && isInFocus(this.focus, this.tap, role);
    if (role.type === "objects" && inFocus === false) this.unread.push(new UnreadFile(filed, role));
    if (role.type === "pod-log" || role.type === "journal") {
      const target = targetOf(filed.file, role);
      if (inFocus ?? this.scanner.wants(target)) return true;
      this.logs.push({ ...filed, role, target, linesBefore: 0, failed: false, empty: size === 0 });
      return false;
    }
    return inFocus ?? role.type !== "ignored";
  }

  private open(filed: Filed, { role }: Placement, head: Buffer, bare: boolean): EntrySink | null {
    switch (role.type) {
      case "objects":
        return this.demand(role.group, role.plural, role.namespace)
          ? this.openObjects(filed, role)
          : this.openUnread(filed, role);
      case "pod-log":
        return this.openLog(filed, role, head);
      case "journal":
        return role.exported ? fromJournalExport(this.openLog(filed, role, null)) : this.openLog(filed, role, head);
      case "joined-log":
        return this.openJoined(filed);
      case "side-file":
        // `oc get clusterversion version -o yaml > version` makes a file of that name too.
        if (role.name === "version" && sniff(head) === "objects") return this.openLoose(filed, head, bare);
        return this.openSideFile(filed, role.name);
      default:
        return this.openLoose(filed, head, bare);
    }
  }

  private openLoose(filed: Filed, head: Buffer, bare: boolean): EntrySink | null {
    const content = sniff(head);
    if (content === "alerts") return this.openSideFile(filed, "alerts");
    if (content === "table") {
      return buffered(TABLE_BYTES, (bytes) => this.tables.push({ ...filed, commands: commandsForTables(bytes) }));
    }
    if (content === "dump") return asUtf8(head, this.openJoined(filed, this.openObjects(filed, null)));
    // Among a collector's files, a journal without a known place is a plug-in's copy.
    if (content === "journal" && bare) return this.openLog({ ...filed, gather: filed.file }, journal(null, null), head);
    // A file that is named as data is read whatever its start, so that its damage gets a note.
    const named = /\.(json|ya?ml)(\.gz)?$/i.test(filed.file) && kindOfFile(filed.file) !== null;
    if (content === "objects" || named) return this.openObjects(filed, null);
    const unused = { ...filed, reason: whyUnused(head) };
    if (!bare) {
      this.unused.push(unused);
      return null;
    }
    // A client that cannot reach one API warns at length before it prints anything.
    return buffered(Math.min(LONGEST_PASTE, this.maxFileBytes), (bytes, cut) => {
      const content =
        OBJECT_START.test(decodeText(bytes.subarray(0, LONGEST_PREAMBLE))) &&
        readObjectFile(filed.file, bytes, null, cut);
      if (content && content.resources.length > 0) this.objectFiles.push({ ...filed, role: null, ...content });
      else this.unused.push(unused);
    });
  }

  private openJoined(filed: Filed, outside?: EntrySink): EntrySink {
    return splitJoinedLog(
      ({ namespace, pod, container, linesBefore }) =>
        this.openLog(filed, podLog(namespace, pod, container, "current"), null, linesBefore),
      outside,
    );
  }

  private openObjects(filed: Filed, role: ObjectsRole | null): EntrySink {
    return this.whole(filed, (bytes, cut) => {
      if (role && !cut && filed.file.endsWith("/core/pods.yaml")) return this.podLists.add(filed, role, bytes);
      const file = { ...filed, role, ...readObjectFile(filed.file, bytes, role, cut) };
      this.objectFiles.push(file);
      this.podLists.noteSingle(file);
    });
  }

  private openUnread(filed: Filed, role: ObjectsRole): EntrySink {
    const file = new UnreadFile(filed, role);
    this.unread.push(file);
    return buffered(this.maxFileBytes, (bytes, cut) => this.unreadBudget.keep(file, bytes, cut));
  }

  private openSideFile(filed: Filed, name: SideFileName): EntrySink {
    return this.whole(filed, (bytes) => this.sideFiles.push({ ...filed, name, bytes }));
  }

  private whole({ file }: Filed, done: (bytes: Buffer, cut: boolean) => void): EntrySink {
    return buffered(this.maxFileBytes, (bytes, cut, tooLarge) => {
      if (tooLarge) {
        const message = `Only the first ${this.maxFileBytes} bytes were read. Raise the limit with --max-file-bytes.`;
        this.notes.push({ code: "file-too-large", file, message });
      }
      done(bytes, cut);
    });
  }
}
