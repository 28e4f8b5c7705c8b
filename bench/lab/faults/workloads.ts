// Workloads whose pods are scheduled, and which still do not do their job.
import { oc } from "../cluster/api.ts";
import type { Troubles } from "../cluster/kubelet.ts";
import type { Lab } from "../cluster/lab.ts";
import type { Fault } from "./fault.ts";
import { deployment, object, service, template, type Workload, workload } from "./objects.ts";

/** The kubelets report this about every pod in `shop`. */
async function deployTroubled(lab: Lab, options: Workload, trouble: NonNullable<ReturnType<Troubles>>): Promise<void> {
  lab.troubles = ({ metadata }) => (metadata?.namespace === "shop" ? trouble : undefined);
  await lab.create(deployment("web", options), service("web"));
  await lab.event(new RegExp(`^${trouble.event[0]}:`));
}

function waiting(reason: string, message?: string): { ready: false; state: object } {
  return { ready: false, state: { waiting: { reason, message } } };
}

async function deployExposed(lab: Lab, spec: Parameters<typeof service>[1]): Promise<void> {
  const backend = { service: { name: "web", port: { number: 443 } } };
  await lab.create(
    deployment("web"),
    service("web", spec),
    object("networking.k8s.io/v1 Ingress", "shop/web", { spec: { defaultBackend: backend } }),
  );
  await lab.settled();
}

export const WORKLOADS: Fault[] = [
  {
    name: "healthy",
    causes: {},
    async inject(lab) {
      await lab.create(workload("StatefulSet", "db", { replicas: 2 }), workload("DaemonSet", "agent"));
      await deployExposed(lab, {});
    },
  },
  {
    name: "service-selector-typo",
    causes: { "service-selects-no-pods": /app=wbe/ },
    inject: (lab) => deployExposed(lab, { selector: { app: "wbe" } }),
    repair: () => oc("set selector -n shop service/web app=web"),
  },
  {
    name: "service-port-name-unknown",
    causes: { "service-port-unmatched": /https/ },
    inject: (lab) => deployExposed(lab, { ports: [{ port: 443, targetPort: "https" }] }),
  },
  {
    name: "ingress-port-unknown",
    causes: { "route-port-unmatched": /port 443.*only port 80/ },
    inject: (lab) => deployExposed(lab, { ports: [{ port: 80, targetPort: "http" }] }),
  },
  {
    name: "ingress-class-unknown",
    causes: { "ingress-class-missing": /nginx/ },
    async inject(lab) {
      await lab.create(
        object("networking.k8s.io/v1 IngressClass", "edge", { spec: { controller: "example.com/edge" } }),
      );
      await deployExposed(lab, {});
      await oc('patch -n shop ingress/web -p {"spec":{"ingressClassName":"nginx"}}');
    },
    repair: () => oc('patch -n shop ingress/web -p {"spec":{"ingressClassName":"edge"}}'),
  },
  {
    name: "daemonset-lacks-toleration",
    causes: { "daemonset-selects-no-node": /master:NoSchedule/ },
    async inject(lab) {
      await lab.create(
        workload("DaemonSet", "agent", { pod: { nodeSelector: { "node-role.kubernetes.io/master": "" } } }),
      );
      await oc("wait -n shop daemonset/agent --for=jsonpath={.status.observedGeneration}=1");
    },
  },
  {
    name: "cronjob-run-hangs",
    causes: { "cronjob-not-running": /Forbid/ },
    async inject(lab) {
      const jobTemplate = { spec: { template: template("export", { pod: { restartPolicy: "Never" } }) } };
      const spec = { schedule: "* * * * *", concurrencyPolicy: "Forbid", jobTemplate };
      await lab.create(object("batch/v1 CronJob", "shop/export", { spec }));
      await lab.event(/JobAlreadyActive/);
    },
  },
  {
    name: "autoscaler-target-missing",
    causes: { "hpa-cannot-scale": /wbe/ },
    async inject(lab) {
      const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "wbe" };
      await lab.create(
        deployment("web"),
        object("autoscaling/v2 HorizontalPodAutoscaler", "shop/web", { spec: { scaleTargetRef, maxReplicas: 3 } }),
      );
      await lab.event(/FailedGetScale/);
    },
  },
  {
    name: "job-past-deadline",
    causes: { "job-failed": /deadline/ },
    async inject(lab) {
      const spec = { activeDeadlineSeconds: 3, template: template("export", { pod: { restartPolicy: "Never" } }) };
      await lab.create(object("batch/v1 Job", "shop/export", { spec }));
      await lab.event(/DeadlineExceeded/);
    },
  },
  {
    name: "budget-allows-no-eviction",
    causes: { "pdb-allows-no-disruption": /shop\/web/ },
    async inject(lab) {
      const spec = { minAvailable: 2, selector: { matchLabels: { app: "web" } } };
      await lab.create(
        deployment("web", { replicas: 2 }),
        object("policy/v1 PodDisruptionBudget", "shop/web", { spec }),
      );
      await lab.settled();
    },
  },
  {
    name: "finalizer-holds-namespace",
    causes: { "namespace-stuck-terminating": /example\.com\/backup/ },
    async inject(lab) {
      await lab.create(object("v1 ConfigMap", "shop/settings", {}, { finalizers: ["example.com/backup"] }));
      await oc("delete namespace/shop --wait=false");
      await oc("wait namespace/shop --for=condition=NamespaceFinalizersRemaining --timeout=2m");
    },
    async repair() {
      await oc('patch -n shop configmap/settings --type=merge -p {"metadata":{"finalizers":null}}');
      await oc("wait namespace/shop --for=delete --timeout=2m");
    },
  },
  {
    name: "config-map-key-missing",
    causes: { "pod-config-missing": /db_url.*DB_URL/ },
    faked: true,
    async inject(lab) {
      await lab.create(object("v1 ConfigMap", "shop/settings", { data: { DB_URL: "db.shop.svc" } }));
      const env = [{ name: "DB", valueFrom: { configMapKeyRef: { name: "settings", key: "db_url" } } }];
      const message = "couldn't find key db_url in ConfigMap shop/settings";
      const container = waiting("CreateContainerConfigError", message);
      await deployTroubled(lab, { container: { env } }, { container, event: ["Failed", `Error: ${message}`] });
    },
  },
  {
    name: "secret-volume-missing",
    causes: { "pod-config-missing": /web-tls/ },
    faked: true,
    inject: (lab) =>
      deployTroubled(
        lab,
        { pod: { volumes: [{ name: "tls", secret: { secretName: "web-tls" } }] } },
        {
          container: waiting("ContainerCreating"),
          event: ["FailedMount", 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'],
        },
      ),
  },
  {
    name: "probe-on-wrong-port",
    causes: { "probe-misses-container": /8081.*8080/ },
    faked: true,
    inject: (lab) =>
      deployTroubled(
        lab,
        { container: { readinessProbe: { tcpSocket: { port: 8081 } } } },
        {
          container: { ready: false },
          event: ["Unhealthy", "Readiness probe failed: dial tcp 10.128.0.2:8081: connect: connection refused"],
        },
      ),
  },
];
