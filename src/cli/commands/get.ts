import type { Command } from "commander";
import type { ObjectList, ObjectTables } from "../../result/answers.ts";
import { examples } from "../options/help.ts";
import {
  addNamespaceOptions,
  addQuestionOptions,
  INPUT_HELP,
  type QuestionFlags,
  scopeOf,
} from "../options/question-options.ts";
import { writeOutputs } from "../output/destinations.ts";
import { sayLine } from "../output/terminal.ts";

const FORMATS = ["text", "json", "yaml"] as const;

/** A value of -o that `oc` would take, or a word that was meant as one. Any other names a file. */
const OC_OUTPUT = /^(?:[\w-]+|(?:jsonpath|custom-columns|go-template)[\w-]*=.*)$/s;

interface Flags extends QuestionFlags<(typeof FORMATS)[number]> {
  selector?: string;
  fieldSelector?: string;
  sortBy?: string;
  showLabels?: boolean;
  showSource?: boolean;
  headers: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("get")
    .summary("list objects, as `oc get` does")
    .description(
      "List objects as `oc get` does, redacted, with ages counted from the gather. " +
        "Here -o also takes wide, yaml, json, name, jsonpath=<template> and custom-columns=<spec>.",
    )
    .argument("<input>", INPUT_HELP)
    .argument(
      "<kind>",
      "such as pods, co, deploy,ds, machines.machine.openshift.io, pod/name, or api-resources for all kinds",
    )
    .argument("[name...]", "only the objects of these names");
  addNamespaceOptions(command)
    .option("-l, --selector <labels>", "such as app=etcd or 'tier in (a,b)'")
    .option("--field-selector <fields>", "such as status.phase!=Running; any field will do")
    .option("--sort-by <jsonpath>", "such as .metadata.creationTimestamp")
    .option("--show-labels", "add a column with the labels")
    .option("--show-source", "add each object's file and line")
    .option("--no-headers", "leave out the headings");
  addQuestionOptions(command, FORMATS)
    .addHelpText(
      "after",
      examples(
        "get must-gather.tar.gz co",
        "get must-gather.tar.gz pods -A --field-selector status.phase!=Running -o wide",
        "get must-gather.tar.gz node master-0 -o yaml",
      ),
    )
    .action(run);
}

async function run(input: string, kind: string, name: string[], given: Flags): Promise<void> {
  const { ask, objectWriter, printable, refuseIfUnknown, sayGaps, tablesText } = await import("../ask.ts");
  const targets = given.output?.map((target) => target.replace(/^=/, "")) ?? [];
  const chosen = targets.findLast((target) => OC_OUTPUT.test(target));
  const isFormat = FORMATS.some((format) => format === chosen);
  const flags = {
    ...given,
    output: targets.filter((target) => !OC_OUTPUT.test(target) || (isFormat && target === chosen)),
  };
  const asText = chosen === undefined || chosen === "wide" || isFormat ? null : objectWriter(chosen);
  const { selector, fieldSelector, sortBy, showLabels, showSource } = flags;
  const { namespace } = scopeOf(flags);
  const question = {
    kind,
    name,
    namespace,
    selector,
    fieldSelector,
    sortBy,
    showLabels,
    showSource,
    wide: chosen === "wide",
  };

  const { answer, outputs } = await ask(input, flags, FORMATS, async (opened, { stdout, files }) => {
    const formats = [stdout, ...files.map(({ format }) => format)];
    return {
      tables: !asText && formats.includes("text") ? await opened.table(question) : null,
      list: asText || formats.some((format) => format !== "text") ? await opened.get(question) : null,
    };
  });
  const { total, gaps } = (answer.tables ?? answer.list) as ObjectTables | ObjectList;
  refuseIfUnknown(total, gaps);
  const style = { noHeaders: !flags.headers, showSource };
  await writeOutputs(outputs, async (format) => {
    if (format === "text" && answer.tables) return tablesText(answer.tables, style);
    const write = (format === "text" && asText) || objectWriter(format);
    return printable(await write(answer.list as ObjectList, style));
  });
  if (total === 0 && gaps.length === 0) sayLine(`No resources found${namespace ? ` in ${namespace} namespace` : ""}.`);
  sayGaps(gaps);
}
