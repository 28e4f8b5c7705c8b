import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { analyze, open, renderAnswer } from "../../src/index.ts";
import { archiveOf, gatherOf, node, operator } from "../overview/scenario.ts";

const CLUSTER = { version: "4.16.3", platform: "AWS", resources: [node("worker-0"), operator("dns")] };
const CHANNELS = {
  "channels/stable-4.17.yaml": { name: "stable-4.17", versions: ["4.16.3", "4.17.1", "4.17.2", "4.17.10", "4.17.11"] },
  "channels/candidate-4.17.yaml": { name: "candidate-4.17", versions: ["4.17.3"] },
};
const onPlatform = (type) =>
  `group(cluster_infrastructure_provider{_id="",${type}}) or 0 * group(cluster_infrastructure_provider)`;
const risk = (name, promql, more = {}) => ({
  to: "4.17.1",
  from: "4[.]16[.].*",
  name,
  url: `https://example.com/${name}`,
  message: `About ${name}.`,
  matchingRules: [promql ? { type: "PromQL", promql: { promql } } : { type: "Always" }],
  ...more,
});
const graphOf = (edges, more = {}) => {
  const listed = [...edges, { to: "4.1.1", from: ".*" }].map((edge, index) => [`blocked-edges/${index}.yaml`, edge]);
  const files = Object.entries({ ...CHANNELS, ...Object.fromEntries(listed), ...more });
  return archiveOf(
    files.map(([path, data]) => [`data/${path}`, data instanceof Buffer ? data : stringify(data)]),
    "graph.tar",
  );
};

async function check(edges, { to = "4.17.1", gate, files, options, ...scenario } = {}) {
  const input = await open(await gatherOf({ ...CLUSTER, ...scenario }), { once: true, ...options });
  return input.upgradeCheck({ to, gate, graphData: edges ? await graphOf(edges, files) : undefined });
}
const outcomes = ({ risks }) => Object.fromEntries(risks.map(({ name, outcome }) => [name, outcome]));
const blockers = ({ findings, blockers }) => findings.filter(({ id }) => blockers.includes(id)).map(({ rule }) => rule);

describe("blockers", () => {
  const refusing = { resources: [node("worker-0"), operator("dns", { type: "Upgradeable", status: "False" })] };

  it("stop a minor update, and not a patch update", async () => {
    const [minor, patch] = [await check(null, refusing), await check(null, { ...refusing, to: " v4.16.9" })];
    expect([blockers(minor), minor.gate.exitCode]).toEqual([["update-not-upgradeable"], 1]);
    expect([patch.to, patch.notices.length, patch.gate.exitCode]).toEqual(["4.16.9", 1, 0]);
  });

  it("include active faults, and budgets that allow no disruption", async () => {
    const status = { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1 };
    const budget = { kind: "PodDisruptionBudget", namespace: "shop", name: "web", status };
    const resources = [
      node("worker-0"),
      operator("dns", { type: "Degraded", status: "True", since: "now-2h" }),
      budget,
    ];
    expect(blockers(await check(null, { resources }))).toEqual([
      "clusteroperator-unhealthy",
      "pdb-allows-no-disruption",
    ]);
  });

  it("are no findings of an ordinary analysis", async () => {
    const { rules } = await analyze(await gatherOf({ ...CLUSTER, ...refusing }));
    expect(rules.find(({ id }) => id === "update-not-upgradeable").outcome).toBe("skipped");
  });
});

describe("a published risk", () => {
  it("applies, is clear or is unknown, and counts only from the versions that it names", async () => {
    const answer = await check([
      risk("OnAws", onPlatform('type="AWS"')),
      risk("OnAzure", onPlatform('type="Azure"')),
      risk("Everywhere"),
      risk("OnAmd", 'group(node_cpu_info{vendor="AMD"}) or vector(0)'),
      risk("FromOthers", null, { from: "4[.]15[.].*" }),
      risk("OnPower", null, { from: "4[.]16[.].*[+]ppc64le" }),
      risk("ToOthers", null, { to: "4.17.10" }),
    ]);
    expect(outcomes(answer)).toEqual({ Everywhere: "applies", OnAws: "applies", OnAmd: "unknown", OnAzure: "clear" });
    expect(answer.risks[1].facts[0].series).toEqual([
      { text: 'cluster_infrastructure_provider{type="AWS"} is 1', file: expect.stringContaining("infrastructures") },
    ]);
    expect(blockers(answer)).toEqual(["update-risk-applies", "update-risk-applies"]);
  });

  it.each([
    ["operators were not collected", 'group(csv_succeeded{name=~"metallb.*"}) or 0 * group(csv_count)'],
    ["a label is not derived", 'group(kube_node_labels{label_team="a"}) or 0 * group(kube_node_labels)'],
    ["a namespace was not collected", 'group(kube_secret_info{namespace="shop"}) or vector(0)'],
    ["the query asks about every namespace", 'group(kube_configmap_info{configmap="x"}) or vector(0)'],
    ["the definitions were not collected", 'group(apiserver_storage_objects{resource="a.example.com"}) or vector(0)'],
    ["the query is malformed", "group("],
    ["the query gives 2", "vector(2)"],
  ])("is unknown, and the gate inconclusive, when %s", async (_, query) => {
    const resources = [...CLUSTER.resources, { kind: "ConfigMap", namespace: "kube-system", name: "other" }];
    const answer = await check([risk("Some", query)], { resources });
    expect([answer.risks[0].outcome, answer.gate.exitCode]).toEqual(["unknown", 3]);
    expect(answer.risks[0].reason).toMatch(/\w+ \w+/);
    expect(answer.risks[0].facts.filter(({ total }) => total === 0)).toEqual([]);
  });

  it("is decided by its first rule that gives an answer", async () => {
    const matchingRules = [{ type: "Future" }, { type: "PromQL", promql: { promql: "vector(0)" } }, { type: "Always" }];
    const answer = await check([risk("Some", null, { matchingRules })]);
    expect([answer.risks[0].outcome, answer.gate.exitCode]).toEqual(["clear", 0]);
  });

  it("applies where its query has = for =~, and says so", async () => {
    const { risks } = await check([risk("A", onPlatform('type="AWS|GCP"')), risk("B", onPlatform('type="Azure|GCP"'))]);
    expect(risks.map(({ outcome, reason }) => [outcome, reason])).toEqual([
      ["applies", expect.stringContaining("read as =~")],
      ["clear", null],
    ]);
  });

  it("of a release is one of its nightly builds too", async () => {
    const edges = [risk("Everywhere", null, { from: "^4[.]16[.][0-9]+[+]" })];
    expect(outcomes(await check(edges, { version: "4.16.0-0.nightly-2024-05-01" }))).toEqual({ Everywhere: "applies" });
  });

  it("can be accepted with a waiver", async () => {
    const waivers = [{ rule: "update-risk-applies", subjects: ["Everywhere"], reason: "accepted" }];
    expect((await check([risk("Everywhere")], { gate: { waivers } })).gate.exitCode).toBe(0);
  });

  it("is unknown where the running version is", async () => {
    expect(outcomes(await check([risk("Everywhere")], { version: undefined }))).toEqual({ Everywhere: "unknown" });
  });
});

describe("a metric", () => {
  const crd = (name) => ({ kind: "CustomResourceDefinition", name });
  const ovn = (ipsecConfig) => ({
    kind: "NetworkOperator",
    name: "cluster",
    spec: { defaultNetwork: { type: "OVNKubernetes", ovnKubernetesConfig: { ipsecConfig } } },
  });
  const csv = (namespace, name) => ({ kind: "ClusterServiceVersion", namespace, name, status: { phase: "Succeeded" } });
  const mirrors = "imagedigestmirrorsets.config.openshift.io";

  it.each([
    [
      'cluster_proxy_enabled{type="https"} == 1',
      [{ kind: "Proxy", name: "cluster", spec: { httpsProxy: "http://p" } }],
    ],
    ['cluster_feature_set{name=""}', [{ kind: "FeatureGate", name: "cluster" }]],
    ['cluster_version{type="initial",version="4.16.3"}', []],
    ['cluster_operator_conditions{name="aro"}', [operator("aro")]],
    [
      'cluster_installer{invoker="hypershift"}',
      [
        {
          kind: "ConfigMap",
          namespace: "openshift-config",
          name: "openshift-install",
          data: { invoker: "hypershift" },
        },
      ],
    ],
    ['csv_succeeded{name=~"metallb-operator[.].*"}', [csv("metallb", "metallb-operator.v1")]],
    [
      'cco_credentials_mode{mode="mint"}',
      [
        { kind: "CloudCredential", name: "cluster" },
        {
          kind: "Secret",
          namespace: "kube-system",
          name: "aws-creds",
          annotations: { "cloudcredential.openshift.io/mode": "mint" },
        },
      ],
    ],
    [
      'kube_node_labels{label_node_openshift_io_os_id="rhel"}',
      [node("a", "worker", { labels: { "node.openshift.io/os_id": "rhel" } })],
    ],
    ['kube_node_role{role="infra"}', [node("a", "infra")]],
    [
      'mcd_update_state{config="rendered-a"}',
      [node("a", "worker", { annotations: { "machineconfiguration.openshift.io/currentConfig": "rendered-a" } })],
    ],
    [
      'kube_deployment_spec_replicas{namespace="a"} == 2',
      [{ kind: "Deployment", namespace: "a", name: "b", spec: { replicas: 2 } }],
    ],
    ['apiserver_storage_objects{resource="egressips.k8s.ovn.org"}', [crd("egressips.k8s.ovn.org")]],
    [
      `apiserver_storage_objects{resource=~"${mirrors.replaceAll(".", "[.]")}|nodes"} == 1`,
      [crd(mirrors), { kind: "ImageDigestMirrorSet", name: "a" }, node("a"), node("b")],
    ],
    ["ovnkube_controller_ipsec_enabled == 1", [ovn({ mode: "Full" })]],
    ["ovnkube_controller_ipsec_enabled == 0", [ovn({ mode: "External" })]],
  ])("%s has a series", async (query, resources) => {
    const [{ outcome, reason }] = (await check([risk("Some", `group(${query})`)], { resources })).risks;
    expect([outcome, reason]).toEqual(["applies", null]);
  });
});

describe("the graph data", () => {
  it("can block an update outright, and the nearest supported release without it is suggested", async () => {
    const files = { "blocked-edges/x.yml": Buffer.from("\ufeffto: 4.17.1\r\nfrom: .*\r\n# It loses data.\r\n") };
    const answer = await check([risk("Everywhere", null, { to: "4.17.2" })], { files });
    expect(answer.findings[0].message).toContain("was withdrawn. It loses data.");
    expect(answer.graph).toMatchObject({ blocked: true, suggestion: { version: "4.17.10", applies: [] } });
    expect(answer.graph.nearer).toMatchObject({ version: "4.17.2", applies: ["Everywhere"] });
  });

  it("gives an earlier release where no later one is free of the risk", async () => {
    const answer = await check(
      ["4.17.10", "4.17.11"].map((to) => risk("Everywhere", null, { to })),
      { to: "4.17.10" },
    );
    expect(answer.graph.suggestion.version).toBe("4.17.2");
  });

  it.each([
    [{ to: "4.17.99" }, "No channel lists 4.17.99"],
    [{ version: "4.16.40" }, "older than the cluster: it ends at 4.16.3"],
  ])("does not cover %j", async (question, doubt) => {
    const answer = await check([], question);
    expect([answer.graph.doubts, answer.gate.exitCode]).toEqual([[expect.stringContaining(doubt)], 3]);
  });

  it.each([
    [
      { files: { "blocked-edges/4.17.1-x.yaml": Buffer.from("to: [4.17.1") } },
      "cannot use data/blocked-edges/4.17.1-x.yaml",
    ],
    [{ files: { "blocked-edges/x.yaml": { to: "4.17.1", from: "(" } } }, "not a valid pattern"],
    [{ files: { "blocked-edges/empty.yaml": Buffer.alloc(0) } }, "cannot use data/blocked-edges/empty.yaml"],
    [{ to: "4.17" }, "--to 4.17.1"],
    [{ to: "latest" }, "takes a version"],
  ])("refuses mistake %#", (question, message) => expect(check([], question)).rejects.toThrow(message));

  it("must be whole, and be graph data", async () => {
    const [input, { content }] = [await open(await gatherOf(CLUSTER)), await graphOf([])];
    const ask = (graphData) => input.upgradeCheck({ to: "4.17.1", graphData });
    await expect(ask({ name: "cut.tar", content: content.subarray(0, 2048) })).rejects.toThrow("cut off");
    await expect(ask(await gatherOf(CLUSTER))).rejects.toThrow("has no channels folder");
  });
});

it.each(["text", "markdown", "html", "json"])(
  "as %s it is anonymized, and holds no markup from the data",
  async (format) => {
    const hostile = risk("Some", 'group(kube_node_role{role="worker"})', {
      message: "<script>x</script>",
      url: "javascript:x()",
    });
    const resources = [node("zeus7.corp.acme.com"), operator("dns")];
    const text = renderAnswer(await check([hostile], { resources, options: { anonymize: true } }), format);
    expect(text).toContain("4.17.1");
    expect(text).not.toMatch(/zeus7|acme\.com|demo-abc12|href="javascript/);
    if (format === "html" || format === "markdown") expect(text).not.toContain("<script>");
  },
);
