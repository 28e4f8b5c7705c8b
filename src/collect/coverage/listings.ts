// What each file claims to be: all of a kind in a namespace, one object of it, or a selection. Gaps rest on this.
import { keyOfKind, kindOfFile, resourceKey } from "../../kubernetes/kind-names.ts";
import type { Gather, GatherFile } from "../assemble/gathers.ts";

export interface Listing {
  gather: Gather;
  file: GatherFile;
  key: string;
  /** Null for all, or for a cluster-scoped kind. Empty if the file does not say. */
  namespace: string | null;
  /** `each`: a single object, from a collector that writes such a file for every one. */
  form: "list" | "each" | "single" | "selection";
}

function formOf(gather: Gather, { role }: GatherFile): Listing["form"] {
  if (role?.selection) return "selection";
  if (role?.name === null) return "list";
  return role?.everyOne || gather.layout === "hypershift-dump" ? "each" : "single";
}

export function listingsIn(gather: Gather, file: GatherFile): Listing[] {
  const { role, reach } = file;
  if (role) {
    const key = resourceKey(role.group, role.plural);
    return [{ gather, file, key, namespace: role.namespace, form: formOf(gather, file) }];
  }
  const form = file.lists.length > 0 || file.resources.length > 1 ? "list" : "single";
  const found = new Map<string, Listing>();
  const add = (key: string, namespace: string | null): void => {
    found.set(`${key} ${namespace}`, { gather, file, key, namespace: reach === undefined ? namespace : reach, form });
  };
  for (const resource of file.resources) add(keyOfKind(resource), reach ?? resource.namespace);
  const named = found.size === 0 && file.lists.every((key) => key === null) ? kindOfFile(file.file) : null;
  if (named && (file.problem || file.lists.length > 0)) add(keyOfKind(named), "");
  for (const key of file.lists) if (key) add(key, reach ?? "");
  return [...found.values()];
}

export function listingsOf(gathers: Gather[]): Listing[] {
  return gathers.flatMap((gather) => gather.objectFiles.flatMap((file) => listingsIn(gather, file)));
}

export function isSoundList(listing: Listing): boolean {
  return listing.form === "list" && listing.file.problem === null;
}

export function spans(listing: Listing, namespace: string | null): boolean {
  return listing.namespace === null || listing.namespace === namespace;
}
