// The objects of a kind, and why there may be more. A gap makes a rule `unknown` where it would have been `clear`.
import { groupBy } from "../../base/order.ts";
import { keyOfKind, labelOf } from "../../kubernetes/kind-names.ts";
import type { KindName } from "../../kubernetes/kinds.ts";
import { gap, getCommand, inspectNamespace, MUST_GATHER, someOf } from "../coverage/gaps.ts";
import { absencesIn, type InputState } from "../coverage/known-empty.ts";
import { isSoundList, type Listing, listingsIn, listingsOf, spans } from "../coverage/listings.ts";
import type { Collected, Facts, Gap, ObjectLook, Resource } from "../facts.ts";
import type { Gather } from "./gathers.ts";
import { memoize, once } from "./memoize.ts";
import { typeKey } from "./merge-objects.ts";
import { ObjectStore } from "./object-store.ts";
import { REPORTING } from "./reporting-objects.ts";

/** Outside a list, inspect reaches these only one by one, where an operator names them. */
const NAMED_ONE_BY_ONE = new Set(
  `ConfigMap Secret Service ServiceAccount Endpoints Pod Event Deployment DaemonSet StatefulSet ReplicaSet Job CronJob
  Route Role RoleBinding ResourceQuota LimitRange NetworkPolicy PodDisruptionBudget PersistentVolumeClaim`.split(/\s+/),
);

/** Rules count these, so one of them pasted alone must not pass for all. */
const COUNTED = new Set(["Node", "Machine", "ClusterOperator", "MachineConfigPool"]);

type ObjectFacts = Pick<Facts, "kinds" | "resources" | "resource" | "search" | "reportingObjects">;

export interface ResourceFacts extends ObjectFacts {
  plainKubernetes: boolean;
  /** A file of the kind is damaged, even if another holds a copy. */
  isDamaged(kind: KindName): boolean;
  /** A file of the kind is damaged, and no other makes up for it. */
  isLost(kind: KindName): boolean;
}

function notKept(what: string, command: string | null): Gap {
  return gap(`${what} were not read, because the input has more objects than fit in memory`, command);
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

export function resourceFacts(gathers: Gather[], state: InputState): ResourceFacts {
  const store = new ObjectStore(gathers);
  const all = store.scanned;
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

  const scannedListings = (kind: KindName): Listing[] =>
    listingsByKey.get(keyOfKind(kind)) ??
    // The plural was guessed wrong: go by the files that hold the kind.
    (kind.plural === null && all(typeKey(kind)).length > 0
      ? [...listingsByKey.values()]
          .flat()
          .filter(({ file }) => file.resources.some((one) => typeKey(one) === typeKey(kind)))
      : []);
  const listingsFor = (kind: KindName, namespace?: string): Listing[] => [
    ...scannedListings(kind),
    ...store.unread(kind, namespace).flatMap(({ gather, file }) => {
      const parsed = file.read();
      return parsed ? listingsIn(gather, parsed) : [];
    }),
  ];

  const missing = (kind: KindName, namespace: string | undefined, items: Resource[]): Gap | null => {
    const label = labelOf(kind);
    const where = namespace ? ` in ${namespace}` : "";
    const oneByOne = NAMED_ONE_BY_ONE.has(kind.kind);
    const command =
      namespace && /^(Pod|Event)$/.test(kind.kind) ? inspectNamespace(namespace) : getCommand(kind, namespace);
    const listings = listingsFor(kind, namespace).filter(
      (listing) => !namespace || spans(listing, namespace) || (listing.namespace === "" && listing.file.problem),
    );
    if (store.unread(kind, namespace).some(({ file }) => !file.isKept)) return notKept(`${label}${where}`, command);
    if (state.foreignNodes && keyOfKind(kind) === "/nodes")
      return gap("the list of Nodes may be from another cluster or another time", command);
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
    const lostElsewhere = absences.mustExist(kind) && store.all(kind).length === 0;
    if (absences.wasAskedFor(kind, namespace) && !lostElsewhere) return null;
    if (items.length > 0) return gap(`only some ${label}${where} were collected`, command);
    if (namespace && absences.lacksNamespace(namespace)) return null;
    return gap(`no ${label}${where} were collected`, command);
  };

  const gapsInAnyKind = (): Gap[] => {
    const files = gathers.flatMap(({ objectFiles }) => objectFiles);
    if (!files.some(({ resources }) => resources.length > 0) && gathers.every(({ unread }) => unread.length === 0))
      return [gap("no objects were collected", MUST_GATHER)];
    if (state.cut) return [gap("the input is cut off, so objects may be missing", MUST_GATHER)];
    const dropped = store.dropped().map(({ file }) => file.file);
    return dropped.length > 0 ? [{ ...notKept(`the objects in ${someOf(dropped)}`, null), minor: true }] : [];
  };

  return {
    kinds: store.kinds,
    resource: (kind: KindName, namespace: string | null, name: string) => store.one(kind, namespace, name),
    search: (look: ObjectLook) => store.search(look),
    reportingObjects: once(() => ({ items: store.search(REPORTING), gaps: gapsInAnyKind() })),
    plainKubernetes: absences.plainKubernetes,
    isDamaged: (kind: KindName): boolean => listingsFor(kind).some(({ file }) => file.problem !== null && !file.stray),
    isLost: (kind: KindName): boolean => lostFiles(listingsFor(kind)).length > 0,
    resources: memoize(
      (kind: KindName, namespace?: string) => `${kind.group}/${kind.kind}/${namespace ?? ""}`,
      (kind: KindName, namespace?: string): Collected<Resource> => {
        const items = store.all(kind, namespace);
        const found = missing(kind, namespace, items);
        return { items, gaps: found ? [found] : [] };
      },
    ),
  };
}
