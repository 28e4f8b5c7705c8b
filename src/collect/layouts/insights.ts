// An Insights archive: compact JSON, one object a file, often without a type, and of many kinds only a selection.

import { kindOfFileName } from "../../kubernetes/kind-names.ts";
import { guessPlural } from "../../kubernetes/kinds.ts";
import { SUMMARY_GROUP } from "../scan/insights-summaries.ts";
import {
  IGNORED,
  journal,
  type Layout,
  marker,
  type ObjectsRole,
  objects,
  podLog,
  type Role,
  rule,
  sideFile,
} from "./layout.ts";

// The first releases wrote no suffix.
const JSON_FILE = String.raw`(?:\.json)?`;
const CONFIG = "config.openshift.io";
const OLM = "operators.coreos.com";

function one(group: string, plural: string, namespace: string, name: string): ObjectsRole {
  return objects(group, plural, namespace || null, name);
}

function some(role: ObjectsRole, what: string, shape?: ObjectsRole["shape"]): Role {
  return { ...role, shape, selection: `an Insights archive holds only ${what}` };
}

function somePod(namespace: string, name: string): Role {
  return some(one("", "pods", namespace, name), "a selection of Pods");
}

function summary(group: string, plural: string): ObjectsRole {
  return { ...objects(group, plural, null, null), shape: "summary" };
}

/** Lines filtered from a pod's main container, which is named like the pod less what was generated. */
function filteredLog(namespace: string, pod: string): Role {
  const known = /^(?:openshift-)?(kube-scheduler|kube-controller-manager|kube-apiserver)-(?!operator)/.exec(pod);
  const container = known?.[1] ?? pod.replace(/(-[0-9a-f]{6,10})?-[a-z0-9]{5}$/, "");
  return { ...podLog(namespace, pod, container, "current"), fallback: true };
}

export const insights: Layout = {
  name: "insights",
  description: "an Insights archive",
  rules: [
    marker("config/id", sideFile("cluster-id")),
    marker(String.raw`insights-operator/gathers\.json`, IGNORED),
    rule("config/configmaps/%/%/[^/]+", (ns, name) =>
      some(one("", "configmaps", ns, name), "a few ConfigMaps", "config-key"),
    ),
    rule(`config/version${JSON_FILE}`, one(CONFIG, "clusterversions", "", "version")),
    rule(
      `config/(infrastructure|network|proxy|ingress|apiserver|featuregate|oauth|authentication|image)${JSON_FILE}`,
      (kind) => one(CONFIG, guessPlural(kind), "", "cluster"),
    ),
    rule(String.raw`config/schedulers/%\.json`, (name) => one(CONFIG, "schedulers", "", name)),
    marker(`config/clusteroperator/%${JSON_FILE}`, (name) => one(CONFIG, "clusteroperators", "", name)),
    marker(String.raw`config/clusteroperator/%/%/(?:%/)?%\.json`, (group, kind, ns, name) =>
      some(one(group, guessPlural(kind), ns, name), "the spec of an operator's resources", "spec-only"),
    ),
    rule(String.raw`config/nodes?/logs/%\.log`, (node) => journal("kubelet", node)),
    rule(`config/node/%${JSON_FILE}`, (name) => one("", "nodes", "", name)),
    rule(String.raw`(?:config/pod/%/logs/%)/%_(current|previous)\.log`, podLog),
    rule(String.raw`config/pod/%/logs/%/(?:errors|messages)\.log`, filteredLog),
    rule("conditional/namespaces/%/pods/%/containers/%/logs(-previous)?/[^/]+", (ns, pod, container, previous) => ({
      ...podLog(ns, pod, container, previous ? "previous" : "current"),
      fallback: true,
    })),
    // Only the lines that a remote rule asked for, so they are not the log's last.
    rule(String.raw`namespaces/%/pods/%/%/(current|previous)\.log`, (ns, pod, container, part) => ({
      ...podLog(ns, pod, container, `${part} filtered`),
      rotated: true,
    })),
    rule(String.raw`config/pod/%/%\.json`, somePod),
    rule(String.raw`conditional/namespaces/%/pods/[^/]+/%\.json`, somePod),
    rule(String.raw`config/subscriptions/%/%\.json`, (ns, name) =>
      some(one(OLM, "subscriptions", ns, name), "Subscriptions without their status"),
    ),
    rule(String.raw`config/storage/%/cephclusters/%\.json`, (ns, name) => ({
      ...one("ceph.rook.io", "cephclusters", ns, name),
      shape: "ceph-status",
    })),
    rule(
      String.raw`config/olm_operators\.json`,
      some(summary(OLM, "clusterserviceversions"), "the conditions of installed operators", "summary"),
    ),
    rule(String.raw`aggregated/ingress_controllers_certs\.json`, summary(SUMMARY_GROUP, "ingresscertificates")),
    rule(String.raw`config/podnetworkconnectivitychecks\.json`, summary(SUMMARY_GROUP, "connectivityfailures")),
    rule(String.raw`config/namespaces_with_overlapping_uids\.json`, summary(SUMMARY_GROUP, "uidrangeoverlaps")),
    rule("config/metrics", sideFile("metrics")),
    rule(String.raw`config/pdbs/(?:%/)?%\.json`, (ns, name) =>
      some(one("policy", "poddisruptionbudgets", ns, name), "a selection of PodDisruptionBudgets"),
    ),
    rule(String.raw`config/certificatesigningrequests/%\.json`, (name) =>
      some(one("certificates.k8s.io", "certificatesigningrequests", "", name), "CSRs with a problem", "csr"),
    ),
    rule(String.raw`config/persistentvolumes/%\.json`, (name) =>
      some(one("", "persistentvolumes", "", name), "the image registry's PersistentVolume"),
    ),
    rule(String.raw`events/%\.json`, (ns) => some(objects("", "events", ns, null), "a selection of events", "events")),
    rule(String.raw`config/alerts\.json`, sideFile("alerts")),
    rule(
      String.raw`(?:config/(machines|controlplanemachinesets)|(machinesets))/(?:%/)?%\.json`,
      (plural, sets, ns, name) => one("machine.openshift.io", plural || sets, ns || "openshift-machine-api", name),
    ),
    rule(
      String.raw`config/(?:storage/)?(machineconfigpools|machineconfigs|storageclasses|\w+webhookconfigurations)/%\.json`,
      (plural, name) => {
        const kind = kindOfFileName(plural);
        return kind && one(kind.group, kind.plural, "", name);
      },
    ),
    rule(String.raw`config/(?:crd/[^/]+|serviceaccounts|installplans|silenced_alerts|workload_info)\.json`, IGNORED),
  ],
};
