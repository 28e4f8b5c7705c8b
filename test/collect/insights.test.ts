import { expect, test } from "vitest";
import { gather, object, of, read, reasons, TROUBLE, version } from "./trees.ts";

const archive = (more) => read({ "config/id": "id-one", "config/version.json": version(), ...more });

test("filtered container logs are searched, but are not the end of a log", async () => {
  const facts = await archive({ "namespaces/openshift-etcd/pods/etcd-m0/etcd/previous.log": TROUBLE });
  expect(facts.matches("etcd").items).toMatchObject([{ text: "trouble", log: { pod: "etcd-m0", previous: true } }]);
  expect(facts.tail("openshift-etcd", "etcd-m0", "etcd").items).toEqual([]);
});

test("a conditional Pod is one chosen Pod, and no sign of inspect", async () => {
  const facts = await archive({ "conditional/namespaces/shop/pods/web/web.json": object("Pod", "shop/web") });
  expect(facts.inputs[0].kind).toBe("insights");
  expect(of(facts, "Pod").items).toHaveLength(1);
  expect(reasons(of(facts, "Pod"))).toEqual(["an Insights archive holds only a selection of Pods"]);
});

test("a Subscription without its status is not known to be healthy", async () => {
  const facts = await archive({ "config/subscriptions/shop/db.json": object("Subscription", "shop/db") });
  expect(reasons(of(facts, "Subscription"))).toEqual([
    "an Insights archive holds only Subscriptions without their status",
  ]);
});

test("an operator's last condition is the state of its ClusterServiceVersion", async () => {
  const conditions = [{ phase: "Succeeded" }, { phase: "Failed", message: "install timeout" }];
  const operators = [{ name: "none.shop" }, { name: "db.example.shop", version: "v1.2.3", csv_conditions: conditions }];
  const text = JSON.stringify(operators, null, 1);
  const { items } = of(await archive({ "config/olm_operators.json": text }), "ClusterServiceVersion");
  expect(items).toMatchObject([
    { name: "db.example.v1.2.3", namespace: "shop", data: { status: { phase: "Failed" } } },
  ]);
  expect(text.split("\n")[items[0].origin.locate(["status", "message"]).line - 1]).toContain("install timeout");
});

test("alerts come from the metrics where there is no list of them", async () => {
  const metrics = (total) =>
    `# ALERTS ${total}/1000\nALERTS{alertname="A",alertstate="pending"} 1 1\nALERTS{alertname="B",alertstate="firing",path="a\\"b",severity="critical"} 1 1\n`;
  const alerts = (await archive({ "config/metrics": metrics(2) })).alerts();
  expect(alerts).toMatchObject({ items: [{ name: "B", severity: "critical", labels: { path: 'a"b' } }], gaps: [] });
  expect(alerts.items[0].origin.locate([]).line).toBe(3);
  expect(reasons((await archive({ "config/metrics": metrics(1200) })).alerts())).toHaveLength(1);
  expect(reasons((await archive({ "config/metrics": "virt_platform 1\n" })).alerts())).toEqual([
    "no alerts were collected",
  ]);
});

test("etcd's key prefixes are read as resources", async () => {
  const rows = ["events", "minions"].map((name) => ({ object_count: "7", object_name: `/kubernetes.io/${name}` }));
  const facts = await read(gather({ "etcd_info/object_count.json": { etcd_resources: rows } }));
  expect(facts.etcdObjects().items.map(({ resource }) => resource)).toEqual(["events", "nodes"]);
});
