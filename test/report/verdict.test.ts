import { describe, expect, it } from "vitest";
import { gate } from "../../src/gate/gate.ts";
import { render } from "../../src/report/render.ts";
import { EMPTY_OVERVIEW } from "../../src/result/overview.ts";
import { verdictOf, withVerdict } from "../../src/result/verdict.ts";
import { ago, finding, PREFIX, result } from "./samples.ts";

const young = (id, more = {}) =>
  finding(id, { severity: "info", tooNew: true, severityIfLasting: "critical", ...more });
const withTables = (tables, more = {}) => result({ overview: { ...EMPTY_OVERVIEW, ...tables }, ...more });

describe("the verdict", () => {
  it.each([
    ["healthy", "No active problem found", []],
    ["unsettled", "1 fault is too new to judge", [young("a")]],
    ["degraded", "1 active problem", [finding("a"), young("b")]],
    [
      "critical",
      "2 active problems, traced to 1 root cause",
      [finding("a", { severity: "critical" }), finding("b", { causedBy: ["a"] })],
    ],
    [
      "degraded",
      "2 active problems; the cause was not identified",
      [finding("a", { unexplained: true }), finding("b", { causedBy: ["a"] })],
    ],
    [
      "degraded",
      "3 active problems: 2 are traced to 1 root cause, and the cause of the rest was not identified",
      [finding("a"), finding("b", { causedBy: ["a"] }), finding("c", { unexplained: true })],
    ],
  ])("is %s: %s", (level, summary, findings) => {
    expect(withVerdict(result({ findings })).verdict).toEqual({ level, summary });
  });

  it("is inconclusive, not unsettled, when the input is incomplete", () => {
    expect(verdictOf(result({ findings: [young("a")], complete: false })).level).toBe("inconclusive");
  });

  it("lets a gate at warning pass a young fault, and says so", () => {
    expect(gate(result({ findings: [young("a")] }), { failOn: "warning" }).gate).toMatchObject({
      exitCode: 0,
      reason: expect.stringContaining("1 too new to judge"),
    });
  });
});

const reporter = (format) => async (given) => {
  const rules = [...given.rules, ...given.findings.map(({ rule }) => ({ id: rule, title: rule, outcome: "found" }))];
  const distinct = [...new Map(rules.map((rule) => [rule.id, rule])).values()];
  const text = await render({ ...given, rules: distinct }, format, { width: 300 });
  if (format !== "html") return text.replaceAll("\\", "");
  return text.slice(text.indexOf("<body")).replace(/(\s*<[^>]*>)+\s*/g, " ");
};

const WORDED = ["text", "markdown", "jira", "junit", "html"];

describe.each(WORDED)("the %s report", (format) => {
  const report = reporter(format);

  it("gives the reason of a link, and ages from the onset", async () => {
    const links = [{ cause: "a", why: "the pod runs on that node" }];
    const text = await report(
      result({
        findings: [
          finding("a", { onset: { time: ago(90), exact: true } }),
          finding("b", { causedBy: ["a"], links, onset: { time: ago(20), exact: false } }),
        ],
      }),
    );
    for (const said of ["the pod runs on that node", "active for 1h30m", "active for at least 20m"]) {
      expect(text).toContain(said);
    }
  });

  it("names a young fault, and what may explain it", async () => {
    const text = await report(result({ findings: [young("a", { expectedDuring: "an update" })] }));
    expect(text).toMatch(/unsettled:? 1 fault is too new to judge/i);
    expect(text).toContain("Message of a.");
    expect(text).toContain("It can be normal during an update. If it lasts, its severity is critical.");
  });

  it("marks leads as leads, with file and line, and claims no root cause", async () => {
    const evidence = [{ file: `${PREFIX}namespaces/db/db.log`, line: 77, endLine: 77, text: "disk is read-only" }];
    const leads = [{ kind: "log", text: "The database logs a new error.", evidence }];
    const text = await report(result({ findings: [finding("a", { unexplained: true, leads })] }));
    expect(text).toMatch(/not (a )?proven cause[\s\S]*logs a new error[\s\S]*db\.log:77[\s\S]*disk is read-only/);
    expect(text).toContain("Its cause was not identified.");
    expect(text).not.toMatch(/root cause/i);
  });
});

describe.each([...WORDED, "brief"])("for all its limits, the %s report", (format) => {
  const report = reporter(format);

  it("mentions alerts and pods that are not ready beside Healthy, and why they do not count", async () => {
    const pod = (name, phase, minutes) => ({
      containers: 1,
      namespace: "shop",
      name,
      phase,
      state: phase,
      createdAt: ago(minutes),
      ready: 0,
      restarts: 0,
    });
    const text = await report(
      withTables({
        alerts: ["warning", "none"].map((severity) => ({
          name: `Is${severity}`,
          severity,
          since: ago(600),
          message: "",
        })),
        pods: [pod("new", "Pending", 2), pod("old", "Failed", 9000), pod("odd", "Running", 9000)],
      }),
    );
    expect(text).toMatch(/healthy\W+(summary\W+)?No active/i);
    expect(text).toMatch(/1 warning alert is firing.*does not change the verdict\.[\s*-]*Iswarning/);
    expect(text).toMatch(/may still be starting\.[\s*-]*shop\/new/);
    expect(text).toMatch(/will not run again\.[\s*-]*shop\/old/);
    expect(text).toMatch(/check it yourself\.[\s*-]*shop\/odd/);
    // The page has a table of all alerts further down.
    expect(text.split("Firing alerts")[0]).not.toContain("Isnone");
  });

  it("says what an update waits for", async () => {
    const operator = (name, version, progressing) => ({ name, version, progressing, available: true, degraded: false });
    const operators = [operator("etcd", "4.2", false), operator("network", "4.1", true), operator("dns", "4.1", false)];
    const cluster = { ...result().cluster, phase: "updating", version: "4.2" };
    expect(await report(withTables({ operators }, { cluster }))).toContain(
      "The update waits for the operator network. 1 more operator has yet to start.",
    );
  });

  it("shows the one finding that counts among 600 waived, and one of another rule among 600 that count", async () => {
    const flood = Array.from({ length: 600 }, (_, n) => finding(`f${n}`, { rule: "crash" }));
    const waived = flood.map((each) => ({ ...each, waived: { reason: "a test", expires: null } }));
    expect(await report(result({ findings: [...waived, finding("last", { rule: "crash" })] }))).toContain(
      "Message of last.",
    );
    const crowded = await report(result({ findings: [...flood, finding("lone")] }));
    expect(crowded).toContain("Message of lone.");
    expect(crowded).toContain("601 active problems");
  });
});
