// Where snapshots of one cluster overlap, the newest wins. Merging them object by object would bring back what was
// deleted in between, so an older gather gives way wherever a later one holds all of a kind.
import { formatTime } from "../../base/time.ts";
import { keyOfKind, resourceKey } from "../../kubernetes/kind-names.ts";
import type { Note } from "../../result/result.ts";
import { isSoundList, listingsOf } from "../coverage/listings.ts";
import type { Resource } from "../facts.ts";
import { type Gather, type GatherFile, resourcesOf, sideText, withParsed } from "./gathers.ts";

export function isDefaultGather(gather: Gather): boolean {
  return sideText(gather, "version")?.startsWith("openshift/must-gather") ?? false;
}

function isLater(gather: Gather, than: Gather): boolean {
  // A gather inside another, as gather-extra has one, is part of the same run.
  if (gather.path.startsWith(than.path) || than.path.startsWith(gather.path)) return false;
  return gather.start !== null && than.end !== null && gather.start > than.end;
}

/** The same collector ran again, or a fuller one did. */
function replaces(later: Gather, older: Gather): boolean {
  const fits = isDefaultGather(later)
    ? isDefaultGather(older) || older.layout === "insights"
    : later.layout === older.layout && ["insights", "gather-extra", "bootstrap-bundle"].includes(later.layout);
  return (
    fits &&
    resourcesOf(later, "", "Node").length > 0 &&
    resourcesOf(later, "config.openshift.io", "ClusterOperator").length > 0
  );
}

function withoutOverlap(older: Gather, newer: Gather[]): Gather {
  const gather = withParsed(older, () => true);
  const keyOf = ({ role }: GatherFile, one: Resource): string =>
    role ? resourceKey(role.group, role.plural) : keyOfKind(one);
  const plurals = new Set(gather.objectFiles.flatMap((file) => file.resources.map((one) => keyOf(file, one))));
  const later = newer.map((one) => withParsed(one, ({ role }) => plurals.has(resourceKey(role.group, role.plural))));
  const lists = listingsOf(later).filter(isSoundList);
  const scopes = new Set(lists.map(({ key, namespace }) => `${key} ${namespace}`));
  const covered = (key: string, namespace: string | null): boolean =>
    scopes.has(`${key} null`) || scopes.has(`${key} ${namespace}`);
  // A loose file may be newer than anything that it shows, so its copy of an object that still exists competes.
  const idOf = (one: Resource): string => `${keyOfKind(one)} ${one.namespace} ${one.name}`;
  const stillThere = new Set(
    gather.layout === "loose"
      ? later.flatMap(({ objectFiles }) => objectFiles.flatMap(({ resources }) => resources.map(idOf)))
      : [],
  );
  const logged = new Set(
    later.flatMap(({ logs }) => logs.map(({ role }) => role.type === "pod-log" && role.namespace)),
  );
  return {
    ...gather,
    objectFiles: gather.objectFiles.map((file) => ({
      ...file,
      resources: file.resources.filter((one) => !covered(keyOf(file, one), one.namespace) || stillThere.has(idOf(one))),
    })),
    logs: gather.logs.filter(
      ({ role }) => role.type === "journal" || !logged.has(role.namespace) || !covered("/pods", role.namespace),
    ),
  };
}

/** The gathers that still count, newest first. After a cut, no gather can stand in for the whole of another. */
export function preferNewest(gathers: Gather[], cut: boolean): { gathers: Gather[]; notes: Note[] } {
  const runs = gathers.filter((gather) => gather.layout !== "loose");
  const notes: Note[] = [];
  const kept = gathers.flatMap((gather) => {
    const later = runs.filter((other) => isLater(other, gather));
    if (later.length === 0 || gather.end === null) return [gather];
    const replaced = !cut && later.some((other) => replaces(other, gather));
    const fate = replaced ? "was left out for a newer one" : "counts only where a newer one has nothing";
    if (gather.layout !== "loose") {
      const message = `This snapshot of ${formatTime(gather.end)} ${fate}.`;
      notes.push({ code: "older-snapshot", file: gather.path || null, message });
    }
    return replaced ? [] : [withoutOverlap(gather, later)];
  });
  return { gathers: kept.sort((left, right) => (right.end ?? 0) - (left.end ?? 0)), notes };
}
