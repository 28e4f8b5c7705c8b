// Pods that the real scheduler finds no node for, each for another reason.
import type { V1PodAffinityTerm } from "@kubernetes/client-node";
import { oc } from "../cluster/api.ts";
import type { Lab } from "../cluster/lab.ts";
import type { Fault } from "./fault.ts";
import { deployment, requesting, type Workload, workload } from "./objects.ts";

const ALL_WORKERS = "--selector=node-role.kubernetes.io/worker";

export async function deployUnschedulable(lab: Lab, options: Workload): Promise<void> {
  await lab.create(deployment("web", options));
  await lab.event(/FailedScheduling/);
}

function onHostOf(app: string): { requiredDuringSchedulingIgnoredDuringExecution: V1PodAffinityTerm[] } {
  const term = { labelSelector: { matchLabels: { app } }, topologyKey: "kubernetes.io/hostname" };
  return { requiredDuringSchedulingIgnoredDuringExecution: [term] };
}

export const SCHEDULING: Fault[] = [
  {
    name: "request-larger-than-any-node",
    causes: { "pod-larger-than-nodes": /shop\/web.*memory/ },
    inject: (lab) => deployUnschedulable(lab, requesting({ memory: "64Gi" })),
    repair: () => oc("set resources -n shop deployment/web --requests=memory=64Mi"),
  },
  {
    name: "no-node-has-a-gpu",
    causes: { "pod-larger-than-nodes": /example\.com\/gpu/ },
    inject: (lab) => deployUnschedulable(lab, requesting({ "example.com/gpu": "1" })),
  },
  {
    name: "workers-full",
    causes: { "nodes-full": /cpu.*shop\/batch/ },
    async inject(lab) {
      await lab.create(deployment("batch", { replicas: 3, ...requesting({ cpu: "3500m" }) }));
      await lab.settled();
      await deployUnschedulable(lab, requesting({ cpu: "1" }));
    },
    repair: () => oc("scale -n shop deployment/batch --replicas=2"),
  },
  {
    name: "node-selector-typo",
    causes: { "pod-selects-no-node": /disk=sdd.*ssd/ },
    async inject(lab) {
      await oc("label node worker-1 disk=ssd");
      await deployUnschedulable(lab, { pod: { nodeSelector: { disk: "sdd" } } });
    },
    repair: () => oc('patch -n shop deployment/web -p {"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'),
  },
  {
    name: "node-affinity-to-absent-zone",
    causes: { "pod-selects-no-node": /zone-d/ },
    inject(lab) {
      const matchExpressions = [{ key: "topology.kubernetes.io/zone", operator: "In", values: ["zone-d"] }];
      const required = {
        requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] },
      };
      return deployUnschedulable(lab, { pod: { affinity: { nodeAffinity: required } } });
    },
  },
  {
    name: "taint-not-tolerated",
    causes: { "pod-lacks-toleration": /dedicated=batch:NoSchedule/ },
    async inject(lab) {
      await oc(`adm taint nodes ${ALL_WORKERS} dedicated=batch:NoSchedule`);
      await deployUnschedulable(lab, {});
    },
    repair: () => oc("adm taint nodes worker-0 dedicated-"),
  },
  {
    name: "more-replicas-than-anti-affinity-allows",
    causes: { "pod-anti-affinity-unmet": /shop\/web/ },
    inject: (lab) => deployUnschedulable(lab, { replicas: 4, pod: { affinity: { podAntiAffinity: onHostOf("web") } } }),
    repair: () => oc("scale -n shop deployment/web --replicas=3"),
  },
  {
    name: "affinity-to-absent-pod",
    causes: { "pod-affinity-unmet": /app=cache/ },
    inject: (lab) => deployUnschedulable(lab, { pod: { affinity: { podAffinity: onHostOf("cache") } } }),
    repair: (lab) => lab.create(deployment("cache")),
  },
  {
    name: "spread-counts-tainted-masters",
    causes: { "pod-spread-unmet": /master-0/ },
    inject(lab) {
      const labelSelector = { matchLabels: { app: "web" } };
      const spread = { maxSkew: 1, topologyKey: "kubernetes.io/hostname", whenUnsatisfiable: "DoNotSchedule" };
      return deployUnschedulable(lab, {
        replicas: 4,
        pod: { topologySpreadConstraints: [{ ...spread, labelSelector }] },
      });
    },
  },
  {
    name: "host-port-taken",
    causes: { "host-port-taken": /9100.*shop\/exporter/ },
    async inject(lab) {
      const options = { container: { ports: [{ containerPort: 9100, hostPort: 9100 }] } };
      await lab.create(workload("DaemonSet", "exporter", options));
      await lab.settled();
      await deployUnschedulable(lab, options);
    },
    repair: () => oc("delete -n shop daemonset/exporter"),
  },
  {
    name: "only-fitting-node-cordoned",
    causes: { "node-left-cordoned": /worker-1/ },
    async inject(lab) {
      await oc("adm cordon worker-1");
      await deployUnschedulable(lab, { pod: { nodeSelector: { "topology.kubernetes.io/zone": "zone-b" } } });
    },
    repair: () => oc("adm uncordon worker-1"),
  },
  {
    name: "cordoned-node-would-not-fit-either",
    causes: { "pod-larger-than-nodes": /cpu/ },
    async inject(lab) {
      await oc("adm cordon worker-1");
      await deployUnschedulable(lab, requesting({ cpu: "6" }));
    },
  },
  {
    name: "unknown-scheduler-name",
    causes: { "pod-never-scheduled": /batch-scheduler/ },
    async inject(lab) {
      await lab.create(deployment("web", { pod: { schedulerName: "batch-scheduler" } }));
      await lab.event(/SuccessfulCreate/);
    },
  },
];
