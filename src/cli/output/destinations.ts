// `--format` and `-o`, which mean the same on every command.
import { dirname, extname } from "node:path";
import type { Command } from "commander";
import { didYouMean } from "../../base/suggest.ts";
import { UserError } from "../../base/user-error.ts";
import { choiceOption, repeated } from "../options/option-values.ts";
import { isTerminal, print } from "./terminal.ts";
import { checkTargets, writeFiles } from "./write-files.ts";

export const FLEET_FORMATS = ["text", "markdown", "html", "json"] as const;

const FORMAT_OF_SUFFIX = new Map([
  [".txt", "text"],
  [".md", "markdown"],
  [".html", "html"],
  [".json", "json"],
  [".yaml", "yaml"],
  [".jira", "jira"],
  [".xml", "junit"],
]);

export interface OutputFlags<Format extends string> {
  format: Format;
  output?: string[];
}

export type FleetFlags = OutputFlags<(typeof FLEET_FORMATS)[number]>;

export interface Outputs<Format extends string> {
  stdout: Format;
  files: { format: Format; path: string }[];
}

export interface Look {
  color: boolean;
  width: number;
  terminal: boolean;
}

/** The first format is the default. */
export function addOutputOptions(command: Command, formats: readonly string[]): Command {
  return command
    .optionsGroup("Output:")
    .addOption(choiceOption("--format <name>", "what goes to stdout", formats).default(formats[0]))
    .option(
      "-o, --output <file>",
      `also write a file, in the format of its suffix (${suffixesOf(formats)}) or of a prefix, as in json=out; repeatable`,
      repeated,
    );
}

/** Call this before the work starts. `sources` are the files and folders that the run reads. */
export function planOutputs<Format extends string>(
  flags: OutputFlags<Format>,
  formats: readonly Format[],
  sources: string[],
): Outputs<Format> {
  const files = (flags.output ?? []).map((target) => parseTarget(target, formats));
  checkTargets(
    files.map((file) => file.path),
    sources,
  );
  return { stdout: flags.format, files };
}

/** Files come first, so that they are there whatever becomes of stdout. */
export async function writeOutputs<Format extends string>(
  outputs: Outputs<Format>,
  render: (format: Format, look: Look, folder: string) => string | Promise<string>,
): Promise<void> {
  const plain = { color: false, width: 100, terminal: false };
  const files = [];
  for (const { format, path } of outputs.files) files.push({ path, text: await render(format, plain, dirname(path)) });
  await writeFiles(files);
  const terminal = { color: !process.env.NO_COLOR, width: process.stdout.columns || plain.width, terminal: true };
  await print(await render(outputs.stdout, isTerminal(process.stdout) ? terminal : plain, "."));
}

function parseTarget<Format extends string>(target: string, formats: readonly Format[]): Outputs<Format>["files"][0] {
  const [, prefix = "", rest = ""] = /^([a-z]+)=(.*)$/s.exec(target) ?? [];
  const path = prefix ? rest : target;
  if (path === "" || path === "-") throw new UserError("-o needs a file name; --format chooses what goes to stdout");
  const name = prefix || FORMAT_OF_SUFFIX.get(extname(path).toLowerCase());
  const format = formats.find((each) => each === name);
  if (format) return { format, path };
  if (name) {
    throw new UserError(
      `-o ${target}: this command writes ${formats.join(", ")}, not ${name}.${didYouMean(name, formats)}`,
    );
  }
  if (formats.some((each) => each === target)) {
    throw new UserError(`-o names a file. To print ${target}, use --format ${target}`);
  }
  throw new UserError(
    `-o ${target}: no format has this suffix. Use one of ${suffixesOf(formats)}, or -o json=${target}`,
  );
}

function suffixesOf(formats: readonly string[]): string {
  return [...FORMAT_OF_SUFFIX].flatMap(([suffix, format]) => (formats.includes(format) ? [suffix] : [])).join(" ");
}
