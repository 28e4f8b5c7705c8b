// One running cluster that all faults share, and the means to break it and to put it back.
import { truncateSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { KubernetesObject, V1Node, V1Pod } from "@kubernetes/client-node";
import { Api, oc, until } from "./api.ts";
import { AUDIT_LOG, controlPlane } from "./control-plane.ts";
import { HOSTS } from "./hosts.ts";
import { Kubelet, type Troubles } from "./kubelet.ts";
import { nodeOf } from "./node-objects.ts";
import type { StaticPod } from "./static-pod.ts";

const NO_TROUBLES: Troubles = () => undefined;

function isReady({ status }: V1Node | V1Pod): boolean {
  return status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True") ?? false;
}

export class Lab {
  readonly api = new Api();
  troubles = NO_TROUBLES;
  private readonly staticPods = controlPlane();
  private readonly kubelets = HOSTS.map(
    (host) =>
      new Kubelet(
        host,
        this.api,
        this.staticPods.filter(({ node }) => node === host.name),
      ),
  );
  /** The namespaces and other cluster-scoped objects of the present fault. */
  private created: KubernetesObject[] = [];

  async start(): Promise<void> {
    for (const pod of this.staticPods.filter(({ program }) => ["etcd", "kube-apiserver"].includes(program))) {
      pod.start();
    }
    await until("the API server", () => oc("get --raw /readyz"));
    for (const pod of this.staticPods) pod.start();
    for (const name of new Set(this.staticPods.map(({ namespace }) => namespace))) {
      await this.api.core.createNamespace({ body: { metadata: { name } } });
    }
    for (const kubelet of this.kubelets) await kubelet.register();
    void this.runKubelets();
    await until("the controllers", () => oc("get serviceaccount default"));
    await this.settled();
  }

  kubelet(node: string): Kubelet {
    return this.kubelets.find(({ host }) => host.name === node) as Kubelet;
  }

  staticPod(name: string): StaticPod {
    return this.staticPods.find((pod) => pod.name === name) as StaticPod;
  }

  async create(...objects: KubernetesObject[]): Promise<void> {
    for (const object of objects) {
      await this.api.objects.create(object);
      const { name = "", namespace } = object.metadata ?? {};
      if (!namespace) this.created.unshift(object);
      if (object.kind !== "Namespace") continue;
      await until("a service account", () =>
        this.api.core.readNamespacedServiceAccount({ name: "default", namespace: name }),
      );
    }
  }

  /** Creates a cluster-scoped object as a node would. */
  async createAs(node: string, object: KubernetesObject): Promise<void> {
    writeFileSync("object.json", JSON.stringify(object));
    await oc(`create --filename=object.json --validate=false --as=system:node:${node} --as-group=system:nodes`);
    this.created.unshift(object);
  }

  /** Waits until a controller has written an event whose reason and message match. */
  async event(pattern: RegExp): Promise<void> {
    await until(`an event like ${pattern}`, async () => {
      const { items } = await this.api.core.listEventForAllNamespaces();
      return items.some(({ reason, message }) => pattern.test(`${reason}: ${message}`));
    });
  }

  /** Waits until every node and pod is ready, and every workload has its pods. */
  async settled(): Promise<void> {
    const { core, apps } = this.api;
    await until("the cluster to settle", async () => {
      const nodes = (await core.listNode()).items;
      const replicated = [
        ...(await apps.listDeploymentForAllNamespaces()).items,
        ...(await apps.listStatefulSetForAllNamespaces()).items,
      ];
      const daemons = (await apps.listDaemonSetForAllNamespaces()).items;
      return (
        [...nodes, ...(await core.listPodForAllNamespaces()).items].every(isReady) &&
        nodes.every(({ spec }) => !spec?.taints?.some(({ key }) => /unreachable|not-ready/.test(key))) &&
        replicated.every(
          ({ metadata, spec, status }) =>
            status?.observedGeneration === metadata?.generation &&
            [status?.replicas, status?.readyReplicas, status?.updatedReplicas].every((n = 0) => n === spec?.replicas),
        ) &&
        daemons.every(({ status }) => status?.numberReady && status.numberReady === status.desiredNumberScheduled)
      );
    });
  }

  /** Removes every trace of the last fault, its events and log lines too. */
  async reset(): Promise<void> {
    const { core, objects } = this.api;
    this.troubles = NO_TROUBLES;
    for (const part of [...this.staticPods, ...this.kubelets]) part.start();
    const isGone = (object: KubernetesObject): Promise<boolean> =>
      objects.delete(object).then(
        () => false,
        ({ code }: { code: number }) => code === 404,
      );
    await until("the objects of the last fault to go", async () =>
      (await Promise.all(this.created.map(isGone))).every(Boolean),
    );
    this.created = [];
    for (const host of HOSTS) {
      const { metadata, spec } = nodeOf(host, new Date());
      await until(`${host.name} to be reset`, async () => {
        const node = await core.readNode({ name: host.name });
        const body = { ...node, metadata: { ...node.metadata, labels: metadata?.labels }, spec };
        return core.replaceNode({ name: host.name, body });
      });
    }
    await this.settled();
    await oc("delete events --all --all-namespaces --wait=false");
    for (const pod of this.staticPods) pod.log = [];
    truncateSync(AUDIT_LOG);
  }

  private async runKubelets(): Promise<never> {
    for (;;) {
      // Like real ones, they try again after a conflict, or when etcd refuses writes.
      const pods = await this.api.core.listPodForAllNamespaces().catch(() => ({ items: [] }));
      await Promise.allSettled(this.kubelets.map((kubelet) => kubelet.sync(pods.items, this.troubles)));
      await sleep(1500);
    }
  }
}
