import type { Command } from "commander";
import type { OpenedInput } from "../../api/open.ts";
import { UserError } from "../../base/user-error.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags } from "../options/input-options.ts";
import { addOutputOptions, type OutputFlags, writeOutputs } from "../output/destinations.ts";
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
): Parameters<OpenedInput["query"]>[0] {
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
  const { ask, printable, renderJson, sayGaps } = await import("../ask.ts");
  const { answer, outputs } = await ask(input, { ...flags, config: false }, FORMATS, (opened) =>
    opened.query(question),
  );
  const { data, text, gaps, warnings } = answer;
  await writeOutputs(outputs, (format) => (format === "json" ? renderJson(data) : text && `${printable(text)}\n`));
  if (text === "") sayLine("nothing found");
  sayGaps(gaps);
  for (const warning of warnings) sayLine(`warning: ${warning}`);
}
