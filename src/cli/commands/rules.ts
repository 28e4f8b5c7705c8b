import { type Command, Option } from "commander";
import { SEVERITIES } from "../../result/result.ts";
import { examples } from "../options/help.ts";
import { addInputOptions, type InputFlags } from "../options/input-options.ts";
import { choiceOption, repeated, wholeNumber } from "../options/option-values.ts";
import { addRuleOptions, type PolicyFlags } from "../options/policy-options.ts";
import { addOutputOptions, type OutputFlags } from "../output/destinations.ts";

export const LISTING_FORMATS = ["text", "json", "markdown"] as const;

export type ListingFlags = PolicyFlags &
  OutputFlags<(typeof LISTING_FORMATS)[number]> & { area?: string; severity?: string };

export interface NewRuleFlags extends InputFlags, PolicyFlags {
  from?: string[];
  finding?: string;
  lead?: number;
  pattern?: string;
  logs?: string;
  journal?: string;
}

export function register(program: Command): void {
  const rules = program
    .command("rules")
    .summary("list, show, check, test and start rules")
    .description("List, show, check, test and start rules.")
    .addHelpText(
      "after",
      examples("rules list etcd", "rules show etcd-slow-disk", "rules new team/my-rule", "rules test"),
    );
  const listing = (command: Command): Command => addOutputOptions(addRuleOptions(command), LISTING_FORMATS);

  listing(rules.command("list"))
    .description("List the rules, with their severities and titles.")
    .argument("[words]", "only rules whose id, title or description holds this text, or whose id fits this glob")
    .optionsGroup("Filters:")
    .option("--area <name>", "only the rules of one folder, such as etcd")
    .addOption(choiceOption("--severity <level>", "only rules that can report this severity", SEVERITIES))
    .addHelpText("after", examples("rules list", "rules list certificate", "rules list --area etcd --format json"))
    .action(async (words: string | undefined, flags: ListingFlags) =>
      (await import("../rules/listing.ts")).list(words, flags),
    );

  listing(rules.command("show"))
    .description("Show what a rule detects, its advice, its references and its source.")
    .argument("<id>", "a rule's id")
    .addHelpText("after", examples("rules show etcd-slow-disk", "rules show team/my-rule --rules ./team"))
    .action(async (id: string, flags: ListingFlags) => (await import("../rules/listing.ts")).show(id, flags));

  const WHERE = "rule files or folders; by default the current folder if it has rule files, else the built-in rules";
  rules
    .command("check")
    .description("Compile rules and report every mistake. Exits 1 if there is one.")
    .argument("[path...]", WHERE)
    .addHelpText("after", examples("rules check", "rules check ./team"))
    .action(async (paths: string[]) => (await import("../rules/verify.ts")).check(paths));

  rules
    .command("test")
    .description("Run the tests in the .test.yaml file beside each rule. Exits 1 if one fails.")
    .argument("[path...]", WHERE)
    .option("--verbose", "print every case with its findings")
    .option("--strict", "fail on warnings too, as for the built-in rules")
    .addHelpText("after", examples("rules test", "rules test team/my-rule.rule --verbose"))
    .action(async (paths: string[], flags: { verbose?: boolean; strict?: boolean }) =>
      (await import("../rules/verify.ts")).test(paths, flags),
    );

  const create = rules
    .command("new")
    .description("Write a working rule and its tests into the current folder: an example, or a draft from an input.")
    .argument("<id>", "the new rule's id, as pack/name; a bare name goes into the pack `local`")
    .optionsGroup("Draft from an input:")
    .option("--from <input>", "draft a rule that fires on this input; repeat it for the parts of one cluster", repeated)
    .option("--finding <finding>", "from this finding: its id, its number in the report or its rule (default: 1)")
    .option("--lead <n>", "from this lead of the finding, counted from 1", wholeNumber)
    .addOption(
      new Option("--pattern <text>", "from a log line with this text, in which * stands for anything").conflicts([
        "finding",
        "lead",
      ]),
    )
    .option("--logs <glob>", "look for --pattern only in these logs, as namespace/pod/container")
    .option("--journal <unit>", "look for --pattern only in the journals of this unit");
  addInputOptions(addRuleOptions(create))
    .addHelpText(
      "after",
      examples(
        "rules new team/pool-exhausted",
        "rules new team/dns-upstreams --from must-gather.tar.gz --finding 1 --lead 1",
        "rules new team/stale-lock --from must-gather.tar.gz --pattern 'migration lock held by *'",
      ),
    )
    .action(async (id: string, flags: NewRuleFlags) => (await import("../rules/create.ts")).create(id, flags));
}
