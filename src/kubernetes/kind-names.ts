// Paths name a kind by its plural, objects by `apiVersion` and `kind`, and people by whatever `oc` accepts.

import type { KindName } from "./kinds.ts";
import { guessPlural, KINDS, kindOfShortName } from "./kinds.ts";

export interface PluralKind extends KindName {
  plural: string;
}

export const EVENT: PluralKind = { group: "", kind: "Event", plural: "events" };

const ALL: PluralKind[] = [EVENT, ...[...KINDS.values()].map((kind) => ({ ...kind, plural: pluralOf(kind) }))];

export function pluralOf(kind: KindName): string {
  return kind.plural ?? guessPlural(kind.kind);
}

/** `group/plural`. The two APIs for events serve the same objects, so they share a key. */
export function resourceKey(group: string, plural: string): string {
  return `${group === "events.k8s.io" ? "" : group}/${plural}`;
}

export function keyOfKind(kind: { group: string; kind: string; plural?: string | null }): string {
  return resourceKey(kind.group, kind.plural ?? guessPlural(kind.kind));
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

const BY_KEY = new Map(ALL.map((kind) => [keyOfKind(kind), kind]));

export function kindOfPlural(group: string, plural: string): PluralKind | null {
  return BY_KEY.get(resourceKey(group, plural)) ?? null;
}

/** The kind that a name such as `nodes`, `csr`, `storage-classes` or `machines.machine.openshift.io` stands for. */
export function kindOfFileName(stem: string): PluralKind | null {
  const [first = "", ...domain] = stem.toLowerCase().split(".");
  const word = first.replace(/[-_]/g, "");
  const plural = kindOfShortName(word)?.plural ?? word;
  const fitting = ALL.filter((kind) => kind.plural === plural || kind.kind.toLowerCase() === word);
  if (domain.length > 0) return fitting.find((kind) => kind.group === domain.join(".")) ?? null;
  return fitting.find((kind) => KINDS.get(kind.kind)?.group === kind.group) ?? fitting[0] ?? null;
}

/** The kind that a file is named after, if any. */
export function kindOfFile(path: string): PluralKind | null {
  return kindOfFileName(path.slice(path.lastIndexOf("/") + 1).replace(/\.(json|ya?ml)(\.gz)?$/i, ""));
}

/** As a sentence names many of them: `Machines`, `Proxies`, `events`. */
export function labelOf(kind: KindName): string {
  if (kind.kind === "Event") return "events";
  const plural = guessPlural(kind.kind);
  const stem = plural.startsWith(kind.kind.toLowerCase()) ? kind.kind : kind.kind.slice(0, -1);
  return stem + plural.slice(stem.length);
}
