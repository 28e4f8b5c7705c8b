// The audit logs of the API servers. They run to gigabytes, so the scan only lists them, and a question that needs
// them has them streamed in a pass of their own. One line is in memory at a time.

import type { Entry, EntrySink, Input, ReadOptions } from "../../archive/entry.ts";
import { readInput, resolveInputs } from "../../archive/read-input.ts";
import { at, type Json, numberAt, stringAt } from "../../base/json.ts";
import { counted } from "../../base/plural.ts";
import { parseTime } from "../../base/time.ts";
import { gap, someOf } from "../coverage/gaps.ts";
import type { Gap } from "../facts.ts";
import { asUtf8 } from "../scan/as-utf8.ts";
import { isAuditLog } from "./audit-files.ts";

/** One request, once it has been answered. Nothing is redacted yet. */
export interface AuditEvent {
  file: string;
  line: number;
  /** Such as `kube-apiserver` or `oauth-apiserver`. */
  server: string;
  /** The same in each server that the request passed. */
  id: string;
  time: number | null;
  verb: string;
  user: string;
  impersonated: string | null;
  agent: string;
  code: number;
  dryRun: boolean;
  object: { group: string; resource: string; subresource: string; namespace: string | null; name: string } | null;
}

/** An event can hold a request and its response, and neither can be larger than 3 MiB. */
const MAX_LINE_BYTES = 8 * 1024 * 1024;
const MAX_NAME = 300;
const NEWLINE = 0x0a;

/** Gives the gaps: lines and files that could not be read. */
export async function readAuditLogs(
  inputs: Input[],
  take: (event: AuditEvent) => void,
  options: ReadOptions,
): Promise<Gap[]> {
  const damaged: string[] = [];
  let [unread, cutOff] = [0, false];
  const sources = await resolveInputs(inputs);
  for (const source of sources) {
    const open = ({ path, bare }: Entry, head: Buffer): EntrySink | null => {
      const file = bare ? source.name : sources.length > 1 ? `${source.name}/${path}` : path;
      if (!isAuditLog(file)) return null;
      const server = /(?:^|\/)audit_logs\/([\w-]{1,40})\//.exec(file)?.[1] ?? "kube-apiserver";
      const onLine = (text: string | null, line: number): void => {
        const data = text === null ? null : parsed(text);
        if (!stringAt(data, "auditID")) unread += Number(text?.trim() !== "");
        else if (/^(?:ResponseComplete|Panic)$/.test(stringAt(data, "stage") ?? ""))
          take(eventOf(data, file, line, server));
      };
      return asUtf8(
        head,
        lineSink(onLine, () => damaged.push(file)),
      );
    };
    // An archive inside the input may hold them too.
    const wants = ({ path, bare }: Entry): boolean =>
      bare || isAuditLog(path) || /\.(?:t[gx]z|zip|tar(?:\.\w+)?)$/.test(path);
    cutOff = (await readInput(source, { wants, open }, options)).cutOff || cutOff;
  }
  return [
    ...(unread > 0 ? [gap(`${counted(unread, "line")} of the audit logs could not be read`, null)] : []),
    ...(damaged.length > 0 ? [gap(`the audit log ${someOf(damaged.sort())} is cut off`, null)] : []),
    ...(cutOff ? [gap("the input is cut off, so audit logs may be missing", null)] : []),
  ];
}

/** A line past the limit is null. */
function lineSink(onLine: (text: string | null, line: number) => void, onCut: () => void): EntrySink {
  let pieces: Buffer[] = [];
  let [size, line] = [0, 0];
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  };
  const finish = (): void => {
    const bytes = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    onLine(size > MAX_LINE_BYTES ? null : bytes.toString(), ++line);
    [pieces, size] = [[], 0];
  };
  return {
    write(chunk: Buffer): void {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        keep(chunk.subarray(start, end));
        finish();
        start = end + 1;
      }
      if (start < chunk.length) keep(chunk.subarray(start));
    },
    end(cut: boolean): void {
      if (cut) onCut();
      else if (size > 0) finish();
    },
  };
}

/** `oc adm node-logs` puts the node's name before each line. */
function parsed(text: string): Json {
  const start = text.indexOf("{");
  try {
    return start < 0 ? null : JSON.parse(text.slice(start));
  } catch {
    return null;
  }
}

function eventOf(data: Json, file: string, line: number, server: string): AuditEvent {
  const text = (...path: string[]): string => {
    const value = stringAt(data, ...path) ?? "";
    return value.length > MAX_NAME ? "(too long)" : value;
  };
  return {
    file,
    line,
    server,
    id: text("auditID"),
    time: parseTime(at(data, "stageTimestamp") ?? at(data, "requestReceivedTimestamp")),
    verb: text("verb"),
    user: text("user", "username") || "(not authenticated)",
    impersonated: text("impersonatedUser", "username") || null,
    agent: text("userAgent"),
    code: numberAt(data, "responseStatus", "code") ?? 0,
    dryRun: /[?&]dryRun=/.test(stringAt(data, "requestURI") ?? ""),
    object: at(data, "objectRef")
      ? {
          group: text("objectRef", "apiGroup"),
          resource: text("objectRef", "resource"),
          subresource: text("objectRef", "subresource"),
          namespace: text("objectRef", "namespace") || null,
          name: text("objectRef", "name"),
        }
      : null,
  };
}
