// Parts of an input that cannot all be true. People attach a Node list of the wrong cluster, trim lists by hand, and run
// anonymizers that give every host one address. Rules that took such data at its word would advise harm.
import { isIP } from "node:net";
import { at, type FieldPath, objectsAt, stringAt } from "../../base/json.ts";
import { groupBy } from "../../base/order.ts";
import type { Note } from "../../result/result.ts";
import { type Gather, resourcesOf } from "../assemble/gathers.ts";
import type { Contradiction, Resource } from "../facts.ts";
import { someOf } from "./gaps.ts";

/** A field of some object that says that a Node exists. */
interface Mention {
  node: string;
  by: Resource;
  path: FieldPath;
}

const MASTER_LABELS = ["node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"];
const MACHINE_ROLE = "machine.openshift.io/cluster-api-machine-role";
const REPORTED_NODE = /\bnode "([\w.-]+)" (?:is )?not ready/g;

const label = ({ data }: Resource, key: string): string | null => stringAt(data, "metadata", "labels", key);
const isMaster = (node: Resource): boolean => MASTER_LABELS.some((key) => label(node, key) !== null);
const nodesIn = (gather: Gather): Resource[] => resourcesOf(gather, "", "Node");
const namesIn = (mentions: Mention[]): string[] => [...new Set(mentions.map(({ node }) => node))].sort();

function mentionsAt(objects: Resource[], path: FieldPath): Mention[] {
  return objects.flatMap((by) => {
    const node = stringAt(by.data, ...path);
    return node ? [{ node, by, path }] : [];
  });
}

function mastersOfMachines(gather: Gather): Mention[] {
  const running = resourcesOf(gather, "machine.openshift.io", "Machine").filter(
    (machine) =>
      label(machine, MACHINE_ROLE) === "master" &&
      at(machine.data, "status", "phase") === "Running" &&
      at(machine.data, "metadata", "deletionTimestamp") === null,
  );
  return mentionsAt(running, ["status", "nodeRef", "name"]);
}

function nodesOfOperators(gather: Gather): Mention[] {
  return resourcesOf(gather, "config.openshift.io", "ClusterOperator").flatMap((by) =>
    objectsAt(by.data, "status", "conditions").flatMap((condition, index) =>
      [...(stringAt(condition, "message") ?? "").matchAll(REPORTED_NODE)].map(([, node = ""]) => ({
        node,
        by,
        path: ["status", "conditions", index, "message"],
      })),
    ),
  );
}

function contradiction(type: Contradiction["type"], mentions: Mention[], message: string): Contradiction[] {
  const [first] = mentions;
  if (!first) return [];
  const quote = { path: first.path, text: stringAt(first.by.data, ...first.path) ?? "" };
  return [{ type, nodes: namesIn(mentions), message, origin: first.by.origin, quote }];
}

/** One collector reads one cluster, so only a file that was given by itself can be of another. */
function foreignNodes(gathers: Gather[]): Contradiction[] {
  const given = gathers.filter((gather) => gather.layout === "loose" && nodesIn(gather).some(isMaster));
  const listed = new Set(given.flatMap(nodesIn).map(({ name }) => name));
  // One master that was pasted alone is known to be no list.
  if (listed.size < 2) return [];
  const others = gathers.filter((gather) => !given.includes(gather));
  const masters = others.flatMap((gather) => [
    ...mastersOfMachines(gather),
    ...mentionsAt(nodesIn(gather).filter(isMaster), ["metadata", "name"]),
  ]);
  if (masters.some(({ node }) => listed.has(node))) return [];
  const known = new Set(gathers.flatMap(nodesIn).map(({ name }) => name));
  const absent = [...masters, ...others.flatMap(nodesOfOperators).filter(({ node }) => !known.has(node))];
  const files = someOf(given.map(({ path }) => path));
  return contradiction(
    "foreign-nodes",
    absent,
    `The Node list in ${files} lacks ${someOf(namesIn(absent))}, which other files name. It may be from another cluster or another time. Collect both again, together.`,
  );
}

function missingMasters(gathers: Gather[]): Contradiction[] {
  const nodes = gathers.flatMap(nodesIn);
  const isExcerpt = nodes.length < 2 && gathers.every(({ layout }) => layout === "loose");
  if (nodes.length === 0 || isExcerpt) return [];
  const known = new Set(nodes.map(({ name }) => name));
  const newest = gathers.map(mastersOfMachines).find((mentions) => mentions.length > 0) ?? [];
  const absent = newest.filter(({ node }) => !known.has(node));
  return contradiction(
    "missing-masters",
    absent,
    `The Node list lacks ${someOf(namesIn(absent))}, which running control plane Machines name. Either the list is not whole, or Nodes were deleted. Check with oc get nodes.`,
  );
}

/** A host that was renamed shares its address too, but only one of its Nodes is ready. */
function placeholderAddresses(gathers: Gather[]): Contradiction[] {
  const held = gathers.flatMap((gather) =>
    nodesIn(gather).flatMap((by) =>
      objectsAt(by.data, "status", "addresses").flatMap(({ type }, index) =>
        type === "InternalIP" ? { node: by.name, by, path: ["status", "addresses", index, "address"] } : [],
      ),
    ),
  );
  const isReady = ({ by }: Mention): boolean =>
    objectsAt(by.data, "status", "conditions").some(({ type, status }) => type === "Ready" && status === "True");
  return [...groupBy(held, ({ by, path }) => stringAt(by.data, ...path) ?? "")].flatMap(([address, holders]) => {
    const isNoAddress = !isIP(address) || /^(?:127\.|0\.0\.0\.0$|::1?$)/.test(address);
    if (namesIn(isNoAddress ? holders : holders.filter(isReady)).length < 2) return [];
    const message = `${someOf(namesIn(holders))} have one address, ${address}. An anonymizer probably wrote it, so it says nothing about the hosts.`;
    return contradiction("placeholder-address", holders, message);
  });
}

/** `gathers` are newest first. */
export function contradictionsIn(gathers: Gather[]): Contradiction[] {
  const foreign = foreignNodes(gathers);
  return [...foreign, ...(foreign.length > 0 ? [] : missingMasters(gathers)), ...placeholderAddresses(gathers)];
}

export function contradictionNote({ origin, message }: Contradiction): Note {
  return { code: "contradiction", file: origin.file, message };
}
