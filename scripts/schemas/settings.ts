// The schemas of a file of waivers and of the config file.
import { SEVERITIES } from "../../src/result/result.ts";
import { choice, document, either, mapOf, NOTHING, oneOrMore, record, ref, type Schema } from "./parts.ts";

/** The readers take every value as text, so `subject: 123` needs no quotes. */
const value = (description?: string): Schema => ({
  type: ["string", "number", "boolean"],
  pattern: "\\S",
  description,
});
const subjects = (description: string): Schema =>
  either([value(), { type: "array", items: value(), minItems: 1 }], description);
const onOrOff = (description: string): Schema => choice([true, false, "true", "false", "yes", "no"], description);

const waiver: Schema = {
  ...record(
    {
      rule: value("A rule id, or a glob of them."),
      subject: subjects("Globs. Every subject of the finding must match one. Without it, the whole rule is waived."),
      "main-subject": subjects("Globs. Only the finding's first subject, and the others of its kind, must match."),
      reason: value("Why the finding is accepted. Reports show it."),
      expires: {
        type: "string",
        pattern: "^\\d{4}-\\d\\d-\\d\\d(?:[T ]|$)",
        description: "The last day, as 2026-03-31.",
      },
    },
    ["rule", "reason"],
  ),
  not: { required: ["subject", "main-subject"] },
};

export const WAIVERS_SCHEMA: Schema = document(
  "waivers",
  either([{ type: "array", items: ref("waiver") }, record({ waivers: oneOrMore(ref("waiver")) }), NOTHING]),
  { waiver },
);

const config = record({
  rules: oneOrMore(value(), "Rule files and folders, relative to this file."),
  only: oneOrMore(value(), "Run only these rules. Globs of rule ids."),
  skip: oneOrMore(value(), "Leave these rules out. Globs of rule ids."),
  severities: mapOf(choice(SEVERITIES), "A severity for each rule id or glob, in place of the rule's own."),
  "no-grace": onOrOff("Judge faults however young they are."),
  "fail-on": choice(SEVERITIES, "Exit with 1 on an active finding of this severity or worse."),
  "fail-on-rule": oneOrMore(value(), "Also fail on every finding of these rules. Globs of rule ids."),
  require: oneOrMore(value(), "Exit with 3 when these rules lack their data. Globs of rule ids."),
  baseline: value("A saved result. Only findings that are new or worse count."),
  waivers: either([value(), oneOrMore(ref("waiver"))], "A file of waivers, or the waivers themselves."),
  "allow-incomplete": onOrOff("Let the gate judge a damaged or partial input."),
  anonymize: onOrOff("Also mask host names, domains, addresses and cluster ids."),
});

export const CONFIG_SCHEMA: Schema = document("config", { ...config, type: ["object", "null"] }, { waiver });
