// One incident over one gather, and how the result compares with the truth.
import { analyze } from "../../src/api/analyze.ts";
import { rankClass } from "../../src/result/rank.ts";
import type { Evidence, Finding, Result } from "../../src/result/result.ts";
import { type Base, packGather } from "./base.ts";
import { type Incident, withNames } from "./incident.ts";
import { overlay } from "./overlay.ts";

export interface Trial {
  result: Result;
  /** The true cause is findings[0]; for a look-alike, nothing is active above info. */
  right: boolean;
  /** Active findings above info that are not beneath a finding of the true cause. */
  strays: Finding[];
  /** Evidence whose lines do not hold its text. */
  miscited: Evidence[];
}

/** Folding and quoting change everything but letters and digits. */
const letters = (text: string): string => text.replace(/\\[nt]/g, "").replace(/[^A-Za-z0-9]/g, "");

function isCitedRightly(files: Map<string, Buffer>, { file, line, endLine, text, absent }: Evidence): boolean {
  if (!files.has(file) || line === null || absent) return files.has(file) && absent === true;
  const cited = letters(
    String(files.get(file))
      .split("\n")
      .slice(line - 1, endLine ?? line)
      .join("\n"),
  );
  return text.split("[REDACTED]").every((part) => cited.includes(letters(part)));
}

function isTrueCause(first: Finding | undefined, { cause, grade }: Incident): boolean {
  return first?.rule === cause && (grade === undefined || grade === `${first.severity} ${first.status}`);
}

export async function runTrial(base: Base, incident: Incident): Promise<Trial> {
  const files = overlay(base, withNames(incident, base.names));
  const result = await analyze({ name: "must-gather.tar", content: await packGather(files) });
  const loud = result.findings.filter((finding) => rankClass(finding) === 0);
  // Causes come before their symptoms, so one pass finds all that lies beneath.
  const explained = new Set<string>();
  for (const { id, rule, causedBy } of loud) {
    if (rule === incident.cause || causedBy.some((cause) => explained.has(cause))) explained.add(id);
  }
  return {
    result,
    right: incident.cause === null ? loud.length === 0 : isTrueCause(result.findings[0], incident),
    strays: loud.filter(({ id }) => !explained.has(id)),
    miscited: loud.flatMap(({ evidence }) => evidence.filter((item) => !isCitedRightly(files, item))),
  };
}
