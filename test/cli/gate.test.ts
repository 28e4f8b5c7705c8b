import { describe, expect, test } from "vitest";
import { cluster, PACK, workspace } from "./workspace.ts";

test.each([
  ["broken.json", 0, /^$/],
  ["healthy.json --fail-on warning", 0, /^Gate passed: /],
  ["broken.json --fail-on critical", 0, /^Gate passed: /],
  ["broken.json --fail-on warning", 1, /^Gate failed: .*team\/node-down/],
  ["broken.json --fail-on-rule team/node-*", 1, /^Gate failed: /],
  ["partial.json --fail-on warning", 3, /^Gate inconclusive: .*ClusterOperator/],
  ["partial.json --fail-on warning --allow-incomplete", 0, /incomplete input was allowed/],
  ["healthy.json --require team/no-pods", 3, /team\/no-pods could not be checked/],
  ["broken.json --fail-on-rule team/node-dwon", 2, /Did you mean "team\/node-down"/],
  ["broken.json --fail-on-rule team/node-down --skip team/node-down", 2, /leaves out/],
])("%s exits %i", async (args, exitCode, lastLine) => {
  const { call, list } = workspace();
  const outcome = await call(...args.split(" "), ...PACK, "-o", "report.xml");
  expect(outcome).toMatchObject({ status: exitCode, lastLine: expect.stringMatching(lastLine) });
  expect(list().includes("report.xml")).toBe(exitCode !== 2);
});

test("a baseline holds on another cluster, until more is broken", async () => {
  const { call } = workspace({
    "same.json": cluster({ prefix: "ci-op-9qw4z", down: 1 }),
    "worse.json": cluster({ prefix: "ci-op-9qw4z", down: 2 }),
  });
  await call("broken.json", ...PACK, "-o", "baseline.json");
  const exitOf = async (input) =>
    (await call(input, ...PACK, "--fail-on", "warning", "--baseline", "baseline.json")).status;
  expect([await exitOf("same.json"), await exitOf("worse.json")]).toEqual([0, 1]);
});

test("waivers name real objects, which an anonymized result does not", async () => {
  const waiver =
    "- {rule: team/node-down, subject: lab-x7k2p-worker-0, reason: lab-x7k2p-worker-0 is off, expires: 2025-03-31}";
  const { call } = workspace({ "waivers.yaml": waiver });
  const gate = ["broken.json", ...PACK, "--fail-on", "warning", "--waivers", "waivers.yaml", "--format", "json"];
  const { status, stdout } = await call(...gate, "--anonymize", "--as-of", "2025-03-31");
  expect([status, JSON.parse(stdout).gate.options.asOf]).toEqual([0, "2025-03-31"]);
  expect(stdout).not.toContain("x7k2p");
  expect(await call(...gate)).toMatchObject({ status: 1, stderr: expect.stringContaining("expired on 2025-03-31") });
});

test("render gives the bytes of the run that saved the result", async () => {
  const { call } = workspace();
  const { stdout } = await call("broken.json", ...PACK, "--fail-on", "warning", "-o", "saved.json");
  expect(await call("render", "saved.json")).toMatchObject({ status: 0, stdout });
});

test("diff takes a saved result on one side and an input on the other", async () => {
  const { call } = workspace({ "later.json": cluster({ version: "4.17.0" }) });
  await call("broken.json", ...PACK, "-o", "saved.json");
  expect(
    JSON.parse((await call("diff", "saved.json", "later.json", ...PACK, "--format", "json")).stdout),
  ).toMatchObject({
    findings: { new: [], resolved: [{ rule: "team/node-down" }] },
    cluster: [{ field: "version", after: "4.17.0" }],
    nodes: [{ name: "lab-x7k2p-worker-0", changes: [{ field: "ready", after: true }] }],
  });
});

describe("the config file", async () => {
  const BASE = "rules: [team.rule]\nonly: team/*\nfail-on: warning\n";

  test.each([
    ["", "", 1],
    ["", "--fail-on critical", 0],
    ["", "--no-config", 0],
    ["severities: {team/*: info}", "", 0],
    ["waivers: [{rule: team/node-down, reason: a lab}]", "", 0],
    ["skip: [team/node-down]", "--only team/node-down", 1],
  ])("with %j and the flags %j gives %i", async (more, flags, exitCode) => {
    const { call } = workspace({ ".must-analyze.yaml": BASE + more });
    expect((await call("broken.json", ...flags.split(" ").filter(Boolean))).status).toBe(exitCode);
  });

  test("says so if it sets nothing", async () => {
    const { call } = workspace({ "c.yaml": "# fail-on: warning\n" });
    expect(await call("broken.json", "--config", "c.yaml")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("c.yaml sets nothing"),
    });
  });

  test("has paths relative to itself", async () => {
    const { call } = workspace({
      "ci/config.yaml": `${BASE.replace("team.rule", "../team.rule")}waivers: waivers.yaml`,
      "ci/waivers.yaml": "- {rule: team/node-down, reason: a lab}",
    });
    expect((await call("broken.json", "--config", "ci/config.yaml")).lastLine).toMatch(/^Gate passed: .*1 waived/);
  });

  test.each([
    ["failOnRule: x", 'unknown key "failOnRule". Did you mean "fail-on-rule"?'],
    ["severities: {team/node-down: critcal}", 'Did you mean "critical"?'],
    ["severities: {team/node-dwon: info}", 'Did you mean "team/node-down"?'],
    ["skip: [team/nothing-*]", 'no rule matches "team/nothing-*"'],
    ["baseline: nowhere.json", "does not exist"],
    ["anonymize: maybe", '"anonymize" must be'],
  ])("%s is an error with its line", async (line, message) => {
    const { status, stderr } = await workspace({ "c.yaml": BASE + line }).call("broken.json", "--config", "c.yaml");
    expect([status, stderr]).toEqual([2, expect.stringContaining("c.yaml:4: ")]);
    expect(stderr).toContain(message);
  });
});
