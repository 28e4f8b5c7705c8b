// `cluster-info dump` joins the logs of a pod's containers into one file, each between a START and an END line.
import type { EntrySink } from "../../archive/entry.ts";
import { Byte } from "../byte.ts";
import { countNewlines } from "../documents/kept-source.ts";

const START = /^==== START logs for container (\S+) of pod ([^\s/]+)\/(\S+) ====\r?\n/;
const END = /^==== END logs for container \S+ of pod \S+ ====/;
const MARK = "==== ";
const LONGEST_MARK = 1024;

export interface LogSection {
  namespace: string;
  pod: string;
  container: string;
  /** How many lines of the file come before the section's first. */
  linesBefore: number;
}

/** Passes each section to a sink of its own, and what lies between sections to `outside`. */
export function splitJoinedLog(open: (section: LogSection) => EntrySink | null, outside?: EntrySink): EntrySink {
  let pending: Buffer = Buffer.alloc(0);
  let lines = 0;
  let section: { sink: EntrySink | null } | null = null;

  const pass = (bytes: Buffer, isMark: boolean): void => {
    const count = countNewlines(bytes, bytes.length);
    lines += count;
    if (section && !isMark) section.sink?.write(bytes);
    // Blank lines stand in for the logs, so that what is outside keeps its line numbers.
    outside?.write(section || isMark ? Buffer.alloc(count, Byte.Newline) : bytes);
  };

  /** Consumes the bytes before `limit`, and a mark that starts before it. An END can start in the middle of a line. */
  const consume = (bytes: Buffer, limit: number): Buffer => {
    let from = 0;
    for (let at = bytes.indexOf(MARK); at >= 0 && at < limit; at = bytes.indexOf(MARK, Math.max(at + 1, from))) {
      const text = bytes.toString("latin1", at, at + LONGEST_MARK);
      const mark = START.exec(text) ?? END.exec(text);
      if (!mark) continue;
      pass(bytes.subarray(from, at), false);
      from = at + mark[0].length;
      pass(bytes.subarray(at, from), true);
      section?.sink?.end(false);
      const [, container, namespace = "", pod = ""] = mark;
      section = container ? { sink: open({ namespace, pod, container, linesBefore: lines }) } : null;
    }
    const end = Math.max(from, limit);
    pass(bytes.subarray(from, end), false);
    return bytes.subarray(end);
  };

  return {
    write(chunk: Buffer): void {
      const bytes = Buffer.concat([pending, chunk]);
      pending = consume(bytes, bytes.length - LONGEST_MARK);
    },
    end(cut: boolean): void {
      consume(pending, pending.length);
      section?.sink?.end(true);
      outside?.end(cut);
    },
  };
}
