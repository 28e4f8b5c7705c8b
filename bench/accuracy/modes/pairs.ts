// Two independent incidents over one gather, each in turn the earlier: are their findings kept apart, and each whole?
import type { Finding } from "../../../src/result/result.ts";
import type { Base } from "../base.ts";
import type { Incident } from "../incident.ts";
import { ancestryOf, causesOf, runTrial } from "../trial.ts";
import { drawPairs, HEAD_START } from "./draw-pairs.ts";
import type { Mode, Score } from "./mode.ts";

const FALSE_LINKS = "False links, of all links";

/** An incident, and the findings that it gives by itself. */
export interface Alone {
  cause: string | null;
  faults: Finding[];
}

function isSame(left: Finding, right: Finding): boolean {
  const names = ({ subjects }: Finding): string[] =>
    subjects.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`);
  const [these, those] = [names(left), names(right)];
  return left.rule === right.rule && (these.length + those.length === 0 || these.some((name) => those.includes(name)));
}

/** A finding belongs to each incident that gives it alone. One that neither gives belongs where its causes do. */
function ownersOf(finding: Finding, faults: Finding[], pair: Alone[]): Alone[] {
  const giving = (some: Finding[]): Alone[] =>
    pair.filter((alone) => some.some((one) => alone.faults.some((own) => isSame(own, one))));
  const direct = giving([finding]);
  return direct.length > 0 ? direct : giving(ancestryOf(finding, faults));
}

export interface Judgement {
  links: [symptom: Finding, cause: Finding][];
  falseLinks: [symptom: Finding, cause: Finding][];
  symptoms: Finding[];
  /** The symptoms that are not beneath the cause of their incident. */
  unlinked: Finding[];
  /** The incidents that have no finding of their cause left. */
  lost: Alone[];
}

export function judgePair(faults: Finding[], pair: Alone[]): Judgement {
  const owners = new Map(faults.map((fault) => [fault, ownersOf(fault, faults, pair)]));
  const belongsTo = (finding: Finding): Alone[] => owners.get(finding) ?? [];
  const isTrueCause = (finding: Finding, of: Alone[]): boolean =>
    of.some((alone) => alone.cause === finding.rule && belongsTo(finding).includes(alone));
  const links = faults.flatMap((fault) => causesOf(fault, faults).map((cause): [Finding, Finding] => [fault, cause]));
  const symptoms = faults.filter((fault) => belongsTo(fault).length > 0 && !isTrueCause(fault, pair));
  return {
    links,
    falseLinks: links.filter(
      ([symptom, cause]) =>
        belongsTo(symptom).length > 0 && !belongsTo(cause).some((alone) => belongsTo(symptom).includes(alone)),
    ),
    symptoms,
    unlinked: symptoms.filter(
      (symptom) => !ancestryOf(symptom, faults).some((above) => isTrueCause(above, belongsTo(symptom))),
    ),
    lost: pair.filter((alone) => !faults.some((fault) => isTrueCause(fault, [alone]))),
  };
}

const label = ({ rule, subjects }: Finding): string => `${rule} [${subjects[0]?.name ?? ""}]`;

function describeLink([symptom, cause]: [Finding, Finding]): string {
  const why = symptom.links?.find((link) => link.cause === cause.id)?.why;
  return `${label(symptom)} < ${label(cause)}${why ? `: ${why}` : ""}`;
}

async function score(base: Base, earlier: Incident, later: Incident): Promise<Score> {
  const incidents = [{ ...earlier, earlierBy: HEAD_START }, later];
  const title = `${earlier.cause} (${earlier.name}), then ${later.cause} (${later.name})`;
  const pair: Alone[] = [];
  for (const incident of incidents)
    pair.push({ cause: incident.cause, faults: (await runTrial(base, [incident])).faults });
  const JUDGED = "Trials judged: each incident alone gives its cause";
  if (pair.some(({ cause, faults }) => !faults.some(({ rule }) => rule === cause)))
    return { passed: true, title, problems: [], details: ["not judged"], counts: { [JUDGED]: [0, 1] } };

  const { links, falseLinks, symptoms, unlinked, lost } = judgePair((await runTrial(base, incidents)).faults, pair);
  const backwards = falseLinks.filter(([symptom]) => pair[0]?.faults.some((own) => isSame(own, symptom)));
  return {
    passed: falseLinks.length + unlinked.length + lost.length === 0,
    title,
    problems: [
      ...falseLinks.map(
        (link) => `false link${backwards.includes(link) ? ", to a later cause" : ""}: ${describeLink(link)}`,
      ),
      ...unlinked.map((symptom) => `missing link: ${label(symptom)}: ${symptom.message.slice(0, 160)}`),
      ...lost.map(({ cause }) => `lost cause: ${cause}`),
    ],
    details: links.filter((link) => !falseLinks.includes(link)).map((link) => `link: ${describeLink(link)}`),
    counts: {
      [JUDGED]: [1, 1],
      [FALSE_LINKS]: [falseLinks.length, links.length],
      "False links whose cause began later, of all links": [backwards.length, links.length],
      "Trials with a false link": [Number(falseLinks.length > 0), 1],
      "Missing links: symptoms that are not beneath their cause": [unlinked.length, symptoms.length],
      "Causes that are no longer reported": [lost.length, pair.length],
    },
  };
}

export const PAIRS: Mode = {
  tests: (base, incidents, seed) =>
    drawPairs(base, incidents, seed).flatMap(([one, other]) => [
      { incidents: [one, other], run: () => score(base, one, other) },
      { incidents: [other, one], run: () => score(base, other, one) },
    ]),
  target: { measure: FALSE_LINKS, least: 0, most: 0.02 },
};
