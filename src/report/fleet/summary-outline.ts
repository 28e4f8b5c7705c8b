import { CLUSTER_STATES, type InputRow, type Slice, type Summary } from "../../result/fleet.ts";
import { counted, listed } from "../view/words.ts";
import type { Outline, Section } from "./outline.ts";

export function summaryOutline(summary: Summary): Outline {
  const { totals, missing, causes, inputs, gate } = summary;
  const unexplained = new Set(summary.unexplained);
  const inState = (state: InputRow["state"]): InputRow[] => inputs.filter((row) => row.state === state);
  const spread = (slices: Slice[]): string =>
    listed(
      slices.map(({ name, clusters }) => `${name} (${clusters})`),
      4,
    );
  return {
    title: `Summary of ${counted(totals.inputs, "input")}`,
    lead: [
      `${CLUSTER_STATES.map((state) => `${totals[state]} ${state === "failed" ? "not analysed" : state}`).join(", ")}.`,
      ...(missing > 0
        ? [`Missing: ${counted(missing, "more input")} of a batch. A shard is lost or has not finished.`]
        : []),
      ...(gate ? [`Gate ${gate.verdict}: ${gate.reason}`, ...gate.remarks] : []),
    ],
    sections: [
      {
        heading: "Causes, by the clusters that they hit",
        columns: ["Cause", "Active", "Past", "Exposed", "Versions", "Platforms"],
        rows: causes.map(({ rule, active, past, exposed, versions, platforms }) => [
          rule,
          active,
          past,
          exposed,
          spread(versions),
          spread(platforms),
        ]),
      },
      brokenSection(
        "Broken with no known cause",
        inState("broken").filter((row) => unexplained.has(row.name)),
      ),
      brokenSection(
        "Broken with a known cause",
        inState("broken").filter((row) => !unexplained.has(row.name)),
      ),
      troubleSection("Could not be analysed", inState("failed")),
      troubleSection("Nothing found, but not all could be checked", inState("incomplete")),
      sliceSection("Version", summary.versions),
      sliceSection("Platform", summary.platforms),
    ],
  };
}

function brokenSection(heading: string, rows: InputRow[]): Section {
  return {
    heading,
    columns: ["Result", "Rule", "First finding"],
    rows: rows.map(({ name, cause, detail }) => [name, cause ?? "", detail ?? ""]),
  };
}

function troubleSection(heading: string, rows: InputRow[]): Section {
  return { heading, columns: ["Result", "Why"], rows: rows.map(({ name, detail }) => [name, detail ?? ""]) };
}

function sliceSection(what: string, slices: Slice[]): Section {
  return {
    heading: `By ${what.toLowerCase()}`,
    columns: [what, "Clusters", "Broken"],
    rows: slices.map(({ name, clusters, broken }) => [name, clusters, broken]),
  };
}
