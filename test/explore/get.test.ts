import { describe, expect, it } from "vitest";
import { workspace } from "../cli/workspace.ts";
import { list, object } from "../collect/trees.ts";
import { folder, NODE, opened, PASSWORD } from "./cluster.ts";

const get = (...args) => workspace(folder("mg")).call("get", "mg", ...args);

describe("get", () => {
  it("prints oc's table, with ages that count from the gather", async () => {
    expect((await get("po", "-n", "shop")).stdout).toBe(
      [
        "NAME      READY   STATUS             RESTARTS      AGE",
        "db-0      1/1     Running            0             120m",
        "web-b-1   0/1     CrashLoopBackOff   30 (2m ago)   120m",
        "web-b-2   1/1     Running            0             120m\n",
      ].join("\n"),
    );
  });

  it.each([
    ["pods -A -l app!=web -o name", "pod/db-0\n"],
    ["pods --field-selector metadata.name=web-b-2,status.phase=Running -o name", "pod/web-b-2\n"],
    ["deployments.apps/web -o jsonpath={.spec.replicas}", "2"],
    ["rs --sort-by .spec.replicas --no-headers -o custom-columns=N:.metadata.name", "web-a\nweb-b\n"],
    ["wg -n shop", "NAME   SIZE\none    large\n"],
    ["widgets.example.com -o name", "widget.example.com/one\n"],
  ])("%s", async (args, expected) => {
    expect(await get(...args.split(" "))).toMatchObject({ status: 0, stdout: expected });
  });

  it("prints one object bare and several as a List, and still writes files", async () => {
    const { call, json } = workspace(folder("mg"));
    const { stdout } = await call("get", "mg", "pod", "db-0", "-o", "json");
    await call("get", "mg", "pods", "-o", "pods.json");
    expect([JSON.parse(stdout).kind, json("pods.json").kind, json("pods.json").items.length]).toEqual([
      "Pod",
      "List",
      3,
    ]);
  });

  it("keeps JSON valid where it escapes a control character", async () => {
    const { stdout } = await get("cm/settings", "-o", "json");
    expect([JSON.parse(stdout).data.mode, stdout.includes("\u0085")]).toEqual(["fast\u0085", false]);
  });

  it("cites the line on which an object starts", async () => {
    const { call, read } = workspace(folder("mg"));
    const { stdout } = await call("get", "mg", "pod", "web-b-1", "--show-source", "--no-headers");
    const [, file, line] = /(\S+):(\d+)\n$/.exec(stdout);
    const fromThere = read(`mg/${file}`)
      .split("\n")
      .slice(line - 1)
      .join("\n");
    expect(fromThere).toMatch(/^ *- apiVersion/);
    expect(/name: (db-0|web-b-\d)\n/.exec(fromThere)[1]).toBe("web-b-1");
  });

  it.each([
    ["leases", /no Leases were collected.*oc get leases/],
    ["pods -n shpo", /Did you mean "shop"/],
    ["pdos", /Did you mean "pods"/],
    ["pod web-b-1 -n default", /There is one in shop/],
    ["pods -o wdie", /Did you mean "wide"/],
    ["pods -l a=(b", /malformed/],
  ])("refuses %s", async (args, message) => {
    expect(await get(...args.split(" "))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  it("says that there are none only where the list was collected", async () => {
    expect(await get("pods", "-n", "shop", "-l", "app=none")).toMatchObject({
      status: 0,
      stderr: "No resources found in shop namespace.\n",
    });
  });

  it("says so where it only concludes that there are none", async () => {
    expect((await get("installplans")).stderr).toMatch(/^note: no InstallPlans were collected; .* had none\n$/);
  });

  it("shows no secret, and lets no selector test one", async () => {
    const { stdout } = await get("pods,secrets", "-o", "yaml");
    expect(stdout).toContain("DB_PASSWORD");
    for (const secret of [PASSWORD, btoa(PASSWORD)]) expect(stdout).not.toContain(secret);
    const input = await opened();
    expect((await input.get({ kind: "secrets", fieldSelector: `data.word=${btoa(PASSWORD)}` })).total).toBe(0);
  });

  it("leaves out what is encoded when it anonymizes", async () => {
    const encoded = btoa(`server: ${NODE}\n`.repeat(9));
    const data = {
      whole: encoded,
      pem: `-----BEGIN CERTIFICATE-----\n${btoa(NODE)}\n-----END CERTIFICATE-----`,
    };
    const input = await opened(
      { "namespaces/shop/core/configmaps.yaml": list(object("ConfigMap", "shop/a", { data })) },
      { anonymize: true },
    );
    expect((await input.get({ kind: "cm/a" })).objects[0].object.data).toEqual({
      whole: "[ANONYMIZED]",
      pem: "-----BEGIN CERTIFICATE-----[ANONYMIZED]-----END CERTIFICATE-----",
    });
  });

  it("takes the stand-in that it printed", async () => {
    const input = await opened({}, { anonymize: true });
    const { objects } = await input.get({ kind: "pod/db-0" });
    const standIn = objects[0].object.spec.nodeName;
    expect(standIn).not.toContain("acme");
    expect((await input.describe({ kind: "node", name: standIn })).pods).toHaveLength(3);
  });

  it.each(["pods", "wg", "deploy,rs", "nodes", "machines", "api-resources"])(
    "answers %s alike from a narrow read",
    async (kind) => {
      const [narrow, whole] = [await opened({}, { once: true }), await opened()];
      expect(await narrow.table({ kind, wide: true })).toEqual(await whole.table({ kind, wide: true }));
    },
  );
});

describe("events", () => {
  const events = (...args) => workspace(folder("mg")).call("events", "mg", "-n", "shop", ...args);

  it("folds repeats in the text, oldest first", async () => {
    const { stdout } = await events("--no-headers");
    expect(stdout.split("\n").map((line) => line.split(/ {3,}/).slice(0, 4))).toEqual([
      ["62m", "Normal", "Started", "Pod/db-0"],
      ["60s (x7 over 5m)", "Warning", "BackOff", "Pod/web-b-1"],
      [""],
    ]);
    expect(stdout).not.toContain(PASSWORD);
  });

  it.each([
    ["--types warning", ["b", "c"]],
    ["--for po/db-*", ["a"]],
    ["--since 2m", ["c"]],
    ["--until 2031-03-04T09:58", ["a", "b"]],
    ["--grep Back.?off", ["b", "c"]],
    [`--grep ${PASSWORD}`, []],
  ])("%s is a List of %j", async (args, expected) => {
    const { kind, items } = JSON.parse((await events("-o", "json", ...args.split(" "))).stdout);
    expect([kind, items.map(({ metadata }) => metadata.name)]).toEqual(["List", expected]);
  });

  it("refuses a mistyped type", async () => {
    expect((await events("--types", "Warnign")).stderr).toContain('Did you mean "Warning"');
  });
});

describe("describe", () => {
  const names = (relatives) => relatives.map(({ kind, name }) => `${kind}/${name}`);

  it("shows a pod's findings, owners, needs and events", async () => {
    const described = await (await opened()).describe({ kind: "pod/web-b-1" });
    expect(described.findings.map(({ rule }) => rule)).toContain("pod-crashloop");
    expect(names(described.owners)).toEqual(["ReplicaSet/web-b", "Deployment/web"]);
    expect(names(described.needs)).toContain("ConfigMap/settings");
    expect(described.events.map(({ count }) => count)).toEqual([7]);
  });

  it("shows what an object owns, what needs it, and a node's pods and Machine", async () => {
    const input = await opened();
    const [web, settings, node] = await Promise.all(
      ["deploy/web", "cm/settings", `node/${NODE}`].map((kind) => input.describe({ kind })),
    );
    expect([names(web.owns), names(web.pods)]).toEqual([
      ["ReplicaSet/web-a", "ReplicaSet/web-b"],
      ["Pod/web-b-1", "Pod/web-b-2"],
    ]);
    expect(web.changes.at(-1).differences).toMatchObject([{ before: "web:1", after: "web:2" }]);
    expect(names(settings.neededBy)).toEqual(["Pod/db-0", "Pod/web-b-1", "Pod/web-b-2"]);
    expect([names(node.hosts), node.pods.length]).toEqual([["Machine/m-1"], 3]);
  });

  it("prints a container's state and no secret", async () => {
    const { stdout } = await workspace(folder("mg")).call("describe", "mg", "pod", "web-b-1", "--full");
    expect(stdout).toMatch(/last state: +terminated, Error, exit code 1, 2m ago\n/);
    expect(stdout).not.toContain(PASSWORD);
  });
});

describe("changes", () => {
  it("shows the difference between revisions in a window", async () => {
    const { stdout } = await workspace(folder("mg")).call("changes", "mg", "--since", "10m", "--object", "deploy/web");
    expect(stdout).toMatch(
      /^2031-03-04T09:55:00Z {2}Deployment shop\/web .*\n {4}- .*image: web:1\n {4}\+ .*image: web:2\n {4}at .*replicasets.yaml:\d+\n$/,
    );
  });
});
