// The artifacts of OpenShift CI's gather-extra step. Its lists have plain names such as `nodes.json`, so they are
// read as loose files, and known to span all namespaces once the gather has shown its layout.
import { IGNORED, journal, type Layout, marker, podLog, rule } from "./layout.ts";

export const gatherExtra: Layout = {
  name: "gather-extra",
  description: "the artifacts of CI's gather-extra step",
  rules: [
    marker(String.raw`pods/([^/_]+)_([^/_]+)_([^/_]+?)(_previous)?\.log`, (ns, pod, container, previous) =>
      podLog(ns, pod, container, previous ? "previous" : "current"),
    ),
    marker("nodes/%/journal", (node) => journal(null, node)),
    marker("oc_cmds/[^/]+", IGNORED),
    rule(String.raw`(?:nodes/[^/]+/(?:audit|heap)|metrics/prometheus[^/]*|(?:openapi|releaseinfo)\.json)`, IGNORED),
  ],
  listReach: (path: string): null | undefined => (/^[^/]+\.json(\.gz)?$/.test(path) ? null : undefined),
};
