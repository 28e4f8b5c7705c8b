// The tree that `oc adm inspect` writes. It is also the body of a must-gather and of a hypershift dump.
import { IGNORED, type Layout, marker, objects, podLog, rule } from "./layout.ts";

// CI renames what it could not sanitise to *.redacted; such a file is read, so that its loss is noted.
const DATA = String.raw`\.(?:yaml|json)(?:\.redacted)?`;
// A group is a domain or one of a few bare words, which keeps out the folders of plug-ins, such as `oc_output`.
const GROUP = String.raw`(core|apps|batch|policy|autoscaling|extensions|[^/.]+\.[^/]+)`;
const CONTAINER_LOGS = "(?:namespaces/)?%/pods/%/%/[^/]+/logs";

export const inspect: Layout = {
  name: "inspect",
  description: "the output of oc adm inspect",
  rules: [
    marker(String.raw`${CONTAINER_LOGS}/(current|previous)(\.insecure)?\.log`, (ns, pod, container, part, retry) =>
      Object.assign(podLog(ns, pod, container, part), { fallback: retry !== "" }),
    ),
    marker(`${CONTAINER_LOGS}/rotated/%`, (ns, pod, container, name) => ({
      ...podLog(ns, pod, container, name),
      rotated: true,
    })),
    marker(`cluster-scoped-resources/${GROUP}/%(?:/%)?${DATA}`, (group, plural, name) =>
      objects(group, plural, null, name || null),
    ),
    // Insights writes this path too, as JSON under `conditional/`, for the one Pod that an alert names.
    marker(String.raw`(?!(?<=/conditional/).*\.json)namespaces/%/pods/%/\2${DATA}`, (ns, pod) => ({
      ...objects("", "pods", ns, pod),
      everyOne: true,
    })),
    marker(`namespaces/%/${GROUP}/%(?:/%)?${DATA}`, (ns, group, plural, name) =>
      objects(group, plural, ns, name || null),
    ),
    marker(String.raw`namespaces/%/\1${DATA}`, (ns) => objects("", "namespaces", null, ns)),
    rule("namespaces/[^/]+/pods/[^/]+/[^/]+/[^/]+/.+", IGNORED),
    rule(String.raw`(?:event-filter\.html|aggregated-discovery-apis?\.yaml)`, IGNORED),
    rule("timestamp", { type: "side-file", name: "timestamp" }),
  ],
};
