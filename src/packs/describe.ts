// A rule as its documentation.
import { positionOf } from "../lang/diagnostics.ts";
import { type Program, publicRole, type Rule } from "../lang/program.ts";
import { SEVERITIES, STATUSES } from "../result/result.ts";
import type { RuleDescription } from "../result/rule-description.ts";

function linkedIds(program: Program, rule: Rule, direction: "causes" | "caused by"): string[] {
  const own = rule.links.filter((link) => link.direction === direction).flatMap((link) => link.rules);
  const namesIt = (other: Rule): boolean =>
    other.links.some((link) => link.direction !== direction && link.rules.includes(rule.id));
  return [...new Set([...own, ...program.rules.filter(namesIt).map((other) => other.id)])].sort();
}

export function describeRule(program: Program, rule: Rule): RuleDescription {
  const { id, title, about, advice, references, file } = rule;
  const reports = rule.queries.flatMap((query) => query.reports).flatMap((report) => [report, ...report.grades]);
  const source = program.sources[file] ?? "";
  return {
    id,
    title,
    about,
    area: (id.includes("/") ? id.split("/")[0] : file.split("/").at(-2)) ?? "",
    role: publicRole(rule),
    severities: SEVERITIES.filter((severity) => reports.some((report) => report.severity === severity)),
    statuses: STATUSES.filter((status) => reports.some((report) => report.status === status)),
    advice,
    references,
    causes: linkedIds(program, rule, "causes"),
    causedBy: linkedIds(program, rule, "caused by"),
    file,
    line: positionOf(source, rule.start).line,
  };
}
