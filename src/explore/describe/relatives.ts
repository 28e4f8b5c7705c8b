// The objects that one object is tied to by Kubernetes itself: owners, selectors and hosts.
import { at, isJsonObject, objectsAt, stringAt } from "../../base/json.ts";
import type { Facts, Resource } from "../../collect/facts.ts";
import { groupOf } from "../../kubernetes/kind-names.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import { selects } from "../../kubernetes/selector.ts";
import type { Subject } from "../../result/result.ts";

const [POD, NODE, MACHINE] = [knownKind("Pod"), knownKind("Node"), knownKind("Machine")];
const LONGEST_CHAIN = 8;

export interface Relative {
  subject: Subject;
  /** Null if it is not in the input. */
  resource: Resource | null;
  why?: string;
}

export const present = (resource: Resource): Relative => ({ subject: resource, resource });

export function lookedUp(facts: Facts, subject: Subject): Relative {
  const kind = { group: subject.group, kind: subject.kind, plural: null };
  // An owner can be cluster-scoped, and its reference does not say.
  const resource = facts.resource(kind, subject.namespace, subject.name) ?? facts.resource(kind, null, subject.name);
  return { subject: resource ?? subject, resource };
}

/** Its owners, then the owners of the first. */
export function ownersOf(facts: Facts, resource: Resource): Relative[] {
  const chain: Relative[] = [];
  for (let owned: Resource | null | undefined = resource; owned && chain.length < LONGEST_CHAIN; ) {
    const { namespace, data }: Resource = owned;
    const owners: Relative[] = objectsAt(data, "metadata", "ownerReferences").map((reference) => {
      const text = (field: string): string => stringAt(reference, field) ?? "";
      return lookedUp(facts, { group: groupOf(text("apiVersion")), kind: text("kind"), namespace, name: text("name") });
    });
    const fresh = owners.filter((owner) => !chain.some((known) => known.resource && known.resource === owner.resource));
    chain.push(...fresh);
    owned = fresh[0]?.resource;
  }
  return chain;
}

export function ownedBy(facts: Facts, { kind, namespace, name, data }: Resource): Resource[] {
  const uid = stringAt(data, "metadata", "uid");
  return facts.search({
    file: (role, bytes) => (!namespace || (role.namespace ?? namespace) === namespace) && bytes().includes(uid ?? name),
    object: (other) =>
      (!namespace || other.namespace === namespace) &&
      objectsAt(other.data, "metadata", "ownerReferences").some(
        (owner) => owner.kind === kind && owner.name === name && (!uid || (owner.uid ?? uid) === uid),
      ),
  });
}

/** The pods on a Node or in a Namespace, or those that the object's selector picks. */
export function podsOf(facts: Facts, { group, kind, namespace, name, data }: Resource): readonly Resource[] {
  if (group === "" && kind === "Node")
    return facts.resources(POD).items.filter((pod) => stringAt(pod.data, "spec", "nodeName") === name);
  if (kind === "Namespace") return facts.resources(POD, name).items;
  const written = at(data, "spec", "selector") ?? at(data, "spec", "podSelector");
  if (!namespace || !isJsonObject(written) || /machine|monitoring/.test(group)) return [];
  const isPlain = group === "" || kind === "DeploymentConfig";
  if (isPlain && Object.keys(written).length === 0) return [];
  const selector = isPlain ? { matchLabels: written } : written;
  return facts.resources(POD, namespace).items.filter((pod) => selects(selector, at(pod.data, "metadata", "labels")));
}

/** The Machine of a Node, and the Node of a Machine or a pod. */
export function hostsOf(facts: Facts, { kind, name, data }: Resource): Relative[] {
  if (kind === "Node") {
    const machines = facts
      .resources(MACHINE)
      .items.filter((one) => stringAt(one.data, "status", "nodeRef", "name") === name);
    const [namespace, machine] =
      stringAt(data, "metadata", "annotations", "machine.openshift.io/machine")?.split("/") ?? [];
    if (machines.length > 0 || !namespace || !machine) return machines.map(present);
    return [lookedUp(facts, { ...MACHINE, namespace, name: machine })];
  }
  const node = stringAt(data, "spec", "nodeName") || stringAt(data, "status", "nodeRef", "name");
  return node ? [lookedUp(facts, { ...NODE, namespace: null, name: node })] : [];
}
