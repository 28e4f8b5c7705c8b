// What differs between the drafts for a log line, an event, an alert and a field, and the two files that they make.
import { stringify } from "yaml";
import type { Json, JsonObject } from "../base/json.ts";
import { DAY, HOUR } from "../base/time.ts";
import { LANGUAGE_VERSION } from "../lang/program.ts";

export interface Sketch {
  /** Such as "the event FailedMount". */
  origin: string;
  /** It rests on words, which say more than the value of a field does. */
  hasWords: boolean;
  title: string;
  about: string;
  declaration?: string;
  clauses: string[];
  /** The subjects, a colon and the message. */
  report: string;
  hit: { given: JsonObject; finding: JsonObject };
  nearMisses: { name: string; given: JsonObject }[];
}

export interface Context {
  now: number | null;
  /** What the finding or the lead says. */
  message: string;
  /** Replaces host names, addresses and ids. Tests get committed, so they never hold those. */
  mask(text: string): string;
}

/** A string of the rule language. */
export function quoted(text: string): string {
  return `"${text
    .replace(/["\\{]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replaceAll("\t", "\\t")}"`;
}

export const inWords = (phrases: string[]): string => phrases.map((phrase) => `"${phrase}"`).join(" and ");

export function titleOf(phrases: string[]): string {
  return phrases.join(": ").replace(/^./, (letter) => letter.toUpperCase());
}

const WINDOWS = [
  { span: HOUR, written: "1h", longAgo: "now-3h" },
  { span: DAY, written: "24h", longAgo: "now-3d" },
];

/** The shortest time window that holds a record. There is none for one that is older or has no time. */
export function windowFor({ now }: Context, time: number | null): (typeof WINDOWS)[number] | undefined {
  return WINDOWS.find(({ span }) => now !== null && time !== null && now - time < span);
}

export function ruleText(id: string, { title, about, declaration, clauses, report }: Sketch): string {
  return `language ${LANGUAGE_VERSION}
${declaration ? `\n${declaration}\n` : ""}
# A draft. Write the title and the advice, and add an \`unless\` for each harmless case that looks the same.
rule "${id}" {
  title: ${quoted(title)}
  about: ${quoted(about)}
  role: root
  advice: "No advice has been written for this fault yet."

${clauses.map((clause) => `  ${clause}\n`).join("")}  report warning ${report}

  breaks subjects
}
`;
}

export function testsText({ hit, nearMisses }: Sketch): string {
  const cases: Json[] = [
    { name: "as in the input", ...hit.given, expect: "found", findings: [hit.finding] },
    ...nearMisses.map(({ name, given }) => ({ name, ...given, empty: "all", expect: "clear" })),
    { name: "the data was not collected", expect: "unknown" },
  ];
  const style = { lineWidth: 0, aliasDuplicateObjects: false };
  const written = cases.map((one) => stringify([one], style)).join("\n");
  return `# Secrets, host names and addresses were replaced. Read the text before you share it.\n${written}`;
}
