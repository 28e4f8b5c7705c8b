// Invented results: a quiet cluster, one with a cause and its symptoms, a very large one, and one full of hostile text.
import { EMPTY_OVERVIEW } from "../../src/result/overview.ts";

export const NOW = Date.parse("2031-03-04T12:00:00Z");
export const PREFIX = `must-gather.local.42/registry-example-release-sha256-${"0f".repeat(32)}/`;

export const ago = (minutes) => new Date(NOW - minutes * 60_000).toISOString().replace(/\.\d+Z/, "Z");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function finding(id, more = {}) {
  return {
    id,
    fingerprint: id,
    rule: `rule-${id}`,
    severity: "warning",
    status: "active",
    title: `Title of ${id}`,
    message: `Message of ${id}.`,
    advice: `Run \`oc get ${id} -o yaml\` first.`,
    references: ["https://docs.example.com/page"],
    subjects: [{ group: "", kind: "Node", namespace: null, name: `node-${id}` }],
    causedBy: [],
    firstSeen: ago(40),
    lastSeen: ago(1),
    evidence: [
      {
        file: `${PREFIX}namespaces/shop/pods/till-${id}/app/app/logs/previous.log`,
        line: 11,
        endLine: 11,
        text: `the telling line of ${id}`,
        excerpt: { firstLine: 10, lines: ["the line before", `the telling line of ${id}`, "the line after"] },
      },
    ],
    evidenceTotal: 3,
    bursts: [{ from: ago(38), to: ago(20), count: 27 }],
    ...more,
  };
}

export function entry(name, minutes, more = {}) {
  const moment = { time: ago(minutes), until: null, ongoing: false, detail: null, count: 1 };
  return {
    ...moment,
    lane: "nodes",
    happening: "reboot",
    kind: "Node",
    namespace: null,
    name,
    label: "Reboot",
    ...more,
  };
}

function overview(nodeCount, down) {
  const name = (index) => (index < 3 ? `shop-x1-master-${index}` : `shop-x1-worker-${index}`);
  const isDown = (index) => index >= 3 && index < 3 + down;
  const nodes = times(nodeCount, (index) => ({
    name: name(index),
    roles: [index < 3 ? "master" : "worker"],
    ready: !isDown(index),
    schedulable: true,
    kubeletVersion: "v1.29.5",
    machine: name(index),
    since: ago(isDown(index) ? 40 - (index % 30) : 9000 + index),
    pressures: [],
    configState: "Done",
  }));
  const machines = nodes.map((node) => ({
    name: node.name,
    role: node.roles[0],
    phase: "Running",
    node: node.name,
    createdAt: ago(90_000),
    deletedAt: null,
    error: null,
  }));
  const notReady = { happening: "fault", label: "NotReady", ongoing: true, detail: "The kubelet is silent." };
  const tables = {
    operators: ["dns", "etcd", "ingress"].map((operator, index) => ({
      name: operator,
      version: "4.16.3",
      available: true,
      degraded: index === 0 && down > 0,
      progressing: false,
      since: ago([30, 5, 600][index]),
      message: index === 0 && down > 0 ? "Some resolvers are missing." : null,
    })),
    nodes: nodes.toSorted((left, right) => left.ready - right.ready),
    machines,
    pools: [
      {
        name: "worker",
        machines: 3,
        ready: 3,
        updated: 3,
        degraded: false,
        updating: false,
        paused: false,
        message: "",
      },
    ],
    pods: times(Math.min(200, down * 4), (index) => ({
      namespace: "shop",
      name: `till-${index}`,
      phase: "Running",
      state: "CrashLoopBackOff",
      ready: 0,
      containers: 1,
      restarts: index,
      node: name(3 + (index % down)),
      createdAt: ago(300),
      message: "back-off 5m0s",
    })),
    alerts: [{ name: "Watchdog", severity: "none", namespace: "monitoring", since: ago(900), message: "Always on." }],
    etcdMembers: times(3, (index) => ({
      name: name(index),
      id: `a${index}`,
      leader: index === 0,
      learner: false,
      healthy: true,
      version: "3.5.14",
      dbSize: 2 ** 27,
      dbSizeInUse: 2 ** 26,
      healthCheckMs: 9,
      slowApplies: { count: 4, medianMs: 210, maxMs: 1800 },
      slowSyncs: null,
      problems: index === 2 && down > 0 ? ["NOSPACE"] : [],
    })),
    events: [
      {
        namespace: "shop",
        reason: "BackOff",
        kind: "Pod",
        object: "till-0",
        objects: 4,
        count: 90,
        firstSeen: ago(35),
        lastSeen: ago(2),
        message: "Backing off",
      },
    ],
    controlPlane: times(3, (index) => ({
      index,
      machine: machines[index],
      node: nodes[index],
      etcd: "member",
      revisions: [{ operand: "kube-apiserver", current: 7, target: index === 1 ? 8 : null }],
      loadBalancer: { field: "internalLoadBalancer", names: index === 2 ? [] : ["shop-x1-internal"] },
    })),
    timeline: [
      ...nodes.slice(0, 250).map((node) => entry(node.name, 90_000, { happening: "created", label: "Joined" })),
      entry(name(0), 45),
      ...nodes.filter((node) => !node.ready).map((node) => entry(node.name, 0, { ...notReady, time: node.since })),
    ],
  };
  const totals = Object.fromEntries(Object.entries(tables).map(([table, rows]) => [table, rows.length]));
  return { ...tables, totals: { ...totals, pods: down * 4 } };
}

export function result(more = {}) {
  return {
    schemaVersion: 1,
    tool: { name: "must-analyze", version: "0.1.0" },
    inputs: [{ name: "gather.tar.gz", kind: "must-gather" }],
    complete: true,
    anonymized: false,
    cluster: {
      id: null,
      name: "shop-x1",
      apiUrl: null,
      version: "4.16.3",
      updatingFrom: null,
      platform: "Azure",
      topology: "HighlyAvailable",
      phase: "steady",
      gatheredAt: ago(0),
      gatheredAtSource: "timestamp",
    },
    findings: [],
    rules: times(20, (index) => ({ id: `check-${index}`, title: `Check ${index}`, outcome: "clear" })),
    notes: [],
    coverage: {
      method: "oc adm must-gather",
      startedAt: ago(0),
      endedAt: ago(-4),
      failed: false,
      fellBackToInspect: false,
      files: 1200,
      podLogs: 400,
      missing: [],
    },
    overview: EMPTY_OVERVIEW,
    gate: null,
    ...more,
  };
}

const DOWN_NODE = {
  group: "",
  kind: "Node",
  namespace: null,
  name: "shop-x1-worker-3",
  createdAt: ago(90_000),
  conditions: [{ type: "Ready", holds: null, bad: true, since: ago(37), message: "Kubelet stopped posting." }],
  relations: [],
  events: [{ warning: true, reason: "Rebooted", message: "It has a new boot id.", count: 2, lastSeen: ago(50) }],
  totals: { conditions: 1, events: 3, pods: 17 },
};

export function incident() {
  const base = result();
  const unknown = {
    outcome: "unknown",
    reason: "no journals were collected",
    collect: ["oc adm node-logs -u kubelet"],
  };
  return result({
    findings: [
      finding("cause", { severity: "critical" }),
      finding("second", { waived: { reason: "accepted until the move", expires: "2031-06-01" } }),
      finding("symptom", { causedBy: ["cause", "second"], known: true }),
      finding("deeper", { causedBy: ["symptom"] }),
      finding("over", { status: "past", firstSeen: ago(300), lastSeen: ago(200), bursts: [] }),
    ],
    rules: [
      ...base.rules,
      { id: "journal-one", title: "One", ...unknown },
      { id: "journal-two", title: "Two", ...unknown },
      { id: "costly", title: "Costly", outcome: "error", reason: "it passed its step budget" },
    ],
    notes: [{ code: "unparsable", file: `${PREFIX}broken.yaml`, message: "One file did not parse." }],
    coverage: { ...base.coverage, missing: [{ what: "Machines", core: false, command: "oc get machines -A" }] },
    overview: { ...overview(6, 1), objects: [DOWN_NODE] },
    glance: [
      {
        topic: "network",
        id: "network",
        heading: "Network",
        facts: [{ label: "Plugin", value: "OVNKubernetes" }],
        columns: [],
        rows: [],
      },
      {
        topic: "network",
        id: "ranges",
        heading: "Ranges",
        nested: true,
        columns: ["Use", "Range"],
        rows: [["pods", "10.128.0.0/14"]],
      },
    ],
    gate: {
      verdict: "failed",
      exitCode: 1,
      reason: "One finding is critical.",
      options: { failOn: "warning" },
      failing: ["cause"],
      remarks: ["The waiver for dns is unused."],
    },
  });
}

export function large(nodes, findings) {
  const made = times(findings, (index) =>
    finding(`f${index}`, { causedBy: index === 0 ? [] : [`f${Math.floor((index - 1) / 4)}`] }),
  );
  return result({ findings: made, overview: overview(nodes, nodes / 10) });
}

/** The fields whose values a schema fixes; all other strings are free text. */
const FIXED =
  /^(severity|status|outcome|verdict|failOn|lane|happening|topic|etcd|phase|gatheredAtSource|time|until|from|to|since|\w+Seen|\w+At)$/;

/** A copy in which every free string has been changed. */
export function rewritten(value, change, key = "") {
  if (typeof value === "string") return FIXED.test(key) ? value : change(value, key);
  if (Array.isArray(value)) return value.map((item) => rewritten(item, change, key));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rewritten(item, change, name)]));
}

export const HOSTILE = [
  `"'><img src=https://evil.invalid/a onerror=alert(1)></script></style></title><script>alert(1)</script>`,
  "![x](https://evil.invalid/b) [y](javascript:alert(1)) www.evil.invalid @someone **bold** | ~~gone~~ &lt;",
  "\n```\n# heading\n</details>`<b>` ``",
  "{noformat}{html}[link|https://evil.invalid/c] !https://evil.invalid/d! \\\\ }} \nh1. heading",
  "\u001b[2J\u001b]8;;https://evil.invalid\u0007\u009b31m\u202e\r\u0000",
];

export function hostile(text) {
  return rewritten(incident(), (value) => `${value}${text}`);
}
