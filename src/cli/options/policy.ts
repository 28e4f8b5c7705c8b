// Flags and the config file, settled into one policy: which rules run, and how their result is judged.
import { existsSync } from "node:fs";
import { readTextFile } from "../../base/read-file.ts";
import { type GateOptions, isGate } from "../../gate/gate.ts";
import type { Severity } from "../../result/result.ts";
import { say } from "../output/terminal.ts";
import type { Config } from "./config.ts";
import { DEFAULT_CONFIG, type PolicyFlags } from "./policy-options.ts";

/** Plain data, so that a batch can hand it to its workers. */
export interface Policy {
  selection: { paths: string[]; only: string[]; skip: string[] };
  severities: Record<string, Severity>;
  grace: boolean;
  gate: GateOptions;
  anonymize: boolean;
  /** Where the config file names each rule glob. */
  places: Map<string, string>;
  /** The files and folders that all this came from. */
  sources: string[];
}

export async function loadPolicy(flags: PolicyFlags): Promise<Policy> {
  const file = flags.config ?? (existsSync(DEFAULT_CONFIG) && DEFAULT_CONFIG);
  const config: Config = file ? (await import("./config.ts")).readConfig(file) : { places: new Map() };
  // A file that nobody named changes the answer, so it must not go unseen.
  if (file && !flags.config) say(`Using ${file}`);
  const paths = [...new Set([...(config.rules ?? []), ...(flags.rules ?? [])])];
  const baseline = flags.baseline ?? config.baseline;
  const waivers = flags.waivers ?? config.waivers;
  const gate: GateOptions = {
    failOn: flags.failOn ?? config.failOn,
    failOnRules: flags.failOnRule ?? config.failOnRule,
    require: flags.require ?? config.require,
    allowIncomplete: flags.allowIncomplete ?? config.allowIncomplete,
    baseline: baseline ? (await import("../../result/read-result.ts")).readResult(baseline) : undefined,
    waivers:
      typeof waivers === "string"
        ? (await import("../../gate/waiver-file.ts")).parseWaivers(readTextFile(waivers), waivers)
        : waivers,
    asOf: waivers && (flags.asOf ?? new Date().toISOString().slice(0, 10)),
  };
  if (!isGate(gate) && (flags.baseline || flags.waivers || flags.allowIncomplete)) {
    say("There is no gate without --fail-on, --fail-on-rule or --require: findings will not change the exit code.");
  }
  return {
    // What --only asks for runs, even if the config skips it.
    selection: {
      paths,
      only: flags.only ?? config.only ?? [],
      skip: flags.skip ?? (flags.only ? [] : (config.skip ?? [])),
    },
    severities: config.severities ?? {},
    grace: flags.grace !== false && config.grace !== false,
    gate,
    anonymize: flags.anonymize ?? config.anonymize ?? false,
    places: config.places,
    sources: [file, baseline, waivers, ...paths].filter((source) => typeof source === "string"),
  };
}

/** Whether the policy has anything to say about a result. */
export function judges({ gate }: Policy): boolean {
  return isGate(gate) || gate.baseline !== undefined || gate.waivers !== undefined;
}
