// The timeline's entries while they are being gathered, and the two ways in which they are joined.
import { groupBy } from "../base/order.ts";
import type { Happening, Lane } from "../result/overview.ts";

export interface Actor {
  lane: Lane;
  kind: string;
  namespace: string | null;
  name: string;
}

export interface Moment {
  actor: Actor;
  time: number;
  until: number | null;
  ongoing: boolean;
  happening: Happening;
  label: string;
  detail: string | null;
  count: number;
}

/** None if its time is not known. */
export function moment(
  actor: Actor,
  time: number | null,
  happening: Happening,
  label: string,
  more: Partial<Moment> = {},
): Moment[] {
  if (time === null) return [];
  return [{ actor, time, until: null, ongoing: false, happening, label, detail: null, count: 1, ...more }];
}

/** Joins the moments of one object and label that are at most `gap` apart. */
export function joinRepeats(moments: readonly Moment[], gap: number): Moment[] {
  const groups = groupBy(moments, ({ actor, label }) => `${actor.namespace} ${actor.kind} ${actor.name} ${label}`);
  const joined: Moment[] = [];
  for (const group of groups.values()) {
    let open: Moment | undefined;
    for (const next of group.sort((left, right) => left.time - right.time)) {
      if (open && next.time - (open.until ?? open.time) <= gap) {
        open.count += next.count;
        open.detail = next.detail ?? open.detail;
        open.until = Math.max(open.until ?? open.time, next.until ?? next.time);
      } else {
        open = { ...next };
        joined.push(open);
      }
    }
  }
  return joined;
}

/** A state that an object enters and leaves, such as Degraded. */
export interface State {
  entered: string;
  left: string;
  happening: Happening;
}

export interface Switch {
  time: number;
  on: boolean;
  detail: string | null;
}

/**
 * Turns the recorded switches of one state into spans. Events expire and are dropped, so a span is closed only by a
 * switch that was seen, and lasts until now only if the object itself says so.
 */
export function spansOf(actor: Actor, state: State, switches: readonly Switch[], holdsNow: boolean): Moment[] {
  const spans: Moment[] = [];
  let open: Moment | undefined;
  let wasOn: boolean | undefined;
  for (const { time, on, detail } of switches.toSorted((left, right) => left.time - right.time)) {
    if (on === wasOn) continue;
    wasOn = on;
    if (on) {
      [open] = moment(actor, time, state.happening, state.entered, { detail });
      if (open) spans.push(open);
    } else if (open) open.until = time;
    else spans.push(...moment(actor, time, "recovery", state.left));
  }
  if (open && wasOn && holdsNow) open.ongoing = true;
  return spans;
}
