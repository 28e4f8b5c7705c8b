// Inspect writes every Pod twice: in `core/pods.yaml`, and in a file of its own, which wins a tie. Pods are the
// bulk of a large gather's YAML, so the list waits, and is parsed only if a glance shows that it may add something.
import { stringAt } from "../base/json.ts";
import type { Resource } from "./facts.ts";

// In oc's style only an item's start is at column 0, and only the fields of its `metadata` and the like at column 4.
const ITEM = /^- apiVersion: v1\n {2}kind: Pod\n {2}metadata:\n/m;
const METADATA_END = /^ {0,2}\S/m;
const LIST_END = /\nkind: PodList\nmetadata:\n(?: {2}\w+: .*\n)+$/;

/** Whether the list is whole, and `singles` holds each of its Pods in the very same version. */
export function addsNothing(list: Buffer, singles: readonly Resource[]): boolean {
  if (singles.length === 0) return false;
  const text = list.toString("latin1");
  const [, ...items] = text.split(ITEM);
  if (!LIST_END.test(text.slice(-200)) || items.length !== text.match(/^- /gm)?.length) return false;
  const versions = new Map(singles.map(({ name, data }) => [name, stringAt(data, "metadata", "resourceVersion")]));
  return items.every((item) => {
    const metadata = item.slice(0, item.search(METADATA_END));
    const name = /^ {4}name: (\S+)$/m.exec(metadata)?.[1];
    const version = /^ {4}resourceVersion: "(\d+)"$/m.exec(metadata)?.[1];
    return name !== undefined && version !== undefined && versions.get(name) === version;
  });
}
