// `kubectl cluster-info dump --output-directory`: `nodes.json`, lists in a folder per namespace, and a log per pod.
import { type Layout, marker, objects } from "./layout.ts";

export const clusterInfoDump: Layout = {
  name: "cluster-info-dump",
  description: "the output of kubectl cluster-info dump",
  rules: [
    marker(String.raw`%/%/logs\.txt`, (namespace, pod) => ({ type: "joined-log", namespace, pod })),
    marker(String.raw`%/replication-controllers\.(?:json|yaml)`, (ns) =>
      objects("", "replicationcontrollers", ns, null),
    ),
  ],
  listReach(path: string): string | null | undefined {
    const list = /^(?:nodes|([^/]+)\/[a-z]+)\.(?:json|yaml)$/.exec(path);
    return list ? (list[1] ?? null) : undefined;
  },
};
