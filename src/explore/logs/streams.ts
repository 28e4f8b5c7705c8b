// A stream is the lines of one container's log file, or of one unit on one node. A journal file can hold many.
import { SECOND } from "../../base/time.ts";
import { hostResolver } from "../../collect/assemble/log-facts.ts";
import type { Log } from "../../collect/assemble/log-set.ts";
import { nameOf } from "../../collect/coverage/log-gaps.ts";
import type { Facts } from "../../collect/facts.ts";
import type { JournalRole } from "../../collect/layouts/layout.ts";
import { journalSource } from "../../collect/logs/line-prefix.ts";
import { resolveStamp } from "../../collect/logs/line-time.ts";
import type { Block, KeptLog } from "./kept-log.ts";

export interface Stream {
  /** `namespace/pod/container` or `node/unit`. */
  name: string;
  log: Log;
  content: KeptLog;
  /** For a journal. */
  origin?: { node: string; unit: string };
  /** By block: the indexes of its own lines, where it shares a file. */
  own?: Map<number, number[]>;
  /** Seconds that an earlier file covers for the same unit and node. */
  repeated?: Span[];
  span?: Span;
}

type Span = [from: number, to: number];

export interface Line {
  stream: Stream;
  block: number;
  index: number;
  time: number | null;
  /** It is shown only because it lies near a match. */
  context: boolean;
}

const secondOf = (time: number | null): number => Math.floor((time ?? 0) / SECOND);

/** In the order of the file. `passes` can spare the work on a whole block. */
export function* linesOf(stream: Stream, now: number | null, passes?: (bytes: Buffer) => boolean): Generator<Line> {
  const { content, own, repeated } = stream;
  const boot = content.clock?.bootTime(now) ?? null;
  for (const block of own?.keys() ?? content.blocks.keys()) {
    const lines = content.lines(block);
    const { bytes, count, firstLine } = lines.window;
    if (passes && content.joined.size === 0 && !passes(bytes)) continue;
    const indexes = own?.get(block);
    for (let at = 0; at < (indexes?.length ?? count); at++) {
      const index = indexes?.[at] ?? at;
      if (content.joined.get(firstLine + index) === null) continue;
      const time = resolveStamp(lines.stamp(index), now, boot);
      if (repeated?.some(([from, to]) => secondOf(time) >= from && secondOf(time) <= to)) continue;
      yield { stream, block, index, time, context: false };
    }
  }
}

export function lineNumber({ stream, block, index }: Line): number {
  return stream.log.linesBefore + (stream.content.blocks[block] as Block).firstLine + index;
}

function splitJournal(log: Log, role: JournalRole, content: KeptLog, facts: Facts): Stream[] {
  const nodeOf = hostResolver(facts.resources);
  const streams = new Map<string, Required<Omit<Stream, "repeated">>>();
  const streamFor = (host: string | null, unit: string | null): Required<Omit<Stream, "repeated">> => {
    const key = `${host} ${unit}`;
    const known = streams.get(key);
    if (known) return known;
    const origin = { node: nodeOf(host) ?? "unknown", unit: unit ?? "unknown" };
    const span: Span = [Infinity, 0];
    const stream = { name: `${origin.node}/${origin.unit}`, log, content, origin, own: new Map(), span };
    streams.set(key, stream);
    return stream;
  };
  let current: ReturnType<typeof streamFor> | undefined;
  for (const { block, index, time } of linesOf({ name: "", log, content }, facts.now)) {
    const source = journalSource(content.lines(block).prefix(index));
    // A line without a host continues the one before it. Before the first, journalctl writes a heading.
    if (source || (!current && !content.text(block, index).startsWith("-- ")))
      current = streamFor(role.node ?? source?.host ?? null, role.unit ?? source?.unit ?? null);
    if (!current) continue;
    const { own, span } = current;
    if (!own.get(block)?.push(index)) own.set(block, [index]);
    if (time !== null) [span[0], span[1]] = [Math.min(span[0], secondOf(time)), Math.max(span[1], secondOf(time))];
  }
  return [...streams.values()];
}

const split = new WeakMap<KeptLog, Stream[]>();

export function streamsOf(log: Log, content: KeptLog, facts: Facts): Stream[] {
  if (log.role.type === "pod-log") return [{ name: nameOf(log.role), log, content }];
  const streams = split.get(content) ?? splitJournal(log, log.role, content, facts);
  split.set(content, streams);
  return streams;
}

/** A master's kubelet journal is collected twice. A later file adds only the lines outside what the earlier ones span. */
export function withoutRepeats(streams: Stream[]): Stream[] {
  const seen = new Map<string, Span[]>();
  return streams.map((stream) => {
    if (!stream.span) return stream;
    const repeated = seen.get(stream.name) ?? [];
    seen.set(stream.name, [...repeated, stream.span]);
    return { ...stream, repeated };
  });
}
