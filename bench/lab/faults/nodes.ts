// Nodes that fall silent, which the real node controller then marks, and nodes that wait for something.
import { execFileSync } from "node:child_process";
import { oc } from "../cluster/api.ts";
import { WORKERS } from "../cluster/hosts.ts";
import type { Lab } from "../cluster/lab.ts";
import type { Fault } from "./fault.ts";
import { deployment, object, workload } from "./objects.ts";
import { deployUnschedulable } from "./scheduling.ts";

export async function silence(lab: Lab, ...nodes: string[]): Promise<void> {
  for (const node of nodes) lab.kubelet(node).stop();
  await oc(`wait nodes ${nodes.join(" ")} --for=condition=Ready=Unknown --timeout=3m`);
}

/** The request that the kubelet of a node makes for its serving certificate, sent in that node's name. */
async function requestServingCertificate(lab: Lab, node: string): Promise<void> {
  const args = "req -new -key tls.key -subj".split(" ").concat(`/O=system:nodes/CN=system:node:${node}`);
  const spec = {
    request: execFileSync("openssl", [...args, "-addext", `subjectAltName=DNS:${node}`]).toString("base64"),
    signerName: "kubernetes.io/kubelet-serving",
    usages: ["digital signature", "key encipherment", "server auth"],
  };
  await lab.createAs(node, object("certificates.k8s.io/v1 CertificateSigningRequest", "csr-1", { spec }));
}

export const NODES: Fault[] = [
  {
    name: "worker-silent",
    causes: { "node-not-ready": /worker-1/ },
    async inject(lab) {
      await lab.create(workload("DaemonSet", "agent"), deployment("web", { replicas: 6 }));
      await lab.settled();
      await silence(lab, "worker-1");
    },
    repair: async (lab) => lab.kubelet("worker-1").start(),
  },
  {
    name: "all-workers-cordoned",
    causes: { "node-left-cordoned": /worker-0/ },
    async inject(lab) {
      await oc(`adm cordon ${WORKERS.map(({ name }) => name).join(" ")}`);
      await deployUnschedulable(lab, {});
    },
  },
  {
    name: "master-lost",
    causes: { "control-plane-node-down": /master-2/ },
    async inject(lab) {
      await lab.staticPod("etcd-master-2").stop("SIGKILL");
      await silence(lab, "master-2");
    },
    async repair(lab) {
      lab.staticPod("etcd-master-2").start();
      lab.kubelet("master-2").start();
    },
  },
  {
    name: "serving-certificate-not-approved",
    causes: { "kubelet-serving-csr-pending": /worker-2/ },
    inject: (lab) => requestServingCertificate(lab, "worker-2"),
    repair: () => oc("adm certificate approve csr-1"),
  },
  {
    name: "serving-certificate-denied",
    causes: { "csr-unanswered": /denied/ },
    async inject(lab) {
      await requestServingCertificate(lab, "worker-2");
      await oc("adm certificate deny csr-1");
    },
  },
];
