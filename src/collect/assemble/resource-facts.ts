// The objects of a kind, and why there may be more. A gap makes a rule `unknown` where it would have been `clear`.
import { groupBy } from "../../base/order.ts";
import { keyOfKind, labelOf, pluralOf } from "../../kubernetes/kind-names.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import { gap, getCommand, inspectNamespace, MUST_GATHER, someOf } from "../coverage/gaps.ts";
import { absencesIn, type InputState } from "../coverage/known-empty.ts";
import { isSoundList, type Listing, listingsOf, spans } from "../coverage/listings.ts";
import type { Collected, Facts, Gap, Resource } from "../facts.ts";
import type { Demand } from "../scan/demand.ts";
import type { Gather } from "./gathers.ts";
import { memoize } from "./memoize.ts";
import { mergeObjects, typeKey } from "./merge-objects.ts";

/** Outside a list, inspect reaches these only one by one, where an operator names them. */
const NAMED_ONE_BY_ONE = new Set(
  `ConfigMap Secret Service ServiceAccount Endpoints Pod Event Deployment DaemonSet StatefulSet ReplicaSet Job CronJob
  Route Role RoleBinding ResourceQuota LimitRange NetworkPolicy PodDisruptionBudget PersistentVolumeClaim`.split(/\s+/),
);

/** Rules count these, so one of them pasted alone must not pass for all. */
const COUNTED = new Set(["Node", "Machine", "ClusterOperator", "MachineConfigPool"]);

export interface ResourceFacts {
  resources: Facts["resources"];
  plainKubernetes: boolean;
  /** A file of the kind is damaged, even if another holds a copy. */
  isDamaged(kind: KindName): boolean;
}

/** Damaged files that nothing else makes up for. */
function lostFiles(listings: Listing[]): string[] {
  const damaged = listings.filter(({ file }) => file.problem !== null);
  if (damaged.length === 0) return [];
  const lists = listings.filter(isSoundList);
  const isCovered = ({ file, namespace, gather }: Listing): boolean =>
    lists.some((list) => spans(list, namespace)) ||
    (file.stray === true && listings.some((other) => !other.file.stray)) ||
    // `core/pods.yaml` is sometimes left empty beside a whole `pods/` folder.
    (file.problem === "it is empty" &&
      file.role?.name === null &&
      listings.some((other) => other.form === "each" && other.gather === gather && other.namespace === namespace));
  return damaged.filter((listing) => !isCovered(listing)).map(({ file }) => file.file);
}

export function resourceFacts(gathers: Gather[], demand: Demand, state: InputState): ResourceFacts {
  const merged = mergeObjects(gathers);
  const all = (type: string): Resource[] => merged.get(type) ?? [];
  const listingsByKey = groupBy(listingsOf(gathers), (listing) => listing.key);
  const absences = absencesIn({
    gathers,
    all,
    ...state,
    namespacesListed: (listingsByKey.get("/namespaces") ?? []).some(
      (listing) =>
        isSoundList(listing) && listing.file.resources.length > 0 && /gather-extra|bundle/.test(listing.gather.layout),
    ),
  });
  const byNamespace = memoize(String, (type: string) => groupBy(all(type), (resource) => resource.namespace));

  const listingsFor = (kind: KindName): Listing[] =>
    listingsByKey.get(keyOfKind(kind)) ??
    // The plural was guessed wrong: go by the files that hold the kind.
    (kind.plural === null && all(typeKey(kind)).length > 0
      ? [...listingsByKey.values()]
          .flat()
          .filter(({ file }) => file.resources.some((one) => typeKey(one) === typeKey(kind)))
      : []);

  const missing = (kind: KindName, namespace: string | undefined, items: Resource[]): Gap | null => {
    const label = labelOf(kind);
    const where = namespace ? ` in ${namespace}` : "";
    const oneByOne = NAMED_ONE_BY_ONE.has(kind.kind);
    const command =
      namespace && /^(Pod|Event)$/.test(kind.kind) ? inspectNamespace(namespace) : getCommand(kind, namespace);
    const listings = listingsFor(kind).filter(
      (listing) => !namespace || spans(listing, namespace) || (listing.namespace === "" && listing.file.problem),
    );
    if (!demand(kind.group, pluralOf(kind), namespace ?? null)) return gap(`${label}${where} were not read`, null);
    const lost = lostFiles(listings);
    if (lost.length > 0) return gap(`${label}${where} could not be read whole from ${someOf(lost)}`, command);
    if (listings.some((listing) => isSoundList(listing) && spans(listing, namespace ?? null))) return null;
    if (items.length === 0 && absences.cannotExist(kind)) return null;
    if (state.cut) return gap(`the input is cut off, so ${label}${where} may be missing`, MUST_GATHER);

    const whole = listings.filter(({ form }) => form !== "selection" && !(namespace && oneByOne && form === "single"));
    const lone = whole.length === 1 && whole[0]?.gather.layout === "loose" && whole[0].form === "single";
    if (lone && COUNTED.has(kind.kind)) return gap(`only one ${kind.kind} was given, not the list of them`, command);
    if (whole.length > 0) return null;
    const selection = listings.find(({ form }) => form === "selection")?.file.role?.selection;
    if (selection) return gap(selection, command);
    const lostElsewhere = absences.mustExist(kind) && all(typeKey(kind)).length === 0;
    if (absences.wasAskedFor(kind, namespace) && !lostElsewhere) return null;
    if (items.length > 0) return gap(`only some ${label}${where} were collected`, command);
    if (namespace && absences.lacksNamespace(namespace)) return null;
    return gap(`no ${label}${where} were collected`, command);
  };

  return {
    plainKubernetes: absences.plainKubernetes,
    isDamaged: (kind: KindName): boolean => listingsFor(kind).some(({ file }) => file.problem !== null && !file.stray),
    resources: memoize(
      (kind: KindName, namespace?: string) => `${kind.group}/${kind.kind}/${namespace ?? ""}`,
      (kind: KindName, namespace?: string): Collected<Resource> => {
        const items = namespace ? (byNamespace(typeKey(kind)).get(namespace) ?? []) : all(typeKey(kind));
        const found = missing(kind, namespace, items);
        return { items, gaps: found ? [found] : [] };
      },
    ),
  };
}
