// `rules new --from`, as a user runs it: the draft must pass its own tests, fire on the input, and leak nothing.
import { describe, expect, it } from "vitest";
import { lineQuotedIn, phrasesOf, sampleOf } from "../../src/rule-drafts/phrases.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";
import { workspace } from "../cli/workspace.ts";

const TOKEN = "sha256~Zk3vQ9xT7bLm2NcR8wYp4HsJ6dFg1AeU5oIi0KqXzVt";
const NODE = "rack7.acme-bank.com";
const LOCK = `E0615 11:55:00.000000 1 lock.go:88] cannot start with token ${TOKEN} on ${NODE} (10.9.8.7): migration lock held by ledger-7d9f`;
const degraded = (message) => ({
  kind: "ClusterOperator",
  name: "dns",
  conditions: [{ type: "Degraded", status: true, since: "now-40m", message }],
  status: { relatedObjects: [{ group: "", resource: "namespaces", name: "openshift-dns-operator" }] },
});
const node = { kind: "Node", name: NODE, conditions: [{ type: "Ready", status: true, since: "now-9d" }] };

function withGather(scenario) {
  const files = gatherFiles(
    { version: "4.16.3", ...scenario, resources: [node, ...(scenario.resources ?? [])] },
    TEST_NOW,
  );
  return workspace(Object.fromEntries([...files].map(([path, text]) => [`gather/${path}`, text])));
}

/** Drafts a rule, and holds it to all that every draft promises. */
async function drafted(scenario, ...flags) {
  const { call, read } = withGather(scenario);
  const { status, stdout, stderr } = await call("rules", "new", "team/draft", "--from", "gather", ...flags);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  const [rule, tests] = [read("draft.rule"), read("draft.test.yaml")];
  expect((await call("rules", "test", "draft.rule", "--strict")).stdout).toMatch(/^[34] passed, 0 failed\n$/);
  const analysis = await call("gather", "--rules", "draft.rule", "--format", "json");
  const { findings } = JSON.parse(analysis.stdout);
  expect(findings.map((finding) => finding.rule)).toContain("team/draft");
  expect(`${rule}${tests}`).not.toMatch(/Zk3vQ9|acme-bank|10\.9\.8\.7/);
  expect(tests).toContain("expect: clear");
  return { rule, tests, stdout, findings };
}

/** A gather whose only finding is that of a user's rule, which cites a field. */
async function draftedFromField(resource, test) {
  const { call, read, write } = withGather({ resources: [resource] });
  const source = resource.kind.includes("/") ? `kind("${resource.kind}")` : resource.kind;
  write(
    "old.rule",
    `rule "old/field" { title: "t" advice: "a" for o in ${source} where ${test} report warning o: "m" }`,
  );
  const outcome = await call(
    "rules",
    "new",
    "draft",
    "--from",
    "gather",
    "--rules",
    "old.rule",
    "--finding",
    "old/field",
  );
  return { ...outcome, rule: outcome.status === 0 ? read("draft.rule") : null };
}

describe("a draft", () => {
  const ledger = { logs: { "payments/ledger-0/app": [{ at: "now-5m", text: LOCK }] } };

  it("from a pattern as `logs --patterns` prints it", async () => {
    const { stdout } = await withGather(ledger).call("logs", "gather", "*/*/*", "--patterns", "--format", "json");
    const { rule, tests } = await drafted(ledger, "--pattern", JSON.parse(stdout).patterns[0].pattern);
    expect(rule).toContain(
      'log errors in "payments/*/app"\n  contains "cannot start with token" and "migration lock held"',
    );
    expect(tests).toContain("[REDACTED]");
  });

  it("keeps the few words that a user typed", async () => {
    expect((await drafted(ledger, "--pattern", "lock held by")).rule).toContain('contains "lock held by"\n');
  });

  it("from a journal, with no time window for an old line", async () => {
    const journals = { crio: [{ at: "now-3d", node: NODE, text: "level=error overlay mount is read-only now" }] };
    const { rule } = await drafted({ journals }, "--pattern", "overlay mount * now", "--journal", "crio");
    expect(rule).toMatch(/journal errors in "crio".*for line in errors\n/s);
  });

  it("from the first finding, which then lies beneath it", async () => {
    const message = `syncing "default" at ${NODE} failed: {zone} has too many \${n} upstream servers`;
    const { rule, stdout, findings } = await drafted({ resources: [degraded(message)] });
    expect(rule).toContain('condition.type == "Degraded"\n    and condition.status == "True"');
    expect(stdout).toContain("1 finding, with 1 other finding beneath");
    expect(findings[0].rule).toBe("team/draft");
  });

  it("from a lead", async () => {
    const text = 'E0615 11:19:00.000000 1 dns.go:9] failed to render the Corefile: zone "a.b" has too many upstreams';
    const logs = {
      "openshift-dns-operator/dns-operator-1/dns-operator": [{ at: "now-41m", repeat: 41, every: "1m", text }],
    };
    const { rule } = await drafted({ resources: [degraded("DNS is degraded")], logs }, "--lead", "1");
    expect(rule).toContain('"failed to render the Corefile" and "has too many upstreams"');
  });

  it("from a lead that is a change", async () => {
    const write = {
      manager: "kubectl-edit",
      operation: "Update",
      time: "now-41m",
      fieldsV1: { "f:spec": { "f:zones": {} } },
    };
    const operator = {
      ...degraded("DNS is degraded"),
      metadata: { managedFields: [write] },
      spec: { zones: [{ name: "corp" }] },
    };
    expect((await drafted({ resources: [operator] }, "--lead", "1")).rule).toContain(
      'for item in object.spec.zones\n  where item.name == "corp"',
    );
  });

  it("from an event", async () => {
    const message = `failed to attach volume at 10.9.8.7: the storage array refused the login`;
    const event = {
      object: "PersistentVolumeClaim/shop/data",
      reason: "AttachRefused",
      first: "now-2h",
      count: 90,
      message,
    };
    expect((await drafted({ events: [event] })).rule).toContain('event.reason == "AttachRefused"');
  });

  it("from an alert", async () => {
    const { rule } = await drafted({ alerts: [{ name: "VaultSealed", severity: "critical" }] });
    expect(rule).toContain('alert.name == "VaultSealed"');
  });

  it.each([
    [
      { kind: "a.io/Vault", name: "v", spec: { seals: [{ count: 3 }] } },
      "o.spec.seals[0].count > 2",
      "item.count == 3",
    ],
    [{ kind: "Pod", namespace: "a", name: "p", spec: {} }, "o.spec.nodeSelector == null", "spec.nodeSelector == null"],
  ])("from a value or its absence: %j", async (resource, test, expected) => {
    expect((await draftedFromField(resource, test)).rule).toContain(expected);
  });

  it.each([TOKEN, "10.9.8.7"])("never compares with a secret or an address: %s", async (target) => {
    const outcome = await draftedFromField({ kind: "a.io/Vault", name: "v", spec: { target } }, 'o.spec.target != ""');
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("no rule can be drafted") });
  });

  it.each([
    [["--pattern", "lock"], "Name it with --from"],
    [["--from", "gather"], "This input has no findings"],
    [["--from", "gather", "--pattern", "never logged"], "no log line fits"],
    [["--from", "gather", "--pattern", "Zk3vQ9xT7b"], "no log line fits"],
    [["--from", "gather", "--pattern", "a * b"], "4 or more characters"],
    [["--from", "gather", "--pattern", "lock", "--logs", "payments"], "namespace/pod/container"],
    [["--from", "gather", "--journal", "crio"], "where to look for --pattern"],
    [["--from", "gather", "--pattern", "lock", "--lead", "1"], "cannot be used with"],
    [["--from", "broken.json", "--lead", "9"], "there is no lead 9"],
  ])("is refused, and writes nothing: %j", async (flags, words) => {
    const { call, list } = withGather(ledger);
    const { status, stderr } = await call("rules", "new", "draft", ...flags);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
    expect(list()).not.toContain("draft.rule");
  });
});

describe("the words of an error", () => {
  it.each([
    [
      "pod web-6b8d7: failed to renew the lease: dial tcp 10.0.0.5:443: connection refused",
      ["failed to renew the lease", "connection refused"],
    ],
    [
      '{"level":"error","msg":"sync has failed","error":"bucket \\"logs\\" does not exist"}',
      ["sync has failed", "does not exist"],
    ],
    ["containers with unready status: [etcdctl etcd]", ["containers with unready status"]],
    ["quota exceeded in payments today", ["quota exceeded"]],
    ["exit 137", []],
  ])("%s", (text, phrases) => {
    expect(phrasesOf(text, ["payments"])).toEqual(phrases);
  });

  it("come from the line that the finding quotes", () => {
    const text = "starting the server\nflag is not allowed here\ndeleting the lock file";
    expect(lineQuotedIn("It said: flag is not allowed here", text)).toBe("flag is not allowed here");
  });

  it("are all that a test keeps of a long text", () => {
    const sample = sampleOf(`cannot start ${"x ".repeat(2000)}disk is full`, ["disk is full", "cannot start"]);
    expect(sample).toMatch(/^cannot start [x ]{50,60} … [x ]{50,60}disk is full$/);
  });
});
