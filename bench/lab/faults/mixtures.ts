// Two faults at once, which must stay apart, and chains, in which one fault must explain the other.
import { oc } from "../cluster/api.ts";
import { deployRefused, quota } from "./admission.ts";
import type { Fault } from "./fault.ts";
import { silence } from "./nodes.ts";
import { deployment, namespace, requesting, storageClass, volume } from "./objects.ts";
import { deployUnschedulable } from "./scheduling.ts";
import { deployWithClaim } from "./storage.ts";
import { installWebhook } from "./webhook.ts";

export const MIXTURES: Fault[] = [
  {
    name: "quota-and-selector",
    causes: { "resource-quota-blocks-pods": /billing\/web/, "pod-selects-no-node": /shop\/web/ },
    async inject(lab) {
      await lab.create(namespace("billing"), quota({ pods: "1" }, "billing"));
      await deployRefused(lab, { namespace: "billing", replicas: 2 });
      await deployUnschedulable(lab, { pod: { nodeSelector: { disk: "ssd" } } });
    },
  },
  {
    name: "small-volume-and-large-pod",
    causes: { "claim-fits-no-volume": /shop\/data/, "pod-larger-than-nodes": /shop\/report/ },
    async inject(lab) {
      await lab.create(storageClass("manual"), volume("disk", { capacity: { storage: "1Gi" } }));
      await lab.create(deployment("report", requesting({ cpu: "8" })));
      await deployWithClaim(lab, {});
    },
  },
  {
    name: "silent-worker-and-large-pod",
    causes: { "node-not-ready": /worker-0/, "pod-larger-than-nodes": /shop\/web/ },
    async inject(lab) {
      await silence(lab, "worker-0");
      await deployUnschedulable(lab, requesting({ memory: "32Gi" }));
    },
  },
  {
    name: "silent-worker-takes-webhook",
    causes: { "node-not-ready": /worker-2/ },
    async inject(lab) {
      await installWebhook(lab, "shop", { pod: { nodeSelector: { "kubernetes.io/hostname": "worker-2" } } });
      await silence(lab, "worker-2");
      await deployRefused(lab);
    },
  },
  {
    name: "unschedulable-webhook-blocks-pods",
    causes: { "pod-selects-no-node": /policy-system\/policy/ },
    async inject(lab) {
      await oc("label node worker-0 tier=infra");
      await installWebhook(lab, "shop", { pod: { nodeSelector: { tier: "infra" } } });
      await oc("label node worker-0 tier-");
      await oc("delete -n policy-system pods --all");
      await deployRefused(lab);
    },
  },
];
