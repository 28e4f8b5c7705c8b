// A troubleshoot.sh bundle: under `cluster-resources/`, `<kind>.json` or `<kind>/<namespace>.json`.
import { kindOfFileName } from "../../kubernetes/kind-names.ts";
import { IGNORED, type Layout, marker, objects, podLog } from "./layout.ts";

export const supportBundle: Layout = {
  name: "support-bundle",
  description: "a troubleshoot.sh support bundle",
  rules: [
    marker(String.raw`cluster-resources/pods/logs/%/%/%(-previous)?\.log`, (ns, pod, container, previous) =>
      podLog(ns, pod, container, previous ? "previous" : "current"),
    ),
    marker(String.raw`cluster-resources/custom-resources/([^/.]+)\.%(?:/%)?\.(?:json|yaml)`, (plural, group, ns) =>
      objects(group, plural, ns || null, null),
    ),
    // Some releases write the ReplicaSets under this name.
    marker(String.raw`cluster-resources/statefulsets-errors\.json/%\.json`, (ns) =>
      objects("apps", "replicasets", ns, null),
    ),
    marker(String.raw`cluster-resources/%(?:/%)?\.json`, (name, ns) => {
      const kind = ns.endsWith("-errors") ? null : kindOfFileName(name);
      return kind ? objects(kind.group, kind.plural, ns || null, null) : IGNORED;
    }),
  ],
};
