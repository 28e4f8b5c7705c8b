import { describe, expect, it } from "vitest";
import { analyze, open, renderAnswer } from "../../src/index.ts";
import { TOPICS } from "../../src/result/glance.ts";
import { gatherOf, node } from "./scenario.ts";

const overviewOf = async (scenario, topic, options) =>
  (await open(await gatherOf({ version: "4.16.3", ...scenario }), { once: true, ...options })).overview({ topic });
const section = ({ sections }, id) => sections.find((each) => each.id === id);
const factsOf = (glance, id) => Object.fromEntries(section(glance, id).facts.map(({ label, value }) => [label, value]));

const pod = (name, nodeName, cpu, more = {}) => ({
  kind: "Pod",
  namespace: "shop",
  name,
  metadata: { ownerReferences: [{ kind: more.owner ?? "ReplicaSet", name: "web" }] },
  spec: { nodeName, containers: [{ name: "web", resources: { requests: { cpu, memory: "1Gi" } } }], ...more.spec },
  status: { phase: more.phase ?? "Running" },
});

it("the page has every topic, is the one in the result, and says what was not collected", async () => {
  const gather = await gatherOf({ version: "4.16.3", resources: [node("worker-0")] });
  const page = await (await open(gather)).overview();
  expect(page.sections.filter(({ nested }) => !nested).map(({ topic }) => topic)).toEqual(TOPICS);
  expect((await analyze(gather)).glance).toEqual(page.sections);
  expect(section(page, "storage").missing).toContain("Missing: no StorageClasses were collected.");
  expect(section(page, "storage").note).toBeUndefined();
  expect(section(page, "exceptions").note).toBeUndefined();
  expect(section(page, "capacity").rows).toEqual([["worker", 1, 4, "-", 8, "-", "-", "-"]]);
});

it("refuses an unknown topic", async () => {
  await expect(overviewOf({}, "certificate")).rejects.toThrow('Did you mean "certificates"?');
});

it("lists what is unmanaged, overridden, paused or in preview", async () => {
  const resources = [
    {
      kind: "ClusterVersion",
      name: "version",
      spec: { overrides: [{ kind: "Deployment", namespace: "a", name: "b", unmanaged: true }] },
    },
    { kind: "DNSOperator", name: "default", spec: { managementState: "Unmanaged" } },
    { kind: "KubeAPIServer", name: "cluster", spec: { unsupportedConfigOverrides: { apiServerArguments: {} } } },
    { kind: "Etcd", name: "cluster", spec: { managementState: "Managed", unsupportedConfigOverrides: null } },
    { kind: "MachineConfigPool", name: "worker", spec: { paused: true } },
    { kind: "FeatureGate", name: "cluster", spec: { featureSet: "TechPreviewNoUpgrade" } },
  ];
  expect(section(await overviewOf({ resources }, "cluster"), "exceptions").rows).toEqual([
    ["unmanaged", "Deployment a/b, by ClusterVersion"],
    ["unmanaged", "dns.operator.openshift.io/default"],
    ["overridden", "kubeapiserver.operator.openshift.io/cluster: apiServerArguments"],
    ["paused", "MachineConfigPool worker"],
    ["preview", "feature set TechPreviewNoUpgrade"],
  ]);
});

it("counts what each etcd member logged over time", async () => {
  const slow = { text: '{"msg":"apply request took too long","took":"300ms"}', every: "1s" };
  const glance = await overviewOf(
    {
      etcd: [{ name: "master-0", dbSize: 2 ** 31, dbSizeInUse: 2 ** 29 }],
      logs: {
        "openshift-etcd/etcd-master-0/etcd": [
          { ...slow, at: "now-8h", repeat: 3 },
          { text: "raft.node: a elected leader b at term 4", at: "now-30m" },
          { text: '{"msg":"finished scheduled compaction","took":"2.5s"}', at: "now-20m" },
        ],
      },
    },
    "etcd",
  );
  expect(section(glance, "etcd").rows).toEqual([["master-0", "leader", "yes", 2048, 25, 75]]);
  expect(section(glance, "etcd-over-time").rows).toEqual([
    ["2025-06-15T04:00:00Z", "master-0", 3, 0, 0, 0],
    ["2025-06-15T11:00:00Z", "master-0", 0, 0, 1, 1],
  ]);
  expect(section(glance, "etcd-compactions").rows).toEqual([["master-0", 1, "2.5s", "2.5s"]]);
});

it("tells certificates that rotate from those that a person renews, and leaves out old revisions", async () => {
  const secret = (namespace, name, end, more) => ({
    kind: "Secret",
    namespace,
    name,
    annotations: { "auth.openshift.io/certificate-not-after": end },
    ...more,
  });
  const resources = [
    secret("openshift-etcd", "etcd-signer", "now+300d"),
    secret("openshift-kube-apiserver", "kubelet-client", "now+20d"),
    secret("openshift-kube-apiserver", "etcd-client-3", "now-9d", {
      metadata: { ownerReferences: [{ kind: "ConfigMap", name: "revision-status-3" }] },
    }),
  ];
  const glance = await overviewOf({ resources }, "certificates");
  expect(glance.sections.flatMap(({ rows }) => rows).map((row) => row.slice(1))).toEqual([
    [300, "a person", "openshift-etcd/etcd-signer"],
    [20, "its operator", "openshift-kube-apiserver/kubelet-client"],
  ]);
});

it("names the callers of APIs that are to be removed, and counts the current hour once", async () => {
  const hour = { byNode: [{ byUser: [{ username: "deployer", userAgent: "helm/3", requestCount: 7 }] }] };
  const api = (name, removedInRelease) => ({
    kind: "APIRequestCount",
    name,
    status: { removedInRelease, requestCount: 7, currentHour: hour, last24h: [hour] },
  });
  const glance = await overviewOf(
    { resources: [api("soon.v1beta3", "1.32"), api("gone.v1beta1", "1.26"), api("pods.v1", null)] },
    "api",
  );
  expect(section(glance, "api").rows).toEqual([["soon.v1beta3", "4.19 (1.32)", 7, "deployer (helm)"]]);
  expect(section(glance, "api-users").rows).toEqual([[21, 100, "deployer"]]);
  expect(section(glance, "audit").missing[0]).toContain("gather_audit_logs");
});

describe("capacity", () => {
  const rowsOf = async (...resources) => section(await overviewOf({ resources }, "capacity"), "capacity").rows;
  const workers = [node("w0"), node("w1"), node("w2")];

  it("counts as the scheduler does", async () => {
    const asks = (cpu, more) => ({ name: cpu, resources: { requests: { cpu } }, ...more });
    const initContainers = [asks("500m", { restartPolicy: "Always" }), asks("1500m")];
    const rows = await rowsOf(
      node("w0"),
      pod("a", "w0", "1", { spec: { initContainers } }),
      pod("done", "w0", "2", { phase: "Succeeded" }),
    );
    expect(rows).toEqual([["worker", 1, 4, 50, 8, 12.5, 1, "no: it is the only one"]]);
  });

  it("sees that a pod fits on no single node, though the free room adds up", async () => {
    const [row] = await rowsOf(...workers, pod("a", "w0", "3"), pod("b", "w1", "2"), pod("c", "w2", "2"));
    expect(row.at(-1)).toBe("no: 1 pod of w0 would not fit");
  });

  it("does not move the pods of DaemonSets", async () => {
    const [row] = await rowsOf(...workers, ...workers.map(({ name }) => pod(name, name, "3", { owner: "DaemonSet" })));
    expect(row.at(-1)).toMatch(/^yes/);
  });

  it("moves nothing to a cordoned node", async () => {
    const [row] = await rowsOf(
      node("w0"),
      node("w1", "worker", { spec: { unschedulable: true } }),
      pod("a", "w0", "1"),
    );
    expect(row.at(-1)).toMatch(/^no: 1 pod/);
  });

  it("knows that a second master may not go", async () => {
    const down = node("m2", "master", { conditions: [{ type: "Ready", status: "Unknown" }] });
    const [row] = await rowsOf(node("m0", "master"), node("m1", "master"), down, pod("a", "m0", "1"));
    expect(row.at(-1)).toContain("quorum");
  });
});

it("shows the network, storage and add-ons", async () => {
  const status = {
    networkType: "OVNKubernetes",
    clusterNetwork: [{ cidr: "10.128.0.0/14", hostPrefix: 23 }],
    clusterNetworkMTU: 1400,
  };
  const glance = await overviewOf({
    resources: [
      { kind: "NetworkConfig", name: "cluster", status },
      {
        kind: "StorageClass",
        name: "fast",
        provisioner: "example.com/disk",
        annotations: { "storageclass.kubernetes.io/is-default-class": "true" },
      },
      {
        kind: "Subscription",
        namespace: "shop",
        name: "s",
        spec: { name: "queue", channel: "stable", installPlanApproval: "Manual" },
        status: { installedCSV: "queue.v1", state: "UpgradePending" },
      },
      {
        kind: "ClusterServiceVersion",
        namespace: "shop",
        name: "queue.v1",
        spec: { version: "1.0.0" },
        status: { phase: "Succeeded" },
      },
      {
        kind: "InstallPlan",
        namespace: "shop",
        name: "next",
        created: "now-2d",
        spec: { clusterServiceVersionNames: ["queue.v2"] },
        status: { phase: "RequiresApproval" },
      },
    ],
  });
  expect(factsOf(glance, "network")).toEqual({
    Type: "OVNKubernetes",
    Pods: "10.128.0.0/14 (/23 for each node)",
    "MTU of pods": "1400",
  });
  expect(section(glance, "storage").rows).toEqual([["fast", "yes", "-", "-", "example.com/disk"]]);
  expect(section(glance, "add-ons").rows).toEqual([
    ["queue", "shop", "stable", "1.0.0", "Manual", "Succeeded, UpgradePending"],
  ]);
  expect(section(glance, "pending-plans").rows).toEqual([["shop/next", "RequiresApproval", "2d", "queue.v2"]]);
});

it("bounds the page, and lists the rest under the topic", async () => {
  const resources = Array.from({ length: 30 }, (_, index) => ({ kind: "StorageClass", name: `class-${index}` }));
  expect(section(await overviewOf({ resources }), "storage")).toMatchObject({
    rows: { length: 12 },
    note: expect.stringContaining("18 more"),
  });
  expect(section(await overviewOf({ resources }, "storage"), "storage").rows).toHaveLength(30);
});

describe.each(["text", "markdown", "html", "json"])("as %s", (format) => {
  const resources = [
    node("zeus7.corp.acme.com"),
    {
      kind: "Proxy",
      name: "cluster",
      spec: { httpProxy: "http://bob:hunter2hunter2@proxy.acme.com:3128", noProxy: "172.22.5.9" },
    },
    {
      kind: "OAuth",
      name: "cluster",
      spec: { identityProviders: [{ name: "<script>x</script>\u001b[2J", type: "LDAP" }] },
    },
  ];

  it("holds no secret, and no markup from the input", async () => {
    const text = renderAnswer(await overviewOf({ resources }, "cluster"), format);
    expect(text).toContain("proxy.acme.com");
    expect(text).not.toContain("hunter2");
    expect(text).not.toContain(["html", "markdown"].includes(format) ? "<script>" : "\u001b");
  });

  it("is anonymized on request", async () => {
    const text = renderAnswer(await overviewOf({ resources, platform: "AWS" }, "cluster", { anonymize: true }), format);
    expect(text).toContain("HighlyAvailable");
    expect(text).not.toMatch(/acme|zeus7|172\.22\.5\.9|demo-abc12/);
  });
});
