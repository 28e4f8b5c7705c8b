// Three etcd members, and one API server, controller manager and scheduler. Their files are in the current folder.
import { writeFileSync } from "node:fs";
import { kubeconfigOf } from "./credentials.ts";
import { API_ADDRESS, ETCD_URLS, type Host, MASTERS } from "./hosts.ts";
import { StaticPod } from "./static-pod.ts";

export const AUDIT_LOG = "audit.log";

function etcdMember({ name, address }: Host): StaticPod {
  return new StaticPod("etcd", name, {
    name,
    "data-dir": `etcd-${name}`,
    logger: "zap",
    "listen-client-urls": `http://${address}:2379`,
    "advertise-client-urls": `http://${address}:2379`,
    "listen-peer-urls": `http://${address}:2380`,
    "initial-advertise-peer-urls": `http://${address}:2380`,
    "initial-cluster": MASTERS.map((master) => `${master.name}=http://${master.address}:2380`).join(","),
    // Small enough to fill in seconds.
    "quota-backend-bytes": 32 * 2 ** 20,
    // These timings survive a busy host.
    "heartbeat-interval": 500,
    "election-timeout": 5000,
  });
}

function apiServer(): StaticPod {
  const rules = [{ level: "Metadata" }];
  const policy = { apiVersion: "audit.k8s.io/v1", kind: "Policy", omitStages: ["RequestReceived"], rules };
  writeFileSync("audit-policy.json", JSON.stringify(policy));
  return new StaticPod("kube-apiserver", "master-0", {
    "etcd-servers": ETCD_URLS,
    "bind-address": API_ADDRESS,
    "advertise-address": API_ADDRESS,
    "service-cluster-ip-range": "172.30.0.0/16",
    "tls-cert-file": "tls.crt",
    "tls-private-key-file": "tls.key",
    "token-auth-file": "tokens.csv",
    "authorization-mode": "Node,RBAC",
    "service-account-key-file": "tls.key",
    "service-account-signing-key-file": "tls.key",
    "service-account-issuer": "https://kubernetes.default.svc",
    "kubelet-preferred-address-types": "InternalIP",
    // Webhooks and APIServices are then called at their endpoints, so no service proxy is needed.
    "enable-aggregator-routing": true,
    "allow-privileged": true,
    "audit-policy-file": "audit-policy.json",
    "audit-log-path": AUDIT_LOG,
    "event-ttl": "3h",
    v: 2,
  });
}

function controller(
  program: "kube-controller-manager" | "kube-scheduler",
  flags: Record<string, string | boolean> = {},
): StaticPod {
  return new StaticPod(program, "master-0", {
    kubeconfig: kubeconfigOf(`system:${program}`),
    "secure-port": 0,
    "leader-elect-lease-duration": "137s",
    "leader-elect-renew-deadline": "107s",
    "leader-elect-retry-period": "26s",
    v: 2,
    ...flags,
  });
}

export function controlPlane(): StaticPod[] {
  return [
    ...MASTERS.map(etcdMember),
    apiServer(),
    controller("kube-controller-manager", {
      "use-service-account-credentials": true,
      "service-account-private-key-file": "tls.key",
      "root-ca-file": "tls.crt",
    }),
    controller("kube-scheduler"),
  ];
}
