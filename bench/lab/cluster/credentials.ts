// One throwaway key and certificate for every server, and a token for each client.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { API_ADDRESS, API_URL } from "./hosts.ts";

/** The Service behind which the lab's own admission webhook answers. */
export const WEBHOOK = { name: "policy", namespace: "policy-system", port: 8443 };

const GROUPS = { admin: "system:masters", "system:kube-controller-manager": "", "system:kube-scheduler": "" };
export type User = keyof typeof GROUPS;

export function kubeconfigOf(user: User): string {
  return `${user.replace("system:", "")}.kubeconfig`;
}

export function readKeyPair(): { key: Buffer; cert: Buffer } {
  return { key: readFileSync("tls.key"), cert: readFileSync("tls.crt") };
}

/** Writes into the current folder. */
export function writeCredentials(): void {
  const names = `subjectAltName=IP:${API_ADDRESS},DNS:${WEBHOOK.name}.${WEBHOOK.namespace}.svc`;
  const request = "req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=fault-lab -keyout tls.key -out tls.crt";
  execFileSync("openssl", [...request.split(" "), "-addext", names], { stdio: "ignore" });
  const rows = Object.entries(GROUPS).map(([user, group]) => {
    const token = randomUUID();
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name: "lab", cluster: { server: API_URL, "certificate-authority": "tls.crt" } }],
      users: [{ name: user, user: { token } }],
      contexts: [{ name: "lab", context: { cluster: "lab", user } }],
      "current-context": "lab",
    };
    writeFileSync(kubeconfigOf(user as User), JSON.stringify(config));
    return [token, user, user, group].filter(Boolean).join(",");
  });
  writeFileSync("tokens.csv", rows.join("\n"));
}
