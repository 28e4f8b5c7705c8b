// What the cluster keeps in several revisions, each compared with the one before it: the configuration of static pods,
// rendered MachineConfigs, and the pod templates of workloads.
import { at, isJsonObject, type Json, numberAt, stringAt } from "../base/json.ts";
import { compareText, groupBy } from "../base/order.ts";
import type { Facts, Resource } from "../collect/facts.ts";
import { type KindName, knownKind } from "../kubernetes/kinds.ts";
import type { Subject } from "../result/result.ts";
import { type Change, CREATION, changeOf, createdAt, keyOf, labelOf, ownerOf } from "./change.ts";
import { compare, type Difference } from "./compare.ts";

export type Lister = (kind: KindName) => readonly Resource[];

interface Revision {
  resource: Resource;
  /** What it is a revision of. */
  of: Subject;
  order: number;
}

const CONTROLLER_REVISION: KindName = { group: "apps", kind: "ControllerRevision", plural: "controllerrevisions" };
const REVISION_STATUS = /^revision-status-(\d+)$/;
const RENDERED = /^rendered-(.+)-[\da-f]+$/;

function inTurn(
  revisions: Revision[],
  summarize: (revision: Revision, before: Revision | undefined) => string,
  differ: (before: Revision, after: Revision) => Difference[],
): Change[] {
  return [...groupBy(revisions, ({ of }) => keyOf(of)).values()].flatMap((line) =>
    line
      .sort((left, right) => left.order - right.order || compareText(left.resource.name, right.resource.name))
      .flatMap((revision, index) => {
        const [time, before] = [createdAt(revision.resource), line[index - 1]];
        if (time === null) return [];
        // A rollback takes an old object into use again, so that its creation says nothing of when that happened.
        const isReused = before !== undefined && (createdAt(before.resource) ?? 0) > time;
        return changeOf(revision.resource, CREATION, {
          time,
          type: "revision",
          object: revision.of,
          summary: summarize(revision, before) + (isReused ? ", as a rollback to this template at a later time" : ""),
          differences: () => (before ? differ(before, revision) : []),
        });
      }),
  );
}

const comparedWith = ({ order }: Revision, before: Revision | undefined): string =>
  before && before.order !== order - 1 ? ` (compared with revision ${before.order})` : "";

/** A ConfigMap `revision-status-N` owns a copy of each ConfigMap and Secret that the pods of revision N read. */
export const isPartOfRevision = (resource: Resource): boolean =>
  REVISION_STATUS.test(resource.name) || REVISION_STATUS.test(ownerOf(resource)?.name ?? "");

function staticPodRevisions(facts: Facts, list: Lister): Change[] {
  const revisions = list(knownKind("ConfigMap")).flatMap((resource): Revision[] => {
    const number = REVISION_STATUS.exec(resource.name)?.[1];
    const of = { group: "", kind: "Namespace", namespace: null, name: resource.namespace ?? "" };
    return number ? [{ resource, of, order: Number(number) }] : [];
  });
  const partsOf = ({ resource, of, order }: Revision, kind: string): Map<string, Json> =>
    new Map(
      facts
        .resources(knownKind(kind), of.name)
        .items.filter((part) => part.name.endsWith(`-${order}`) && ownerOf(part)?.name === resource.name)
        .map(({ name, data }) => [name.replace(/-\d+$/, ""), data.data ?? {}]),
    );
  const differ = (before: Revision, after: Revision): Difference[] =>
    ["ConfigMap", "Secret"].flatMap((kind) => {
      const [earlier, later] = [partsOf(before, kind), partsOf(after, kind)];
      // The parts of an old revision may have been pruned.
      if (earlier.size === 0 || later.size === 0) return [];
      return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((name) =>
        compare(earlier.get(name) ?? {}, later.get(name) ?? {}, kind, ["data"], `${kind.toLowerCase()}/${name}`),
      );
    });
  const summarize = (revision: Revision, before: Revision | undefined): string =>
    `${revision.of.name} got revision ${revision.order}${comparedWith(revision, before)}`;
  return inTurn(revisions, summarize, differ);
}

function renderedConfigs(list: Lister): Change[] {
  const revisions = list(knownKind("MachineConfig")).flatMap((resource): Revision[] => {
    const name = RENDERED.exec(resource.name)?.[1];
    const of = { group: resource.group, kind: "MachineConfigPool", namespace: null, name: name ?? "" };
    return name ? [{ resource, of, order: createdAt(resource) ?? 0 }] : [];
  });
  return inTurn(
    revisions,
    ({ of, resource }) => `${labelOf(of)} got the config ${resource.name}`,
    (before, after) => compareConfigs(before.resource, after.resource),
  );
}

export function compareConfigs(before: Resource, after: Resource): Difference[] {
  return compare(at(before.data, "spec"), at(after.data, "spec"), "MachineConfig", ["spec"]);
}

function templateOf({ data }: Resource): Json {
  const template = at(data, "spec", "template") ?? at(data, "data", "spec", "template");
  const labels = at(template, "metadata", "labels");
  const { "pod-template-hash": _, ...own } = isJsonObject(labels) ? labels : {};
  return { labels: own, annotations: at(template, "metadata", "annotations") ?? {}, spec: at(template, "spec") };
}

function workloadRevisions(list: Lister): Change[] {
  const revisions = [...list(knownKind("ReplicaSet")), ...list(CONTROLLER_REVISION)].flatMap((resource): Revision[] => {
    const of = ownerOf(resource);
    const annotated = stringAt(resource.data, "metadata", "annotations", "deployment.kubernetes.io/revision");
    const order = numberAt(resource.data, "revision") ?? Number(annotated);
    return of && order > 0 ? [{ resource, of, order }] : [];
  });
  return inTurn(
    revisions,
    (revision, before) => `${labelOf(revision.of)} got revision ${revision.order}${comparedWith(revision, before)}`,
    (before, after) => compare(templateOf(before.resource), templateOf(after.resource), "Pod", []),
  );
}

export function revisionsIn(facts: Facts, list: Lister): Change[] {
  return [...staticPodRevisions(facts, list), ...renderedConfigs(list), ...workloadRevisions(list)];
}
