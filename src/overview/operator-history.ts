// When updates ran and operators changed state. A condition keeps only its last change; events recall earlier ones.
import { objectsAt, stringAt } from "../base/json.ts";
import { SECOND } from "../base/time.ts";
import type { EventFact, Facts, Resource } from "../collect/facts.ts";
import { condition, resourcesOf, timeAt } from "./fields.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Actor, type Moment, moment, type State, type Switch, spansOf } from "./moments.ts";

const OPERATOR_STATES: Record<string, State> = {
  Available: { entered: "Unavailable", left: "Available", happening: "fault" },
  Degraded: { entered: "Degraded", left: "Not degraded", happening: "fault" },
  Progressing: { entered: "Progressing", left: "Done progressing", happening: "change" },
};
const POOL_STATES: Record<string, State> = {
  Degraded: { entered: "Degraded", left: "Not degraded", happening: "fault" },
  Updating: { entered: "Updating", left: "Updated", happening: "change" },
};

/** An event trails the change that it reports. */
const EVENT_LAG = 5 * SECOND;

export function updateHistory(facts: Facts): Moment[] {
  const versions = resourcesOf(facts, "ClusterVersion").flatMap(({ kind, name, data }) =>
    objectsAt(data, "status", "history").flatMap((entry, index, history) => {
      const until = timeAt(entry, "completionTime");
      const verb = index === history.length - 1 ? "Install of" : "Update to";
      return moment(
        { lane: "updates", kind, namespace: null, name },
        timeAt(entry, "startedTime"),
        "change",
        `${verb} ${stringAt(entry, "version") || "an unnamed version"}`,
        { until, ongoing: until === null && index === 0, detail: stringAt(entry, "state") },
      );
    }),
  );
  const pools = resourcesOf(facts, "MachineConfigPool");
  return [...versions, ...pools.flatMap((pool) => conditionSpans(pool, "updates", POOL_STATES, new Map()))];
}

export function operatorHistory(facts: Facts, events: readonly EventFact[], known: Knowledge): Moment[] {
  const wording = known("operator_events");
  const [changedOperator, changedCondition] = [new RegExp(wording.operator), new RegExp(wording.condition, "g")];
  const recalled = new Map<string, Switch[]>();
  for (const { reason, message, time } of events) {
    if (reason !== wording.reason || time === null) continue;
    const name = changedOperator.exec(message)?.[1];
    for (const [, type = "", status] of message.matchAll(changedCondition)) {
      const switches = recalled.get(`${name} ${type}`) ?? [];
      switches.push({ time, on: isUnrest(type, status === "True"), detail: null });
      recalled.set(`${name} ${type}`, switches);
    }
  }
  return resourcesOf(facts, "ClusterOperator").flatMap((operator) =>
    conditionSpans(operator, "operators", OPERATOR_STATES, recalled),
  );
}

function isUnrest(type: string, holds: boolean): boolean {
  return type === "Available" ? !holds : holds;
}

function conditionSpans(
  resource: Resource,
  lane: Actor["lane"],
  states: Record<string, State>,
  recalled: ReadonlyMap<string, Switch[]>,
): Moment[] {
  const actor = { lane, kind: resource.kind, namespace: null, name: resource.name };
  return Object.entries(states).flatMap(([type, state]) => {
    const current = condition(resource, type);
    if (!current || current.holds === null || current.time === null) return [];
    const { time, message } = current;
    const on = isUnrest(type, current.holds);
    const earlier = (recalled.get(`${resource.name} ${type}`) ?? []).filter((change) => change.time < time - EVENT_LAG);
    if (on) {
      const lasting = moment(actor, time, state.happening, state.entered, { ongoing: true, detail: message });
      return [...spansOf(actor, state, earlier, false), ...lasting];
    }
    // A cluster at rest would otherwise list "Not degraded" for every operator that never was.
    if (type === "Degraded" && earlier.length === 0) return [];
    return spansOf(actor, state, [...earlier, { time, on, detail: null }], false);
  });
}
