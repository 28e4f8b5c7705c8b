import type { Command } from "commander";
import { UserError } from "../../base/user-error.ts";
import type { Question } from "../../explore/query/query.ts";
import { printable } from "../../report/escape.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags, inputOptions, inputPaths } from "../options/input-options.ts";
import { addOutputOptions, type OutputFlags, planOutputs, writeOutputs } from "../output/destinations.ts";
import { clearProgress } from "../output/progress.ts";
import { sayLine } from "../output/terminal.ts";

const FORMATS = ["text", "json"] as const;

type QueryFlags = InputFlags &
  OutputFlags<(typeof FORMATS)[number]> &
  Partial<Record<"kind" | "namespace" | "jsonpath" | "logs" | "journal" | "grep", string>>;

export function register(program: Command): void {
  const command = program
    .command("query")
    .summary("evaluate an expression, a JSONPath or a log search")
    .description(
      "Evaluate a rule-language expression, a JSONPath or a log search against an input. The output is redacted.",
    )
    .argument("<input>", "an archive, a directory, a file, or - for stdin")
    .argument("[expression]", "an expression of the rule language")
    .optionsGroup("Instead of an expression:")
    .option("--kind <kind>", "the objects for --jsonpath, such as Node, co or group/Kind")
    .option("-n, --namespace <name>", "only the objects of one namespace")
    .option("--jsonpath <path>", "a path or a template, as `oc get -o jsonpath` takes it")
    .option("--logs <ns/pod/container>", "the pod logs for --grep, as a glob")
    .option("--journal <unit>", "the node journals for --grep, such as kubelet")
    .option("--grep <pattern>", "print the lines that match this RE2 pattern, with their file and line");
  addInputOptions(addOutputOptions(command, FORMATS))
    .addHelpText(
      "after",
      examples(
        `query must-gather.tar.gz 'Node.map(n, {name: name(n), ready: is_ready(n)})'`,
        "query must-gather.tar.gz --kind co --jsonpath '{.items[*].metadata.name}'",
        "query must-gather.tar.gz --logs 'openshift-etcd/*/etcd' --grep 'slow fdatasync'",
      ),
    )
    .action(run);
}

function questionOf(
  expression: string | undefined,
  { kind, namespace, jsonpath, logs, journal, grep }: QueryFlags,
): Question {
  const asked = [expression, kind ?? jsonpath ?? namespace, logs ?? (journal ? undefined : grep), journal];
  if (asked.filter((each) => each !== undefined).length !== 1) {
    throw new UserError("give one of: an expression; --kind with --jsonpath; --logs or --journal with --grep");
  }
  if (expression !== undefined) return { expression };
  if (grep !== undefined) return { source: journal ? "journal" : "pod", glob: journal ?? logs ?? "*/*/*", grep };
  if ((logs ?? journal) !== undefined) throw new UserError("say which lines to print with --grep; --grep . prints all");
  if (kind === undefined || jsonpath === undefined) throw new UserError("--kind and --jsonpath go together");
  return { kind, namespace, jsonpath };
}

async function run(input: string, expression: string | undefined, flags: QueryFlags): Promise<void> {
  const question = questionOf(expression, flags);
  const outputs = planOutputs(flags, FORMATS, inputPaths([input], flags));
  const [{ query }, { builtInProgram }, { collectOptionsOf }] = await Promise.all([
    import("../../explore/query/query.ts"),
    import("../../packs/built-in.ts"),
    import("../../api/input-options.ts"),
  ]);
  const options = collectOptionsOf(inputOptions(flags));
  const { data, text, gaps } = await query(
    builtInProgram(),
    [input],
    question,
    options,
    flags.anonymize === true,
  ).finally(clearProgress);
  await writeOutputs(outputs, (format) =>
    format === "json" ? `${JSON.stringify(data, null, 2)}\n` : text && `${printable(text)}\n`,
  );
  if (text === "") sayLine("nothing found");
  for (const { minor, reason } of gaps) sayLine(`${minor ? "note" : "incomplete"}: ${reason}`);
}
