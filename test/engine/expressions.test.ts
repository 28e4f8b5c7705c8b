import { describe, expect, it } from "vitest";
import { ask } from "./scenario.ts";

const CLUSTER = `
version: 4.14.2
from: 4.13.9
phase: updating
platform: AWS
resources:
  - kind: Node
    name: a
    labels: { zone: one, example.com/rack: r1 }
    conditions: [{ type: MemoryPressure, status: False }, { type: Ready, status: True, since: now-90m }]
  - { kind: Node, name: b, created: now+5m, labels: { zone: two }, spec: { taints: broken } }
  - { kind: Pod, namespace: app, name: p, spec: { selector: { matchLabels: { zone: two } }, containers: [{ image: x }, { image: y }] } }
  - { kind: ceph.rook.io/CephCluster, namespace: storage, name: ceph }
etcd: [{ name: a, id: "18446744073709551615", alarms: [NOSPACE] }]
alerts: [{ name: Loud }, { name: Soon, state: pending }]
journals: { kubelet: [{ at: now-2m, node: a, text: hello }] }
`;
const dataOf = async (expression) => (await ask({ expression }, CLUSTER)).data;

describe("an expression", () => {
  it.each([
    ["1 + 2 * 3 - 4 / 2", 5],
    ["1 / 0", null],
    ["1h30m / 2", "45m"],
    ["now - 1d", "2025-06-14T12:00:00Z"],
    ['age(condition(Node[0], "Ready").lastTransitionTime)', "1h30m"],
    ["age(Node[1].metadata.creationTimestamp)", "0s"],
    ["Node[0].metadata.creationTimestamp < now", true],
    ["Node[0].spec.nothing.here", null],
    ["[null > 1, null < 1, null == null, not null]", [false, false, true, true]],
    ["Node[1].spec.taints.exists(t, true)", false],
    ["Node.metadata.labels.zone", ["one", "two"]],
    ["Pod.spec.containers.image", ["x", "y"]],
    ['Node[-2].metadata.labels["example.com/rack"] ?? "none"', "r1"],
    ["Node.filter(n, selects(Pod[0].spec.selector, n)).metadata.name", ["b"]],
    ['Node.filter(n, selects({matchLabels: {zone: "one"}}, n)).metadata.name', ["a"]],
    ['kind("ceph.rook.io/CephCluster").metadata.name', ["ceph"]],
    ["[3, 1, 2].sort_by(n, n > 2)", [1, 2, 3]],
    ['"{first(Machine) ?? "none"}"', "none"],
    ["[3, 1, 2].sort_by(n, 0 - n)", [3, 2, 1]],
    ["[min([3, null, 1]), max([3, 1]), sum([1, 2]), median([9, 1, 5]), count([])]", [1, 3, 3, 5, 0]],
    [
      "[take([1, 2, 3], -2), distinct([1, 1, 2]), flatten([[1], null, [2]])]",
      [
        [2, 3],
        [1, 2],
        [1, 2],
      ],
    ],
    ["gaps([now, now - 1m, now - 3m])", ["2m", "1m"]],
    ['["No Space" contains ["x", "no space"], "No Space" matches `no space`, "a" not in ["b"]]', [true, false, true]],
    ['captures("a=1 b=2", `(?<k>\\w)=(?<v>\\d)`).v', ["1", "2"]],
    ['around("first\\nthe Disk is full\\nlast", "disk")', "the Disk is full"],
    [
      '"{[1, 2, 3]}; {[1, 2, 3, 4, 5, 6, 7, 8]}; {Node}; {plural(Pod, "pod")}"',
      "1, 2 and 3; 1, 2, 3, 4, 5 and 3 more; a and b; 1 pod",
    ],
    ['keys("level=info index=2 msg=\\"a b\\"").msg', "a b"],
    ['[parse("a: [1]").a, parse("a: [1")]', [[1], null]],
    ['[number("2Gi"), bytes(1536), duration("1.5s"), power(2, 3)]', [2147483648, "1.5 KiB", "1.5s", 8]],
    ["path(Node[0], \".status.conditions[?(@.type=='Ready')].status\")", ["True"]],
    ['path(Pod[0], "$..image")', ["x", "y"]],
    ["[cluster.phase, cluster.versions, cluster.masters]", ["updating", ["4.14.2", "4.13.9"], 3]],
    [
      '[cluster.version == "4.14", cluster.version > "4.9.30", version("4.12.0-0.nightly") < "4.12.0"]',
      [true, true, true],
    ],
    ["etcd_members.map(m, [m.id, m.hexId, m.alarms])", [["18446744073709551615", "ffffffffffffffff", ["NOSPACE"]]]],
    ["alerts.name", ["Loud"]],
  ])("%s", async (expression, expected) => {
    expect(await dataOf(expression)).toEqual(expected);
  });

  it("knows which versions have a bug", async () => {
    const affected = (versions) =>
      dataOf(`${JSON.stringify(versions)}.filter(v, unfixed(v, "4.12.14", ["4.13.38", "4.16.0"]))`);
    const unfixed = ["4.12.14", "4.12.99", "4.13.37", "4.15.9", "4.16.0-0.nightly-2024-01-01"];
    expect(await affected([...unfixed, "4.11.5", "4.12.13", "4.13.38", "4.16.0", "4.17.0-ec.1"])).toEqual(unfixed);
  });

  it("cannot reach a prototype", async () => {
    const reads = [
      "Node[0].constructor",
      'Node[0]["__proto__"]',
      'events[0]["toString"]',
      'cluster["constructor"]',
      'first(path(Node[0], ".constructor"))',
      'keys("a=b").constructor',
    ];
    for (const read of reads) expect(await dataOf(read), read).toBeNull();
  });
});

describe("over a partial list", () => {
  // Two Nodes are known, and Machines were not collected.
  const answerTo = async (expression) =>
    (await ask({ expression: expression.replaceAll("xs", "(Node + Machine)") }, CLUSTER)).text;

  it.each([
    ["count(xs) >= 2", "true"],
    ["count(xs) < 2", "false"],
    ["count(xs) < 5", "unknown"],
    ["count(xs) == 2", "unknown"],
    ["count(xs) * 2 + 1 > 4", "true"],
    ["10 - count(xs) > 5", "unknown"],
    ["age(min(xs.metadata.creationTimestamp)) > 1d", "true"],
    ["age(max(xs.metadata.creationTimestamp)) < 1d", "true"],
    ['xs.exists(x, x.metadata.name == "a")', "true"],
    ['xs.exists(x, x.metadata.name == "z")', "unknown"],
    ['xs.all(x, x.metadata.name == "a")', "false"],
    ["xs.all(x, true)", "unknown"],
    ['"z" in xs.metadata.name', "unknown"],
    ["empty(Machine)", "unknown"],
    ["empty(Machine) and false", "false"],
    ["empty(Machine) or true", "true"],
    ["not empty(Machine)", "unknown"],
    ["if empty(Machine) then 1 else 2", "unknown"],
    ["empty(optional(Machine))", "true"],
    ["collected(xs)", "false"],
    ['empty(Pod("elsewhere"))', "unknown"],
  ])("%s is %s", async (expression, expected) => {
    expect(await answerTo(expression)).toBe(expected);
  });
});

describe("a JSONPath as oc takes it", () => {
  it.each([
    ["{.items[*].metadata.name}", "a b"],
    [".metadata.name", "a\nb"],
    ["{.items[-1].metadata.name}", "b"],
    ["{.items[0:1].metadata.name}", "a"],
    ["{.metadata.labels.example\\.com/rack}", "r1"],
    ["{.metadata.labels['example.com/rack']}", "r1"],
    ['{.items[?(@.metadata.labels.zone!="one")].metadata.name}', "b"],
    ['{.items[*].status.conditions[?(@.type=="Ready" && @.status=="True")].type}', "Ready"],
    ['{range .items[*]}{.metadata.name}{"\\t"}{..zone}{"\\n"}{end}', "a\tone\nb\ttwo"],
  ])("%s", async (jsonpath, expected) => {
    expect((await ask({ kind: "nodes", jsonpath }, CLUSTER)).text).toBe(expected);
  });

  it.each([
    "{.items[",
    ".items[*",
    "{.a..}",
    "{.a[?(@.b=1)]}",
    "{.a[(@.length-1)]}",
    "{.a[?(process.exit())]}",
    "{range .items[*]}",
    "{end}",
    "",
  ])("is refused when malformed: %s", async (jsonpath) => {
    await expect(ask({ kind: "Node", jsonpath }, CLUSTER)).rejects.toThrow("--jsonpath is malformed");
  });
});

describe("a secret", () => {
  const SECRETS = `
resources:
  - kind: Pod
    namespace: app
    name: p
    spec: { containers: [{ env: [{ name: DB_PASSWORD, value: zebra4711quux }, { name: PROXY, value: "http://me:zebra4711quux@proxy:3128" }] }] }
logs: { app/p/c: ["login password=zebra4711quux"] }
`;
  const env = "Pod[0].spec.containers[0].env";

  it.each([
    { expression: "Pod[0]" },
    { expression: `${env}.value` },
    { expression: `entries(${env}[0])` },
    { expression: `split(${env}[1].value, ":")` },
    { expression: `capture(${env}[1].value, \`me:(?<p>[^@]+)\`)` },
    { expression: 'path(Pod[0], "$..value")' },
    { expression: 'tail(Pod[0], "c").map(l, keys(l.text).password)' },
    { kind: "Pod", jsonpath: "{..value}" },
    { source: "pod", glob: "*/*/*", grep: "login" },
  ])("does not come out of %j", async (question) => {
    const answer = JSON.stringify(await ask(question, SECRETS));
    expect(answer).toContain("REDACTED");
    expect(answer).not.toContain("zebra");
  });
});
