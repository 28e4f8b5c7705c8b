// The config file. Its keys are named after the flags, and its paths are relative to the file.
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { readTextFile } from "../../base/read-file.ts";
import { parseSettings, type Setting } from "../../base/settings-file.ts";
import { waiversFrom } from "../../gate/waiver-file.ts";
import type { Waiver } from "../../gate/waivers.ts";
import { SEVERITIES, type Severity } from "../../result/result.ts";
import { say } from "../output/terminal.ts";
import type { PolicyFlags } from "./policy-options.ts";

const KEYS = [
  "rules",
  "only",
  "skip",
  "severities",
  "no-grace",
  "fail-on",
  "fail-on-rule",
  "require",
  "baseline",
  "waivers",
  "allow-incomplete",
  "anonymize",
] as const;

export interface Config extends Omit<PolicyFlags, "config" | "asOf" | "waivers"> {
  severities?: Record<string, Severity>;
  /** A file of waivers, or the waivers themselves. */
  waivers?: string | Waiver[];
  /** The `file:line` of each rule glob, which can be checked only once the rules are loaded. */
  places: Map<string, string>;
}

export function readConfig(file: string): Config {
  const fields = parseSettings(readTextFile(file), file).fields(KEYS);
  // As a file that was saved empty by mistake does, it would turn a gate off.
  if (Object.values(fields).every((setting) => setting === undefined)) say(`${file} sets nothing.`);
  const places = new Map<string, string>();
  const glob = (text: string, { where }: Setting): string => {
    places.set(text, where);
    return text;
  };
  const globs = (list?: Setting): string[] | undefined => list?.items().map((item) => glob(item.text(), item));
  const isOn = (setting?: Setting): boolean => /true|yes/.test(setting?.oneOf(["true", "false", "yes", "no"]) ?? "");
  const path = (setting: Setting): string => {
    const found = isAbsolute(setting.text()) ? setting.text() : join(dirname(file), setting.text());
    return existsSync(found) ? found : setting.fail(`${setting.name} names ${found}, which does not exist`);
  };
  const { severities, waivers, baseline } = fields;
  const overrides = severities?.entries().map(([rule, value]) => [glob(rule, value), value.oneOf(SEVERITIES)]);
  return {
    rules: fields.rules?.items().map(path),
    only: globs(fields.only),
    skip: globs(fields.skip),
    severities: overrides && Object.fromEntries(overrides),
    grace: !isOn(fields["no-grace"]),
    failOn: fields["fail-on"]?.oneOf(SEVERITIES),
    failOnRule: globs(fields["fail-on-rule"]),
    require: globs(fields.require),
    baseline: baseline && path(baseline),
    waivers: waivers && (waivers.isList || waivers.isMapping || waivers.isEmpty ? waiversFrom(waivers) : path(waivers)),
    allowIncomplete: isOn(fields["allow-incomplete"]),
    anonymize: isOn(fields.anonymize),
    places,
  };
}
