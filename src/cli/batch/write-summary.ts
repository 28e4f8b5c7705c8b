import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { renderFleet } from "../../report/fleet/render-fleet.ts";
import { type FleetFlags, type Outputs, writeOutputs } from "../output/destinations.ts";
import type { Summarized } from "./summarize-records.ts";

/** Each page links to the reports from where it lies, so the folder can be moved or published as a whole. */
export function writeSummary({ summary, reports }: Summarized, outputs: Outputs<FleetFlags["format"]>): Promise<void> {
  const linksFrom = (folder: string): Map<string, string> =>
    new Map(
      [...reports]
        .filter(([, report]) => existsSync(report))
        .map(([name, report]) => [name, relative(folder, report).split(sep).map(encodeURIComponent).join("/")]),
    );
  return writeOutputs(outputs, (format, look, folder) =>
    renderFleet(summary, format, { ...look, reports: format === "html" ? linksFrom(folder) : undefined }),
  );
}
