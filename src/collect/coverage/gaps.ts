import { pluralOf } from "../../kubernetes/kind-names.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import type { Collected, Gap } from "../facts.ts";

export const MUST_GATHER = "oc adm must-gather";

export function gap(reason: string, command: string | null): Gap {
  return { reason, command, minor: false };
}

export function isWhole({ gaps }: Collected<unknown>): boolean {
  return gaps.every(({ minor }) => minor);
}

export function inspectNamespace(namespace: string): string {
  return `oc adm inspect ns/${namespace}`;
}

/** `-A` does no harm to a cluster-scoped kind. */
export function getCommand(kind: KindName, namespace?: string): string {
  const resource = kind.group ? `${pluralOf(kind)}.${kind.group}` : pluralOf(kind);
  const clusterScoped =
    /^(Node|Namespace|PersistentVolume)$/.test(kind.kind) ||
    /^(config|machineconfiguration|certificates|storage)\./.test(kind.group);
  const scope = namespace ? ` -n ${namespace}` : clusterScoped ? "" : " -A";
  return `oc get ${resource}${scope} -o yaml`;
}

/** `a, b and 3 more`. */
export function someOf(names: string[]): string {
  const [first, second] = names;
  if (names.length <= 2) return names.join(" and ");
  return `${first}, ${second} and ${names.length - 2} more`;
}
