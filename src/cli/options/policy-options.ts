// The flags that say which rules run and what fails the gate. A config file can give the same.
import type { Command } from "commander";
import { SEVERITIES, type Severity } from "../../result/result.ts";
import { choiceOption, day, once, repeated } from "./option-values.ts";

export const DEFAULT_CONFIG = ".must-analyze.yaml";

export interface PolicyFlags {
  /** False with `--no-config`. */
  config?: string | false;
  rules?: string[];
  only?: string[];
  skip?: string[];
  /** False with `--no-grace`. */
  grace?: boolean;
  failOn?: Severity;
  failOnRule?: string[];
  require?: string[];
  baseline?: string;
  waivers?: string;
  asOf?: string;
  allowIncomplete?: boolean;
  anonymize?: boolean;
}

export function addRuleOptions(command: Command): Command {
  command
    .optionsGroup("Rules:")
    .option("--rules <path>", "add a rule file or folder; repeatable", repeated)
    .option("--only <glob>", "run only these rules; repeatable", repeated)
    .option("--skip <glob>", "leave these rules out; repeatable", repeated)
    .option("--no-grace", "judge new faults at once, without their grace periods");
  return addConfigOptions(command);
}

export function addConfigOptions(command: Command): Command {
  return command
    .option("--config <file>", `read settings from this file, not from ./${DEFAULT_CONFIG}`, once)
    .option("--no-config", "read no config file");
}

export function addGateOptions(command: Command): Command {
  return command
    .optionsGroup("Gate:")
    .addOption(choiceOption("--fail-on <severity>", "exit 1 on an active finding this bad or worse", SEVERITIES))
    .option("--fail-on-rule <glob>", "also fail on these rules, even when past or exposed; repeatable", repeated)
    .option("--require <glob>", "exit 3 when these rules lack their data; repeatable", repeated)
    .option("--baseline <result.json>", "count only findings that are new or worse", once)
    .option("--waivers <file>", "accepted findings, each with a reason and an optional expiry", once)
    .option("--as-of <date>", "judge the expiry of waivers against this day, not today", day)
    .option("--allow-incomplete", "let the gate judge a damaged or partial input");
}
