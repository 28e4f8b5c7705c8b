// The flags that say how to read an input.
import { isatty } from "node:tty";
import type { Command } from "commander";
import type { AnalyzeOptions } from "../../api/analyze.ts";
import { UserError } from "../../base/user-error.ts";
import { describeReading, showProgress } from "../output/progress.ts";
import { byteSize, invalid, time, wholeNumber } from "./option-values.ts";

interface BareLog {
  namespace: string;
  pod: string;
  container: string;
  input: string;
}

export interface InputFlags {
  now?: Date;
  cluster?: string;
  log?: BareLog[];
  anonymize?: boolean;
  maxBytes?: number;
  maxRatio?: number;
  maxEntries?: number;
  maxDepth?: number;
  maxFileBytes?: number;
}

export const ANONYMIZE_HELP = "also mask host names, domains, addresses and cluster ids";

/** `logs: false` is for commands that read several clusters, where a bare log would belong to none. */
export function addInputOptions(command: Command, { logs = true }: { logs?: boolean } = {}): Command {
  command
    .optionsGroup("Input:")
    .option("--now <time>", "when the data was gathered, for inputs that do not say", time)
    .option("--cluster <name>", "the cluster to analyze, where an input holds several");
  if (logs) command.option("--log <ns/pod/container=file>", "add a bare container log; repeatable", addLog);
  return command
    .option("--anonymize", ANONYMIZE_HELP)
    .optionsGroup("Limits:")
    .option("--max-bytes <size>", "most unpacked bytes in an input, such as 200G", byteSize)
    .option("--max-ratio <n>", "most unpacked bytes for each packed one", wholeNumber)
    .option("--max-entries <n>", "most files in an input", wholeNumber)
    .option("--max-depth <n>", "deepest nesting of archives", wholeNumber)
    .option("--max-file-bytes <size>", "largest file that is parsed", byteSize);
}

export function inputOptions(flags: InputFlags): AnalyzeOptions {
  const { now, cluster, log, anonymize, maxBytes, maxRatio, maxEntries, maxDepth, maxFileBytes } = flags;
  const limits = Object.entries({ maxBytes, maxRatio, maxEntries, maxDepth, maxFileBytes });
  return {
    now,
    cluster,
    anonymize,
    logs: log,
    limits: Object.fromEntries(limits.filter(([, limit]) => limit !== undefined)),
    onProgress: (progress) => showProgress((elapsed) => describeReading(progress, elapsed)),
  };
}

/** Every path that these inputs and flags read, once it is clear that stdin can give what they ask of it. */
export function inputPaths(inputs: string[], flags: InputFlags): string[] {
  const paths = [...inputs, ...(flags.log ?? []).map((log) => log.input)];
  if (paths.includes("")) throw new UserError("an input's name is empty; is a shell variable unset?");
  const fromStdin = paths.filter((path) => path === "-").length;
  if (fromStdin > 1) throw new UserError("stdin (-) can be read only once");
  // Touching process.stdin would make a pipe non-blocking, and reading it synchronously would then fail.
  if (fromStdin > 0 && isatty(0)) throw new UserError("- reads stdin, but nothing is piped in");
  return paths;
}

function addLog(value: string, earlier: BareLog[] = []): BareLog[] {
  const [, namespace, pod, container, input] = /^([^/=]+)\/([^/=]+)\/([^/=]+)=(.+)$/s.exec(value) ?? [];
  if (!namespace || !pod || !container || !input) invalid("Write it as openshift-etcd/etcd-master-0/etcd=./etcd.log.");
  return [...earlier, { namespace, pod, container, input }];
}
