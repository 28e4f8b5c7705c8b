// Where snapshots of one cluster overlap, the newest wins. Merging them object by object would bring back what was
// deleted in between, so an older root gives way wherever a later one holds all of a kind.
import { formatTime } from "../base/time.ts";
import type { Note } from "../result/result.ts";
import type { Resource } from "./facts.ts";
import { keyOfKind } from "./kind-names.ts";
import { isSoundList, listingsOf } from "./listings.ts";
import { type Root, resourcesOf, sideText } from "./roots.ts";

export function isDefaultGather(root: Root): boolean {
  return sideText(root, "version")?.startsWith("openshift/must-gather") ?? false;
}

function isLater(root: Root, than: Root): boolean {
  // A root inside another, as gather-extra has one, is part of the same run.
  if (root.path.startsWith(than.path) || than.path.startsWith(root.path)) return false;
  return root.start !== null && than.end !== null && root.start > than.end;
}

/** The same collector ran again, or a fuller one did. */
function replaces(later: Root, older: Root): boolean {
  const fits = isDefaultGather(later)
    ? isDefaultGather(older) || older.layout === "insights"
    : later.layout === older.layout && ["insights", "gather-extra", "bootstrap-bundle"].includes(later.layout);
  return (
    fits &&
    resourcesOf(later, "", "Node").length > 0 &&
    resourcesOf(later, "config.openshift.io", "ClusterOperator").length > 0
  );
}

function withoutOverlap(root: Root, later: Root[]): Root {
  const lists = listingsOf(later).filter(isSoundList);
  const scopes = new Set(lists.map(({ key, namespace }) => `${key} ${namespace}`));
  const covered = (key: string, namespace: string | null): boolean =>
    scopes.has(`${key} null`) || scopes.has(`${key} ${namespace}`);
  // A loose file may be newer than anything that it shows, so its copy of an object that still exists competes.
  const idOf = (one: Resource): string => `${keyOfKind(one)} ${one.namespace} ${one.name}`;
  const stillThere = new Set(
    root.layout === "loose"
      ? later.flatMap(({ objectFiles }) => objectFiles.flatMap(({ resources }) => resources.map(idOf)))
      : [],
  );
  const logged = new Set(
    later.flatMap(({ logs }) => logs.map(({ role }) => role.type === "pod-log" && role.namespace)),
  );
  return {
    ...root,
    objectFiles: root.objectFiles.map((file) => ({
      ...file,
      resources: file.resources.filter((one) => !covered(keyOfKind(one), one.namespace) || stillThere.has(idOf(one))),
    })),
    logs: root.logs.filter(
      ({ role }) => role.type === "journal" || !logged.has(role.namespace) || !covered("/pods", role.namespace),
    ),
  };
}

/** The roots that still count, newest first. After a cut, no root can stand in for the whole of another. */
export function preferNewest(roots: Root[], cut: boolean): { roots: Root[]; notes: Note[] } {
  const runs = roots.filter((root) => root.layout !== "loose");
  const notes: Note[] = [];
  const kept = roots.flatMap((root) => {
    const later = runs.filter((other) => isLater(other, root));
    if (later.length === 0 || root.end === null) return [root];
    const replaced = !cut && later.some((other) => replaces(other, root));
    const fate = replaced ? "was left out for a newer one" : "counts only where a newer one has nothing";
    if (root.layout !== "loose") {
      const message = `This snapshot of ${formatTime(root.end)} ${fate}.`;
      notes.push({ code: "older-snapshot", file: root.path || null, message });
    }
    return replaced ? [] : [withoutOverlap(root, later)];
  });
  return { roots: kept.sort((left, right) => (right.end ?? 0) - (left.end ?? 0)), notes };
}
