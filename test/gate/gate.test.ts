import { describe, expect, test } from "vitest";
import { gate } from "../../src/gate/gate.ts";
import { NOT_SELECTED } from "../../src/result/result.ts";
import { finding, node, pod, result, rule } from "./results.ts";

const judge = (given, options = {}) => gate(given, { failOn: "warning", ...options }).gate;

describe("the threshold", () => {
  test.each([
    ["critical", "active", "critical", 1],
    ["warning", "active", "critical", 0],
    ["warning", "active", "warning", 1],
    ["info", "active", "warning", 0],
    ["info", "active", "info", 1],
    ["critical", "past", "info", 0],
    ["critical", "exposed", "info", 0],
  ])("a %s, %s finding with --fail-on %s gives %i", (severity, status, failOn, exitCode) => {
    expect(judge(result([finding("disk", { severity, status })]), { failOn }).exitCode).toBe(exitCode);
  });

  test("a named rule fails whatever its status and severity", () => {
    const given = result([finding("loop", { severity: "info", status: "past" }), finding("disk")]);
    expect(gate(given, { failOnRules: ["lo*"] }).gate).toMatchObject({ exitCode: 1, failing: ["loop"] });
  });

  test("the input is left as it was, and an earlier verdict leaves no trace", () => {
    const given = result([finding("disk")]);
    const waived = gate(given, { failOn: "info", baseline: given, waivers: [{ rule: "disk", reason: "ok" }] });
    expect(given).toEqual(result([finding("disk")]));
    expect(gate(waived, { failOn: "info" })).toEqual(gate(given, { failOn: "info" }));
  });

  test.each([
    [{ failOnRules: ["quite"] }, '--fail-on-rule: no rule matches "quite". Did you mean "quiet"?'],
    [{ require: ["etcd-*"] }, '--require: no rule matches "etcd-*"'],
    [{ failOn: "error" }, "failOn must be one of"],
    [{ waivers: [{ rule: "quite", reason: "r", where: "w.yaml:3" }] }, "w.yaml:3: no rule matches"],
    [{ waivers: [{ rule: "quiet", reason: "r", expires: "2025-01-01" }] }, "asOf"],
  ])("%j is refused", (options, message) => {
    expect(() => judge(result(), options)).toThrow(message);
  });
});

describe("missing data", () => {
  const doubtful = {
    "the input is incomplete": { complete: false },
    "the install has not finished": { cluster: { phase: "installing" } },
    "odd failed to run": { rules: [rule("odd", "error")] },
  };

  test.each(Object.entries(doubtful))("%s: 3, unless a finding gives 1", (why, fields) => {
    expect(judge(result([], fields))).toMatchObject({ exitCode: 3, reason: expect.stringContaining(why) });
    expect(judge(result([finding("disk")], fields)).exitCode).toBe(1);
  });

  test("allowIncomplete excuses an incomplete input and nothing else", () => {
    const exits = Object.values(doubtful).map(
      (fields) => judge(result([], fields), { allowIncomplete: true }).exitCode,
    );
    expect(exits).toEqual([0, 3, 3]);
  });

  test("a run in which no rule had data never passes", () => {
    const blind = { ...result(), complete: false, rules: [rule("a", "unknown"), rule("b", "skipped")] };
    expect(judge(blind, { allowIncomplete: true }).exitCode).toBe(3);
  });

  test("a named rule may not apply to the cluster, but may not have been left out", () => {
    const exitFor = (reason) =>
      judge(result([], { rules: [rule("loop", "skipped", reason)] }), { failOnRules: ["loop"] }).exitCode;
    expect([exitFor("it does not apply to this version"), exitFor(NOT_SELECTED)]).toEqual([0, 3]);
  });

  test("an unknown rule matters only when it is required", () => {
    const given = result([], { rules: [rule("etcd-slow", "unknown", "no etcd logs")] });
    expect(judge(given)).toMatchObject({ exitCode: 0, reason: expect.stringContaining("1 rule lacked data") });
    expect(judge(given, { failOnRules: ["etcd-*"] }).remarks).toEqual([expect.stringContaining("--require")]);
    expect(judge(given, { require: ["etcd-*"] })).toMatchObject({
      exitCode: 3,
      reason: expect.stringContaining("etcd-slow could not be checked (no etcd logs)"),
    });
  });
});

describe("waivers", () => {
  const crash = finding("crash", { subjects: [pod("shop", "cart-1"), pod("shop", "till-1")] });
  const waive = (findings, waiver, asOf = "2025-03-01") =>
    gate(result(findings), { failOn: "warning", asOf, waivers: [{ rule: "crash", reason: "known", ...waiver }] });

  test.each([
    [undefined, 0],
    [["*-1"], 0],
    [["shop/*"], 0],
    [["Pod/shop/*"], 0],
    [["cart-*", "pod/till-1"], 0],
    [["cart-*"], 1],
    [["other/*"], 1],
    [["sh*"], 1],
    [["Pod*"], 1],
  ])("subjects %j give %i", (subjects, exitCode) => {
    expect(waive([crash], { subjects }).gate.exitCode).toBe(exitCode);
  });

  test.each([
    [["cart-*", "till-*"], 0],
    [["cart-*"], 1],
    [["worker-a"], 1],
  ])("main subjects %j give %i: all of the first kind must match, and nothing else need", (mainSubjects, exitCode) => {
    const involving = { ...crash, subjects: [...crash.subjects, node("worker-a")] };
    expect(waive([involving], { mainSubjects }).gate.exitCode).toBe(exitCode);
  });

  test("one that misses only an object that is merely involved is pointed to main-subject", () => {
    const involving = { ...crash, subjects: [...crash.subjects, node("worker-a")] };
    expect(waive([involving], { subjects: ["shop/*"] }).gate).toMatchObject({
      exitCode: 1,
      remarks: [expect.stringContaining('With "main-subject" it would apply.')],
    });
  });

  test("a subject glob does not waive a finding that has no subjects", () => {
    expect(waive([finding("crash", { subjects: [] })], { subjects: ["*"] }).gate.exitCode).toBe(1);
  });

  test("it holds through its last day, and the day is recorded", () => {
    const lastDay = waive([crash], { expires: "2025-03-01" });
    expect(lastDay.findings[0].waived).toEqual({ reason: "known", expires: "2025-03-01" });
    expect(lastDay.gate).toMatchObject({ exitCode: 0, options: { asOf: "2025-03-01" }, remarks: [] });
    expect(waive([crash], { expires: "2025-03-01", where: "/home/x/w.yaml:2" }, "2025-03-02").gate).toMatchObject({
      exitCode: 1,
      remarks: ["The waiver of crash (w.yaml:2) expired on 2025-03-01."],
    });
  });

  test("an unused one is pointed out, without quoting its subject", () => {
    expect(waive([crash], { subjects: ["cart-*"] }).gate.remarks).toEqual([
      "The waiver of crash is unused: it matches 1 of the finding's 2 subjects, not all.",
    ]);
    expect(waive([crash], { rule: "quiet" }).gate.remarks[0]).toContain("unused");
  });

  test("it covers symptoms at any depth, but not one that has another cause", () => {
    const { findings, gate: verdict } = waive([
      finding("far", { causedBy: ["near"] }),
      finding("near", { causedBy: ["crash"] }),
      finding("shared", { causedBy: ["crash", "other"] }),
      finding("other"),
      crash,
    ]);
    expect(verdict.failing).toEqual(["shared", "other"]);
    expect(findings[0].waived).toEqual({ reason: "known", expires: null, via: "near" });
  });

  test("without a threshold it marks findings and gives no verdict", () => {
    const marked = gate(result([crash]), { waivers: [{ rule: "crash", reason: "known" }] });
    expect([marked.gate, marked.findings[0].waived.reason]).toEqual([null, "known"]);
  });
});

describe("a baseline", () => {
  const on = (id, names, fields = {}) => finding("down", { id, subjects: names.map(node), ...fields });
  const failing = (before, after) => judge(result(after), { baseline: result(before) }).failing;

  test.each([
    ["the same fault on other nodes", on("a", ["x"]), on("b", ["y"]), []],
    ["a milder one", on("a", ["x", "y"], { severity: "critical" }), on("b", ["z"]), []],
    ["a higher severity", on("a", ["x"]), on("b", ["y"], { severity: "critical" }), ["b"]],
    ["what was past and is active", on("a", ["x"], { status: "past" }), on("b", ["y"]), ["b"]],
    ["more subjects", on("a", ["x"]), on("b", ["y", "z"]), ["b"]],
    ["another fingerprint", on("a", ["x"]), on("b", ["y"], { fingerprint: "other" }), ["b"]],
    ["a finding that lost a kind of subject", on("a", ["x", "y"]), on("b", ["x"], { fingerprint: "other" }), []],
    ["one that traded a subject", on("a", ["x", "y"]), on("b", ["x", "z"], { fingerprint: "other" }), ["b"]],
  ])("%s", (_, before, after, expected) => {
    expect(failing([before], [after])).toEqual(expected);
  });

  test("one earlier finding accounts for one later one: its own, where ids tell", () => {
    expect(failing([on("b", ["x"])], [on("a", ["y"]), on("b", ["x"])])).toEqual(["a"]);
  });

  test("findings that share a fingerprint pair up in any order", () => {
    const before = [on("a", ["x"], { severity: "critical" }), on("b", ["x", "y"])];
    const after = [on("c", ["p", "q"]), on("d", ["p"], { severity: "critical" })];
    expect([failing(before, after), failing(before.toReversed(), after)]).toEqual([[], []]);
  });

  const saying = (id, text, wording = "It is degraded.") =>
    on(id, ["x"], { message: `${wording} ${text}`, evidence: [{ file: "a.yaml", line: 1, endLine: 1, text }] });
  const REFUSED = 'RouteDegraded: Get "https://oauth.a.example/healthz": dial tcp 10.0.0.5:443: connection refused';

  test.each([
    ["another error", REFUSED, 'TemplateDegraded: the login template is malformed: unexpected "}" in operand'],
    ["another end of the same chain", REFUSED, REFUSED.replace("connection refused", "no route to host")],
    ["a second error beside the first", REFUSED, `${REFUSED}\nTemplateDegraded: the login template is malformed`],
    ["another last word of a crash", "fatal: disk full", "fatal: permission denied"],
  ])("it does not excuse %s on the same object", (_, before, after) => {
    const verdict = judge(result([saying("a", after)]), { baseline: result([saying("a", before)]) });
    expect(verdict).toMatchObject({ failing: ["a"], remarks: [expect.stringContaining("a different error")] });
  });

  test.each([
    ["other names and addresses", REFUSED, REFUSED.replace("a.example", "shop.test").replace("0.0.5", "8.1.9")],
    ["one of two errors", `${REFUSED}\nTemplateDegraded: the template is malformed`, REFUSED],
    [
      "other counts and times",
      "1 of 3 pods are down since Mon Jan 6 10:00",
      "2 of 3 pods are down since Tue Feb 4 11:30",
    ],
    ["a text that is cut elsewhere", `${REFUSED} aga…`, `${REFUSED} again an…`.replace(" again an", " agai")],
  ])("it excuses %s, also when the rule is reworded", (_, before, after) => {
    expect(failing([saying("a", before)], [saying("a", after, "Something quite different stands here.")])).toEqual([]);
  });

  test("like findings on another cluster pair up by their errors", () => {
    const errors = Array.from(
      { length: 300 },
      (_, n) => `lost ${[...String(n + 100)].map((d) => "bcdfghjklm"[d]).join("")}: gone`,
    );
    const findings = (prefix) => errors.map((text, n) => saying(prefix + n, text));
    expect(failing(findings("a"), findings("b").toReversed())).toEqual([]);
  });

  test("it never excuses missing data, and an incomplete one is pointed out", () => {
    const partial = result([], { complete: false });
    expect(judge(partial, { baseline: partial })).toMatchObject({
      exitCode: 3,
      remarks: [expect.stringContaining("baseline is incomplete")],
    });
  });
});
