// The reports of one result, as `analyze` and `render` write them.
import type { Command } from "commander";
import { FORMATS, type Format, render } from "../../report/render.ts";
import type { Result } from "../../result/result.ts";
import { addOutputOptions, type OutputFlags, type Outputs, writeOutputs } from "./destinations.ts";

export interface ReportFlags extends OutputFlags<Format> {
  full?: boolean;
  junitRootsOnly?: boolean;
}

export function addReportOptions(command: Command): Command {
  return addOutputOptions(command, FORMATS)
    .option("--full", "shorten nothing in text, Markdown and Jira")
    .option("--junit-roots-only", "in JUnit, fail the case of a cause and not those of its symptoms");
}

export async function writeReports(
  result: Result,
  outputs: Outputs<Format>,
  flags: ReportFlags,
  paths?: string[],
): Promise<void> {
  const { full, junitRootsOnly } = flags;
  await writeOutputs(outputs, (format, look) => {
    // What is saved or piped depends on the result alone.
    const inputPaths = look.terminal ? paths : undefined;
    return render(result, format, { ...look, full, junitRootsOnly, inputPaths });
  });
}
