import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { collect } from "../../src/collect/collect.ts";
import { splitJoinedLog } from "../../src/collect/scan/joined-log.ts";
import {
  bare,
  codes,
  gather,
  list,
  logPath,
  names,
  object,
  of,
  pack,
  plan,
  read,
  reasons,
  runningPod,
  stamps,
  TROUBLE,
  under,
  version,
} from "./trees.ts";

const where = (lines) =>
  lines.items.map(({ log }) => `${log.namespace}/${log.pod}/${log.container}${log.previous ? " previous" : ""}`);

describe("a must-gather", () => {
  it("is found under any wrapper, and takes its time from the inner timestamp file", async () => {
    const facts = await read({
      "case/monitoring/timestamp": stamps("2031-03-04T09:59:00Z", "2031-03-04T10:09:00Z"),
      ...under("case/monitoring/image", gather()),
    });
    expect(facts).toMatchObject({
      complete: true,
      now: Date.parse("2031-03-04T10:02:00Z"),
      nowSource: "timestamp",
      notes: [],
    });
    expect(facts.inputs).toEqual([{ name: "input.tar", kind: "must-gather" }]);
    expect(facts.coverage).toMatchObject({ startedAt: "2031-03-04T10:00:00Z", failed: false, files: 6 });
  });

  it("keeps the two kinds named Node apart", async () => {
    const facts = await read(
      gather({ "cluster-scoped-resources/config.openshift.io/nodes/cluster.yaml": object("NodeConfig", "cluster") }),
    );
    expect([names(of(facts, "Node")), names(of(facts, "NodeConfig"))]).toEqual([["master-0"], ["cluster"]]);
  });

  it.each([
    ["9", "10", "namespaces/a/pods/web/web.yaml"],
    ["10", "10", "namespaces/a/pods/web/web.yaml"],
    ["10", "9", "namespaces/a/core/pods.yaml"],
  ])("of a Pod listed at version %s and filed at %s keeps %s", async (listed, single, file) => {
    const pod = (resourceVersion) => object("Pod", "a/web", { metadata: { resourceVersion }, spec: {} });
    const { apiVersion, kind, metadata, spec } = pod(listed);
    const facts = await read({
      "namespaces/a/core/pods.yaml": {
        apiVersion,
        items: [{ apiVersion, kind, metadata, spec }],
        kind: "PodList",
        metadata: { resourceVersion: "11" },
      },
      "namespaces/a/pods/web/web.yaml": pod(single),
    });
    expect(of(facts, "Pod", "a")).toMatchObject({ items: [{ origin: { file } }], gaps: [] });
  });

  it("parses what the plan does not demand only when it is asked for", async () => {
    const files = {
      "namespaces/a/core/secrets.yaml": "{ broken",
      "namespaces/a/core/configmaps.yaml": "{ broken",
      "namespaces/b/core/configmaps.yaml": list(object("ConfigMap", "b/kept")),
      "namespaces/b/example.com/mice/one.yaml": {
        apiVersion: "example.com/v1",
        kind: "Mouse",
        metadata: { name: "one" },
      },
    };
    const mouse = { group: "example.com", kind: "Mouse", plural: null };
    const kinds = [
      { group: "", kind: "ConfigMap", plural: "configmaps", namespaces: ["b"] },
      { ...mouse, namespaces: null },
    ];
    const facts = await collect([{ name: "a.tar", content: await pack(files) }], { kinds, logs: [] }, {});
    expect(facts.notes).toEqual([]);
    expect(names(of(facts, "ConfigMap", "b"))).toEqual(["kept"]);
    expect(facts.resources(mouse)).toMatchObject({ items: [{ name: "one", namespace: "b" }], gaps: [] });
    expect(reasons(of(facts, "Secret", "a"))).toEqual([
      "Secrets in a could not be read whole from namespaces/a/core/secrets.yaml",
    ]);
  });

  it("leaves out the Insights archives inside it", async () => {
    const stale = gzipSync(
      await pack({ "config/id": "id-one", "config/node/gone.json": { metadata: { name: "gone" } } }),
    );
    const facts = await read(gather({ "insights-data/insights-operator/insights-2031-03-04-080000.tar.gz": stale }));
    expect(names(of(facts, "Node"))).toEqual(["master-0"]);
  });

  it("takes objects from a plug-in's root, and is not troubled by its text", async () => {
    const facts = await read({
      ...under("default", gather()),
      ...under("plugin", {
        version: "storage\n",
        "namespaces/all/namespaces/s/core/pods.yaml": list(object("Pod", "s/osd")),
        "claims.yaml": list(object("PersistentVolumeClaim", "s/data")),
        nodes_wide: "NAME   STATUS   ROLES\n",
        debug: `${JSON.stringify(object("Node", "master-0"))}\ndone, and {`,
      }),
    });
    expect([names(of(facts, "Pod")), names(of(facts, "PersistentVolumeClaim"))]).toEqual([["osd"], ["data"]]);
    expect(facts).toMatchObject({ complete: true, notes: [] });
  });

  it("says when the client fell back to inspect", async () => {
    const facts = await read(
      under("must-gather.local.1", {
        "must-gather.logs": "[must-gather-x] OUT gather did not start: timed out\n",
        ...under("inspect.local.2", gather({ version: undefined })),
      }),
    );
    expect(facts.coverage).toMatchObject({ failed: true, fellBackToInspect: true });
    expect(codes(facts).sort()).toEqual(["fell-back-to-inspect", "gather-failed"]);
    expect(facts.inputs[0].kind).toBe("must-gather");
  });

  it("uses the retry of a log only where the log is empty", async () => {
    const facts = await read({
      [logPath("a", "one", "c")]: "",
      [logPath("a", "one", "c", "current.insecure.log")]: TROUBLE,
      [logPath("a", "two", "c")]: TROUBLE,
      [logPath("a", "two", "c", "current.insecure.log")]: TROUBLE,
      [logPath("a", "two", "c", "rotated/0.log.20310304-080000.gz")]: gzipSync(
        "2031-03-04T08:00:00.000000000Z stderr F trouble\n",
      ),
    });
    expect(facts.matches("any").items.map(({ log }) => log.file.split("/").at(-1))).toEqual([
      "0.log.20310304-080000.gz",
      "current.insecure.log",
      "current.log",
    ]);
  });

  it("gives the tail of the previous log, else of the current one", async () => {
    const facts = await read({
      [logPath("a", "p", "one")]: "now\n",
      [logPath("a", "p", "one", "previous.log")]: "before\n",
      [logPath("a", "p", "two")]: "now\n",
      [logPath("a", "p", "two", "previous.log")]: "",
    });
    expect(["one", "two"].map((container) => facts.tail("a", "p", container).items[0].text)).toEqual(["before", "now"]);
    expect(reasons(facts.tail("a", "p", "three"))).toEqual(["no log of a/p/three was collected"]);
  });

  it("counts a master's journal once, under the name of its Node", async () => {
    const line = (time, host) => `Mar 04 ${time}.000001 ${host} kubenswrapper[7]: trouble\n`;
    const facts = await read(
      gather({
        "cluster-scoped-resources/core/nodes/m.yaml": object("Node", "m.example.test"),
        "host_service_logs/masters/kubelet_service.log": line("01:00:00", "m") + line("09:00:00", "m"),
        "nodes/m.example.test/m.example.test_logs_kubelet.gz": gzipSync(line("09:00:00", "m") + line("10:01:00", "m")),
        "nodes/w/w_logs_kubelet.gz": gzipSync(line("09:00:00", "w")),
      }),
    );
    expect(facts.matches("kubelet").items.map(({ node }) => node)).toEqual([
      "m.example.test",
      "m.example.test",
      "w",
      "m.example.test",
    ]);
  });

  it("joins etcd_info, and keeps 64-bit ids exact", async () => {
    const id = "18446744073709551557";
    const facts = await read({
      "etcd_info/member_list.json": `{"members":[{"ID":${id},"name":"m0","clientURLs":["https://m0"]},{"ID":7,"name":"m1","isLearner":true}]}`,
      "etcd_info/endpoint_status.json": `[{"Endpoint":"https://m0","Status":{"header":{"member_id":${id}},"leader":${id},"dbSize":9}}]`,
      "etcd_info/endpoint_health.json": [{ endpoint: "https://m0", health: true, took: "1.5s" }],
      "etcd_info/alarm_list.json": `{"alarms":[{"memberID":${id},"alarm":1}]}`,
      "etcd_info/object_count.json": { secrets: "12" },
    });
    expect(facts.etcdMembers()).toMatchObject({
      gaps: [],
      items: [
        { id, hexId: "ffffffffffffffc5", leader: true, healthy: true, took: 1500, dbSize: 9, alarms: ["NOSPACE"] },
        { id: "7", learner: true, leader: false, healthy: null },
      ],
    });
    expect(facts.etcdObjects().items).toMatchObject([{ resource: "secrets", objects: 12 }]);
  });

  it("keeps firing alerts, and does not take an empty answer for none", async () => {
    const alerts = ["firing", "pending"].map((state) => ({
      state,
      labels: { alertname: state, severity: "critical" },
      annotations: { summary: "s" },
    }));
    const path = "monitoring/prometheus/rules.json";
    const facts = await read({ [path]: { data: { groups: [{ rules: [{ type: "recording" }, { alerts }] }] } } });
    expect(facts.alerts()).toMatchObject({ items: [{ name: "firing", severity: "critical", message: "s" }], gaps: [] });
    expect(reasons((await read(gather({ [path]: "" }))).alerts())).toEqual(["no alerts were collected"]);
  });

  it("reads every way in which an event says when and how often", async () => {
    const facts = await read({
      "namespaces/a/core/events.yaml": list(
        object("Event", "a/series", {
          eventTime: "2031-03-04T01:00:00.000001Z",
          lastTimestamp: null,
          series: { count: 4, lastObservedTime: "2031-03-04T03:00:00Z" },
        }),
        object("Event", "a/plain", {
          lastTimestamp: "2031-03-04T02:00:00Z",
          count: 2,
          involvedObject: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
        }),
        {
          ...object("Event", "a/new", {
            note: "hello",
            regarding: { kind: "Pod" },
            metadata: { creationTimestamp: "2031-03-04T00:00:00Z" },
          }),
          apiVersion: "events.k8s.io/v1",
        },
        null,
      ),
    });
    expect(facts.events("a").items).toMatchObject([
      { message: "hello", count: 1, object: { kind: "Pod" } },
      { count: 2, object: { group: "apps", name: "web" } },
      { count: 4, firstTime: Date.parse("2031-03-04T01:00:00Z") },
    ]);
  });
});

describe("other layouts", () => {
  it("gather-extra: lists span all namespaces, and may be gzipped under a plain name", async () => {
    const facts = await read(
      under("artifacts", {
        "pods.json": gzipSync(JSON.stringify(list(runningPod("openshift-etcd/etcd-0", "m")))),
        "csr.json": list(),
        "machines.json": "",
        "config-resources.json": list(object("Infrastructure", "cluster")),
        "oc_cmds/nodes": "NAME   STATUS   ROLES\n",
        "pods/openshift-etcd_etcd-0_etcd.log.gz": gzipSync("trouble\n"),
        "pods/openshift-etcd_etcd-0_etcd_previous.log": "trouble\n",
      }),
    );
    expect(facts.inputs[0].kind).toBe("gather-extra");
    expect(
      [of(facts, "Pod", "elsewhere"), of(facts, "CertificateSigningRequest"), of(facts, "Infrastructure")].flatMap(
        reasons,
      ),
    ).toEqual([]);
    expect(reasons(of(facts, "Machine"))).toEqual(["Machines could not be read whole from artifacts/machines.json"]);
    expect(where(facts.matches("etcd"))).toEqual(["openshift-etcd/etcd-0/etcd", "openshift-etcd/etcd-0/etcd previous"]);
    expect(facts.matches("etcd").items[0].node).toBe("m");
  });

  it("Insights: its private shapes feed the same facts, and a selection is a gap", async () => {
    const facts = await read({
      "config/id": "id-one",
      "config/version.json": { metadata: { name: "version" } },
      "config/clusteroperator/etcd.json": { metadata: { name: "etcd" } },
      "config/clusteroperator/operator.openshift.io/etcd/cluster.json": {
        apiVersion: "operator.openshift.io/v1",
        kind: "Etcd",
        name: "cluster",
        spec: {},
      },
      "config/node/m.json": { metadata: { name: "m" } },
      "config/pod/a/web.json": { metadata: { name: "web" } },
      "config/pod/a/logs/web/c_previous.log": TROUBLE,
      "config/configmaps/a/settings/one": "1",
      "config/configmaps/a/settings/two": "2\n2",
      "config/certificatesigningrequests/csr-1.json": {
        ObjectMeta: { name: "csr-1" },
        Spec: { Username: "bootstrapper" },
        Status: { Conditions: [{ type: "Denied" }] },
      },
      "config/alerts.json": [
        { labels: { alertname: "Down" }, startsAt: "2031-03-04T09:30:00Z", status: { state: "active" } },
      ],
      "events/a.json": {
        items: [{ namespace: "a", reason: "Failed", message: "no", lastTimestamp: "2031-03-04T09:10:00Z" }],
      },
    });
    expect(facts).toMatchObject({
      inputs: [{ kind: "insights" }],
      complete: true,
      now: Date.parse("2031-03-04T09:30:00Z"),
      notes: [],
    });
    expect(of(facts, "Node").items[0].data).toMatchObject({ apiVersion: "v1", kind: "Node" });
    const [settings] = of(facts, "ConfigMap", "a").items;
    expect(settings.data.data).toEqual({ one: "1", two: "2\n2" });
    const second = settings.origin.partFor(["data", "two"]);
    expect([second.file, second.locate([])]).toEqual(["config/configmaps/a/settings/two", { line: 1, endLine: 2 }]);
    expect(of(facts, "CertificateSigningRequest").items[0].data).toMatchObject({
      spec: { username: "bootstrapper" },
      status: { conditions: [{ type: "Denied" }] },
    });
    expect(facts.events("a").items).toMatchObject([{ reason: "Failed", namespace: "a", object: { kind: null } }]);
    expect(names(facts.alerts())).toEqual(["Down"]);
    for (const partial of [
      of(facts, "Etcd"),
      of(facts, "Pod"),
      of(facts, "Pod", "a"),
      facts.events(),
      facts.matches("any"),
    ]) {
      expect(partial.items).toHaveLength(1);
      expect(reasons(partial)).toEqual([expect.stringContaining("an Insights archive holds only")]);
    }
  });

  it("a bootstrap bundle: services, journals and containers, but not the install manifests", async () => {
    const facts = await read(
      under("log-bundle-1", {
        "bootstrap/services/release-image.json": [
          { phase: "service start" },
          { phase: "service end", result: "failure", errorMessage: "pull failed" },
        ],
        "bootstrap/journals/kubelet.log": "Mar 04 09:00:00 host kubelet[1]: trouble\n",
        "control-plane/192.0.2.4/containers/etcd-0123456789abcdef.log": "trouble\n",
        "bootstrap/containers/etcd-0123456789abcdef.log": "trouble\n",
        "resources/pods.json": list(),
        "rendered-assets/openshift/openshift/machine.yaml": object("Machine", "a/planned"),
      }),
    );
    expect(facts.inputs[0].kind).toBe("bootstrap-bundle");
    expect(facts.bootstrapServices().items).toMatchObject([
      { name: "release-image", result: "failure", message: "pull failed" },
    ]);
    expect(facts.matches("kubelet").items).toMatchObject([{ node: "bootstrap", text: "trouble" }]);
    expect(where(facts.matches("any"))).toEqual(["bootstrap/bootstrap/etcd", "openshift-etcd/etcd-192.0.2.4/etcd"]);
    expect([names(of(facts, "Machine")), reasons(of(facts, "Pod", "a"))]).toEqual([[], []]);
  });

  it("a hypershift dump: log names are split, and the guest is another cluster", async () => {
    const files = {
      "namespaces/hcp/core/pods/etcd-0.yaml": object("Pod", "hcp/etcd-0"),
      "namespaces/hcp/core/pods/logs/etcd-0-etcd-metrics.log": "trouble\n",
      "namespaces/hcp/core/pods/logs/kube-apiserver-7d9c5b6f4-x2b7k-kube-apiserver-previous.log": "trouble\n",
      "hostedcluster-shop/cluster-scoped-resources/core/nodes/guest.yaml": object("Node", "guest"),
    };
    const management = await read(files);
    expect(management.notes).toMatchObject([{ message: expect.stringContaining("--cluster hostedcluster-shop") }]);
    expect(management.complete).toBe(false);
    expect(where(management.matches("any"))).toEqual([
      "hcp/etcd-0/etcd-metrics",
      "hcp/kube-apiserver-7d9c5b6f4-x2b7k/kube-apiserver previous",
    ]);
    expect([management.inputs[0].kind, reasons(of(management, "Pod", "hcp")), names(of(management, "Node"))]).toEqual([
      "hypershift-dump",
      [],
      [],
    ]);
    expect(names(of(await read(files, { cluster: "shop" }), "Node"))).toEqual(["guest"]);
  });

  const section = (container, text) =>
    `==== START logs for container ${container} of pod a/web ====\n${text}==== END logs for container ${container} of pod a/web ====\n`;
  const joined = section("one", "fine\nno newline, but trouble") + section("two", "trouble\n");
  const typed = (kind, name) => ({
    kind: `${kind}List`,
    apiVersion: "v1",
    items: [{ metadata: { name, namespace: kind === "Pod" ? "a" : undefined } }],
  });

  it("a cluster-info dump: untyped items, and a pod's containers in one file", async () => {
    const facts = await read({
      "nodes.json": typed("Node", "n"),
      "a/pods.json": typed("Pod", "web"),
      "a/web/logs.txt": joined,
    });
    expect(facts).toMatchObject({ inputs: [{ kind: "cluster-info-dump" }], complete: true });
    expect(facts.matches("any").items.map(({ log, line, text }) => [log.container, line, text])).toEqual([
      ["one", 3, "no newline, but trouble"],
      ["two", 5, "trouble"],
    ]);
    expect(reasons(of(facts, "Pod", "b"))).toEqual(["no Pods in b were collected"]);
  });

  it("a cluster-info dump on stdout: lists and logs in one stream", async () => {
    const text =
      [typed("Node", "n"), typed("Pod", "web")].map((one) => `${JSON.stringify(one, null, 4)}\n`).join("") + joined;
    const facts = await collect([bare("dump.txt", text)], plan, {});
    expect(facts).toMatchObject({ complete: true, notes: [] });
    expect(facts.matches("any").items.map(({ line }) => text.split("\n")[line - 1].includes("trouble"))).toEqual([
      true,
      true,
    ]);
  });

  it("splits a joined log alike at every size of chunk", () => {
    const bytes = Buffer.from(section("long", `${"==== x\n".repeat(400)}`) + joined);
    for (const size of [1, 7, 1023, 1025, bytes.length]) {
      const texts = {};
      const sink = splitJoinedLog(({ container, linesBefore }) => ({
        write: (chunk) => Object.assign(texts, { [container]: `${texts[container] ?? linesBefore}${chunk}` }),
        end: (cut) => expect(cut).toBe(false),
      }));
      for (let at = 0; at < bytes.length; at += size) sink.write(bytes.subarray(at, at + size));
      sink.end(false);
      expect(texts).toEqual({
        long: `1${"==== x\n".repeat(400)}`,
        one: "403fine\nno newline, but trouble",
        two: "406trouble\n",
      });
    }
  });

  it("a support bundle of plain Kubernetes needs no OpenShift kinds", async () => {
    const facts = await read(
      under("bundle/cluster-resources", {
        "nodes.json": typed("Node", "n"),
        "pods/a.json": typed("Pod", "web"),
        "pvcs/a.json": { kind: "PersistentVolumeClaimList", items: null },
        "pod-disruption-budgets-errors.json": { a: "not found" },
        "pods/logs/a/web/app-previous.log": TROUBLE,
      }),
    );
    expect(facts).toMatchObject({ inputs: [{ kind: "support-bundle" }], complete: true, notes: [] });
    expect(
      [of(facts, "Machine"), of(facts, "PersistentVolumeClaim", "a"), facts.matches("etcd")].flatMap(reasons),
    ).toEqual([]);
    expect(reasons(of(facts, "PodDisruptionBudget"))).toHaveLength(1);
    expect(where(facts.matches("any"))).toEqual(["a/web/app previous"]);
  });
});

describe("loose files", () => {
  const nodes = list(object("Node", "a"), object("Node", "b"));

  it.each([
    ["notes.txt", stringify(nodes)],
    ["version", stringify(nodes)],
    ["fenced.md", `\`\`\`json\n${JSON.stringify(nodes, null, 2)}\n\`\`\`\n`],
    ["jira.txt", `{code:yaml}\n${stringify(nodes).replaceAll("  ", "\u00a0 ")}{code}\n`],
    ["terminal.txt", nodes.items.map((node) => `[core@bastion ~]$ oc get node -o yaml\n${stringify(node)}`).join("")],
    ["prompt.txt", `$ oc get nodes -o json\n${JSON.stringify(nodes, null, 2)}\n$\n`],
    ["nodes.yaml", JSON.stringify(nodes)],
    ["out", nodes.items.map((node) => `---\n${stringify(node)}`).join("")],
    ["powershell.txt", Buffer.from(`\ufeff${stringify(nodes).replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("are known by their content: %s", async (name, content) => {
    const facts = await collect([bare(name, content)], plan, {});
    expect(of(facts, "Node")).toMatchObject({
      items: [{ name: "a", origin: { file: name } }, { name: "b" }],
      gaps: [],
    });
    expect(facts.inputs).toEqual([{ name, kind: "loose" }]);
  });

  it("are not mistaken for a layout by the names of their folders", async () => {
    const facts = await read({ "events/all.json": list(object("Event", "a/one")) });
    expect([facts.inputs[0].kind, reasons(facts.events("a"))]).toEqual(["loose", []]);
  });

  it("are cited under their input's name where there are several", async () => {
    const inputs = [
      { name: "a.tar", content: await pack({ "nodes.yaml": nodes }) },
      bare("cv.yaml", stringify(version())),
    ];
    const facts = await collect(inputs, plan, {});
    expect(["Node", "ClusterVersion"].map((kind) => of(facts, kind).items[0].origin.file)).toEqual([
      "a.tar/nodes.yaml",
      "cv.yaml",
    ]);
  });

  it("can be a bare log", async () => {
    const logs = [
      { namespace: "openshift-etcd", pod: "etcd-0", container: "etcd", input: bare("pasted.txt", `fine\n${TROUBLE}`) },
    ];
    const facts = await collect([], plan, { logs });
    expect(facts).toMatchObject({ inputs: [{ name: "pasted.txt", kind: "log" }], complete: false });
    expect(facts.matches("etcd")).toMatchObject({ items: [{ line: 2, log: { file: "pasted.txt" } }], gaps: [] });
  });

  const table =
    "$ oc get co\nNAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\netcd   4.16.3    True        False         False      3d\n\nNAME   READY   STATUS    RESTARTS   AGE\n";

  it("that are only tables get the commands to ask for", async () => {
    await expect(collect([bare("paste.txt", table)], plan, {})).rejects.toThrow(
      /^paste.txt holds only oc's tables.*\n {2}oc get clusteroperators -o yaml\n {2}oc get pods -A -o yaml/,
    );
    expect(codes(await read({ "paste.txt": table, "nodes.yaml": nodes }))).toEqual(["pasted-table"]);
  });

  it.each([
    [
      { "readme.txt": "hello", "chart.yaml": "apiVersion: v2\nname: chart\n" },
      /holds no cluster data\. Give a must-gather/,
    ],
    [
      {
        timestamp: stamps("2031-03-04T10:00:00Z"),
        version: "openshift/must-gather\n",
        "host_service_logs/masters/crio_service.log": "",
      },
      /ended before it had any/,
    ],
    [{ "must-gather.logs": "gather never finished\n" }, /gather never finished/],
    [{ "nodes.yaml": "" }, /nodes.yaml: .*it is empty/],
  ])("without cluster data are an error: %j", async (files, message) => {
    await expect(read(files)).rejects.toMatchObject({ name: "UserError", message: expect.stringMatching(message) });
    expect((await read(files, { allowEmpty: true })).complete).toBe(false);
  });
});
