// Faults of etcd, the scheduler and the API server's extensions.
import { etcdctl, oc, until } from "../cluster/api.ts";
import type { Fault } from "./fault.ts";
import { deployment, namespace, object, service } from "./objects.ts";
import { clientConfig } from "./webhook.ts";

/** An aggregated API whose Service has no pods. */
function deadApi(group: string, home: string): ReturnType<typeof object>[] {
  const spec = { group, version: "v1", service: { name: "api", namespace: home }, insecureSkipTLSVerify: true };
  return [
    namespace(home),
    service("api", {}, home),
    object("apiregistration.k8s.io/v1 APIService", `v1.${group}`, {
      spec: { ...spec, groupPriorityMinimum: 100, versionPriority: 100 },
    }),
  ];
}

export const CONTROL_PLANE: Fault[] = [
  {
    name: "dead-api-holds-namespace",
    causes: { "stale-apiservice": /v1\.metrics\.example\.com/ },
    async inject(lab) {
      await lab.create(...deadApi("metrics.example.com", "metrics"));
      await oc("delete namespace/shop --wait=false");
      await oc("wait namespace/shop --for=condition=NamespaceDeletionDiscoveryFailure --timeout=2m");
    },
    async repair() {
      await oc("delete apiservice/v1.metrics.example.com");
      await oc("wait namespace/shop --for=delete --timeout=2m");
    },
  },
  {
    name: "platform-api-unavailable",
    causes: { "aggregated-api-unavailable": /route\.openshift\.io/ },
    inject: (lab) => lab.create(...deadApi("route.openshift.io", "openshift-apiserver")),
  },
  {
    name: "conversion-webhook-gone",
    causes: { "crd-conversion-webhook-down": /Widget/ },
    async inject(lab) {
      const schema = { openAPIV3Schema: { type: "object" } };
      const versions = ["v1", "v2"].map((name) => ({ name, served: true, storage: name === "v1", schema }));
      const spec = {
        group: "example.com",
        scope: "Namespaced",
        names: { kind: "Widget", plural: "widgets" },
        versions,
      };
      await lab.create(object("apiextensions.k8s.io/v1 CustomResourceDefinition", "widgets.example.com", { spec }));
      await until("the new kind", () => lab.api.objects.create(object("example.com/v1 Widget", "shop/first")));
      const webhook = { clientConfig: clientConfig(), conversionReviewVersions: ["v1"] };
      const patch = JSON.stringify({ spec: { conversion: { strategy: "Webhook", webhook } } });
      await oc(`patch crd/widgets.example.com --type=merge -p ${patch}`);
      await oc("delete namespace/shop --wait=false");
      await oc("wait namespace/shop --for=condition=NamespaceDeletionContentFailure --timeout=2m");
    },
    async repair() {
      await oc('patch crd/widgets.example.com --type=merge -p {"spec":{"conversion":null}}');
      await oc("wait namespace/shop --for=delete --timeout=2m");
    },
  },
  {
    name: "scheduler-stopped",
    causes: { "controller-has-no-leader": /kube-scheduler/ },
    async inject(lab) {
      await lab.staticPod("kube-scheduler-master-0").stop("SIGTERM");
      await lab.create(deployment("web"), deployment("cache"));
      await lab.event(/SuccessfulCreate/);
    },
    repair: async (lab) => lab.staticPod("kube-scheduler-master-0").start(),
  },
  {
    name: "etcd-member-stopped",
    causes: { "etcd-member-unhealthy": /master-1/ },
    inject: (lab) => lab.staticPod("etcd-master-1").stop("SIGTERM"),
    async repair(lab) {
      lab.staticPod("etcd-master-1").start();
      // It prints nothing on stdout, and fails while any member is unhealthy.
      await until("the member to join", () => etcdctl("endpoint health").then(() => true));
    },
  },
  {
    name: "etcd-member-never-started",
    causes: { "etcd-stale-member": /10\.0\.0\.13/ },
    inject: () => until("a new member", () => etcdctl("member add master-3 --peer-urls=http://10.0.0.13:2380")),
    async repair() {
      const [id] = (await etcdctl("member list")).match(/^\w+(?=, unstarted)/m) ?? [];
      await etcdctl(`member remove ${id}`);
    },
  },
  {
    name: "etcd-out-of-space",
    causes: { "etcd-db-near-quota": /NOSPACE/ },
    async inject(lab) {
      // Every revision is kept until the next compaction, so one object is enough.
      const filler = (turn: number): ReturnType<typeof object> =>
        object("v1 ConfigMap", "shop/filler", { data: { turn: String(turn), text: "x".repeat(900_000) } });
      await lab.create(filler(0));
      for (let turn = 1; !(await etcdctl("alarm list")).includes("NOSPACE"); turn++) {
        await lab.api.merge(filler(turn)).catch(() => "refused, since etcd is full");
      }
    },
    async repair() {
      const [revision] = (await etcdctl("endpoint status --write-out=json")).match(/(?<="revision":)\d+/) ?? [];
      await etcdctl(`compact ${revision} --physical`);
      await etcdctl("defrag --command-timeout=1m");
      await etcdctl("alarm disarm");
      await oc("delete -n shop configmap/filler");
    },
  },
];
