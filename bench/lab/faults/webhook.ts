// An admission webhook that the real API server calls. Its pod's address is local, so a server of the lab answers.
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { readKeyPair, WEBHOOK } from "../cluster/credentials.ts";
import type { Lab } from "../cluster/lab.ts";
import { deployment, namespace, object, service, type Workload } from "./objects.ts";

let isServing = false;

/** It denies every pod that has no `owner` label. */
function serve(): void {
  if (isServing) return;
  isServing = true;
  createServer(readKeyPair(), async (incoming, outgoing) => {
    const review = (await json(incoming)) as { request: { uid: string; object: { metadata: { labels?: object } } } };
    const { uid, object: pod } = review.request;
    const allowed = "owner" in (pod.metadata.labels ?? {});
    const response = { uid, allowed, status: allowed ? undefined : { message: "every pod needs an owner label" } };
    outgoing.setHeader("Content-Type", "application/json");
    outgoing.end(JSON.stringify({ ...review, request: undefined, response }));
  }).listen(WEBHOOK.port);
}

export function clientConfig(): object {
  const { name, namespace } = WEBHOOK;
  return { service: { name, namespace }, caBundle: readKeyPair().cert.toString("base64") };
}

/** The webhook judges the pods of one namespace. */
export async function installWebhook(lab: Lab, guarded: string, options: Workload = {}): Promise<void> {
  serve();
  const container = { ports: [{ name: "http", containerPort: WEBHOOK.port }] };
  await lab.create(
    namespace(WEBHOOK.namespace),
    deployment(WEBHOOK.name, { namespace: WEBHOOK.namespace, container, ...options }),
    service(WEBHOOK.name, {}, WEBHOOK.namespace),
  );
  await lab.settled();
  const hook = {
    name: "pods.policy.example.com",
    clientConfig: clientConfig(),
    rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": guarded } },
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
  };
  await lab.create(
    object("admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration", "policy", { webhooks: [hook] }),
  );
}
