// The flags that the commands which ask one question of an input have in common.
import { type Command, Option } from "commander";
import { addOutputOptions, type OutputFlags } from "../output/destinations.ts";
import { addInputOptions, type InputFlags } from "./input-options.ts";
import { invalid, repeated } from "./option-values.ts";
import { addConfigOptions, addRuleOptions, type PolicyFlags } from "./policy-options.ts";

export const INPUT_HELP = "an archive, a directory, a file, or - for stdin";
export const ANSWER_FORMATS = ["text", "json"] as const;

export interface QuestionFlags<Format extends string = (typeof ANSWER_FORMATS)[number]>
  extends InputFlags,
    PolicyFlags,
    OutputFlags<Format> {
  with?: string[];
  namespace?: string;
  allNamespaces?: boolean;
  since?: string;
  sinceTime?: string;
  until?: string;
}

export function count(value: string): number {
  return /^\d+$/.test(value) ? Number(value) : invalid("Give a whole number.");
}

export function addNamespaceOptions(command: Command): Command {
  return command
    .option("-n, --namespace <name>", "only this namespace")
    .option("-A, --all-namespaces", "all namespaces, which is the default");
}

export function addTimeOptions(command: Command): Command {
  return command
    .option("--since <time>", "start at this time, or this long before the gather, as in 2h")
    .addOption(new Option("--since-time <time>").conflicts("since").hideHelp())
    .option("--until <time>", "end at this time, or this long before the gather");
}

/** The namespace and the time window. As for `oc`, -A wins over -n. */
export function scopeOf(flags: QuestionFlags<string>): Pick<QuestionFlags, "namespace" | "since" | "until"> {
  return {
    namespace: (!flags.allNamespaces && flags.namespace) || undefined,
    since: flags.since ?? flags.sinceTime,
    until: flags.until,
  };
}

/** `analyzes`: the answer depends on which rules run. */
export function addQuestionOptions(command: Command, formats: readonly string[], analyzes = false): Command {
  addOutputOptions(command, formats);
  if (analyzes) addRuleOptions(command);
  addInputOptions(command)
    .optionsGroup("Input:")
    .option("--with <input>", "another part of the same cluster's data; repeatable", repeated);
  return analyzes ? command : addConfigOptions(command);
}
