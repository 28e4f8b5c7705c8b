// `hypershift dump cluster`: an inspect tree of the management cluster, with logs in a place of their own.
import { journal, type Layout, marker, podLog, rule } from "./layout.ts";

// A log is named `<pod>-<container>`, and its Pod may come later in the stream. So split where a generated pod name
// ends: after a Deployment's two hashes, an ordinal, or one hash. Hashes are spelt without vowels.
const HASH = "[bcdfghjklmnpqrstvwxz2456789]";
const SPLITS = [`${HASH}{6,10}-${HASH}{5}`, `(?:\\d+-)?${HASH}{5}`, "\\d+", "[^-]+"].map(
  (podEnd) => new RegExp(`^(.+?-${podEnd})-(.+)$`),
);

function splitLogName(name: string): [pod: string, container: string] {
  const [, pod = name, container = name] = SPLITS.map((split) => split.exec(name)).find(Boolean) ?? [];
  return [pod, container];
}

export const hypershiftDump: Layout = {
  name: "hypershift-dump",
  description: "a hypershift dump",
  rules: [
    marker(String.raw`namespaces/%/core/pods/logs/%(-previous)?\.log`, (ns, name, previous) =>
      podLog(ns, ...splitLogName(name), previous ? "previous" : "current"),
    ),
    // Beside the guest's objects: the journals of all its workers.
    rule(String.raw`worker\.nodes\.log`, journal(null, null)),
  ],
};
