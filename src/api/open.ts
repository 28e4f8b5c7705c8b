// One input, many questions. Each answer is redacted, and each module loads when its question is first asked.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Input } from "../archive/entry.ts";
import { resolveInputs } from "../archive/read-input.ts";
import type { ChangesQuestion } from "../explore/changes.ts";
import type { DescribeQuestion } from "../explore/describe/describe.ts";
import type { EventQuestion } from "../explore/events.ts";
import type { PatternQuestion } from "../explore/logs/logs.ts";
import type { LogQuestion } from "../explore/logs/question.ts";
import type { GetQuestion, TableQuestion } from "../explore/objects/get.ts";
import type { QueryQuestion } from "../explore/query/query.ts";
import type {
  ChangeList,
  Description,
  EventList,
  LogLines,
  LogPatterns,
  ObjectList,
  ObjectTables,
  QueryAnswer,
} from "../result/answers.ts";
import type { Glance } from "../result/glance.ts";
import type { Result } from "../result/result.ts";
import type { UpgradeCheck } from "../result/upgrade-check.ts";
import { collectOptionsOf } from "./input-options.ts";
import type { OverviewQuestion } from "./overview.ts";
import { type OpenOptions, Reader } from "./reader.ts";
import type { Timeline, TimelineQuestion } from "./timeline.ts";
import type { UpgradeQuestion } from "./upgrade-check.ts";

export type { OpenOptions };

export interface OpenedInput {
  /** The same result as `analyze` gives. */
  diagnose(): Promise<Result>;
  /** Objects, each with its file and line. */
  get(question: GetQuestion): Promise<ObjectList>;
  /** Objects as `oc get` lists them. */
  table(question: TableQuestion): Promise<ObjectTables>;
  describe(question: DescribeQuestion): Promise<Description>;
  events(question?: EventQuestion): Promise<EventList>;
  logs(question: LogQuestion): Promise<LogLines>;
  logPatterns(question: PatternQuestion): Promise<LogPatterns>;
  changes(question?: ChangesQuestion): Promise<ChangeList>;
  /** The cluster at a glance. */
  overview(question?: OverviewQuestion): Promise<Glance>;
  /** What stands in the way of an update, and which of its published risks apply. */
  upgradeCheck(question: UpgradeQuestion): Promise<UpgradeCheck>;
  timeline(question?: TimelineQuestion): Promise<Timeline>;
  /** A string is an expression of the rule language. */
  query(question: string | QueryQuestion): Promise<QueryAnswer>;
}

/** Checks that the inputs can be read. The first question reads them. Several inputs are parts of one cluster's data. */
export async function open(inputs: Input | Input[], options: OpenOptions = {}): Promise<OpenedInput> {
  const reader = await readerOf([inputs].flat(), options);
  return {
    diagnose: () => reader.publishedResult(),
    get: async (question) => (await import("./explore/objects.ts")).get(reader, question),
    table: async (question) => (await import("./explore/objects.ts")).table(reader, question),
    describe: async (question) => (await import("./explore/describe.ts")).describe(reader, question),
    events: async (question = {}) => (await import("./explore/objects.ts")).events(reader, question),
    logs: async (question) => (await import("./explore/logs.ts")).logs(reader, question),
    logPatterns: async (question) => (await import("./explore/logs.ts")).patterns(reader, question),
    changes: async (question = {}) => (await import("./explore/describe.ts")).changes(reader, question),
    overview: async (question = {}) => (await import("./overview.ts")).overview(reader, question),
    upgradeCheck: async (question) => (await import("./upgrade-check.ts")).upgradeCheck(reader, question),
    timeline: async (question = {}) => (await import("./explore/timeline.ts")).wholeTimeline(reader, question),
    query: async (question) => (await import("./explore/query.ts")).query(reader, question),
  };
}

/** A pipe can be read only once, so its bytes are kept wherever a second read may come. */
export async function readerOf(inputs: Input[], options: OpenOptions): Promise<Reader> {
  collectOptionsOf(options);
  const { logs = [] } = options;
  const sources = await resolveInputs([...inputs, ...logs.map(({ input }) => input)]);
  const pipes = sources.filter((source) => source.type === "stdin" || source.type === "pipe");
  if (options.once && !options.anonymize) return new Reader(inputs, options, pipes.length > 0);
  const kept = new Map<Input, Input>();
  for (const pipe of pipes) {
    const [input, bytes] = pipe.type === "pipe" ? [pipe.path, createReadStream(pipe.path)] : ["-", process.stdin];
    kept.set(input, { name: pipe.name, content: await buffer(bytes) });
  }
  const keep = (input: Input): Input => kept.get(input) ?? input;
  return new Reader(inputs.map(keep), { ...options, logs: logs.map((log) => ({ ...log, input: keep(log.input) })) });
}
