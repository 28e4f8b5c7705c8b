// What can set a pod or a node apart from its likes. Names and addresses, which differ by nature, are taken out.
import { at, type FieldPath, isJsonObject, type Json, objectsAt, stringAt } from "../../base/json.ts";
import { redactJson } from "../../redact/secrets.ts";
import { MARK } from "../../redact/spans.ts";
import type { Owner } from "../evaluate/values.ts";
import { quoted } from "./candidate.ts";
import type { NodeTrait } from "./knowledge.ts";

export interface Trait {
  /** A phrase that follows "has", such as "the kernel". */
  what: string;
  /** Not redacted. Empty if it holds the name or the address of the object itself. */
  value: string;
  weight: number;
  /** Like objects often differ in it, so it counts only where several agree. */
  varies: boolean;
  owner: Owner;
  path: FieldPath;
}

/** By `what`. */
export type Traits = Map<string, Trait>;

const Weight = {
  container: 3,
  image: 3,
  mount: 2.5,
  setting: 2.5,
  node: 2,
  revision: 1.5,
  volume: 1.5,
  annotation: 2,
  label: 0.5,
};
const REVISION_LABELS = ["revision", "controller-revision-hash", "pod-template-hash"];
const CONTAINER_SETTINGS = ["command", "args", "resources", "securityContext"];
const POD_SETTINGS = ["serviceAccountName", "runtimeClassName", "hostNetwork", "dnsPolicy"];

const keysAt = (data: Json, ...path: FieldPath): string[] => {
  const found = at(data, ...path);
  return isJsonObject(found) ? Object.keys(found) : [];
};

const textOf = (value: Json): string => (typeof value === "string" ? value : JSON.stringify(value));

/** Redacted with its parent, since a variable's name says whether its value is secret. Empty if it would say nothing. */
export function shownValue({ what, value, owner, path }: Trait): string {
  const parent = path.slice(0, -1);
  const shown = textOf(at(redactJson(at(owner.data, ...parent), owner.kind, parent), ...path.slice(-1)));
  return what.includes(value) || shown.includes(MARK) ? "" : quoted(shown);
}

function traitsOf(
  owner: Owner,
  fill: (add: (what: string, path: FieldPath, weight: number, varies?: boolean) => void) => void,
): Traits {
  const traits: Traits = new Map();
  const own = [owner.name, stringAt(owner.data, "spec", "nodeName"), stringAt(owner.data, "status", "podIP")];
  fill((what, path, weight, varies = false) => {
    const value = at(owner.data, ...path);
    if (value === null) return;
    const text = textOf(value);
    const isOwn = path.at(-1) !== "nodeName" && own.some((name) => name && name.length > 3 && text.includes(name));
    traits.set(what, { what, value: isOwn ? "" : text, weight, varies, owner, path });
  });
  return traits;
}

/** `base` is where the pod or the pod template lies in its object. */
export function traitsOfPod(owner: Owner, base: FieldPath = []): Traits {
  const { data } = owner;
  return traitsOf(owner, (add) => {
    for (const list of ["containers", "initContainers"]) {
      for (const [index, container] of objectsAt(data, ...base, "spec", list).entries()) {
        const [path, within] = [[...base, "spec", list, index], `container ${container.name}`];
        add(`the ${within}`, [...path, "name"], Weight.container);
        add(`the image of ${within}`, [...path, "image"], Weight.image);
        for (const key of CONTAINER_SETTINGS) add(`the ${key} of ${within}`, [...path, key], Weight.setting);
        for (const [position, { mountPath }] of objectsAt(container, "volumeMounts").entries())
          add(`the mount ${mountPath} in ${within}`, [...path, "volumeMounts", position, "mountPath"], Weight.mount);
        for (const [position, { name, value }] of objectsAt(container, "env").entries())
          add(
            `the variable ${name} in ${within}`,
            [...path, "env", position, value === undefined ? "name" : "value"],
            Weight.setting,
          );
      }
    }
    for (const [index, { name }] of objectsAt(data, "status", "containerStatuses").entries())
      if (stringAt(data, "status", "containerStatuses", index, "imageID"))
        add(
          `the image digest of container ${name}`,
          ["status", "containerStatuses", index, "imageID"],
          Weight.revision,
        );
    for (const key of POD_SETTINGS) add(`the ${key}`, [...base, "spec", key], Weight.setting);
    for (const key of keysAt(data, ...base, "metadata", "annotations"))
      add(`the annotation ${key}`, [...base, "metadata", "annotations", key], Weight.annotation);
    for (const key of REVISION_LABELS) add("the revision", ["metadata", "labels", key], Weight.revision);
    add("the node", ["spec", "nodeName"], Weight.container, true);
  });
}

/** `prefix` is "the" for a node itself, and "the node's" for a pod on it. */
export function traitsOfNode(node: Owner, table: NodeTrait[], prefix: string): Traits {
  return traitsOf(node, (add) => {
    for (const { what, path, varies, minor } of table)
      add(`${prefix} ${what}`, path, minor ? -1.5 : Weight.node, varies);
    const named = new Set(table.map(({ path }) => path.at(-1)));
    for (const key of keysAt(node.data, "metadata", "labels"))
      if (!named.has(key)) add(`${prefix} label ${key}`, ["metadata", "labels", key], Weight.label, true);
  });
}
