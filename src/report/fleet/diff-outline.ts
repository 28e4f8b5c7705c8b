import type { Diff, DiffSide, FieldChange, ObjectChange } from "../../result/fleet.ts";
import type { Outline, Section } from "../../result/outline.ts";
import type { Finding } from "../../result/result.ts";
import { aboutOf } from "../view/finding.ts";

export function diffOutline({ before, after, findings, cluster, operators, nodes, machines }: Diff): Outline {
  const { changed, resolved, unchecked, unchanged } = findings;
  const counts = `${findings.new.length} new, ${changed.length} changed, ${resolved.length} resolved, ${unchanged} unchanged`;
  return {
    title: "What changed",
    lead: [
      `Before: ${describeSide(before)}`,
      `After: ${describeSide(after)}`,
      `Findings: ${counts}${unchecked.length > 0 ? `, ${unchecked.length} not checked again` : ""}.`,
    ],
    sections: [
      findingSection("New findings", findings.new),
      {
        heading: "Changed findings",
        columns: ["Rule", "Now", "Change", "Finding"],
        rows: changed.map(({ after, worse, changes }) => [
          after.rule,
          worse ? "worse" : "better",
          describe(changes) || "other subjects",
          headline(after),
        ]),
      },
      findingSection("Resolved findings", resolved),
      findingSection("Not checked again: these may still be there", unchecked),
      {
        heading: "Cluster",
        columns: ["Field", "Before", "After"],
        rows: cluster.map(({ field, before, after }) => [field, show(before), show(after)]),
      },
      objectSection("Operators", operators),
      objectSection("Nodes", nodes),
      objectSection("Machines", machines),
    ],
  };
}

function describeSide({ inputs, cluster, complete }: DiffSide): string {
  const names = inputs.map((input) => input.name);
  return [...names, cluster.version, cluster.gatheredAt, !complete && "incomplete"].filter(Boolean).join(", ");
}

function headline(finding: Finding): string {
  const about = aboutOf(finding);
  return about ? `${finding.title} (${about})` : finding.title;
}

function findingSection(heading: string, findings: Finding[]): Section {
  const rows = findings.map((finding) => [finding.rule, finding.severity, finding.status, headline(finding)]);
  return { heading, columns: ["Rule", "Severity", "Status", "Finding"], rows };
}

function objectSection(heading: string, objects: ObjectChange[] | null): Section {
  return {
    heading,
    columns: ["Name", "Change"],
    rows: (objects ?? []).map(({ name, change, changes }) => [name, describe(changes) || change]),
    note: objects ? undefined : "Not compared: they were not collected on both sides.",
  };
}

function describe(changes: FieldChange[]): string {
  return changes
    .map(({ field, before, after }) =>
      field === "message" ? "a different error" : `${field} ${show(before)} → ${show(after)}`,
    )
    .join("; ");
}

function show(value: FieldChange["before"]): string {
  return String(value ?? "") || "none";
}
