// A small invented must-gather to ask questions of. It was gathered at 2031-03-04T10:02:00Z.
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { open } from "../../src/api/open.ts";
import { gather, list, logPath, object, pack } from "../collect/trees.ts";

export const NODE = "rack7-worker-1.dc.acme-shop.com";
export const PASSWORD = "hunter2-Zq81xTT";
export const at = (clock) => `2031-03-04T${clock}Z`;
export const lines = (...pairs) => pairs.map(([clock, text]) => `${at(`${clock}.000000000`)} ${text}\n`).join("");

const made = { creationTimestamp: at("08:02:00") };
const ownedBy = (kind, name) => [{ apiVersion: "apps/v1", kind, name, uid: `uid-${name}`, controller: true }];

const template = (image) => ({ spec: { containers: [{ name: "app", image }] } });
const replicaSet = (name, revision, clock) =>
  object("ReplicaSet", `shop/${name}`, {
    metadata: {
      uid: `uid-${name}`,
      creationTimestamp: at(clock),
      annotations: { "deployment.kubernetes.io/revision": String(revision) },
      ownerReferences: ownedBy("Deployment", "web"),
    },
    spec: { replicas: revision - 1, template: template(`web:${revision}`) },
  });

const pod = (name, labels, status) =>
  object("Pod", `shop/${name}`, {
    metadata: { ...made, labels, ownerReferences: labels.app === "web" ? ownedBy("ReplicaSet", "web-b") : undefined },
    spec: {
      nodeName: NODE,
      containers: [{ name: "app", image: "web:2", env: [{ name: "DB_PASSWORD", value: PASSWORD }] }],
      volumes: [{ name: "settings", configMap: { name: "settings" } }],
    },
    status: { phase: "Running", containerStatuses: [{ name: "app", ...status }] },
  });

const RUNNING = { ready: true, restartCount: 0, state: { running: {} } };
const CRASHING = {
  ready: false,
  restartCount: 30,
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { exitCode: 1, reason: "Error", startedAt: at("09:59:58"), finishedAt: at("10:00:00") } },
};

const event = (name, about, clock, type, reason, message, count = 1) =>
  object("Event", `shop/${name}`, {
    involvedObject: { apiVersion: "v1", kind: "Pod", namespace: "shop", name: about },
    firstTimestamp: at(clock),
    lastTimestamp: at(clock),
    ...{ type, reason, message, count },
  });

const widgets = {
  group: "example.com",
  names: { kind: "Widget", plural: "widgets", singular: "widget", shortNames: ["wg"] },
  versions: [{ name: "v1", additionalPrinterColumns: [{ name: "Size", type: "string", jsonPath: ".spec.size" }] }],
};

export function files(more = {}) {
  return gather({
    [`cluster-scoped-resources/core/nodes/${NODE}.yaml`]: object("Node", NODE, {
      metadata: made,
      status: { conditions: [{ type: "Ready", status: "True" }] },
    }),
    "namespaces/openshift-machine-api/machine.openshift.io/machines/m-1.yaml": object(
      "Machine",
      "openshift-machine-api/m-1",
      {
        status: { phase: "Running", nodeRef: { name: NODE } },
      },
    ),
    "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/widgets.example.com.yaml": object(
      "CustomResourceDefinition",
      "widgets.example.com",
      { spec: widgets },
    ),
    "namespaces/shop/example.com/widgets/one.yaml": {
      apiVersion: "example.com/v1",
      kind: "Widget",
      metadata: { name: "one", namespace: "shop" },
      spec: { size: "large" },
    },
    "namespaces/shop/shop.yaml": object("Namespace", "shop", { status: { phase: "Active" } }),
    "namespaces/shop/core/pods.yaml": list(
      pod("db-0", { app: "db" }, RUNNING),
      pod("web-b-1", { app: "web" }, CRASHING),
      pod("web-b-2", { app: "web" }, RUNNING),
    ),
    "namespaces/shop/core/configmaps.yaml": list(
      object("ConfigMap", "shop/settings", { data: { mode: "fast\u0085" } }),
    ),
    "namespaces/shop/core/secrets.yaml": list(object("Secret", "shop/db", { data: { word: btoa(PASSWORD) } })),
    "namespaces/shop/apps/deployments.yaml": list(
      object("Deployment", "shop/web", {
        metadata: { ...made, uid: "uid-web" },
        spec: { replicas: 2, selector: { matchLabels: { app: "web" } }, template: template("web:2") },
      }),
    ),
    "namespaces/shop/apps/replicasets.yaml": list(
      replicaSet("web-a", 1, "08:02:00"),
      replicaSet("web-b", 2, "09:55:00"),
    ),
    "namespaces/shop/core/events.yaml": list(
      event("c", "web-b-1", "10:01:00", "Warning", "BackOff", "Back-off restarting failed container", 4),
      event("a", "db-0", "09:00:00", "Normal", "Started", `Started on ${NODE} with password=${PASSWORD}`),
      event("b", "web-b-1", "09:57:00", "Warning", "BackOff", "Back-off restarting failed container", 3),
    ),
    [logPath("shop", "db-0", "app")]: lines(
      ["09:58:00", "ready"],
      ["09:59:30", `login password=${PASSWORD} from ${NODE}`],
    ),
    [logPath("shop", "web-b-1", "app")]: lines(["10:00:30", "starting"], ["10:00:31", "error: no table 17"]),
    [logPath("shop", "web-b-1", "app", "previous.log")]: lines(["09:59:59", "error: no table 16"]),
    [logPath("shop", "web-b-2", "app")]: lines(["09:59:00", "one"], ["10:00:40", "two"], ["10:00:50", "three"]),
    [logPath("shop", "web-b-2", "app", "rotated/0.log.20310304-090000.gz")]: gzipSync(
      `${at("08:30:00.000000000")} stdout P ol\n${at("08:30:00.000000000")} stdout F d\n`,
    ),
    "host_service_logs/masters/kubelet_service.log": [
      "-- Logs begin at Tue 2031-03-04 09:00:00 UTC. --",
      "Mar 04 09:58:30.000000 master-0 kubenswrapper[1]: first",
      "Mar 04 10:00:45.000000 master-0 kubenswrapper[1]: third",
      "Mar 04 09:59:10.000000 master-1 kubenswrapper[1]: second\n",
    ].join("\n"),
    ...more,
  });
}

/** For a workspace: the gather as a folder. */
export function folder(name, more) {
  const text = (content) => (typeof content === "string" || Buffer.isBuffer(content) ? content : stringify(content));
  return Object.fromEntries(Object.entries(files(more)).map(([path, content]) => [`${name}/${path}`, text(content)]));
}

export async function opened(more, options) {
  return open({ name: "gather.tar", content: await pack(files(more)) }, options);
}
