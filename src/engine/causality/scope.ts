// What a finding touches: nodes, pods, namespaces, operators and hosts, from its subjects and from what its text names.
// `causes "x" via node` links two findings only if these sets meet.
import { objectsAt, stringAt } from "../../base/json.ts";
import type { Facts } from "../../collect/facts.ts";
import { knownKind } from "../../kubernetes/kinds.ts";
import type { LinkKey } from "../../lang/program.ts";
import type { Owner } from "../evaluate/values.ts";

export type Scope = Record<LinkKey, Set<string>>;

/** Nearly every operator lists these among its related objects. */
const COMMON_NAMESPACES = new Set([
  "default",
  "kube-system",
  "openshift",
  "openshift-config",
  "openshift-config-managed",
]);
const WORD = /[A-Za-z0-9][\w.-]*[A-Za-z0-9]/g;
const HOST = /(?:https?:\/\/|lookup |dial (?:tcp|udp) )([A-Za-z0-9][\w.-]*[A-Za-z0-9])/g;
const LONGEST_NAME = 300;

function addTo(map: Map<string, string[]>, key: string, value: string): void {
  map.set(key, [...(map.get(key) ?? []), value]);
}

const isNode = (owner: Owner): boolean => owner.kind === "Node" && owner.group === "";

export class Scopes {
  /** By a node's name, short name, address, or the name of its Machine. */
  private readonly nodeByAlias = new Map<string, string>();
  private readonly podNames = new Set<string>();
  /** By `namespace` or `group/name`. */
  private readonly operatorsOf = new Map<string, string[]>();

  /** `spokenOf`: the subjects of all findings, which may include nodes that were not collected. */
  constructor(facts: Facts, spokenOf: Owner[]) {
    const all = (kind: string): readonly Owner[] => facts.resources(knownKind(kind)).items;
    for (const { name, data } of all("Machine"))
      this.nodeByAlias.set(name, stringAt(data, "status", "nodeRef", "name") ?? name);
    for (const { name, data } of [...spokenOf.filter(isNode), ...all("Node")]) {
      const addresses = objectsAt(data, "status", "addresses").flatMap((entry) => stringAt(entry, "address") ?? []);
      const [short = name] = name.split(".");
      // A short name such as "worker" would be found in any text.
      for (const alias of [...(/\d/.test(short) && /[a-z]/.test(short) ? [short] : []), ...addresses, name])
        this.nodeByAlias.set(alias, name);
    }
    for (const { kind, name } of spokenOf) if (kind === "Pod") this.podNames.add(name);
    for (const { name, data } of all("ClusterOperator")) {
      const related = objectsAt(data, "status", "relatedObjects").filter((entry) => entry.resource === "namespaces");
      const listed = related.flatMap((entry) => stringAt(entry, "name") ?? []);
      const usual = [
        name,
        `openshift-${name}`,
        `openshift-${name}-operator`,
        `${name}-operator`,
        `openshift-cluster-${name}-operator`,
      ];
      for (const namespace of new Set([...listed, ...usual])) {
        if (!COMMON_NAMESPACES.has(namespace)) addTo(this.operatorsOf, namespace, name);
      }
      for (const entry of objectsAt(data, "status", "relatedObjects")) {
        if (!entry.namespace && entry.resource !== "namespaces")
          addTo(this.operatorsOf, `${entry.group}/${entry.resource}`, name);
      }
    }
  }

  /** A static pod's name ends in its node's. */
  private nodeNamedBy(word: string): string | undefined {
    for (let from = 0; word.length <= LONGEST_NAME; ) {
      const node = this.nodeByAlias.get(word.slice(from));
      from = word.indexOf("-", from) + 1;
      if (node !== undefined || from === 0) return node;
    }
    return undefined;
  }

  of(subjects: Owner[], text: string): Scope {
    const scope: Scope = {
      subject: new Set(),
      node: new Set(),
      pod: new Set(),
      namespace: new Set(),
      operator: new Set(),
      host: new Set(),
    };
    const add = (key: LinkKey, value: string | null | undefined): unknown => value && scope[key].add(value);
    for (const { group, kind, namespace, name, data } of subjects) {
      add("subject", `${group}/${kind}/${namespace}/${name}`);
      add("node", stringAt(data, "spec", "nodeName") ?? this.nodeNamedBy(name));
      if (kind === "Pod") add("pod", name);
      if (kind === "ClusterOperator") add("operator", name);
      const home = kind === "Namespace" ? name : namespace;
      add("namespace", home);
      const isOperatorConfig = group.endsWith("operator.openshift.io") && home === null;
      const key = isOperatorConfig ? `${group}/${kind.toLowerCase()}s` : (home ?? "");
      for (const operator of this.operatorsOf.get(key) ?? []) add("operator", operator);
    }
    for (const word of new Set(text.match(WORD))) {
      add("node", this.nodeNamedBy(word));
      if (this.podNames.has(word)) add("pod", word);
    }
    for (const [, host] of text.matchAll(HOST)) add("host", host?.toLowerCase());
    return scope;
  }
}

export function meet(left: Set<string>, right: Set<string>): boolean {
  const [small, large] = left.size < right.size ? [left, right] : [right, left];
  for (const item of small) if (large.has(item)) return true;
  return false;
}
