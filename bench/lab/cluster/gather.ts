// Collects the cluster with the real oc adm inspect, and adds what a must-gather has on etcd and the audit log.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { etcdctl, evenIfFailed, oc } from "./api.ts";
import { AUDIT_LOG } from "./control-plane.ts";

// The inspection of a namespace leaves out the kinds of the second line.
const KINDS = [
  "namespaces,nodes,persistentvolumes,storageclasses,ingressclasses,certificatesigningrequests,customresourcedefinitions",
  "resourcequotas,limitranges,serviceaccounts,leases,ingresses,roles,rolebindings",
  "apiservices,validatingwebhookconfigurations,mutatingwebhookconfigurations,validatingadmissionpolicies,validatingadmissionpolicybindings",
].join(",");

const TABLES = [
  "pods,deployments,replicasets,statefulsets,daemonsets,jobs,services,endpoints,endpointslices,events,configmaps",
  "persistentvolumeclaims,poddisruptionbudgets,horizontalpodautoscalers,networkpolicies",
  KINDS,
].join(",");

/** What the real oc get prints, to compare our own tables with. */
export async function tables(): Promise<string> {
  return evenIfFailed(oc(`get ${TABLES} --all-namespaces --output=wide`));
}

export async function gather(archive: string): Promise<void> {
  rmSync("inspect", { recursive: true, force: true });
  await evenIfFailed(oc(`adm inspect --dest-dir=inspect --all-namespaces ${KINDS}`));
  mkdirSync("inspect/etcd_info");
  for (const command of ["member list", "endpoint status", "endpoint health", "alarm list"]) {
    const output = await evenIfFailed(etcdctl(`${command} --write-out=json`));
    writeFileSync(`inspect/etcd_info/${command.replace(" ", "_")}.json`, output);
  }
  mkdirSync("inspect/audit_logs/kube-apiserver", { recursive: true });
  writeFileSync("inspect/audit_logs/kube-apiserver/master-0-audit.log.gz", gzipSync(readFileSync(AUDIT_LOG)));
  // The page of events is a third of the size, and only repeats them.
  execFileSync("tar", ["--exclude=event-filter.html", "--sort=name", "-czf", archive, "inspect"]);
}
