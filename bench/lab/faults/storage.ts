// Claims that the real volume controller cannot bind, and volumes that keep a pod from its nodes.
import { oc } from "../cluster/api.ts";
import type { Lab } from "../cluster/lab.ts";
import type { Fault } from "./fault.ts";
import { claim, deployment, mounting, storageClass, volume } from "./objects.ts";
import { deployUnschedulable } from "./scheduling.ts";

const DEFAULT_CLASS = { annotations: { "storageclass.kubernetes.io/is-default-class": "true" } };

export async function deployWithClaim(lab: Lab, spec: Parameters<typeof claim>[1]): Promise<void> {
  await lab.create(claim("data", { storageClassName: "manual", ...spec }));
  await deployUnschedulable(lab, mounting("data"));
}

export const STORAGE: Fault[] = [
  {
    name: "claim-does-not-exist",
    causes: { "pod-claim-missing": /data/ },
    inject: (lab) => deployUnschedulable(lab, mounting("data")),
    repair: (lab) => lab.create(storageClass("manual"), volume("disk"), claim("data", { storageClassName: "manual" })),
  },
  {
    name: "storage-class-does-not-exist",
    causes: { "pvc-unbound": /fast does not exist/ },
    async inject(lab) {
      await lab.create(storageClass("manual"));
      await deployWithClaim(lab, { storageClassName: "fast" });
    },
  },
  {
    name: "provisioner-absent",
    causes: { "pvc-unbound": /disk\.csi\.example\.com/ },
    async inject(lab) {
      await lab.create(storageClass("fast", { provisioner: "disk.csi.example.com" }));
      await deployWithClaim(lab, { storageClassName: "fast" });
    },
  },
  {
    name: "volume-too-small",
    causes: { "claim-fits-no-volume": /disk.*5Gi/ },
    async inject(lab) {
      await lab.create(storageClass("manual"), volume("disk", { capacity: { storage: "5Gi" } }));
      await deployWithClaim(lab, {});
    },
    repair: (lab) => lab.create(volume("larger-disk")),
  },
  {
    name: "volume-lacks-access-mode",
    causes: { "claim-fits-no-volume": /ReadWriteMany/ },
    async inject(lab) {
      await lab.create(storageClass("manual"), volume("disk"));
      await deployWithClaim(lab, { accessModes: ["ReadWriteMany"] });
    },
  },
  {
    name: "volume-released",
    causes: { "claim-fits-no-volume": /Released/ },
    async inject(lab) {
      await lab.create(storageClass("manual"), volume("disk"), claim("data", { storageClassName: "manual" }));
      await oc("wait pv/disk --for=jsonpath={.status.phase}=Bound");
      await oc("delete -n shop pvc/data");
      await deployWithClaim(lab, {});
    },
    repair: () => oc('patch pv/disk -p {"spec":{"claimRef":null}}'),
  },
  {
    name: "volume-in-zone-without-nodes",
    causes: { "volume-pins-pod": /disk.*zone-d/ },
    async inject(lab) {
      const matchExpressions = [{ key: "topology.kubernetes.io/zone", operator: "In", values: ["zone-d"] }];
      const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions }] } };
      await lab.create(storageClass("manual"), volume("disk", { nodeAffinity }));
      await deployWithClaim(lab, {});
      await lab.event(/node affinity/);
    },
  },
  {
    name: "no-default-storage-class",
    causes: { "default-storageclass-wrong": /shop\/data/ },
    async inject(lab) {
      await lab.create(storageClass("manual"), volume("disk"));
      await deployWithClaim(lab, { storageClassName: undefined });
    },
    repair: () => oc("annotate storageclass/manual storageclass.kubernetes.io/is-default-class=true"),
  },
  {
    name: "bound-volume-deleted",
    causes: { "volume-lost-or-failed": /data/ },
    async inject(lab) {
      await lab.create(storageClass("manual", {}, DEFAULT_CLASS), volume("disk"), claim("data"));
      await oc("wait -n shop pvc/data --for=jsonpath={.status.phase}=Bound");
      await oc("delete pv/disk --wait=false");
      await oc('patch pv/disk --type=merge -p {"metadata":{"finalizers":null}}');
      await lab.event(/ClaimLost/);
      await deployUnschedulable(lab, mounting("data"));
    },
  },
  {
    name: "claim-deleted-while-mounted",
    causes: { "claim-deletion-stuck": /shop\/data.*shop\/web/ },
    async inject(lab) {
      await lab.create(storageClass("manual", {}, DEFAULT_CLASS), volume("disk"), claim("data"));
      await lab.create(deployment("web", mounting("data")));
      await lab.settled();
      await oc("delete -n shop pvc/data --wait=false");
    },
  },
  {
    name: "healthy-claim-waits-for-first-pod",
    causes: {},
    async inject(lab) {
      await lab.create(storageClass("local", { volumeBindingMode: "WaitForFirstConsumer" }, DEFAULT_CLASS));
      await lab.create(claim("data"), deployment("web"));
      await lab.settled();
    },
  },
];
