import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { changeRecord, changesIn } from "../../src/changes/changes.ts";
import { collect } from "../../src/collect/collect.ts";
import { readCertificates } from "../../src/kubernetes/certificates.ts";
import { list, object } from "../collect/trees.ts";

const at = (time) => `2031-03-04T${time}Z`;
const wrote = (manager, time, fieldsV1, more = {}) => ({
  fieldsV1,
  manager,
  operation: "Update",
  time: at(time),
  ...more,
});
const made = (kind, id, time, { metadata, ...fields } = {}) => {
  const one = object(kind, id, fields);
  return { ...one, metadata: { ...one.metadata, creationTimestamp: at(time), ...metadata } };
};
const ownedBy = (apiVersion, kind, name) => ({ ownerReferences: [{ apiVersion, kind, name }] });

async function changes(objects, question = {}, write = stringify) {
  const text = write(list(...objects));
  const facts = await collect([{ name: "objects.yaml", content: Buffer.from(text) }], { kinds: [], logs: [] });
  const records = changesIn(facts, { since: Date.parse(at("09:00:00")), ...question }).items.map(changeRecord);
  return records.map((record) => ({ ...record, cited: text.split("\n")[record.source.line - 1].trim() }));
}

const proxy = (metadata) => made("Proxy", "cluster", "01:00:00", { metadata });
const EDIT = wrote("kubectl-edit", "09:30:00", { "f:spec": { ".": {}, "f:httpProxy": {} } });

describe("writes", () => {
  it.each([
    ["YAML", stringify],
    ["JSON", (data) => JSON.stringify(data, null, 2)],
  ])("name the manager, its fields and the line, in %s", async (_, write) => {
    const [change, ...others] = await changes([proxy({ managedFields: [EDIT] })], {}, write);
    expect(change).toMatchObject({
      time: at("09:30:00"),
      type: "write",
      actor: "kubectl-edit",
      fields: ["spec.httpProxy"],
    });
    expect([change.cited, others]).toEqual([expect.stringContaining("09:30:00"), []]);
  });

  it("leave out the status, annotations, leases, and a spec that is still in its first generation", async () => {
    const managedFields = [
      wrote("a", "09:30:00", { "f:spec": { "f:x": {} }, "f:status": {} }),
      wrote("b", "09:30:00", { "f:metadata": { "f:annotations": { "f:leader": {} } } }),
    ];
    const lease = made("Lease", "a/lock", "09:10:00", { metadata: { managedFields: [EDIT] } });
    const untouched = made("OAuth", "cluster", "01:00:00", { metadata: { generation: 1, managedFields: [EDIT] } });
    expect(await changes([proxy({ managedFields }), lease, untouched])).toEqual([]);
  });

  it("keep to the window and to the objects that were asked for", async () => {
    const objects = [proxy({ managedFields: [EDIT] }), made("NetworkPolicy", "a/deny", "09:50:00")];
    const summaries = async (question) => (await changes(objects, question)).map(({ summary }) => summary);
    expect(await summaries({ until: Date.parse(at("09:30:00")) })).toEqual(["Proxy cluster was changed"]);
    const policy = { group: "networking.k8s.io", kind: "NetworkPolicy", namespace: "a", name: "deny" };
    expect(await summaries({ objects: [policy] })).toEqual(["NetworkPolicy a/deny was created"]);
  });

  it("are one change when a controller sweeps through many objects", async () => {
    const secrets = Array.from({ length: 12 }, (_, index) => made("Secret", `n${index}/token`, "09:10:00"));
    expect((await changes(secrets)).map(({ summary }) => summary)).toEqual([
      "Secret n0/token was created, like 11 more of its kind",
    ]);
    const where = ({ object }) => object.namespace === "n7";
    expect(await changes(secrets, { where })).toMatchObject([{ summary: "Secret n7/token was created" }]);
  });
});

describe("revisions", () => {
  it("of a Deployment show its template's difference, and who made it", async () => {
    const set = (revision, time, image) =>
      made("ReplicaSet", `a/web-${revision}`, time, {
        metadata: {
          ...ownedBy("apps/v1", "Deployment", "web"),
          annotations: { "deployment.kubernetes.io/revision": `${revision}` },
        },
        spec: {
          template: {
            metadata: { labels: { "pod-template-hash": `h${revision}` } },
            spec: { containers: [{ name: "web", image }] },
          },
        },
      });
    const deployment = made("Deployment", "a/web", "01:00:00", { metadata: { managedFields: [EDIT] } });
    expect(await changes([set(10, "09:30:01", "web:2"), set(9, "01:00:00", "web:1"), deployment])).toMatchObject([
      {
        actor: "kubectl-edit",
        summary: "Deployment a/web got revision 10",
        differences: [{ path: "spec.containers[web].image", before: "web:1", after: "web:2" }],
      },
    ]);
  });

  it("of static pods compare the parts of each", async () => {
    const revision = (number, time, config) => [
      made("ConfigMap", `a/revision-status-${number}`, time),
      made("ConfigMap", `a/config-${number}`, time, {
        metadata: ownedBy("v1", "ConfigMap", `revision-status-${number}`),
        data: { "config.yaml": JSON.stringify(config) },
      }),
    ];
    expect(await changes([...revision(3, "01:00:00", { names: ["x"] }), ...revision(5, "09:30:00", {})])).toMatchObject(
      [
        {
          summary: "a got revision 5 (compared with revision 3)",
          differences: [{ path: "configmap/config[config.yaml].names", before: "x", after: null }],
        },
      ],
    );
  });

  it("of a pool compare its own rendered configs", async () => {
    const config = (name, time, kernelArguments) =>
      made("MachineConfig", `rendered-${name}`, time, { spec: { kernelArguments } });
    const configs = [
      config("worker-f1", "01:00:00", []),
      config("master-b2", "02:00:00", ["m"]),
      config("worker-a3", "09:30:00", ["nosmt"]),
    ];
    expect(await changes(configs)).toMatchObject([
      { object: { name: "worker" }, differences: [{ path: "kernelArguments", before: null, after: "nosmt" }] },
    ]);
  });
});

it("lists updates, new operators and reboots", async () => {
  const history = [
    { version: "4.17.1", startedTime: at("09:10:00") },
    { version: "4.16.3", startedTime: at("09:05:00") },
  ];
  const found = await changes([
    made("ClusterVersion", "version", "01:00:00", { status: { history } }),
    made("ClusterServiceVersion", "a/loki.v6", "09:20:00"),
    {
      apiVersion: "v1",
      kind: "Event",
      metadata: { name: "e" },
      reason: "Rebooted",
      involvedObject: { kind: "Node", name: "w" },
      lastTimestamp: at("09:30:00"),
    },
  ]);
  expect(found.map(({ summary }) => summary)).toEqual([
    "The cluster began to update from 4.16.3 to 4.17.1",
    "Operator loki.v6 was installed in a",
    "Node w came back from a reboot",
  ]);
});

it("takes a certificate that is younger than its Secret for a new one", async () => {
  const pem = readFileSync("test/kubernetes/authority.crt");
  const [{ notBefore }] = readCertificates(pem.toString());
  const secret = (name, created) =>
    made("Secret", `a/${name}`, "", {
      metadata: { creationTimestamp: new Date(created).toISOString() },
      data: { "tls.crt": pem.toString("base64") },
    });
  const found = await changes([secret("old", notBefore - 86_400_000), secret("new", notBefore)], { since: 0 });
  expect(found.filter(({ type }) => type === "certificate").map(({ object }) => object.name)).toEqual(["old"]);
});
