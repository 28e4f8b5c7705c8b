import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { analyze, open } from "../../src/index.ts";
import { gatherOf } from "./scenario.ts";

let serial = 0;
const entry = (clock, verb, resource, name, { code = 200, user = "alice", ref, ...more } = {}) =>
  JSON.stringify({
    kind: "Event",
    apiVersion: "audit.k8s.io/v1",
    auditID: `id-${serial++}`,
    stage: "ResponseComplete",
    verb,
    user: { username: user },
    userAgent: "oc/4.16 (linux/amd64)",
    objectRef: { resource, namespace: "shop", name, ...ref },
    responseStatus: { code },
    stageTimestamp: `2025-06-15T${clock}.000000Z`,
    ...more,
  });
const LOG = "audit_logs/kube-apiserver/master-0-audit.log.gz";
const packed = (lines) => gzipSync(`${lines.join("\n")}\n`);
const opened = async (files, options) => open(await gatherOf({ version: "4.16.3" }, files), { once: true, ...options });
const section = ({ sections }, id) => sections.find((each) => each.id === id);
const audited = ({ changes }) => changes.filter(({ source }) => source.file.includes("audit"));

it("gives the rates of errors and throttling, and counts a watch once", async () => {
  const input = await opened({
    [LOG]: packed([
      entry("11:00:00", "watch", "pods", "", { stage: "ResponseStarted" }),
      entry("11:00:00", "watch", "pods", ""),
      entry("11:00:30", "get", "secrets", "s", { code: 403, user: "bob" }),
      entry("11:02:00", "list", "pods", "", { code: 429, user: "bob" }),
      entry("11:02:02", "list", "pods", "", { code: 504 }),
    ]),
    "audit_logs/oauth-apiserver/master-0-audit-2025-06-15T11-30-00.000.log.gz": packed([
      entry("11:01:00", "get", "users", "~"),
    ]),
    "audit_logs/kube-apiserver/master-0-termination.log.gz": packed(["shutting down"]),
  });
  const glance = await input.overview({ topic: "api" });
  expect(section(glance, "audit").rows.map((row) => row.slice(0, 5))).toEqual([
    ["kube-apiserver", 4, 1, 1, 1],
    ["oauth-apiserver", 1, 0, 0, 0],
  ]);
  expect(section(glance, "audit").missing).toBeUndefined();
  expect(section(glance, "audit-over-time").rows).toEqual([
    ["2025-06-15T11:00:00Z", 2, 0, 0, 0, 0, 0],
    ["2025-06-15T11:02:00Z", 2, 1, 1, 50, 1, 50],
  ]);
  expect(section(glance, "audit-throttled").rows).toEqual([[2, 0, 1, 1, "bob"]]);
  expect(section(glance, "audit-errors").rows).toEqual([[2, 1, 1, 0, "list pods"]]);
});

it("says who deleted or changed an object, and leaves out what changed nothing", async () => {
  const apps = { ref: { apiGroup: "apps" } };
  const input = await opened({
    [LOG]: packed([
      entry("11:00:00", "patch", "deployments", "web", apps),
      entry("11:01:00", "patch", "deployments", "web", apps),
      entry("11:02:00", "delete", "deployments", "web", {
        ...apps,
        user: "bob",
        impersonatedUser: { username: "system:admin" },
      }),
      entry("11:03:00", "create", "pods", "web-1", { code: 201, ref: { subresource: "eviction" } }),
      entry("11:04:00", "delete", "secrets", "refused", { code: 403 }),
      entry("11:04:00", "delete", "secrets", "tried", { requestURI: "/api/v1/x?dryRun=All" }),
      entry("11:04:00", "update", "leases", "lock"),
      entry("11:04:00", "patch", "pods", "web-1", { ref: { subresource: "status" } }),
    ]),
  });
  expect(
    audited(await input.changes()).map(({ actor, type, summary, source }) => [actor, type, summary, source.line]),
  ).toEqual([
    ["alice", "write", "Deployment shop/web was changed with oc, the last of 2 times", 2],
    ["bob", "delete", "Deployment shop/web was deleted as system:admin with oc", 3],
    ["alice", "delete", "Pod shop/web-1 was evicted with oc", 4],
  ]);
  expect((await input.changes({ object: "deploy/web", since: "58m30s" })).changes.map(({ actor }) => actor)).toEqual([
    "bob",
  ]);
});

it("keeps a deletion among more changes than fit", async () => {
  const flood = Array.from({ length: 21_000 }, (_, index) =>
    entry("11:30:00", "update", "configmaps", `map-${index}`, { user: "system:x" }),
  );
  const answer = await (
    await opened({ [LOG]: packed([entry("10:00:00", "delete", "secrets", "key"), ...flood]) })
  ).changes();
  expect(audited(answer)).toHaveLength(10_000);
  expect(audited(answer)[0].summary).toContain("Secret shop/key was deleted");
  expect(answer.gaps.map(({ reason }) => reason).join()).toContain("more changes than");
});

it("reads what it can of a damaged log, and says so", async () => {
  const lines = [`master-0 ${entry("11:00:00", "get", "pods", "a")}\r`, "", '{"kind":"Ev', "x".repeat(9 * 2 ** 20)];
  const whole = packed(Array.from({ length: 3000 }, (_, index) => entry("11:00:00", "get", "pods", `pod-${index}`)));
  const input = await opened({
    [LOG]: packed(lines),
    "audit_logs/oauth-apiserver/m-audit.log.gz": whole.subarray(0, -200),
  });
  const { rows, missing } = section(await input.overview({ topic: "api" }), "audit");
  expect(rows[0].slice(0, 2)).toEqual(["kube-apiserver", 1]);
  expect(missing.join()).toMatch(/2 lines of the audit logs could not be read.*m-audit.log.* is cut off/);
});

it.each(["utf8", "utf16le"])("takes an audit log alone, in %s, which analyze refuses", async (encoding) => {
  const log = {
    name: "audit.log",
    content: Buffer.from(`\ufeff${entry("11:00:00", "delete", "pods", "a")}`, encoding),
  };
  expect((await (await open(log)).changes()).changes.map(({ summary }) => summary)).toEqual([
    "Pod shop/a was deleted with oc",
  ]);
  expect((await (await open(log)).overview({ topic: "api" })).notes).toEqual([]);
  await expect(analyze(log)).rejects.toThrow("only audit logs");
});

it("shows no token's name, and masks people's addresses on request", async () => {
  const log = packed([entry("11:00:00", "delete", "oauthaccesstokens", "sha256~abcdef", { user: "eve@acme.com" })]);
  const input = await opened({ [LOG]: log }, { anonymize: true });
  const text = JSON.stringify([await input.changes(), await input.overview({ topic: "api" })]);
  expect(text).toContain("was deleted");
  expect(text).not.toMatch(/abcdef|acme/);
});
