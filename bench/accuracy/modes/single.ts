// One incident at a time: does its true cause come first, with all else beneath it?
import type { Evidence, Finding } from "../../../src/result/result.ts";
import type { Base } from "../base.ts";
import type { Incident } from "../incident.ts";
import { ancestryOf, describeFinding, runTrial } from "../trial.ts";
import type { Mode, Score } from "./mode.ts";

const FIRST = "The true cause is findings[0]";

/** Folding and quoting change everything but letters and digits. */
const letters = (text: string): string => text.replace(/\\[nt]/g, "").replace(/[^A-Za-z0-9]/g, "");

function linesOf(content: Buffer, first: number, last: number): string {
  let [start, end] = [0, 0];
  for (let line = 1; line <= last; line++) {
    if (line === first) start = end;
    end = content.indexOf("\n", end) + 1 || content.length;
  }
  return content.toString("utf8", start, end);
}

function isCitedRightly(content: Buffer | null | undefined, { line, endLine, text, absent }: Evidence): boolean {
  if (!content || line === null || absent) return Boolean(content) && absent === true;
  const cited = letters(linesOf(content, line, endLine ?? line));
  return text.split("[REDACTED]").every((part) => cited.includes(letters(part)));
}

function isTrueCause(first: Finding | undefined, { cause, grade }: Incident): boolean {
  return first?.rule === cause && (grade === undefined || grade === `${first.severity} ${first.status}`);
}

async function score(base: Base, incident: Incident): Promise<Score> {
  const { changed, findings, faults } = await runTrial(base, [incident]);
  const passed = incident.cause === null ? faults.length === 0 : isTrueCause(findings[0], incident);
  const roots = [incident.cause, ...(incident.unrelated ?? [])];
  const apart = faults.filter((fault) => !ancestryOf(fault, findings).some(({ rule }) => roots.includes(rule)));
  const evidence = faults.flatMap((fault) => fault.evidence);
  const miscited = evidence.filter(
    (item) => !isCitedRightly(changed.get(item.file) ?? base.files.get(item.file), item),
  );
  const aboveInfo = findings.filter((finding, index) => index === 0 || finding.severity !== "info");
  const wrong = passed ? apart : aboveInfo;
  return {
    passed,
    title: `${incident.cause ?? "healthy"}: ${incident.name}`,
    problems: [
      ...wrong.map((finding) => describeFinding(finding, findings)),
      ...miscited.map(({ file, line, text }) => `miscited: ${file}:${line}: ${text.slice(0, 80)}`),
    ],
    details: [
      ...findings.filter((finding) => !wrong.includes(finding)).map((finding) => describeFinding(finding, findings)),
      ...findings.flatMap(({ rule, links = [] }) => links.map(({ why }) => `link of ${rule}: ${why}`)),
    ],
    counts:
      incident.cause === null
        ? { "A look-alike is quiet": [Number(passed), 1] }
        : {
            [FIRST]: [Number(passed), 1],
            "It is, and every other active finding is beneath it": [Number(passed && apart.length === 0), 1],
            "Evidence is at its cited lines": [evidence.length - miscited.length, evidence.length],
          },
  };
}

export const SINGLE: Mode = {
  tests: (base, incidents) =>
    incidents.map((incident) => ({ incidents: [incident], run: () => score(base, incident) })),
  target: { measure: FIRST, least: 0.95, most: 1 },
};
