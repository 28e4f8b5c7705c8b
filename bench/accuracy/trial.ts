// One incident over one gather, and the ways to look at its findings.
import { diagnose } from "../../src/engine/diagnose.ts";
import type { Rule } from "../../src/lang/program.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { rankClass } from "../../src/result/rank.ts";
import type { Finding } from "../../src/result/result.ts";
import type { Base } from "./base.ts";
import { type Incident, withNames } from "./incident.ts";
import { overlay } from "./overlay.ts";
import type { ChangedFiles } from "./rescan.ts";

export interface Trial {
  changed: ChangedFiles;
  findings: Finding[];
  /** The findings that are active and above info. */
  faults: Finding[];
}

interface TrialOptions {
  isOn?: (rule: Rule) => boolean;
  /** Only a mode that grades them needs them. */
  leads?: boolean;
}

export async function runTrial(
  base: Base,
  incidents: Incident[],
  { isOn = () => true, leads = false }: TrialOptions = {},
): Promise<Trial> {
  const program = builtInProgram();
  const changed: ChangedFiles = new Map();
  for (const incident of incidents) overlay(base, withNames(incident, base.names), changed);
  const { findings, rules } = diagnose(program, program.rules.filter(isOn), await base.factsWith(changed), {
    leads,
  }).result;
  for (const { id, outcome, reason } of rules) {
    if (outcome === "error") console.log(`ERROR  ${id} failed on "${incidents[0]?.name}": ${reason}`);
  }
  return { changed, findings, faults: findings.filter((finding) => rankClass(finding) === 0) };
}

export function causesOf(finding: Finding, findings: Finding[]): Finding[] {
  return findings.filter(({ id }) => finding.causedBy.includes(id));
}

/** The finding itself, its causes, their causes, and so on. */
export function ancestryOf(finding: Finding, findings: Finding[]): Finding[] {
  const found = new Set([finding]);
  for (const each of found) for (const cause of causesOf(each, findings)) found.add(cause);
  return [...found];
}

export function describeFinding(finding: Finding, findings: Finding[], length = 240): string {
  const { rule, severity, status, message } = finding;
  const causes = causesOf(finding, findings).map((cause) => cause.rule);
  return `${rule} (${severity}, ${status}) < ${causes.join(", ") || "root"}: ${message.slice(0, length)}`;
}
