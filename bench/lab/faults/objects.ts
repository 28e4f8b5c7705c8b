// The objects that faults are made of. They are in the namespace `shop` unless they say otherwise.
import type {
  KubernetesObject,
  V1Container,
  V1PersistentVolumeClaimSpec,
  V1PersistentVolumeSpec,
  V1PodSpec,
  V1PodTemplateSpec,
  V1ServiceSpec,
} from "@kubernetes/client-node";

/** `type` is the apiVersion and the kind, as in `apps/v1 Deployment`. `path` is `namespace/name`, or a bare name. */
export function object(type: string, path: string, fields: object = {}, metadata: object = {}): KubernetesObject {
  const [apiVersion, kind] = type.split(" ");
  const [name, namespace] = path.split("/").reverse();
  return { apiVersion, kind, metadata: { name, namespace, ...metadata }, ...fields };
}

export function namespace(name: string, labels: Record<string, string> = {}): KubernetesObject {
  return object("v1 Namespace", name, {}, { labels });
}

export interface Workload {
  namespace?: string;
  replicas?: number;
  pod?: Partial<V1PodSpec>;
  container?: Partial<V1Container>;
}

export function template(app: string, { pod, container }: Workload = {}): V1PodTemplateSpec {
  const ports = [{ name: "http", containerPort: 8080 }];
  return {
    metadata: { labels: { app } },
    spec: { containers: [{ name: app, image: `registry.example/${app}:1`, ports, ...container }], ...pod },
  };
}

export function workload(kind: string, app: string, options: Workload = {}, spec: object = {}): KubernetesObject {
  const { namespace = "shop", replicas } = options;
  return object(`apps/v1 ${kind}`, `${namespace}/${app}`, {
    spec: { replicas, selector: { matchLabels: { app } }, template: template(app, options), ...spec },
  });
}

export function deployment(app: string, options: Workload = {}): KubernetesObject {
  return workload("Deployment", app, options);
}

export function requesting(requests: Record<string, string>): Workload {
  return { container: { resources: { requests, limits: requests } } };
}

export function mounting(claimName: string): Workload {
  return { pod: { volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] } };
}

export function service(app: string, spec: V1ServiceSpec = {}, namespace = "shop"): KubernetesObject {
  return object("v1 Service", `${namespace}/${app}`, {
    spec: { selector: { app }, ports: [{ port: 443, targetPort: "http" }], ...spec },
  });
}

export function claim(name: string, spec: V1PersistentVolumeClaimSpec = {}): KubernetesObject {
  return object("v1 PersistentVolumeClaim", `shop/${name}`, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "10Gi" } }, ...spec },
  });
}

export function volume(name: string, spec: V1PersistentVolumeSpec = {}): KubernetesObject {
  const usual = { accessModes: ["ReadWriteOnce"], capacity: { storage: "10Gi" }, storageClassName: "manual" };
  return object("v1 PersistentVolume", name, { spec: { ...usual, hostPath: { path: `/srv/${name}` }, ...spec } });
}

/** Without a provisioner, its volumes are made by hand. */
export function storageClass(name: string, fields: object = {}, metadata: object = {}): KubernetesObject {
  const usual = { provisioner: "kubernetes.io/no-provisioner" };
  return object("storage.k8s.io/v1 StorageClass", name, { ...usual, ...fields }, metadata);
}
