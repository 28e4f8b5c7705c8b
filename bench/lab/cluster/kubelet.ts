// A fake kubelet. It runs nothing: it keeps its Node alive, reports its pods as running, and serves their logs.
import { createServer, type Server } from "node:https";
import type { CoreV1Api, V1Pod } from "@kubernetes/client-node";
import type { Api } from "./api.ts";
import { readKeyPair } from "./credentials.ts";
import { type Host, podAddress } from "./hosts.ts";
import { type ContainerTrouble, leaseOf, mirrorPodOf, nodeOf, statusOf } from "./node-objects.ts";
import type { StaticPod } from "./static-pod.ts";

/** What kubelets report about a pod that does not simply run. */
export type Troubles = (pod: V1Pod) => { container: ContainerTrouble; event: [string, string] } | undefined;

const LEASE_INTERVAL = 10_000;
const STATUS_INTERVAL = 300_000;
let podsStarted = 0;

export class Kubelet {
  private server: Server | null = null;
  private readySince = new Date();
  private leaseRenewed = 0;
  private statusPosted = 0;
  /** The trouble last reported for each pod, by uid. */
  private readonly reported = new Map<string | undefined, string>();
  private readonly core: CoreV1Api;

  constructor(
    readonly host: Host,
    private readonly api: Api,
    private readonly staticPods: StaticPod[],
  ) {
    this.core = api.core;
  }

  async register(): Promise<void> {
    const node = await this.api.objects.create(nodeOf(this.host, this.readySince));
    await this.api.objects.create(leaseOf(this.host));
    for (const pod of this.staticPods) await this.api.objects.create(mirrorPodOf(pod, node.metadata?.uid ?? ""));
    this.start();
  }

  /** Does nothing if the kubelet runs already. */
  start(): void {
    if (this.server) return;
    this.readySince = new Date();
    this.statusPosted = 0;
    this.reported.clear();
    this.server = createServer(readKeyPair(), (request, response) => response.end(this.logAt(request.url ?? "")));
    this.server.listen(10250, this.host.address);
  }

  /** The node falls silent. */
  stop(): void {
    this.server?.close().closeAllConnections();
    this.server = null;
  }

  async sync(pods: V1Pod[], troubles: Troubles): Promise<void> {
    if (!this.server) return;
    const { name } = this.host;
    if (Date.now() - this.leaseRenewed > LEASE_INTERVAL) {
      await this.api.merge(leaseOf(this.host));
      this.leaseRenewed = Date.now();
    }
    if (Date.now() - this.statusPosted > STATUS_INTERVAL) {
      const body = { ...(await this.core.readNode({ name })), status: nodeOf(this.host, this.readySince).status };
      await this.core.replaceNodeStatus({ name, body });
      this.statusPosted = Date.now();
    }
    for (const pod of pods.filter(({ spec }) => spec?.nodeName === name)) await this.syncPod(pod, troubles(pod));
  }

  private async syncPod(pod: V1Pod, trouble: ReturnType<Troubles>): Promise<void> {
    const { name = "", namespace = "", uid, deletionTimestamp, deletionGracePeriodSeconds } = pod.metadata ?? {};
    if (deletionTimestamp) {
      if (deletionGracePeriodSeconds) await this.core.deleteNamespacedPod({ name, namespace, gracePeriodSeconds: 0 });
      return;
    }
    const [reason = "", message = ""] = trouble?.event ?? [];
    if (this.reported.get(uid) === message) return;
    const { address } = this.host;
    const podIP = pod.status?.podIP ?? (pod.spec?.hostNetwork ? address : podAddress(podsStarted++));
    const body = { ...pod, status: statusOf(pod, address, podIP, trouble?.container) };
    await this.core.replaceNamespacedPodStatus({ name, namespace, body });
    this.reported.set(uid, message);
    if (!trouble) return;
    const event = {
      metadata: { generateName: `${name}.` },
      involvedObject: { apiVersion: "v1", kind: "Pod", name, namespace, uid },
      source: { component: "kubelet", host: this.host.name },
      type: "Warning",
      reason,
      message,
      count: 1,
      firstTimestamp: new Date(),
      lastTimestamp: new Date(),
    };
    await this.core.createNamespacedEvent({ namespace, body: event });
  }

  /** Answers /containerLogs/<namespace>/<pod>/<container>. No log is empty, since that would look like a dead node. */
  private logAt(url: string): string {
    if (url.includes("previous=true")) return "";
    const lines = this.staticPods.find(({ name }) => name === url.split("/")[3])?.log ?? [];
    return `${(lines.length > 0 ? lines : [`${new Date().toISOString()} running`]).join("\n")}\n`;
  }
}
