import { type Command, Option } from "commander";
import type { OpenedInput } from "../../api/open.ts";
import { counted } from "../../base/plural.ts";
import type { LogLines } from "../../result/answers.ts";
import { examples } from "../options/help.ts";
import { repeated, wholeNumber } from "../options/option-values.ts";
import {
  ANSWER_FORMATS,
  addQuestionOptions,
  addTimeOptions,
  count,
  INPUT_HELP,
  type QuestionFlags,
  scopeOf,
} from "../options/question-options.ts";
import { writeOutputs } from "../output/destinations.ts";
import { printAll, sayLine } from "../output/terminal.ts";
import { writeFiles } from "../output/write-files.ts";

type LogQuestion = Parameters<OpenedInput["logs"]>[0];

interface Flags
  extends QuestionFlags,
    Pick<LogQuestion, "container" | "journal" | "node" | "around" | "grep" | "ignoreCase" | "context" | "tail"> {
  previous?: boolean;
  allRuns?: boolean;
  patterns?: boolean;
  limit?: number;
  showSource?: boolean;
  prefix: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("logs")
    .summary("show the logs of many containers and nodes, merged by time")
    .description(
      "Show the logs of containers and the journals of nodes, merged by time and redacted. Each line has its log and its line number.",
    )
    .argument("<input>", INPUT_HELP)
    .argument("[pods...]", "globs of namespace/pod/container, namespace/pod or pod")
    .optionsGroup("Which logs:")
    .option("-n, --namespace <name>", "the namespace of the pods")
    .option("-c, --container <name>", "only this container")
    .option("--journal <unit>", "the node journals of a unit, such as kubelet; repeatable", repeated)
    .option("--node <glob>", "only the journals of these nodes, and the pods on them")
    .option("--around <finding>", "the logs of a finding's objects around its onset; give its id, number or rule")
    .option("-p, --previous", "the log of each container's previous run")
    .addOption(new Option("--all-runs", "both the previous and the current run").conflicts("previous"))
    .optionsGroup("Which lines:");
  addTimeOptions(command)
    .option("--tail <n>", "only the last lines", (value) => (value === "-1" ? Infinity : count(value)))
    .option("--grep <pattern>", "only the lines that match this RE2 pattern")
    .option("-i, --ignore-case", "match in any case")
    .option("-C, --context <n>", "also this many lines before and after each match", count)
    .optionsGroup("Output:")
    .option("--patterns", "fold the lines into patterns, with counts and times")
    .option("--limit <n>", "with --patterns, show this many (default: 40)", wholeNumber)
    .option("--show-source", "show each line's file in place of the name of its log")
    .option("--no-prefix", "show only what the program wrote");
  addQuestionOptions(command, ANSWER_FORMATS, true)
    .addHelpText(
      "after",
      examples(
        "logs must-gather.tar.gz 'openshift-etcd/etcd-*/etcd' --since 30m --grep 'slow|leader' -C 2",
        "logs must-gather.tar.gz --journal kubelet --node '*master-0*' --tail 100",
        "logs must-gather.tar.gz '*/*/*' --patterns",
        "logs must-gather.tar.gz --around 1",
      ),
    )
    .action(run);
}

function questionOf(pods: string[], flags: Flags): LogQuestion {
  const { container, journal, node, around, grep, ignoreCase, context } = flags;
  const runs = flags.allRuns ? "all" : flags.previous ? "previous" : undefined;
  const tail = flags.tail === Infinity ? undefined : flags.tail;
  return { ...scopeOf(flags), pods, container, journal, node, around, runs, grep, ignoreCase, context, tail };
}

function sayScope({ logs, since, until }: Omit<LogLines, "lines">, found: boolean, around: boolean): void {
  const when = `${since ? ` from ${since}` : ""}${until ? ` to ${until}` : ""}`;
  if (!found || around) sayLine(`${found ? "From" : "No lines found in"} ${counted(logs.length, "log")}${when}.`);
}

async function run(input: string, pods: string[], flags: Flags): Promise<void> {
  const { ask, logsJson, logsText, patternsText, renderJson, sayGaps } = await import("../ask.ts");
  const question = { ...questionOf(pods, flags), limit: flags.limit };
  const around = flags.around !== undefined;
  const style = { showSource: flags.showSource, noPrefix: !flags.prefix };
  const { answer, outputs } = await ask(
    input,
    flags,
    ANSWER_FORMATS,
    async (opened) => (flags.patterns ? await opened.logPatterns(question) : await opened.logs(question)),
    // The analysis comes first, and the logs are kept from its read.
    { once: !around && !flags.anonymize },
  );
  let found = false;
  if ("patterns" in answer) {
    await writeOutputs(outputs, (format) => (format === "json" ? renderJson(answer) : patternsText(answer, style)));
    found = answer.totalLines > 0;
  } else {
    const pieces = (format: string): Iterable<string> =>
      format === "json" ? logsJson(answer) : logsText(answer, style);
    await writeFiles(outputs.files.map(({ format, path }) => ({ path, text: [...pieces(format)].join("") })));
    found = (await printAll(pieces(outputs.stdout))) > 0;
  }
  sayScope(answer, found, around);
  sayGaps(answer.gaps);
}
