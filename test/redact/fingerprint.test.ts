import { describe, expect, it } from "vitest";
import { fingerprint } from "../../src/engine/findings/fingerprint.ts";

const cluster = (infrastructureName, master, worker) => ({
  infrastructureName,
  nodeRoles: new Map([
    [master, "master"],
    [worker, "worker"],
  ]),
  machineRoles: new Map(),
});
const one = cluster("ci-a1-x7k2p", "ip-10-0-1-2.ec2.internal", "ip-10-0-3-4.ec2.internal");
const other = cluster("ci-b2-m9q4z", "ci-b2-m9q4z-master-1", "ci-b2-m9q4z-worker-b-t5v6w");

/** A subject is written `Kind/namespace/name`. */
function print(context, ...subjects) {
  const parsed = subjects.map((subject) => {
    const [text, data = null] = [subject].flat();
    const [kind, namespace, name] = text.split("/");
    return { subject: { group: "", kind, namespace: namespace || null, name }, data };
  });
  return fingerprint("rule", parsed, context);
}

const replica = { metadata: { generateName: "web-5d8f7c9b64-", labels: { "pod-template-hash": "5d8f7c9b64" } } };

describe("fingerprint", () => {
  it.each([
    ["Node//ip-10-0-1-2.ec2.internal", "Node//ci-b2-m9q4z-master-1"],
    ["Machine/m/ci-a1-x7k2p-worker-us-east-1a-b2c4d", "Machine/m/ci-b2-m9q4z-worker-b-t5v6w"],
    ["MachineSet/m/ci-a1-x7k2p-worker-us-east-1a", "MachineSet/m/ci-b2-m9q4z-worker-b"],
    ["Pod/e/etcd-ip-10-0-1-2.ec2.internal", "Pod/e/etcd-ci-b2-m9q4z-master-1"],
    ["Pod/e/installer-7-retry-1-ip-10-0-9-9.ec2.internal", "Pod/e/installer-12-ci-b2-m9q4z-master-2"],
    [["Pod/a/web-5d8f7c9b64-x7k2p", replica], "Pod/a/web-7b9c6d5f4-qqzzt"],
    ["Pod/a/collect-28829670-x7k2p", "Pod/a/collect-28829685-m9q4z"],
    ["ReplicaSet/a/web-5d8f7c9b64", "ReplicaSet/a/web-7b9c6d5f4"],
    [`MachineConfig//rendered-worker-${"a1".repeat(16)}`, `MachineConfig//rendered-worker-${"2b".repeat(16)}`],
    ["CertificateSigningRequest//csr-x7k2p", "CertificateSigningRequest//csr-m9q4z"],
    ["InstallPlan/a/install-x7k2p", "InstallPlan/a/install-m9q4z"],
    [
      "PersistentVolume//pvc-0b6f4a52-7c1d-4e8a-9f30-5d2c8e7a1b64",
      "PersistentVolume//pvc-11111111-7c1d-4e8a-9f30-5d2c8e7a1b64",
    ],
    ["Pod/e2e-test-x-abcde/web", "Pod/e2e-test-x-fghij/web"],
    ["Namespace//e2e-test-x-abcde", "Namespace//e2e-test-x-fghij"],
    ["ClusterServiceVersion/a/logging.v5.8.1", "ClusterServiceVersion/a/logging.v5.9.0-12"],
  ])("is the same for %s and %s", (left, right) => expect(print(one, left)).toBe(print(other, right)));

  it.each([
    ["Node//ip-10-0-1-2.ec2.internal", "Node//ip-10-0-3-4.ec2.internal"],
    ["ClusterOperator//dns", "ClusterOperator//ingress"],
    ["Pod/a/web-x7k2p", "Pod/a/db-x7k2p"],
    ["Pod/team-1/web", "Pod/team-2/web"],
    ["Deployment/a/app-1", "Deployment/a/app-2"],
    ["Deployment/a/proxy-https", "Deployment/a/proxy"],
    ["MachineConfigPool//master", "MachineConfigPool//worker"],
  ])("differs for %s and %s", (left, right) => expect(print(one, left)).not.toBe(print(one, right)));

  it("ignores the number and order of like subjects", () => {
    expect(print(one, "Pod/a/web-x7k2p", "Pod/a/db-0", "Pod/a/web-m9q4z")).toBe(
      print(one, "Pod/a/db-1", "Pod/a/web-t5v6w"),
    );
  });

  it("is 16 hex digits that depend on the rule", () => {
    expect(fingerprint("a", [], one)).toMatch(/^[\da-f]{16}$/);
    expect(fingerprint("a", [], one)).not.toBe(fingerprint("b", [], one));
  });
});
