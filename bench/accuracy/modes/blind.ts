// Each incident with the rule for its cause switched off: does the answer still show the fact that gives the cause away?
import { rememberedByObject } from "../../../src/base/remembering.ts";
import type { Finding } from "../../../src/result/result.ts";
import type { Base } from "../base.ts";
import { type Incident, withNames } from "../incident.ts";
import { describeFinding, runTrial } from "../trial.ts";
import type { Mode, Score } from "./mode.ts";

const SHOWN = "The first finding or its first lead shows the fact";

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/["'`\\]/g, "")
    .replace(/\s+/g, " ");

/** The parts of a fact, each as the wordings that serve for it. */
export function partsOf(fact: Incident["fact"]): string[][] {
  return [fact ?? []].flat().map((part) => part.split(" | "));
}

export function shows(text: string, fact: Incident["fact"]): boolean {
  const [parts, said] = [partsOf(fact), plain(text)];
  return parts.length > 0 && parts.every((wordings) => wordings.some((words) => said.includes(plain(words))));
}

/** What a reader sees first. Evidence and advice do not count. */
function answerOf(first: Finding | undefined): string[] {
  return first ? [`${first.title}\n${first.message}`, first.leads?.[0]?.text ?? ""] : [];
}

/** The ids of what a gather shows without any incident. */
const ownFindingsOf = rememberedByObject(async (base: Base) => (await runTrial(base, [])).findings.map(({ id }) => id));

async function score(base: Base, incident: Incident, all: Incident[]): Promise<Score> {
  const { cause, name } = incident;
  const { findings } = await runTrial(base, [incident], {
    isOn: ({ id, role }) => id !== cause || role === "generic" || role === "fallback",
    leads: true,
  });
  const [message = "", lead = ""] = answerOf(findings[0]);
  const factOf = ({ fact }: Incident): Incident["fact"] => withNames({ name, cause, fact }, base.names).fact;
  const isShown = (of: Incident): boolean => shows(`${message}\n${lead}`, factOf(of));
  const passed = isShown(incident);
  const own = await ownFindingsOf(base);
  const firstNew = answerOf(findings.find(({ id }) => !own.includes(id))).join("\n");
  const others = all.filter((other) => other.cause !== cause && other.fact);
  const told = [
    `fact: ${JSON.stringify(factOf(incident))}`,
    findings[0] ? `first: ${describeFinding(findings[0], findings, 600)}` : "no finding",
    ...(lead ? [`lead: ${lead}`] : []),
  ];
  const rest = findings.slice(1).map((finding) => describeFinding(finding, findings));
  return {
    passed,
    title: `${cause}: ${name}`,
    problems: passed ? [] : told,
    details: passed ? [...told, ...rest] : rest,
    counts: {
      [SHOWN]: [Number(passed), 1],
      "Its title or message alone does": [Number(shows(message, factOf(incident))), 1],
      "The first finding that the gather alone lacks, or its first lead, does": [
        Number(shows(firstNew, factOf(incident))),
        1,
      ],
      "Misses with no finding at all": [Number(findings.length === 0), 1],
      "Misses where the cluster wrote no such words": [Number(!incident.fact), 1],
      "Control: the facts of other causes that an answer also shows": [others.filter(isShown).length, others.length],
    },
  };
}

export const BLIND: Mode = {
  tests(base, incidents) {
    const faults = incidents.filter(({ cause }) => cause !== null);
    return faults.map((incident) => ({ incidents: [incident], run: () => score(base, incident, faults) }));
  },
  target: { measure: SHOWN, least: 0.8, most: 1 },
};
