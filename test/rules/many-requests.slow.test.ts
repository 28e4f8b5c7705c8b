// A cluster that was off while its certificates expired: every kubelet has asked for a new one, again and again.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { analyze } from "../../src/index.ts";

const { spec } = parse(readFileSync("rules/machines/kubelet-client-cert-expired.test.yaml", "utf8"), {
  merge: true,
}).shared.find(({ kind }) => kind === "CertificateSigningRequest");

it("judges 200 silent nodes with 20,000 pending requests within the rules' budgets", async () => {
  const silent = { type: "Ready", status: "Unknown", lastTransitionTime: "2025-06-10T00:00:00Z" };
  const nodes = Array.from({ length: 200 }, (_, index) => ({
    apiVersion: "v1",
    kind: "Node",
    metadata: { name: index === 0 ? "worker-a" : `worker-${index}` },
    status: { conditions: [silent] },
  }));
  const requests = Array.from({ length: 20_000 }, (_, index) => ({
    apiVersion: "certificates.k8s.io/v1",
    kind: "CertificateSigningRequest",
    metadata: { name: `csr-${index}`, creationTimestamp: "2025-06-15T10:00:00Z" },
    spec,
  }));
  const folder = mkdtempSync(join(tmpdir(), "many-requests-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "all.json"), JSON.stringify({ kind: "List", items: [...nodes, ...requests] }));

  const { rules, findings } = await analyze(folder, { now: new Date("2025-06-15T12:00:00Z") });

  expect(rules.filter(({ outcome }) => outcome === "error")).toEqual([]);
  const expired = findings.find(({ rule }) => rule === "kubelet-client-cert-expired");
  expect(expired.message).toContain("20000 requests pending");
  expect(expired.advice).toContain("xargs -r oc adm certificate approve");
}, 120_000);
