// Picks containers, or their logs, by `namespace/pod/container` globs. Hundreds of globs are asked for, and most spell
// out the container or the namespace, so only the items that have that name are tested.
import { matchesGlob } from "../../base/glob.ts";
import { groupBy } from "../../base/order.ts";
import { memoize } from "../assemble/memoize.ts";

export interface Container {
  namespace: string;
  pod: string;
  container: string;
}

const isPlain = (glob: string): boolean => !/[*?]/.test(glob);

/** The items are picked in their own order. */
export function pickerOf<Item>(items: Item[], containerOf: (item: Item) => Container): (globs: string[]) => Item[] {
  const entries = items.map((item, index) => ({ item, index, name: containerOf(item) }));
  const byContainer = groupBy(entries, ({ name }) => name.container);
  const byNamespace = groupBy(entries, ({ name }) => name.namespace);
  const fitting = memoize(String, (glob: string) => {
    const [namespace = "*", pod = "*", container = "*"] = glob.split("/");
    const near = isPlain(container)
      ? byContainer.get(container)
      : isPlain(namespace)
        ? byNamespace.get(namespace)
        : entries;
    return (near ?? []).filter(
      ({ name }) =>
        matchesGlob(namespace, name.namespace) && matchesGlob(pod, name.pod) && matchesGlob(container, name.container),
    );
  });
  return memoize(
    (globs: string[]) => globs.join("\n"),
    (globs: string[]) =>
      [...new Set(globs.flatMap((glob) => fitting(glob)))].sort((a, b) => a.index - b.index).map(({ item }) => item),
  );
}
