// When Machines and Nodes came and went, were drained and rebooted. Objects, events and logs each tell a part.
import { at, objectsAt, stringAt } from "../base/json.ts";
import { groupBy } from "../base/order.ts";
import { formatDuration, MINUTE } from "../base/time.ts";
import type { EventFact, Facts, Resource } from "../collect/facts.ts";
import { condition, resourcesOf, timeAt } from "./fields.ts";
import { PRESSURES } from "./hosts.ts";
import type { Knowledge, Reasons } from "./knowledge.ts";
import { type Actor, joinRepeats, type Moment, moment, type State, type Switch, spansOf } from "./moments.ts";

const DRAIN = "Drain";
const DRAINED = "Drained";

const NOT_READY: State = { entered: "NotReady", left: "Ready", happening: "fault" };
const CORDONED: State = { entered: "Cordoned", left: "Uncordoned", happening: "change" };

function host(kind: string, name: string): Actor {
  return kind === "Node"
    ? { lane: "nodes", kind, namespace: null, name }
    : { lane: "machines", kind, namespace: "openshift-machine-api", name };
}

export function hostHistory(facts: Facts, events: readonly EventFact[], known: Knowledge): Moment[] {
  const hostEvents = events.filter(({ object }) => object.kind === "Node" || object.kind === "Machine");
  const eventsOfNode = groupBy(hostEvents, ({ object }) => (object.kind === "Node" ? object.name : null));
  const logged = joinRepeats(loggedSteps(known), 2 * MINUTE);
  const reasons = known("node_switches");
  return [
    ...resourcesOf(facts, "Machine").flatMap(machineLife),
    ...resourcesOf(facts, "Node").flatMap((node) => nodeLife(node, eventsOfNode.get(node.name) ?? [], reasons)),
    ...withDrainTimes([...logged, ...notAmong(logged, eventSteps(hostEvents, known))]),
  ];
}

/** An event and a log line often report the same step. The log's time is finer, and its count exact. */
function notAmong(logged: readonly Moment[], steps: readonly Moment[]): Moment[] {
  const keyOf = ({ actor, label }: Moment): string => `${actor.kind} ${actor.name} ${label}`;
  const known = groupBy(logged, keyOf);
  const covers = (line: Moment, step: Moment): boolean =>
    step.time > line.time - MINUTE && step.time < (line.until ?? line.time) + MINUTE;
  return steps.filter((step) => !known.get(keyOf(step))?.some((line) => covers(line, step)));
}

/** A drain whose end is known becomes one entry that says how long it took. */
function withDrainTimes(steps: Moment[]): Moment[] {
  const open = new Map<string, Moment>();
  return steps
    .toSorted((left, right) => left.time - right.time || left.label.length - right.label.length)
    .filter((step) => {
      const key = `${step.actor.kind} ${step.actor.name}`;
      const start = open.get(key);
      if (step.label === DRAIN) open.set(key, step);
      if (step.label === DRAINED || step.happening === "reboot") open.delete(key);
      if (step.label !== DRAINED || !start) return true;
      Object.assign(start, {
        until: step.time,
        count: 1,
        label: `Drained in ${formatDuration(step.time - start.time)}`,
      });
      return false;
    });
}

function machineLife({ name, data }: Resource): Moment[] {
  const actor = host("Machine", name);
  const failedAt = stringAt(data, "status", "phase") === "Failed" ? timeAt(data, "status", "lastUpdated") : null;
  return [
    ...moment(actor, timeAt(data, "metadata", "creationTimestamp"), "created", "Created"),
    ...moment(actor, timeAt(data, "metadata", "deletionTimestamp"), "deleted", "Deleting", { ongoing: true }),
    ...moment(actor, failedAt, "fault", "Failed", { ongoing: true, detail: stringAt(data, "status", "errorMessage") }),
  ];
}

function nodeLife(
  node: Resource,
  events: readonly EventFact[],
  reasons: { notReady: Reasons; cordoned: Reasons },
): Moment[] {
  const actor = host("Node", node.name);
  const switches = ({ on, off }: Reasons): Switch[] =>
    events
      .filter(({ reason }) => reason === on || reason === off)
      .flatMap((event) => timesOf(event).map((time) => ({ time, on: event.reason === on, detail: null })));

  const readiness = switches(reasons.notReady);
  const ready = condition(node, "Ready");
  const down = ready !== null && ready.holds !== true;
  if (ready?.time) readiness.unshift({ time: ready.time, on: down, detail: ready.message });

  const cordons = switches(reasons.cordoned);
  const taint = objectsAt(node.data, "spec", "taints").find(({ key }) => key === "node.kubernetes.io/unschedulable");
  const taintedAt = timeAt(taint ?? null, "timeAdded");
  if (taintedAt !== null) cordons.push({ time: taintedAt, on: true, detail: null });

  return [
    ...moment(actor, timeAt(node.data, "metadata", "creationTimestamp"), "created", "Joined"),
    ...spansOf(actor, NOT_READY, readiness, down),
    ...spansOf(actor, CORDONED, cordons, at(node.data, "spec", "unschedulable") === true),
    ...PRESSURES.flatMap((type) => {
      const pressure = condition(node, type);
      if (!pressure?.holds) return [];
      return moment(actor, pressure.time, "fault", type, { ongoing: true, detail: pressure.message });
    }),
  ];
}

/** Repeats collapse into one event, which keeps the first time and the last. */
function timesOf({ firstTime, time }: EventFact): number[] {
  return [...new Set([firstTime, time])].filter((known) => known !== null);
}

function eventSteps(events: readonly EventFact[], known: Knowledge): Moment[] {
  const [steps, skipped] = [known("event_steps"), known("step_skipped")];
  return events.flatMap((event) => {
    const { object, message: detail } = event;
    const step = steps.find(({ kind, reason }) => kind === object.kind && reason === event.reason);
    if (!step || !object.name || detail.includes(skipped)) return [];
    const { kind, happening, label } = step;
    const actor = host(kind, object.name);
    if (kind === "Node" || event.count < 2) {
      return timesOf(event).flatMap((time) => moment(actor, time, happening, label, { detail }));
    }
    // A Machine's drain is announced again with each retry, which has an event of its own.
    const repeated = label === DRAIN ? { detail } : { detail, until: event.time, count: event.count };
    return moment(actor, event.firstTime ?? event.time, happening, label, repeated);
  });
}

function loggedSteps(known: Knowledge): Moment[] {
  return known("logged_steps").flatMap(({ kind, name, time, happening, label, count }) =>
    name ? moment(host(kind, name), time, happening, label, { count }) : [],
  );
}
