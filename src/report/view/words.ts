// How every format words numbers, times and lists.
import { counted, thousands } from "../../base/plural.ts";
import { formatTime, parseTime } from "../../base/time.ts";

export { counted, thousands };

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** `a, b and 3 more`. */
export function listed(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${thousands(items.length - most)} more` : shown;
}

export function capitalized(text: string): string {
  return text.startsWith("etcd") ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** `2022-08-16 06:00:00`, in UTC. */
export function clock(time: number): string {
  return formatTime(time).replace("T", " ").replace("Z", "");
}

export function utc(time: string | null | undefined): string | null {
  const parsed = parseTime(time);
  return parsed === null ? null : `${clock(parsed)} UTC`;
}

/** Without the cluster's name and domain, which all hosts share. */
export function shortHostName(name: string, cluster: { name: string | null }): string {
  const own = cluster.name && name.startsWith(`${cluster.name}-`) ? name.slice(cluster.name.length + 1) : name;
  return own.replace(/\.[a-z].*$/i, "");
}

export interface Phrase {
  text: string;
  code: boolean;
}

/** Splits a message at its backticks. One that has no partner is plain text. */
export function phrases(message: string): Phrase[] {
  return message
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, code: index % 2 === 1 }))
    .filter(({ text }) => text !== "");
}
