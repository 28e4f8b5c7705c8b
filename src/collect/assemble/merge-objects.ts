// Duplicates are normal, and were read at different moments. One copy of each object is kept.
import { scalarTextAt } from "../../base/json.ts";
import { compareText, groupBy } from "../../base/order.ts";
import type { Resource } from "../facts.ts";
import { joinConfigKeys } from "../scan/insights-shapes.ts";
import type { Gather, GatherFile } from "./gathers.ts";

export interface Copy {
  resource: Resource;
  file: GatherFile;
  gather: Gather;
}

/** `group/Kind`. */
export function typeKey({ group, kind }: { group: string; kind: string }): string {
  return `${group === "events.k8s.io" ? "" : group}/${kind}`;
}

function versionOf({ resource }: Copy): string {
  const version = scalarTextAt(resource.data, "metadata", "resourceVersion");
  return /^\d+$/.test(version) ? version.padStart(24, "0") : "";
}

/** The better copy first. */
function compareCopies(left: Copy, right: Copy): number {
  const isSingle = ({ file }: Copy): boolean => file.lists.length === 0;
  return (
    // What was read from a damaged file may be only the start of the object.
    Number(isSingle(left) && left.file.problem !== null) - Number(isSingle(right) && right.file.problem !== null) ||
    compareText(versionOf(right), versionOf(left)) ||
    (right.gather.end ?? 0) - (left.gather.end ?? 0) ||
    Number(isSingle(right)) - Number(isSingle(left)) ||
    compareText(left.file.file, right.file.file)
  );
}

const joined = new WeakMap<Resource, Resource>();

export function bestOf(copies: Copy[]): Resource {
  const best = (copies.length > 1 ? copies.sort(compareCopies) : copies)[0] as Copy;
  if (best.file.role?.shape !== "config-key") return best.resource;
  const keys = copies.filter((copy) => copy !== best && copy.gather === best.gather).map(({ resource }) => resource);
  const whole = joined.get(best.resource) ?? joinConfigKeys(best.resource, keys);
  joined.set(best.resource, whole);
  return whole;
}

/** One copy of each object, sorted by namespace and name. */
export function distinct(copies: Copy[]): Resource[] {
  const byNamespace = groupBy(copies, ({ resource }) => resource.namespace ?? "");
  // The default order of `sort` is that of `compareText`.
  return [...byNamespace.keys()].sort().flatMap((namespace) => {
    const byName = groupBy(byNamespace.get(namespace) ?? [], ({ resource }) => resource.name);
    return [...byName.keys()].sort().map((name) => bestOf(byName.get(name) ?? []));
  });
}

export function copiesIn(gather: Gather, file: GatherFile): Copy[] {
  return file.resources.map((resource) => ({ resource, file, gather }));
}
