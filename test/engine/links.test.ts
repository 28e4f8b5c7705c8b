import { describe, expect, it } from "vitest";
import { analyzeWith, UNITS, unit, unitRule } from "./modelled.ts";

const PACK = UNITS + ["root", "either", "symptom"].map((role) => unitRule(role)).join("");
const analyzed = (...units) => analyzeWith(PACK, units);
const linksOf = async (...units) => (await analyzed(...units)).links;
const root = (name, options) => unit(name, ["root"], options);
const either = (name, options) => unit(name, ["either"], options);
const symptom = (name, options) => unit(name, ["symptom"], options);
/** It fails, and no rule says so. */
const failing = (name, options) => unit(name, [], { ready: false, ...options });

const DENIED = "open /data/index: permission denied";
const FULL = "write /data/index: no space left on device";

describe("the path of a link", () => {
  it("follows a need from the symptom to the cause, and never the other way", async () => {
    expect(await linksOf(root("db"), symptom("web", { all: ["db"] }), symptom("mail"))).toEqual(["db > web"]);
    expect(await linksOf(root("db", { all: ["web"] }), symptom("web"))).toEqual([]);
  });

  it("leads through a failing object that has no finding, and is told in the link", async () => {
    const { about } = await analyzed(root("db"), failing("api", { all: ["db"] }), symptom("web", { all: ["api"] }));
    expect(about("web").links).toEqual([
      { cause: about("db").id, why: "Unit web reads Unit api, which reads Unit db (failing since 11:00)." },
    ]);
  });

  it("ends at a healthy object", async () => {
    expect(await linksOf(root("db"), unit("api", [], { all: ["db"] }), symptom("web", { all: ["api"] }))).toEqual([]);
  });

  it("ends at the nearest cause", async () => {
    const links = await linksOf(root("db"), either("api", { all: ["db"] }), symptom("web", { all: ["api", "db"] }));
    expect(links).toEqual(["api > web", "db > api"]);
  });

  it("does not start at a root", async () => {
    expect(await linksOf(root("db"), root("web", { all: ["db"] }))).toEqual([]);
  });

  it("is not needed on one object, where the role gives the order", async () => {
    const { findings } = await analyzed(unit("db", ["symptom", "root", "either"]));
    expect(findings.map(({ rule, links }) => [rule, links])).toEqual([
      ["local/root", []],
      ["local/either", [{ cause: findings[0].id, why: "Both concern Unit db." }]],
      ["local/symptom", [{ cause: findings[1].id, why: "Both concern Unit db." }]],
    ]);
  });

  it.each([
    ["any", 2, false],
    ["any", 3, true],
    ["most", 1, false],
    ["most", 2, true],
    ["all", 1, true],
  ])("through a need of %s of three, with %i of them down: %s", async (quorum, down, isLinked) => {
    const names = ["a", "b", "c"];
    const members = names.map((name, index) => (index < down ? root(name) : unit(name)));
    const links = await linksOf(...members, failing("pool", { [quorum]: names }), symptom("web", { all: ["pool"] }));
    expect(links).toEqual(isLinked ? names.slice(0, down).map((name) => `${name} > web`) : []);
  });
});

describe("the times of a link", () => {
  it.each([
    ["began later", "now-10m", ["db > web"]],
    ["seems a few minutes older", "now-80m", ["db > web"]],
    ["is days older", "now-6d", []],
  ])("when the symptom %s than its cause", async (_, since, links) => {
    expect(await linksOf(root("db"), symptom("web", { all: ["db"], since }))).toEqual(links);
  });

  it("do not refute a cause that may be older than it is known to be", async () => {
    const vague = PACK.replace(/began (.*)/, "began or_earlier($1)");
    const { about } = await analyzeWith(vague, [root("db"), symptom("web", { all: ["db"], since: "now-6d" })]);
    expect(about("db").onset).toEqual({ time: "2025-06-15T11:00:00Z", exact: false });
    expect(about("web").links.map(({ why }) => why)).toEqual([
      "Unit web reads Unit db (failing since at least 11:00).",
    ]);
  });

  it("choose the cause that began with the symptom over one that is much older", async () => {
    const links = await linksOf(root("old", { since: "now-9d" }), root("db"), symptom("web", { all: ["old", "db"] }));
    expect(links).toEqual(["db > web"]);
  });

  it("never put an active symptom beneath a fault that is over", async () => {
    const pack = UNITS + unitRule("root", { grade: "warning past" }) + unitRule("symptom");
    expect((await analyzeWith(pack, [root("db"), symptom("web", { all: ["db"] })])).links).toEqual([]);
  });
});

describe("the evidence of a link", () => {
  it.each([
    ["only says that something does not answer", "dial tcp 10.1.2.3:5432: connection refused", ["db > web"]],
    ["has an error of its own", DENIED, []],
    ["has the error of its cause", FULL, ["db > web"]],
  ])("when the symptom %s", async (_, message, links) => {
    expect(await linksOf(root("db", { message: FULL }), symptom("web", { all: ["db"], message }))).toEqual(links);
  });

  it("stands in for a need where an error names the cause", async () => {
    const { about } = await analyzed(root("db-1"), root("db-12"), symptom("web", { message: `db-1: ${DENIED}` }));
    expect(about("web").links).toEqual([
      { cause: about("db-1").id, why: "Unit web reports trouble with Unit db-1 (failing since 11:00)." },
    ]);
  });

  it("is what the cluster wrote, and not the message of a finding", async () => {
    const pack = UNITS + unitRule("root") + unitRule("symptom").replace("fails.", "cannot reach db-1.");
    expect((await analyzeWith(pack, [root("db-1"), symptom("web")])).links).toEqual([]);
  });

  it("may be the words that the cause `shows as`", async () => {
    const ending = 'shows as "ledger locked" where subjects.exists(u, u.spec.locks == true)';
    const pack = UNITS + unitRule("root", { ending }) + unitRule("symptom");
    const { links, about } = await analyzeWith(pack, [
      root("db", { locks: true }),
      root("cache"),
      symptom("web", { message: "it stops: ledger locked" }),
      symptom("mail", { message: "it stops: queue locked" }),
    ]);
    expect(links).toEqual(["db > web"]);
    expect(about("web").links[0].why).toBe('It says "ledger locked", which is how a fault of Unit db shows.');
  });

  it("joins victims of one error that nothing else connects, beneath the first", async () => {
    const { links, about } = await analyzed(
      symptom("web", { message: FULL, since: "now-50m" }),
      symptom("mail", { message: FULL }),
      symptom("chat", { message: DENIED }),
    );
    expect(links).toEqual(["mail > web"]);
    expect(about("web").links[0].why).toBe(`It fails with the same error: ${FULL}`);
  });

  it("is redacted in the reason", async () => {
    const message = "login with password=hunter2hunter2 failed: permission denied";
    const { about } = await analyzed(symptom("web", { message, since: "now-50m" }), symptom("mail", { message }));
    expect(about("web").links[0].why).toContain("password=[REDACTED]");
  });
});

describe("two objects that need each other", () => {
  it.each([
    ["a", "b"],
    ["b", "a"],
  ])("are linked from the one that failed first: %s", async (first, second) => {
    const links = await linksOf(either(first, { all: [second] }), either(second, { all: [first], since: "now-50m" }));
    expect(links).toEqual([`${first} > ${second}`]);
  });

  it.each([
    ["db-1", "db-2"],
    ["db-2", "db-1"],
  ])("are linked from the one that the other's error names, even if it seems younger: %s", async (named, other) => {
    const links = await linksOf(
      either(named, { all: [other], since: "now-50m" }),
      either(other, { all: [named], message: `${named} refuses: connection refused` }),
    );
    expect(links).toEqual([`${named} > ${other}`]);
  });
});

describe("a finding about several objects", () => {
  const pack = UNITS + unitRule("root") + unitRule("symptom", { clauses: "group" });

  it.each([
    [["db"], ["db > mail+web"]],
    [[], []],
  ])("is nested only if each is explained: the second needs %j", async (all, links) => {
    const units = [root("db"), symptom("mail", { all: ["db"] }), symptom("web", { all })];
    expect((await analyzeWith(pack, units)).links).toEqual(links);
  });
});

describe("a service", () => {
  const SERVICE = `${UNITS}
    service ledger "the ledger" { provided by any called(["a", "b"]) shows as "ledger closed" }
    need u in "acme.io/Unit" where u.spec.books == true "writes to" ledger`;
  const pack = SERVICE + unitRule("root") + unitRule("symptom");

  it("leads from its users to its providers once none of them works", async () => {
    const user = symptom("web", { books: true });
    expect((await analyzeWith(pack, [root("a"), unit("b"), user])).links).toEqual([]);
    const { about } = await analyzeWith(pack, [root("a"), failing("b"), user]);
    expect(about("web").links.map(({ why }) => why)).toEqual([
      "Unit web writes to the ledger, which is provided by Unit a (failing since 11:00).",
    ]);
  });

  it("is needed by whatever shows its errors", async () => {
    const units = [root("a"), failing("b"), symptom("web", { message: "it stops: ledger closed" }), symptom("mail")];
    expect((await analyzeWith(pack, units)).links).toEqual(["a > web"]);
  });

  it("can be what a rule `breaks`, in place of its subjects", async () => {
    const breaking = SERVICE + unitRule("root", { ending: "breaks ledger" }) + unitRule("symptom");
    const units = [root("key"), symptom("web", { books: true }), symptom("mail", { all: ["key"] })];
    expect((await analyzeWith(breaking, units)).links).toEqual(["key > web"]);
  });
});

describe("a user's pack and the built-in model", () => {
  const resources = [
    { kind: "ConfigMap", namespace: "ops", name: "fence", data: { node: "worker-1" } },
    ...["worker-1", "worker-2"].flatMap((nodeName, index) => [
      { kind: "Node", name: nodeName, conditions: [{ type: "Ready", status: false }] },
      { kind: "Pod", namespace: "shop", name: `web${index}`, spec: { nodeName }, status: { phase: "Pending" } },
    ]),
  ];
  const packWith = (ending) => `
    rule "fenced" { title: "t" advice: "a" role: root for c in ConfigMap report warning c: "m" ${ending} }
    rule "stuck" { title: "t" advice: "a" role: symptom for p in Pod report warning p: "{p}" }`;

  it("needs only `breaks` to explain the pods of a node", async () => {
    const { links, about } = await analyzeWith(
      packWith('breaks subjects.map(c, subject("Node", c.data.node))'),
      resources,
    );
    expect(links).toEqual(["fence > web0"]);
    expect(about("web0").links[0].why).toBe("Pod shop/web0 runs on Node worker-1.");
  });

  it("gets no derived link if it uses only the language of the first release", async () => {
    const pack = packWith("").replace("for c in ConfigMap", "for c in Node");
    expect((await analyzeWith(pack, resources)).links).toEqual([]);
    const modern = await analyzeWith(pack.replace('"m"', '"m" breaks subjects'), resources);
    expect(modern.links).toEqual(["worker-1 > web0", "worker-2 > web1"]);
  });
});
