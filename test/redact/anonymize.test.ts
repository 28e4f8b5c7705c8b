import { describe, expect, it } from "vitest";
import { anonymize, createAnonymizer } from "../../src/redact/anonymize.ts";

const cluster = {
  id: "0b6f4a52-7c1d-4e8a-9f30-5d2c8e7a1b64",
  name: "shop-x7k2p",
  apiUrl: "https://api.shop.acme.com:6443",
  version: "4.16.3",
};
const known = {
  clusters: [cluster],
  nodes: ["shop-x7k2p-master-0", "ip-10-0-1-2.ec2.internal", "rack4-worker-12.dc.acme.com", "zeus.lan"],
  machines: ["shop-x7k2p-worker-a-b2c4d"],
};

describe("createAnonymizer", () => {
  it.each([
    ["pods/etcd-shop-x7k2p-master-0/etcd.log", "pods/etcd-cluster-a-master-0/etcd.log"],
    ["https://api-int.shop.acme.com:6443/healthz", "https://api-int.cluster.example:6443/healthz"],
    ["oauth-openshift.apps.shop.acme.com.", "oauth-openshift.apps.cluster.example."],
    [
      "nodes/rack4-worker-12.dc.acme.com.yaml RACK4-WORKER-12",
      "nodes/host1-worker-12.domain1.example.yaml host1-worker-12",
    ],
    ["etcd-zeus.lan on zeus", "etcd-host2.domain1.example on host2"],
    ["ip-10-0-1-2.ec2.internal is 10.0.1.2:2379", "ip-240-1-1-2.domain1.example is 240.1.1.2:2379"],
    ["10.0.0.0/16 10.0.7.9 192.168.7.9", "240.1.0.0/16 240.1.1.9 240.2.1.9"],
    ["https%3A%2F%2F10.0.0.5%3A6443 a\\n10.0.0.5", "https%3A%2F%2F240.1.0.5%3A6443 a\\n240.1.0.5"],
    [
      "[fd00:10::5]:443 fd00:10:0::5: fd00%3A10%3A%3A5 fd00-10--5",
      "[2001:db8::1]:443 2001:db8::1: 2001%3Adb8%3A%3A1 2001-db8--1",
    ],
    ["0a:58:0a:80:00:1f 0A-58-0A-80-00-1F", "02:00:00:00:00:01 02-00-00-00-00-01"],
    ["by pat@acme.com, pat%40acme.com", "by user1@mail.example, user1%40mail.example"],
    [`id=${cluster.id}`, "id=00000000-0000-4000-8000-000000000001"],
    ["registry.globex.io/team/app:1", "registry.domain1.example/team/app:1"],
    ["proxy.globex.example.com vcenter.globex.example", "proxy.domain1.example vcenter.domain2.example"],
    ["lookup vault.globex.zone on", "lookup host3.domain1.example on"],
    ["https://user:[REDACTED]@proxy.globex.net:3128", "https://user:[REDACTED]@proxy.domain1.example:3128"],
    ["arn:aws:iam::123456789012:role/a", "arn:aws:iam::account1:role/a"],
    ["lookup hermes on 127.0.0.1:53: no such host", "lookup host3 on 127.0.0.1:53: no such host"],
    ["ldaps://addc01:636 and dial tcp vault:8200", "ldaps://host3:636 and dial tcp host4:8200"],
    ["Could not resolve host: nexus; hostname=esx7", "Could not resolve host: host3; hostname=host4"],
    ['bind "CN=Doe\\, Pat,OU=Pay Roll,DC=globex,DC=com" failed', 'bind "CN=name1,OU=name2,DC=name3,DC=com" failed'],
    [
      "ou=users,dc=globex?uid (&(objectClass=person)(uid=pat))",
      "ou=users,dc=name1?uid (&(objectClass=person)(uid=name2))",
    ],
    ["cn%3Dpat%2Cdc%3Dglobex", "cn%3Dname1%2Cdc%3Dname2"],
    ["issuer CN=Globex Root CA,O=Globex Inc is unknown", "issuer CN=name1,O=name2 is unknown"],
    ["dial api.shop.ac…", "dial …"],
    ["on sho… and …0.1.2 failed for the pod…", "on … and … failed for the pod…"],
  ])("%s", (text, expected) => {
    const hide = createAnonymizer(known);
    expect(hide(text)).toBe(expected);
    expect(hide(expected)).toBe(expected);
  });

  it.each([
    "machine.openshift.io/v1beta1 node-role.kubernetes.io/master widgets.globex.io/v1alpha1 globex.io/team=a",
    "https://etcd.openshift-etcd.svc:2379 kubernetes.default.svc.cluster.local",
    "main.go:123 run.sh ca.crt status.conditions spec.host errors.Is must-gather.local.123/timestamp",
    "quay.io/openshift/a registry.redhat.io/b https://access.redhat.com/solutions/1",
    "version 7.0.3.1 v1.2.3.4 4.16.0.1 5.14.0-427.13.1.el9_4.x86_64",
    "O=system:nodes, CN=system:node:worker-0 OU=openshift, CN=root-ca uid=1001 o=json",
    "lookup failed; unable to connect to the server; http://localhost:8080 cri-o://ab12cd; no route to host",
    "127.0.0.1 0.0.0.0 [::1] 169.254.169.254 12:34:56 2030-01-02-03 getty@tty1.service",
  ])("keeps %s", (text) => expect(createAnonymizer(known)(text)).toBe(text));

  it("keeps a host's index, but takes no random suffix for one", () => {
    const hide = createAnonymizer({ clusters: [], nodes: ["east-worker-x7kq5", "east-worker07"], machines: [] });
    expect(hide("east-worker-x7kq5 east-worker07")).toBe("host1-worker host2-worker-07");
  });

  it("leaves ordinary words alone when a cluster is named with one", () => {
    const plain = {
      clusters: [{ ...cluster, name: "openshift-x7k2p", apiUrl: "https://api.openshift.acme.com" }],
      nodes: ["master-0"],
      machines: [],
    };
    expect(createAnonymizer(plain)("openshift-etcd/etcd-master-0.openshift.acme.com")).toBe(
      "openshift-etcd/etcd-master-0.cluster.example",
    );
  });
});

describe("anonymize", () => {
  const finding = {
    id: "shop-1",
    rule: "shop-closed",
    references: ["https://wiki.globex.com/a"],
    message: 'zeus and node "hera7" are down',
    subjects: [{ group: "globex.io", kind: "Node", namespace: null, name: "zeus" }],
    evidence: [{ file: "acme-case.tar.gz/nodes/zeus.yaml", line: 3 }],
  };
  const result = { anonymized: false, cluster, inputs: [{ name: "/home/pat/acme-case.tar.gz" }], findings: [finding] };

  it("replaces names throughout, and nothing that programs rely on", () => {
    expect(anonymize(result)).toEqual({
      anonymized: true,
      cluster: {
        id: "00000000-0000-4000-8000-000000000001",
        name: "cluster-a",
        apiUrl: "https://api.cluster.example:6443",
        version: "4.16.3",
      },
      inputs: [{ name: "input-1.tar.gz" }],
      findings: [
        {
          ...finding,
          message: 'host2 and node "host1" are down',
          subjects: [{ ...finding.subjects[0], name: "host2" }],
          evidence: [{ file: "input-1.tar.gz/nodes/host2.yaml", line: 3 }],
        },
      ],
    });
  });

  it("replaces a short host name everywhere, once one place shows that it is a host", () => {
    const message = "sqlprd04 is down, as is fs2; ext4 is fine. Tried sqlprd04.globex.com and http://fs2:80";
    expect(anonymize({ ...result, findings: [{ message }] }).findings[0].message).toBe(
      "host2 is down, as is host1; ext4 is fine. Tried host2.domain1.example and http://host1:80",
    );
  });

  it("changes nothing the second time", () => expect(anonymize(anonymize(result))).toEqual(anonymize(result)));
});
