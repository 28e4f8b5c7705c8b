// Inspect writes every Pod twice: in `core/pods.yaml`, and in a file of its own, which wins a tie. Pods are the
// bulk of a large gather's YAML, so the list waits, and is parsed only if a glance shows that it may add something.
import { stringAt } from "../../base/json.ts";
import type { Resource } from "../facts.ts";

// In oc's style only an item's start is at column 0, and only the fields of its `metadata` and the like at column 4.
const ITEM_START = "\n- ";
const POD_OPENING = "apiVersion: v1\n  kind: Pod\n  metadata:\n";
const METADATA_END = /\n {0,2}\S/;
const LIST_END = /\nkind: PodList\nmetadata:\n(?: {2}\w+: .*\n)+$/;

/** Whether the list is whole, and `singles` holds each of its Pods in the very same version. */
export function addsNothing(list: Buffer, singles: readonly Resource[]): boolean {
  if (singles.length === 0) return false;
  const text = list.toString("latin1");
  const [, ...items] = text.split(ITEM_START);
  if (!LIST_END.test(text.slice(-200)) || items.length === 0 || text.startsWith("- ")) return false;
  const versions = new Map(singles.map(({ name, data }) => [name, stringAt(data, "metadata", "resourceVersion")]));
  return items.every((item) => {
    if (!item.startsWith(POD_OPENING)) return false;
    const fields = item.slice(POD_OPENING.length - 1);
    const metadata = fields.slice(0, fields.search(METADATA_END) + 1);
    const name = /\n {4}name: (\S+)\n/.exec(metadata)?.[1];
    const version = /\n {4}resourceVersion: "(\d+)"\n/.exec(metadata)?.[1];
    return name !== undefined && version !== undefined && versions.get(name) === version;
  });
}
