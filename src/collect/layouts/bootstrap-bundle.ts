// The installer's `log-bundle-<time>.tar.gz`: journals and container logs of the bootstrap and control plane hosts.
// An agent-based install has `agent-gather`, with one journal of the whole host.
import { IGNORED, journal, type Layout, marker, podLog, type Role, rule, sideFile } from "./layout.ts";

const HOST = "(?:(bootstrap)|control-plane/%)";
const EXPORTED_JOURNAL: Role = { ...journal(null, null), exported: true };

/** A container's log does not name its pod. These are the static pods that a control plane host runs. */
const STATIC_PODS = new Map([
  ["etcd", "openshift-etcd/etcd"],
  ["kube-apiserver", "openshift-kube-apiserver/kube-apiserver"],
  ["kube-controller-manager", "openshift-kube-controller-manager/kube-controller-manager"],
  ["kube-scheduler", "openshift-kube-scheduler/openshift-kube-scheduler"],
]);

function containerLog(bootstrap: string, address: string, container: string, id: string): Role {
  const [namespace, pod] = (bootstrap ? undefined : STATIC_PODS.get(container))?.split("/") ?? [];
  if (namespace) return podLog(namespace, `${pod}-${address}`, container, id);
  return podLog(bootstrap || "control-plane", bootstrap || address, container, id);
}

export const bootstrapBundle: Layout = {
  name: "bootstrap-bundle",
  description: "an installer's bootstrap log bundle",
  rules: [
    marker(String.raw`${HOST}/journals/%\.log`, (bootstrap, address, unit) =>
      journal(unit === "journal" ? null : unit, bootstrap || address),
    ),
    marker(String.raw`(?<=/agent-gather/)journal\.export`, EXPORTED_JOURNAL),
    rule(String.raw`journal\.export`, EXPORTED_JOURNAL),
    // The whole journal of each unit that has failed.
    marker(String.raw`(?:control-plane/%/)?unit-status/%\.service\.log`, (address, unit) =>
      journal(unit, address || "bootstrap"),
    ),
    marker(String.raw`${HOST}/(?:containers|pods)/%-([0-9a-f]{8,})\.log`, containerLog),
    marker(String.raw`bootstrap/services/[^/]+\.json`, sideFile("bootstrap-service")),
    rule(String.raw`${HOST}/(?:containers|pods)/[^/]+\.inspect`, IGNORED),
    // Install manifests are what was intended, not what the cluster holds.
    rule("(?:rendered-assets/openshift|agent-gather/(?:etc|usr|var))/.+", IGNORED),
  ],
  listReach: (path: string): null | undefined => (/^resources\/[^/]+\.json(\.gz)?$/.test(path) ? null : undefined),
};
