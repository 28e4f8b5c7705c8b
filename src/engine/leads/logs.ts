// Leads from the error patterns of logs. Healthy clusters log errors all day, so a pattern earns points: for lying near
// the fault or naming its object, for beginning with it and going on, and for being absent from like pods that work.
import { objectsAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import { MINUTE, parseTime } from "../../base/time.ts";
import type { Facts, LogPattern, Resource } from "../../collect/facts.ts";
import { levelOf } from "../../collect/logs/patterns/level.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { redactLogLine } from "../../redact/secrets.ts";
import { FactRow, LOG_PATTERN } from "../evaluate/rows.ts";
import type { Owner } from "../evaluate/values.ts";
import {
  beganWith,
  type Candidate,
  cite,
  howOften,
  indexByName,
  LATELY,
  POINTS_FOR_NEARNESS,
  pointsForRun,
  quoted,
} from "./candidate.ts";
import { gistOf, withoutHeader } from "./gist.ts";
import type { Inquiry } from "./inquiry.ts";
import { isFailing, isReady, type Pods } from "./pods.ts";

const POINTS_FOR_LEVEL = { fatal: 2, error: 0, warning: -1.5 };
/** Of one pod, node or namespace, the latest. */
const MOST_OF_A_PLACE = 400;
const MOST_FROM_ANYWHERE = 100;
const MOST_COMPARED = 20;
/** A namespace or a node holds many programs, and few of them have to do with the fault. */
const SHARE_OF_PLACE = { namespace: 0.85, journal: 0.85, otherPodOnNode: 0.4 };
const LAST_WORDS = MINUTE;
const FREQUENT = 5;
const LAST_LINES = 10;

const placeOf = ({ log, node }: LogPattern): string =>
  log.pod === null ? `journal ${node}` : `pod ${log.namespace}/${log.pod}`;

function sentenceOf({ log, node, unit }: LogPattern, quote: string, howOften: string): string {
  const [who, where] =
    log.pod === null
      ? [unit ? `The ${unit} log` : "The journal", node && `node ${node}`]
      : [`The log of container ${log.container}`, `pod ${log.namespace}/${log.pod}`];
  return `${who} says: "${quoted(quote)}" (${where ? `${where}, ` : ""}${howOften}).`;
}

/** A program that runs another often logs that one's error at the info level, just before it dies. */
function lastErrorsOf(facts: Facts, pod: Owner): LogPattern[] {
  const statuses = ["containerStatuses", "initContainerStatuses"].flatMap((list) =>
    objectsAt(pod.data, "status", list),
  );
  return statuses
    .filter(({ ready }) => ready === false)
    .flatMap(({ name }) => facts.tail(pod.namespace ?? "", pod.name, String(name)).items.slice(-LAST_LINES))
    .filter(({ text }) => levelOf(text) === null && levelOf(withoutHeader(text)) !== null)
    .map((line) => ({
      ...line,
      context: () => line.context(),
      patternId: -1,
      level: "error",
      count: 1,
      firstTime: line.time,
    }));
}

export class LogLeads {
  private readonly byPlace: Map<string, LogPattern[]>;
  private readonly byNamespace: Map<string | null, LogPattern[]>;
  private readonly byNode: Map<string | null, LogPattern[]>;
  private readonly byName: Map<string, LogPattern[]>;
  /** By pattern: where it is logged, and since when. */
  private readonly spread = new Map<number, { first: number | null; places: Set<string> }>();
  private readonly persistent: LogPattern[];
  /** Since when. */
  private readonly lostNodes = new Map<string | null, number | null>();
  private readonly working = new Map<Resource[], string[]>();

  constructor(
    private readonly facts: Facts,
    private readonly pods: Pods,
    inquiries: Inquiry[],
    private readonly isNoise: (text: string) => boolean,
  ) {
    for (const { name, data } of facts.resources(knownKind("Node")).items) {
      const ready = objectsAt(data, "status", "conditions").find(({ type }) => type === "Ready");
      if (ready?.status === "Unknown") this.lostNodes.set(name, parseTime(ready.lastTransitionTime));
    }
    const all = facts.logPatterns().items;
    for (const pattern of all) {
      const spread = this.spread.get(pattern.patternId) ?? { first: null, places: new Set() };
      if (pattern.firstTime !== null) spread.first = Math.min(spread.first ?? Infinity, pattern.firstTime);
      spread.places.add(placeOf(pattern));
      this.spread.set(pattern.patternId, spread);
    }
    const earliest = inquiries.reduce((first, { onset }) => Math.min(first, onset?.at ?? first), facts.now ?? Infinity);
    const live = all.filter(
      (pattern) => (pattern.time ?? Infinity) >= Math.min(earliest, this.endOf(pattern) ?? 0) - LATELY,
    );
    this.byPlace = groupBy(live, placeOf);
    this.byNamespace = groupBy(live, ({ log }) => log.namespace);
    this.byNode = groupBy(
      live.filter(({ log }) => log.pod !== null),
      ({ node }) => node,
    );
    this.byName = indexByName(inquiries, live, ({ text }) => text);
    this.persistent = live
      .filter(({ level, count }) => level !== "warning" && count >= FREQUENT)
      .slice(-MOST_FROM_ANYWHERE);
  }

  candidatesFor(inquiry: Inquiry): Candidate[] {
    const nearness = new Map<LogPattern, number>();
    for (const pattern of this.persistent) if (beganWith(inquiry.onset, pattern.firstTime)) nearness.set(pattern, 0);
    const reach = (patterns: LogPattern[] | undefined, value: number): void => {
      for (const pattern of patterns?.slice(-MOST_OF_A_PLACE) ?? [])
        nearness.set(pattern, Math.max(value, nearness.get(pattern) ?? 0));
    };
    for (const { object, nearness: value } of inquiry.near.values()) {
      const { kind, namespace, name } = object;
      if (kind === "Pod") reach(this.byPlace.get(`pod ${namespace}/${name}`), value);
      if (kind === "Pod" && value > 0.5 && isFailing(object)) reach(lastErrorsOf(this.facts, object), value);
      if (kind === "Namespace") reach(this.byNamespace.get(name), value * SHARE_OF_PLACE.namespace);
      if (kind === "Node") reach(this.byPlace.get(`journal ${name}`), value * SHARE_OF_PLACE.journal);
      if (kind === "Node") reach(this.byNode.get(name), value * SHARE_OF_PLACE.otherPodOnNode);
    }
    const naming = new Map<LogPattern, number>();
    for (const [name, value] of inquiry.names) {
      // A pod or a node puts its own name in many lines.
      const patterns = this.byName
        .get(name)
        ?.slice(-MOST_OF_A_PLACE)
        .filter(({ log, node }) => log.pod !== name && node !== name);
      reach(patterns, value * 0.6);
      for (const pattern of patterns ?? []) naming.set(pattern, Math.max(value, naming.get(pattern) ?? 0));
    }
    return [...nearness].flatMap(([pattern, value]) => {
      const forRun = pointsForRun(inquiry, {
        first: this.spread.get(pattern.patternId)?.first ?? pattern.firstTime,
        last: pattern.time,
        end: this.endOf(pattern),
      });
      if (forRun === null || this.isNoise(pattern.text)) return [];
      const points =
        value * POINTS_FOR_NEARNESS + 2 * (naming.get(pattern) ?? 0) + forRun + this.pointsForItself(pattern);
      return this.candidateOf(inquiry, pattern, points);
    });
  }

  /** The log of a container that has died ends with its death, and so do all the logs of a lost node. */
  private endOf({ log, node }: LogPattern): number | null {
    const lost = this.lostNodes.get(node);
    if (lost) return lost;
    const pod = this.pods.named(log.namespace, log.pod);
    return pod && isFailing(pod) ? log.lastTime : this.facts.now;
  }

  private pointsForItself(pattern: LogPattern): number {
    const { log, level, count, time, patternId } = pattern;
    const pod = this.pods.named(log.namespace, log.pod);
    const fails = pod !== undefined && isFailing(pod);
    const isLastWords = fails && time !== null && log.lastTime !== null && log.lastTime - time <= LAST_WORDS;
    const forCount = isLastWords ? 1 : count === 1 && level !== "fatal" ? -1 : count >= FREQUENT ? 0.5 : 0;
    const places = this.spread.get(patternId)?.places ?? new Set();
    const others = (pod ? this.workingLike(pod) : []).filter((place) => place !== placeOf(pattern));
    // Where all the pods seem to work, that they agree says nothing.
    const forSiblings = !fails || others.length === 0 ? 0 : others.some((place) => places.has(place)) ? -4 : 1;
    return POINTS_FOR_LEVEL[level] + forCount + forSiblings;
  }

  private workingLike(pod: Resource): string[] {
    const like = this.pods.like(pod);
    const working =
      this.working.get(like) ??
      like
        .filter(isReady)
        .slice(0, MOST_COMPARED)
        .filter((one) => hasLog(this.facts, one))
        .map(({ namespace, name }) => `pod ${namespace}/${name}`);
    this.working.set(like, working);
    return working;
  }

  private candidateOf(inquiry: Inquiry, pattern: LogPattern, points: number): Candidate {
    const quote = (): string => gistOf(redactLogLine(pattern));
    const often = (): string => howOften(inquiry, pattern.count, pattern.firstTime, pattern.time, this.facts.now);
    return {
      kind: "log",
      points,
      source: `${pattern.log.namespace} ${pattern.log.container ?? pattern.unit}`,
      quote,
      text: () => sentenceOf(pattern, quote(), often()),
      evidence: () => [cite(new FactRow(pattern, LOG_PATTERN), pattern.time)],
    };
  }
}

function hasLog(facts: Facts, { namespace, name }: Resource): boolean {
  return facts.logPatterns({ namespace: namespace ?? "", name }).gaps.every(({ minor }) => minor);
}
