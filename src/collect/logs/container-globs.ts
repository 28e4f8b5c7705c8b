// Picks containers, or their logs, by `namespace/pod/container` globs. Most globs name one namespace, so that part
// is tested once for each namespace and not once for each container.
import { matchesGlob } from "../../base/glob.ts";
import { groupBy } from "../../base/order.ts";
import { memoize } from "../assemble/memoize.ts";

export interface Container {
  namespace: string;
  pod: string;
  container: string;
}

/** `items` must be in the order of their namespaces, and are picked in that order. */
export function pickerOf<Item>(items: Item[], containerOf: (item: Item) => Container): (globs: string[]) => Item[] {
  const byNamespace = groupBy(items, (item) => containerOf(item).namespace);
  const order = new Map([...byNamespace.keys()].map((namespace, index) => [namespace, index]));
  const namespacesFitting = memoize(String, (glob: string) =>
    [...byNamespace.keys()].filter((namespace) => matchesGlob(glob, namespace)),
  );
  return memoize(
    (globs: string[]) => globs.join("\n"),
    (globs: string[]) => {
      const parts = globs.map((glob) => glob.split("/"));
      const reached = [...new Set(parts.flatMap(([namespaces = "*"]) => namespacesFitting(namespaces)))];
      return reached
        .sort((left, right) => (order.get(left) ?? 0) - (order.get(right) ?? 0))
        .flatMap((namespace) => {
          const fitting = parts.filter(([namespaces = "*"]) => matchesGlob(namespaces, namespace));
          const fits = ({ pod, container }: Container): boolean =>
            fitting.some(
              ([, pods = "*", containers = "*"]) => matchesGlob(pods, pod) && matchesGlob(containers, container),
            );
          return (byNamespace.get(namespace) ?? []).filter((item) => fits(containerOf(item)));
        });
    },
  );
}
