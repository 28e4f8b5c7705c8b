// Which error patterns lie near a fault: those of its pods, namespaces and nodes, and those that name its objects.
import { objectsAt, scalarTextAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import type { Facts, LogPattern } from "../../collect/facts.ts";
import { levelOf } from "../../collect/logs/patterns/level.ts";
import { withoutHeader } from "../../kubernetes/error-gist.ts";
import type { Owner } from "../evaluate/values.ts";
import { indexByName, NEAR } from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Pods } from "./pods.ts";

/** Of one pod, node or namespace, the latest. */
const MOST_OF_A_PLACE = 400;
const MOST_NAMES = 20;
/** A namespace or a node holds many programs, and few of them have to do with the fault. */
const SHARE_OF_PLACE = { namespace: 0.85, journal: 0.85, otherPodOnNode: 0.4, naming: 0.6 };
const LAST_LINES = 10;

export const placeOf = ({ log, node }: LogPattern): string =>
  log.pod === null ? `journal ${node}` : `pod ${log.namespace}/${log.pod}`;

/** A program that runs another often logs that one's error at the info level, just before it dies. */
function lastErrorsOf(facts: Facts, pod: Owner): LogPattern[] {
  const statuses = ["containerStatuses", "initContainerStatuses"].flatMap((list) =>
    objectsAt(pod.data, "status", list),
  );
  return statuses
    .filter(({ ready }) => ready === false)
    .flatMap((container) =>
      facts.tail(pod.namespace ?? "", pod.name, scalarTextAt(container, "name")).items.slice(-LAST_LINES),
    )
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

interface Reach {
  nearness: Map<LogPattern, number>;
  /** The nearness of the object that a pattern names. */
  naming: Map<LogPattern, number>;
}

export class LogReach {
  private readonly byPlace: Map<string, LogPattern[]>;
  private readonly byNamespace: Map<string | null, LogPattern[]>;
  private readonly byNode: Map<string | null, LogPattern[]>;
  private readonly byName: Map<string, LogPattern[]>;

  constructor(
    private readonly facts: Facts,
    private readonly pods: Pods,
    inquiries: Inquiry[],
    patterns: LogPattern[],
    private readonly commonNames: string[],
  ) {
    this.byPlace = groupBy(patterns, placeOf);
    this.byNamespace = groupBy(patterns, ({ log }) => log.namespace);
    this.byNode = groupBy(
      patterns.filter(({ log }) => log.pod !== null),
      ({ node }) => node,
    );
    this.byName = indexByName(inquiries, patterns, ({ text }) => text);
  }

  /** `elsewhere`: patterns that count wherever they are logged. */
  of(inquiry: Inquiry, elsewhere: [LogPattern, number][]): Reach {
    const nearness = new Map(elsewhere);
    const reach = (patterns: LogPattern[] | undefined, value: number): void => {
      for (const pattern of patterns?.slice(-MOST_OF_A_PLACE) ?? [])
        nearness.set(pattern, Math.max(value, nearness.get(pattern) ?? 0));
    };
    for (const { object, nearness: value } of inquiry.near.values()) {
      const { kind, namespace, name } = object;
      if (kind === "Pod") reach(this.byPlace.get(`pod ${namespace}/${name}`), value);
      if (kind === "Pod" && value > 0.5 && this.pods.fails(object)) reach(lastErrorsOf(this.facts, object), value);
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
      reach(patterns, value * SHARE_OF_PLACE.naming);
      for (const pattern of patterns ?? []) naming.set(pattern, Math.max(value, naming.get(pattern) ?? 0));
    }
    // A plain word as a name counts only in quotes, and in a log that is near for another reason.
    const quotedNames = inquiry.finding.subjects
      .slice(0, MOST_NAMES)
      .flatMap(({ owner }) => (owner && !this.commonNames.includes(owner.name) ? `"${owner.name}"` : []));
    for (const pattern of nearness.keys()) {
      if (naming.has(pattern) || !quotedNames.some((name) => pattern.text.includes(name))) continue;
      reach([pattern], NEAR);
      naming.set(pattern, 1);
    }
    return { nearness, naming };
  }
}
