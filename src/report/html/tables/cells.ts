// The cells that the tables and the control plane grid share. A tone only underlines what the text says.
import { formatDuration, parseTime } from "../../../base/time.ts";
import type { ObjectName } from "../../../result/object-details.ts";
import type { MachineRow, NodeRow } from "../../../result/overview.ts";
import type { Finding } from "../../../result/result.ts";
import { thousands, utc } from "../../view/words.ts";
import type { Links } from "../links.ts";

export interface Cell {
  text: string;
  /** A second, quieter line. */
  aside?: string | null;
  tone?: "bad" | "busy" | "good";
  look?: "name" | "short" | "number" | "message" | "none";
  /** What a column of times, sizes or counts sorts by. */
  rank?: string;
  tip?: string | null;
  /** What the text leads to. */
  object?: ObjectName;
  finding?: Finding | null;
}

export interface LinkedCell extends Cell {
  to: string | null;
}

export function linked(cell: Cell, links: Links): LinkedCell {
  return { ...cell, to: links.finding(cell.finding) ?? links.object(cell.object) };
}

export function named(kind: string, name: string, namespace: string | null = null): Cell {
  return { text: name, look: "name", object: { kind, namespace, name } };
}

export const NONE: Cell = { text: "–", look: "none" };

export function plain(text: string | null, look?: Cell["look"]): Cell {
  return text ? { text, look } : NONE;
}

export function amount(value: number | null, format: (value: number) => string = thousands): Cell {
  return value === null
    ? { ...NONE, look: "number", rank: "-1" }
    : { text: format(value), look: "number", rank: String(value) };
}

export function age(time: string | null, now: number | null): Cell {
  const then = parseTime(time);
  if (then === null) return amount(null);
  const text = now === null ? (utc(time) ?? "") : formatDuration(Math.max(0, Math.round((now - then) / 1000) * 1000));
  return { text, look: "number", rank: String(-then), tip: utc(time) };
}

export function nodeState({ ready, schedulable, pressures, configState }: NodeRow): Cell {
  const readiness = ready === null ? "No status" : ready ? "Ready" : "NotReady";
  const config = configState === null || configState === "Done" ? [] : [`config ${configState}`];
  const states = [readiness, ...(schedulable ? [] : ["cordoned"]), ...pressures, ...config];
  const bad = ready === false || pressures.length > 0 || configState === "Degraded";
  return { text: states.join(", "), tone: bad ? "bad" : states.length > 1 || ready === null ? "busy" : "good" };
}

export function machineState({ phase, deletedAt }: MachineRow): Cell {
  const text = deletedAt ? "Deleting" : (phase ?? "No phase");
  return { text, tone: text === "Failed" ? "bad" : text === "Running" ? "good" : "busy" };
}
