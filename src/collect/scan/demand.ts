// Which files of objects are parsed while the input is read. The others wait until something asks for them.
import { groupBy } from "../../base/order.ts";
import { EVENT, resourceKey } from "../../kubernetes/kind-names.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { KindDemand, ScanPlan } from "../../lang/plan.ts";

/** Read whatever the plan says: they tell the cluster, the time, and what is missing. */
const OWN_KINDS = [
  ...["ClusterVersion", "ClusterOperator", "Infrastructure", "Node", "Namespace", "Pod", "Lease"].map(knownKind),
  ...["Machine", "MachineConfigPool"].map(knownKind),
  EVENT,
];

/** A null namespace asks whether the kind is wanted from anywhere. */
export type Demand = (group: string, plural: string, namespace: string | null) => boolean;

export function demandOf(plan: ScanPlan): Demand {
  const demands: KindDemand[] = [...OWN_KINDS.map((kind) => ({ ...kind, namespaces: null })), ...plan.kinds];
  // Where the plural is not known, any folder of the group may be the one.
  const byKey = groupBy(demands, (kind) => resourceKey(kind.group, kind.plural ?? "*"));
  return (group: string, plural: string, namespace: string | null): boolean =>
    [resourceKey(group, plural), resourceKey(group, "*")].some((key) =>
      byKey
        .get(key)
        ?.some(({ namespaces }) => namespaces === null || namespace === null || namespaces.includes(namespace)),
    );
}
