// Which pods are alike: those of one workload, and the copies of one static pod.
import { objectsAt, stringAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import { keyOf, ownerOf } from "../../changes/change.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { Subject } from "../../result/result.ts";
import type { Owner } from "../evaluate/values.ts";

const isReady = ({ data }: Owner): boolean =>
  objectsAt(data, "status", "conditions").some(({ type, status }) => type === "Ready" && status === "True");

export const hasFailed = ({ data }: Owner): boolean => stringAt(data, "status", "phase") === "Failed";

function workloadOf(pod: Owner): string {
  const owner = ownerOf(pod);
  const node = stringAt(pod.data, "spec", "nodeName");
  if (owner?.kind === "ReplicaSet")
    return keyOf({ ...owner, kind: "Deployment", name: owner.name.replace(/-[^-]+$/, "") });
  if (owner && owner.kind !== "Node") return keyOf(owner);
  return keyOf({ ...pod, name: node ? pod.name.replace(`-${node}`, "") : pod.name });
}

export class Pods {
  private readonly byWorkload: Map<string, Resource[]>;
  private readonly byName: Map<string, Resource>;

  /** `troubled`: by `keyOf`, the objects of all active problems. */
  constructor(
    facts: Facts,
    private readonly troubled: Set<string>,
  ) {
    const { items } = facts.resources(knownKind("Pod"));
    this.byWorkload = groupBy(items, workloadOf);
    this.byName = new Map(items.map((pod) => [`${pod.namespace}/${pod.name}`, pod]));
  }

  /** For a node too. A pod that ended long ago, and that no finding is about, neither fails nor works. */
  fails(object: Owner): boolean {
    const hasEnded = /^(?:Succeeded|Failed)$/.test(stringAt(object.data, "status", "phase") ?? "");
    return this.troubled.has(keyOf(object)) || (!isReady(object) && !hasEnded);
  }

  works(object: Owner): boolean {
    return isReady(object) && !this.troubled.has(keyOf(object));
  }

  named(namespace: string | null, name: string | null): Resource | undefined {
    return this.byName.get(`${namespace}/${name}`);
  }

  /** The pods of a workload, the failing ones first. Those of a run, such as a build, may all have failed and ended. */
  of(workload: Subject): Resource[] {
    const pods = workload.kind === "Pod" ? [] : (this.byWorkload.get(keyOf(workload)) ?? []);
    const live = [...pods.filter((pod) => this.fails(pod)), ...pods.filter((pod) => this.works(pod))];
    return live.length > 0 ? live : pods.filter(hasFailed);
  }

  /** Itself included. The same list for each of them. */
  like(pod: Owner): Resource[] {
    return this.byWorkload.get(workloadOf(pod)) ?? [];
  }
}
