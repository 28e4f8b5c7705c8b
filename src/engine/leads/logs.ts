// Leads from the error patterns of logs. Healthy clusters log errors all day, so a pattern earns points: for lying near
// the fault or naming its object, for beginning with it and going on, and for being absent from like pods that work.
import { objectsAt } from "../../base/json.ts";
import { MINUTE, parseTime } from "../../base/time.ts";
import type { Facts, LogFile, LogLine, LogPattern, Resource } from "../../collect/facts.ts";
import { gist } from "../../kubernetes/error-gist.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { redactLogLine } from "../../redact/secrets.ts";
import { FactRow, LOG_PATTERN } from "../evaluate/rows.ts";
import { Row } from "../evaluate/values.ts";
import {
  beganWith,
  type Candidate,
  cite,
  FREQUENT,
  howOften,
  LATELY,
  NEAR,
  POINTS_FOR_GRAVE,
  POINTS_FOR_NEARNESS,
  pointsForRun,
  quoted,
  RUN_UP,
  type Run,
  weightAt,
} from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";
import { LogReach, placeOf } from "./log-reach.ts";
import { hasFailed, type Pods } from "./pods.ts";

const POINTS_FOR_LEVEL = { fatal: 2, error: 0, warning: -1.5 };
const MOST_FROM_ANYWHERE = 100;
const MOST_COMPARED = 20;
const LAST_WORDS = MINUTE;
const POINTS_FOR_NAME = 2.5;
/** A steady error that began with the fault is near it, wherever it is logged. */
const NEARNESS_IN_TIME = 0.35;
const BOOT = 10 * MINUTE;
const POINTS_FOR_KERNEL = 3;
/** Among a program's last words, those before the error that ended it may lead up to it. The rest is aftermath. */
const POINTS_FOR_ORDER = { before: 1, after: -2 };

const containerOf = ({ namespace, pod, container }: LogFile): string => `${namespace}/${pod}/${container}`;

/** Once it has booted, a healthy kernel logs next to no errors, and does not repeat itself. */
const isOfRunningKernel = ({ unit, log, firstTime }: LogPattern): boolean =>
  unit === "dmesg" && (log.firstTime === firstTime || (firstTime ?? 0) - (log.firstTime ?? 0) > BOOT);

function sentenceOf({ log, node, unit }: LogPattern, quote: string, howOften: string): string {
  const [who, where] =
    log.pod === null
      ? [unit ? `The ${unit} log` : "The journal", node && `node ${node}`]
      : [`The log of container ${log.container}`, `pod ${log.namespace}/${log.pod}`];
  return `${who} says: "${quoted(quote)}" (${where ? `${where}, ` : ""}${howOften}).`;
}

function linesQuotedBy({ finding }: Inquiry): LogLine[] {
  return finding.statements.flatMap(({ citation: { source } }) =>
    source instanceof Row && source.witness && "line" in source.witness ? source.witness.line : [],
  );
}

export class LogLeads {
  private readonly reach: LogReach;
  /** By pattern: where it is logged, and since when. */
  private readonly spread = new Map<number, { first: number | null; places: Set<string> }>();
  private readonly persistent: LogPattern[];
  private readonly grave: Set<LogPattern>;
  /** By container. */
  private readonly lastLogged = new Map<string, number>();
  /** Since when. */
  private readonly lostNodes = new Map<string | null, number | null>();
  private readonly judged = new Map<LogPattern, { run: Run; points: number }>();
  private readonly workingJournals: string[];
  private readonly working = new Map<Resource[], string[]>();

  constructor(
    private readonly facts: Facts,
    private readonly pods: Pods,
    inquiries: Inquiry[],
    private readonly known: LeadKnowledge,
  ) {
    for (const { name, data } of facts.resources(knownKind("Node")).items) {
      const ready = objectsAt(data, "status", "conditions").find(({ type }) => type === "Ready");
      if (ready?.status === "Unknown") this.lostNodes.set(name, parseTime(ready.lastTransitionTime));
    }
    for (const log of facts.podLogs().items) {
      if (log.lastTime)
        this.lastLogged.set(containerOf(log), Math.max(log.lastTime, this.lastLogged.get(containerOf(log)) ?? 0));
    }
    const all = facts.logPatterns().items;
    for (const pattern of all) {
      const spread = this.spread.get(pattern.patternId) ?? { first: null, places: new Set() };
      if (pattern.firstTime !== null) spread.first = Math.min(spread.first ?? Infinity, pattern.firstTime);
      spread.places.add(placeOf(pattern));
      this.spread.set(pattern.patternId, spread);
    }
    this.workingJournals = [
      ...new Set(all.filter(({ log, node }) => log.pod === null && !this.lostNodes.has(node)).map(placeOf)),
    ].slice(0, MOST_COMPARED);
    const earliest = inquiries.reduce((first, { onset }) => Math.min(first, onset?.at ?? first), facts.now ?? Infinity);
    const live = all.filter(
      (pattern) => (pattern.time ?? Infinity) >= Math.min(earliest, this.endOf(pattern) ?? 0) - RUN_UP,
    );
    this.reach = new LogReach(facts, pods, inquiries, live, known.table("common_names"));
    const goingOn = live.filter((pattern) => (pattern.time ?? 0) >= (this.endOf(pattern) ?? 0) - LATELY);
    // A failing disk may take its node down long after its last error.
    const unresolved = [...goingOn, ...live.filter(({ node }) => this.lostNodes.has(node))];
    this.grave = new Set(unresolved.filter(({ text }) => known.reads("grave_error", text)).slice(-MOST_FROM_ANYWHERE));
    this.persistent = goingOn
      .filter(({ level, count }) => count >= (level === "warning" ? 2 : 1) * FREQUENT)
      .concat(live.filter(isOfRunningKernel))
      .slice(-MOST_FROM_ANYWHERE);
  }

  candidatesFor(inquiry: Inquiry): Candidate[] {
    const timely = this.persistent.filter(({ firstTime }) => beganWith(inquiry.onset, firstTime));
    const { nearness, naming } = this.reach.of(inquiry, [
      ...[...this.grave].map((pattern): [LogPattern, number] => [pattern, 0]),
      ...timely.map((pattern): [LogPattern, number] => [pattern, NEARNESS_IN_TIME]),
    ]);
    const quotedLines = linesQuotedBy(inquiry);
    return [...nearness].flatMap(([pattern, value]) => {
      const own = this.judged.get(pattern) ?? { run: this.runOf(pattern), points: this.pointsForItself(pattern) };
      this.judged.set(pattern, own);
      const [isGrave, isOfKernel] = [this.grave.has(pattern), isOfRunningKernel(pattern)];
      // No install makes a running kernel complain.
      const dating = isOfKernel ? { ...inquiry, installed: 0 } : inquiry;
      const forRun = pointsForRun(dating, own.run, value) ?? (isGrave && value >= NEAR ? 0 : null);
      if (forRun === null || this.known.isNoise(pattern.text)) return [];
      // Any level will do for a line about the broken object.
      const forName = (POINTS_FOR_NAME - Math.min(0, POINTS_FOR_LEVEL[pattern.level])) * (naming.get(pattern) ?? 0);
      // An error about the broken object itself may well be older than the condition that reports it.
      const reasons = forName + (forName > 0 && value >= NEAR ? Math.max(0, forRun) : forRun) + own.points;
      const quotedLine = quotedLines.find(({ log }) => log.file === pattern.log.file);
      const forOrder =
        quotedLine && this.isLastWords(pattern)
          ? POINTS_FOR_ORDER[pattern.line < quotedLine.line ? "before" : "after"]
          : 0;
      const points =
        value * POINTS_FOR_NEARNESS +
        reasons * weightAt(value) +
        (isGrave ? POINTS_FOR_GRAVE : 0) +
        (isOfKernel ? POINTS_FOR_KERNEL : 0) +
        forOrder;
      return this.candidateOf(inquiry, pattern, points, value);
    });
  }

  private runOf(pattern: LogPattern): Run {
    const first = this.spread.get(pattern.patternId)?.first ?? pattern.firstTime;
    const isSteady = pattern.count >= FREQUENT || this.isLastWords(pattern) || isOfRunningKernel(pattern);
    // A program that keeps crashing has only its last runs in its logs, and a lost node only its last boot.
    const isCutShort = this.failingPodOf(pattern.log) || (pattern.log.pod === null && this.lostNodes.has(pattern.node));
    const watchedSince = isCutShort ? null : pattern.log.firstTime;
    // What the kernel reports, such as a failed disk, stays so.
    const end = isOfRunningKernel(pattern) ? pattern.time : this.endOf(pattern);
    return { first, last: pattern.time, end, watchedSince, isSteady };
  }

  /** The log of a container that has died ends with its death, and so do all the logs of a lost node. */
  private endOf({ log, node }: LogPattern): number | null {
    const lost = this.lostNodes.get(node);
    if (lost) return lost;
    return this.failingPodOf(log) ? (this.lastLogged.get(containerOf(log)) ?? log.lastTime) : this.facts.now;
  }

  private failingPodOf({ namespace, pod }: LogFile): Resource | undefined {
    const found = this.pods.named(namespace, pod);
    return found && (this.pods.fails(found) || hasFailed(found)) ? found : undefined;
  }

  private isLastWords(pattern: LogPattern): boolean {
    const { log, time, node } = pattern;
    const hasDied = this.lostNodes.has(node) || this.failingPodOf(log) !== undefined;
    const end = log.previous ? log.lastTime : this.endOf(pattern);
    return hasDied && time !== null && end !== null && end - time <= LAST_WORDS;
  }

  private pointsForItself(pattern: LogPattern): number {
    const { log, level, count, patternId } = pattern;
    const forCount = this.isLastWords(pattern)
      ? 1
      : count === 1 && level !== "fatal" && !isOfRunningKernel(pattern)
        ? -1
        : count >= FREQUENT
          ? 0.5
          : 0;
    // Where all the pods seem to work, that they agree says nothing.
    const pod = this.failingPodOf(log);
    const isOfLostNode = log.pod === null && this.lostNodes.has(pattern.node);
    const others = pod ? this.workingLike(pod) : isOfLostNode ? this.workingJournals : [];
    const places = this.spread.get(patternId)?.places;
    const forSiblings = others.length === 0 ? 0 : others.some((place) => places?.has(place)) ? -5 : 1;
    return POINTS_FOR_LEVEL[level] + forCount + forSiblings;
  }

  private workingLike(pod: Resource): string[] {
    const like = this.pods.like(pod);
    const working =
      this.working.get(like) ??
      like
        .filter((one) => this.pods.works(one))
        .slice(0, MOST_COMPARED)
        .filter((one) => hasLog(this.facts, one))
        .map(({ namespace, name }) => `pod ${namespace}/${name}`);
    this.working.set(like, working);
    return working;
  }

  private candidateOf(inquiry: Inquiry, pattern: LogPattern, points: number, nearness: number): Candidate {
    const quote = (): string => gist(redactLogLine(pattern));
    const often = (): string => howOften(inquiry, pattern.count, pattern.firstTime, pattern.time, this.facts.now);
    return {
      kind: "log",
      points,
      source: `${pattern.log.namespace} ${pattern.log.container ?? pattern.unit}`,
      said: { quote, nearness },
      text: () => sentenceOf(pattern, quote(), often()),
      evidence: () => [cite(new FactRow(pattern, LOG_PATTERN), pattern.time)],
    };
  }
}

function hasLog(facts: Facts, { namespace, name }: Resource): boolean {
  return facts.logPatterns({ namespace: namespace ?? "", name }).gaps.every(({ minor }) => minor);
}
