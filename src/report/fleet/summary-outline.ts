import type { Cause, InputRow, Slice, Summary } from "../../result/fleet.ts";
import type { Outline, Section } from "../../result/outline.ts";
import { listed, thousands } from "../view/words.ts";
import { describeConcentration, summaryRemarks, summaryTitle, verdictCounts } from "./summary-words.ts";

const NAMED_CLUSTERS = 10;

export function summaryOutline(summary: Summary): Outline {
  const { causes, inputs } = summary;
  const unexplained = new Set(summary.unexplained);
  const inState = (state: InputRow["state"]): InputRow[] => inputs.filter((row) => row.state === state);
  const spread = (slices: Slice[]): string =>
    listed(
      slices.map(({ name, clusters }) => `${name} (${clusters})`),
      4,
    );
  return {
    title: summaryTitle(summary),
    lead: [
      `${
        verdictCounts(summary)
          .map(({ verdict, count }) => `${thousands(count)} ${verdict}`)
          .join(", ") || "None"
      }.`,
      ...summaryRemarks(summary),
    ],
    sections: [
      {
        heading: "Causes, by the clusters that they hit",
        columns: ["Cause", "Active", "Past", "Exposed", "Versions", "Platforms"],
        rows: causes.map(({ rule, unexplained: isSymptom, active, past, exposed, versions, platforms }) => [
          isSymptom ? `${rule} (a symptom)` : rule,
          active,
          past,
          exposed,
          spread(versions),
          spread(platforms),
        ]),
      },
      {
        heading: "Where a cause is over-represented",
        columns: ["Cause", "Hits"],
        rows: causes.flatMap(({ rule, overRepresented }) =>
          overRepresented.map((each) => [rule, describeConcentration(each)]),
        ),
      },
      { heading: "The clusters of each cause", columns: ["Cause", "Results"], rows: causes.map(clustersOf) },
      brokenSection(
        "Broken with no known cause",
        inState("broken").filter((row) => unexplained.has(row.name)),
      ),
      brokenSection(
        "Broken with a known cause",
        inState("broken").filter((row) => !unexplained.has(row.name)),
      ),
      troubleSection("Could not be analyzed", inState("failed")),
      troubleSection("Inconclusive: nothing found, but the data is not enough", inState("incomplete")),
      troubleSection("Unsettled: faults that are too new to judge", inState("unsettled")),
      sliceSection("Version", summary.versions),
      sliceSection("Platform", summary.platforms),
    ],
  };
}

function clustersOf({ rule, inputs }: Cause): string[] {
  const names = inputs.map(({ name, status }) => (status === "active" ? name : `${name} (${status})`));
  return [rule, listed(names, NAMED_CLUSTERS)];
}

function brokenSection(heading: string, rows: InputRow[]): Section {
  return {
    heading,
    columns: ["Result", "Verdict", "Rule", "First finding"],
    rows: rows.map(({ name, verdict, cause, detail }) => [name, verdict ?? "", cause ?? "", detail ?? ""]),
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
