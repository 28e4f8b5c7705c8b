// Leads from events that warn or repeat: those about an object near the fault, and those that name its object.
import { groupBy } from "../../base/order.ts";
import type { EventFact, Facts } from "../../collect/facts.ts";
import { gist } from "../../kubernetes/error-gist.ts";
import { redact } from "../../redact/secrets.ts";
import { EVENT, FactRow } from "../evaluate/rows.ts";
import {
  beganWith,
  type Candidate,
  cite,
  FREQUENT,
  howOften,
  indexByName,
  POINTS_FOR_GRAVE,
  POINTS_FOR_NEARNESS,
  pointsForRun,
  quoted,
  weightAt,
} from "./candidate.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LeadKnowledge } from "./knowledge.ts";

const MOST_OF_A_PLACE = 200;
const OWN = 0.9;
/** Whatever succeeds that often is being undone each time. */
const LOOP = 10;
const SHARE_OF_NAMESPACE = 0.85;
/** A controller chose to report it, which it does for few of the errors that it logs. */
const POINTS_FOR_EVENT = 0.5;

/** An event may lack its object's group, or give a node a namespace. */
const placeOf = ({ kind, namespace, name }: Pick<EventFact["object"], "kind" | "namespace" | "name">): string =>
  `${kind ?? "Object"}/${kind === "Node" ? "" : (namespace ?? "")}/${name}`;

export class EventLeads {
  private readonly byObject: Map<string, EventFact[]>;
  private readonly byPath: Map<string, EventFact[]>;
  private readonly byNamespace: Map<string | null, EventFact[]>;
  private readonly byName: Map<string, EventFact[]>;

  constructor(
    private readonly facts: Facts,
    inquiries: Inquiry[],
    private readonly known: LeadKnowledge,
  ) {
    const reasons = new Set(known.table("normal_complaints"));
    const routine = new Set(known.table("routine_events"));
    const warnings = facts
      .events()
      .items.filter(
        ({ type, reason, count }) =>
          type === "Warning" || reasons.has(reason ?? "") || (count >= LOOP && !routine.has(reason ?? "")),
      );
    this.byObject = groupBy(warnings, ({ object }) => placeOf(object));
    this.byPath = groupBy(warnings, ({ namespace, object }) => `${namespace ?? ""}/${object.name ?? ""}`);
    this.byNamespace = groupBy(warnings, ({ namespace }) => namespace);
    this.byName = indexByName(inquiries, warnings, ({ message }) => message);
  }

  candidatesFor(inquiry: Inquiry): Candidate[] {
    const nearness = new Map<EventFact, number>();
    const reach = (events: EventFact[] | undefined, value: number): void => {
      for (const event of events?.slice(-MOST_OF_A_PLACE) ?? [])
        nearness.set(event, Math.max(value, nearness.get(event) ?? 0));
    };
    for (const { object, nearness: value } of inquiry.near.values()) {
      reach(this.byObject.get(placeOf(object)), value);
      // What runs an object often has its name, as the instance of a virtual machine does.
      if (value === 1 && object.namespace) reach(this.byPath.get(`${object.namespace}/${object.name}`), OWN);
      if (object.kind === "Namespace") reach(this.byNamespace.get(object.name), value * SHARE_OF_NAMESPACE);
    }
    for (const [name, value] of inquiry.names) reach(this.byName.get(name), value);
    const { now } = this.facts;
    return [...nearness].flatMap(([event, value]): Candidate[] => {
      const { object, reason, message, count, time } = event;
      const first = event.firstTime ?? time;
      // The finding's own pods are replaced as they fail, so their events may be young.
      const watchedSince = value < OWN ? (inquiry.onset?.at ?? null) : null;
      const run = { first, last: time, end: now, watchedSince, isSteady: count >= FREQUENT };
      const forGrave = this.known.reads("grave_error", message) ? POINTS_FOR_GRAVE : 0;
      const mayHaveBrokenIt = forGrave > 0 && value >= OWN && beganWith(inquiry.onset, first);
      const forRun = pointsForRun(inquiry, run, value) ?? (mayHaveBrokenIt ? 0 : null);
      if (forRun === null || this.known.isNoise(message)) return [];
      const about = placeOf(object).replace(/\/+/, " ");
      const quote = (): string => gist(redact(message));
      const candidate: Candidate = {
        kind: "event",
        points: value * POINTS_FOR_NEARNESS + (forRun + POINTS_FOR_EVENT) * weightAt(value) + forGrave,
        source: `event ${reason}`,
        said: { quote, nearness: value },
        text: () =>
          `The event ${reason ?? "Warning"} says: "${quoted(quote())}" (${about}, ${howOften(inquiry, count, first, time, now)}).`,
        evidence: () => [cite(new FactRow(event, EVENT), time)],
      };
      return [candidate];
    });
  }
}
