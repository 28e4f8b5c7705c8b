// When Machines and Nodes came and went, were drained and rebooted. Objects, events and logs each tell a part.
import { at, objectsAt, stringAt } from "../base/json.ts";
import { groupBy } from "../base/order.ts";
import { formatDuration, MINUTE } from "../base/time.ts";
import type { EventFact, Facts, Resource } from "../collect/facts.ts";
import type { LogDemand } from "../lang/plan.ts";
import type { Happening } from "../result/overview.ts";
import { condition, resourcesOf, timeAt } from "./fields.ts";
import { PRESSURES } from "./hosts.ts";
import { linesHolding } from "./log-demand.ts";
import { type Actor, joinRepeats, type Moment, moment, type State, type Switch, spansOf } from "./moments.ts";

type Step = [Happening, string];
const DRAIN: Step = ["drain", "Drain"];
const DRAINED: Step = ["drain", "Drained"];
const REBOOT: Step = ["reboot", "Reboot"];
const DELETED: Step = ["deleted", "Deleted"];

/** By the kind of an event's object, and its reason. */
const EVENT_STEPS: ReadonlyMap<string, Step> = new Map([
  ["Node Drain", DRAIN],
  ["Node Reboot", REBOOT],
  ["Node Rebooted", ["reboot", "Back from reboot"]],
  ["Node RemovingNode", DELETED],
  ["Machine DrainProceeds", DRAIN],
  ["Machine DrainRequeued", ["drain", "Drain retried"]],
  ["Machine DrainSucceeded", DRAINED],
  ["Machine Delete", ["deleted", "Instance deleted"]],
]);

const DAEMON_STEPS: [string, Step][] = [
  ["beginning drain", DRAIN],
  ["requesting cordon and drain", DRAIN],
  ["drain complete", DRAINED],
  ["initiating reboot", REBOOT],
];
const CONTROLLER_STEPS: [string, Step][] = [
  ["failed to drain node for machine", ["drain", "Drain retried"]],
  ["drain successful for machine", DRAINED],
  ["machine deletion successful", DELETED],
];
const MACHINE_IN_LINE = /for machine \\?"([\w.-]{1,253})|(?:^| )([\w.-]{1,253}): (?:machine deletion|failed to drain)/;

const DAEMON_LOG = linesHolding(
  "node-steps",
  "openshift-machine-config-operator/machine-config-daemon-*/machine-config-daemon",
  DAEMON_STEPS.map(([literal]) => literal),
);
const CONTROLLER_LOG = linesHolding(
  "machine-steps",
  "openshift-machine-api/machine-api-controllers-*/machine-controller",
  CONTROLLER_STEPS.map(([literal]) => literal),
);
export const HOST_LOGS: LogDemand[] = [DAEMON_LOG, CONTROLLER_LOG];

const NOT_READY: State = { entered: "NotReady", left: "Ready", happening: "fault" };
const CORDONED: State = { entered: "Cordoned", left: "Uncordoned", happening: "change" };

function host(kind: string, name: string): Actor {
  return kind === "Node"
    ? { lane: "nodes", kind, namespace: null, name }
    : { lane: "machines", kind, namespace: "openshift-machine-api", name };
}

export function hostHistory(facts: Facts, events: readonly EventFact[]): Moment[] {
  const hostEvents = events.filter(({ object }) => object.kind === "Node" || object.kind === "Machine");
  const eventsOfNode = groupBy(hostEvents, ({ object }) => (object.kind === "Node" ? object.name : null));
  const logged = joinRepeats(loggedSteps(facts), 2 * MINUTE);
  return [
    ...resourcesOf(facts, "Machine").flatMap(machineLife),
    ...resourcesOf(facts, "Node").flatMap((node) => nodeLife(node, eventsOfNode.get(node.name) ?? [])),
    ...withDrainTimes([...logged, ...notAmong(logged, hostEvents.flatMap(eventSteps))]),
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
      if (step.label === DRAIN[1]) open.set(key, step);
      if (step.label === DRAINED[1] || step.happening === "reboot") open.delete(key);
      if (step.label !== DRAINED[1] || !start) return true;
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

function nodeLife(node: Resource, events: readonly EventFact[]): Moment[] {
  const actor = host("Node", node.name);
  const switches = (onReason: string, offReason: string): Switch[] =>
    events
      .filter(({ reason }) => reason === onReason || reason === offReason)
      .flatMap((event) => timesOf(event).map((time) => ({ time, on: event.reason === onReason, detail: null })));

  const readiness = switches("NodeNotReady", "NodeReady");
  const ready = condition(node, "Ready");
  const down = ready !== null && ready.holds !== true;
  if (ready?.time) readiness.unshift({ time: ready.time, on: down, detail: ready.message });

  const cordons = switches("NodeNotSchedulable", "NodeSchedulable");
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

function eventSteps(event: EventFact): Moment[] {
  const { kind, name } = event.object;
  const step = EVENT_STEPS.get(`${kind} ${event.reason}`);
  if (!step || !kind || !name || event.message.includes("not required")) return [];
  const detail = event.message;
  if (kind === "Node" || event.count < 2) {
    return timesOf(event).flatMap((time) => moment(host(kind, name), time, ...step, { detail }));
  }
  // A Machine's drain is announced again with each retry, which has an event of its own.
  const repeated = step === DRAIN ? { detail } : { detail, until: event.time, count: event.count };
  return moment(host(kind, name), event.firstTime ?? event.time, ...step, repeated);
}

function loggedSteps(facts: Facts): Moment[] {
  const stepIn = (text: string, steps: [string, Step][]): Step | undefined =>
    steps.find(([literal]) => text.toLowerCase().includes(literal))?.[1];
  const ofNodes = facts.matches(DAEMON_LOG.id).items.flatMap(({ text, node, time }) => {
    const step = stepIn(text, DAEMON_STEPS);
    return step && node ? moment(host("Node", node), time, ...step) : [];
  });
  const ofMachines = facts.matches(CONTROLLER_LOG.id).items.flatMap(({ text, time, weight }) => {
    const step = stepIn(text, CONTROLLER_STEPS);
    const named = MACHINE_IN_LINE.exec(text);
    const name = named?.[1] ?? named?.[2];
    return step && name ? moment(host("Machine", name), time, ...step, { count: weight }) : [];
  });
  return [...ofNodes, ...ofMachines];
}
