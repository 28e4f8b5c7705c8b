// `agent-gather` saves the journal with `journalctl -o export`: a field on each line, and an empty line after each entry.
// A value with a line break or a control character follows its name as a 64-bit length and raw bytes.
import type { EntrySink } from "../../archive/entry.ts";
import { Byte } from "../byte.ts";
import { countNewlines } from "../documents/kept-source.ts";

const LENGTH_BYTES = 8;
/** Only a core dump is longer. */
const LONGEST_FIELD = 2 ** 20;
const USED = new Set(["MESSAGE", "__REALTIME_TIMESTAMP", "_HOSTNAME", "UNIT", "_SYSTEMD_UNIT", "SYSLOG_IDENTIFIER"]);

/** Passes on each entry as `journalctl` prints it, at the line number that its message has in the export. */
export function fromJournalExport(sink: EntrySink): EntrySink {
  let pending: Buffer = Buffer.alloc(0);
  let skipping = 0;
  let fields = new Map<string, string>();
  /** Line breaks that were read, that came before the entry's message, and that were passed on. */
  let [read, beforeMessage, written] = [0, 0, 0];
  let printed: string[] = [];

  const keep = (name: string, value: Buffer, line: number): void => {
    if (USED.has(name)) fields.set(name, value.toString());
    if (name === "MESSAGE") beforeMessage = line;
  };

  const endEntry = (): void => {
    const time = new Date(Number(fields.get("__REALTIME_TIMESTAMP")) / 1000);
    const message = fields.get("MESSAGE");
    if (message !== undefined && !Number.isNaN(time.getTime())) {
      // What systemd says about a unit belongs to that unit.
      const unit = fields.get("UNIT") ?? fields.get("_SYSTEMD_UNIT") ?? fields.get("SYSLOG_IDENTIFIER") ?? "unknown";
      const prefix = `${time.toISOString()} ${fields.get("_HOSTNAME") ?? "localhost"} ${unit}: `;
      const lines = message.trimEnd().split("\n");
      printed.push("\n".repeat(Math.max(0, beforeMessage - written)), ...lines.map((line) => `${prefix}${line}\n`));
      written = beforeMessage + lines.length;
    }
    fields = new Map();
  };

  /** Returns where the next field starts, or -1 if this one is not whole yet. */
  const readField = (bytes: Buffer, start: number): number => {
    const end = bytes.indexOf(Byte.Newline, start);
    if (end < 0) return bytes.length - start > LONGEST_FIELD ? bytes.length : -1;
    const line = bytes.subarray(start, end);
    const equals = line.indexOf("=");
    if (line.length === 0) endEntry();
    else if (equals >= 0) keep(line.toString("latin1", 0, equals), line.subarray(equals + 1), read);
    else if (/^[A-Z_][A-Z\d_]*$/.test(line.toString("latin1"))) {
      const from = end + 1 + LENGTH_BYTES;
      if (from > bytes.length) return -1;
      const to = from + Number(bytes.readBigUInt64LE(end + 1));
      if (to - from > LONGEST_FIELD) return to + 1;
      if (to >= bytes.length) return -1;
      keep(line.toString("latin1"), bytes.subarray(from, to), read + 1);
      return to + 1;
    }
    return end + 1;
  };

  const flush = (): void => {
    sink.write(Buffer.from(printed.join("")));
    printed = [];
  };

  return {
    write(chunk: Buffer): void {
      const bytes = Buffer.concat([pending, chunk]);
      let at = 0;
      for (let next = skipping || readField(bytes, 0); next >= 0; next = readField(bytes, at)) {
        const field = bytes.subarray(at, next);
        read += countNewlines(field, field.length);
        skipping = Math.max(0, next - bytes.length);
        at = Math.min(next, bytes.length);
      }
      pending = bytes.subarray(at);
      flush();
    },
    end(cut: boolean): void {
      endEntry();
      flush();
      sink.end(cut || pending.length > 0 || skipping > 0);
    },
  };
}
