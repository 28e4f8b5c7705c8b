// Rules as a list, as one rule's page, and as the catalog in docs.
import { compareText, groupBy } from "../base/order.ts";
import type { RuleDescription } from "../result/rule-description.ts";
import { escapeMarkdown, escapeTerminal, markdownCode, printable, safeUrl } from "./escape.ts";

function byArea(rules: RuleDescription[]): [string, RuleDescription[]][] {
  return [...groupBy(rules, (rule) => rule.area)].sort(([left], [right]) => compareText(left, right));
}

export function renderRuleList(rules: RuleDescription[]): string {
  const width = Math.max(...rules.map((rule) => rule.id.length));
  const row = ({ id, severities, title }: RuleDescription): string =>
    `  ${id.padEnd(width)}  ${(severities[0] ?? "").padEnd(8)}  ${escapeTerminal(title)}`;
  const areas = byArea(rules).map(([area, ofArea]) => [area, ...ofArea.map(row)].join("\n"));
  return `${[...areas, `${rules.length} ${rules.length === 1 ? "rule" : "rules"}`].join("\n\n")}\n`;
}

const grades = ({ severities, statuses }: RuleDescription): string =>
  `${severities.join(" or ")}; ${statuses.join(" or ")}`;

export function renderRulePage(rule: RuleDescription, source: string): string {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [[heading, ...lines.map((line) => `  ${line}`)].join("\n")];
  const sections = [
    `${rule.id}: ${rule.title}\n${grades(rule)}`,
    ...section("Detects", rule.about === null ? [] : [rule.about]),
    ...section("Advice", rule.advice),
    ...section("Explains", rule.causes),
    ...section("Explained by", rule.causedBy),
    ...section("References", rule.references),
    ...section(`Source (${rule.file}:${rule.line})`, source.trimEnd().split("\n")),
  ];
  return `${printable(sections.join("\n\n")).replace(/ +$/gm, "")}\n`;
}

/** Backticks in a rule's own words enclose code. */
function prose(text: string): string {
  return text
    .split("`")
    .map((part, index) => (index % 2 === 1 ? markdownCode(part) : escapeMarkdown(`x${part}x`).slice(1, -1)))
    .join("");
}

function catalogEntry(rule: RuleDescription): string {
  const item = (label: string, texts: string[]): string[] =>
    texts.length === 0 ? [] : [`- **${label}:** ${texts.join(", ")}`];
  const links = (ids: string[]): string[] => ids.map((id) => `[${id}](#${id.replace(/[/.]/g, "")})`);
  const reference = (text: string): string => (safeUrl(text) === null ? escapeMarkdown(text) : `<${safeUrl(text)}>`);
  return [
    `### ${rule.id}\n\n**${prose(rule.title)}.** ${prose(rule.about ?? "")}\n`,
    ...item("Reports", [grades(rule)]),
    ...item("Explains", links(rule.causes)),
    ...item("References", rule.references.map(reference)),
  ].join("\n");
}

export function renderRuleCatalog(rules: RuleDescription[]): string {
  return `${byArea(rules)
    .flatMap(([area, ofArea]) => [`## ${area}`, ...ofArea.map(catalogEntry)])
    .join("\n\n")}\n`;
}
