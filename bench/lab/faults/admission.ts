// Pods that the real API server refuses to create.
import { setTimeout as sleep } from "node:timers/promises";
import { oc } from "../cluster/api.ts";
import type { Lab } from "../cluster/lab.ts";
import type { Fault } from "./fault.ts";
import { deployment, namespace, object, requesting, type Workload, workload } from "./objects.ts";
import { installWebhook } from "./webhook.ts";

export async function deployRefused(lab: Lab, options: Workload = {}, kind = "Deployment"): Promise<void> {
  // Admission reads its settings from caches, and nothing shows when those are filled.
  await sleep(3000);
  await lab.create(workload(kind, "web", options));
  await lab.event(/FailedCreate/);
}

export function quota(hard: Record<string, string>, namespace = "shop"): ReturnType<typeof object> {
  return object("v1 ResourceQuota", `${namespace}/budget`, { spec: { hard } });
}

export const ADMISSION: Fault[] = [
  {
    name: "quota-used-up",
    causes: { "resource-quota-blocks-pods": /budget.*requests\.cpu/ },
    async inject(lab) {
      await lab.create(quota({ "requests.cpu": "2" }));
      await deployRefused(lab, { replicas: 3, ...requesting({ cpu: "1" }) });
    },
    repair: () => oc('patch -n shop quota/budget -p {"spec":{"hard":{"requests.cpu":"4"}}}'),
  },
  {
    name: "quota-demands-limits-of-statefulset",
    causes: { "resource-quota-blocks-pods": /budget.*limits\.memory/ },
    async inject(lab) {
      await lab.create(quota({ "limits.memory": "8Gi" }));
      await deployRefused(lab, {}, "StatefulSet");
    },
    repair: () => oc("delete -n shop quota/budget"),
  },
  {
    name: "limit-range-maximum",
    causes: { "limit-range-refuses-pods": /sizes.*memory/ },
    async inject(lab) {
      const limits = [{ type: "Container", max: { memory: "1Gi" } }];
      await lab.create(object("v1 LimitRange", "shop/sizes", { spec: { limits } }));
      await deployRefused(lab, requesting({ memory: "2Gi" }));
    },
    repair: () => oc("set resources -n shop deployment/web --requests=memory=1Gi --limits=memory=1Gi"),
  },
  {
    name: "limit-range-default-below-request",
    causes: { "limit-range-refuses-pods": /sizes.*default/ },
    async inject(lab) {
      const limits = [{ type: "Container", _default: { cpu: "500m" } }];
      await lab.create(object("v1 LimitRange", "shop/sizes", { spec: { limits } }));
      await deployRefused(lab, { container: { resources: { requests: { cpu: "1" } } } });
    },
  },
  {
    name: "pod-security-refuses-daemonset",
    causes: { "scc-denies-pod": /baseline/ },
    async inject(lab) {
      await oc("label namespace/shop pod-security.kubernetes.io/enforce=baseline");
      await deployRefused(lab, { container: { securityContext: { privileged: true } } }, "DaemonSet");
    },
    repair: () => oc("label namespace/shop pod-security.kubernetes.io/enforce=privileged --overwrite"),
  },
  {
    name: "admission-policy-denies",
    causes: { "admission-policy-refuses-pods": /need-owner/ },
    async inject(lab) {
      const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }];
      const validations = [{ expression: "'owner' in object.metadata.labels", message: "a pod needs an owner label" }];
      await lab.create(
        object("admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy", "need-owner", {
          spec: { matchConstraints: { resourceRules }, validations },
        }),
        object("admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding", "need-owner-everywhere", {
          spec: { policyName: "need-owner", validationActions: ["Deny"] },
        }),
      );
      await deployRefused(lab);
    },
    repair: () => oc("delete validatingadmissionpolicybinding/need-owner-everywhere"),
  },
  {
    name: "service-account-missing",
    causes: { "service-account-missing": /frontend/ },
    inject: (lab) => deployRefused(lab, { pod: { serviceAccountName: "frontend" } }),
    repair: () => oc("create -n shop serviceaccount frontend"),
  },
  {
    name: "priority-class-missing",
    causes: { "pod-create-refused": /urgent/ },
    inject: (lab) => deployRefused(lab, { pod: { priorityClassName: "urgent" } }),
  },
  {
    name: "webhook-scaled-to-zero",
    causes: { "webhook-unreachable": /pods\.policy\.example\.com/ },
    async inject(lab) {
      await installWebhook(lab, "shop");
      await oc("scale -n policy-system deployment/policy --replicas=0");
      await deployRefused(lab);
    },
    repair: () => oc("delete validatingwebhookconfiguration/policy"),
  },
  {
    name: "webhook-denies-workload",
    causes: { "admission-policy-refuses-pods": /pods\.policy\.example\.com/ },
    async inject(lab) {
      await installWebhook(lab, "shop");
      await deployRefused(lab);
    },
    repair: () => oc('patch -n shop deployment/web -p {"spec":{"template":{"metadata":{"labels":{"owner":"shop"}}}}}'),
  },
  {
    name: "webhook-denies-platform-pods",
    causes: { "webhook-denies-platform-objects": /pods\.policy\.example\.com/ },
    async inject(lab) {
      await lab.create(namespace("openshift-console"));
      await installWebhook(lab, "openshift-console");
      await deployRefused(lab, { namespace: "openshift-console" });
    },
  },
  {
    name: "healthy-quota-exactly-full",
    causes: {},
    async inject(lab) {
      await lab.create(quota({ pods: "2" }), deployment("web", { replicas: 2 }));
      await lab.settled();
    },
  },
];
