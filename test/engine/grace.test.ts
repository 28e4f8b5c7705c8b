import { describe, expect, it } from "vitest";
import { compile } from "../../src/lang/compile.ts";
import { rule, run } from "./scenario.ts";

const node = (name, since) => ({ kind: "Node", name, conditions: [{ type: "Ready", status: "False", since }] });
const given = (...resources) => JSON.stringify({ resources });
const SINCE = 'time(condition(n, "Ready").lastTransitionTime)';
const grades = ({ findings }) => findings.map((each) => [each.message, each.severity, each.severityIfLasting]);

describe("a grace period", () => {
  const down = rule(`for n in Node lasted 5m since ${SINCE} report critical n: "{n}"`);

  it("keeps a young fault at info, and says what it will be", async () => {
    const result = await run(down, given(node("old", "now-6m"), node("new", "now-2m"), node("undated")));
    expect(grades(result).toSorted()).toEqual([
      ["new", "info", "critical"],
      ["old", "critical", undefined],
      ["undated", "critical", undefined],
    ]);
    expect(result.findings.filter((finding) => finding.tooNew)).toHaveLength(1);
  });

  it("is off without grace", async () => {
    const result = await run(down, given(node("new", "now-2m")), { grace: false });
    expect(grades(result)).toEqual([["new", "critical", undefined]]);
  });

  it("works from inside a definition that several rules share", async () => {
    const shared = `def down = Node.filter(n, has_lasted(5m, ${SINCE}))\n`;
    const each = rule('for n in down report warning n: "{n}"', "a");
    const both = rule('where count(down) >= 2 report critical down: "both"', "b");
    const result = await run(shared + each + both, given(node("old", "now-1h"), node("new", "now-1m")));
    expect(grades(result).toSorted()).toEqual([
      ["both", "info", "critical"],
      ["new", "info", "warning"],
      ["old", "warning", undefined],
    ]);
  });

  it("names a young object in the group that it would join", async () => {
    const grouped = rule(`for n in Node lasted 5m since ${SINCE} group report warning n: "{n} down."`);
    const { findings } = await run(grouped, given(node("old", "now-1h"), node("new", "now-1m")));
    expect(findings.map(({ message, firstSeen }) => [message, firstSeen])).toEqual([
      ["old down. Too new to judge: new.", "2025-06-15T11:00:00Z"],
    ]);
  });

  it("covers a whole rule with `quiet during`", async () => {
    const text = `def install_under_way = not has_lasted(1h, first(cluster.history).started)
      rule "r" { title: "t" advice: "a" quiet during: install for n in Node report warning n: "{n}" }`;
    const during = (phase) => run(text, JSON.stringify({ version: "4.16.1", phase, resources: [node("n", "now-9m")] }));
    expect(grades(await during("installing"))).toEqual([["n", "info", "warning"]]);
    expect(grades(await during("steady"))).toEqual([["n", "warning", undefined]]);
  });

  it("reports nothing as too new for a pack that states none", () => {
    const pack = (text) => compile([{ builtIn: false, files: [{ path: "a.rule", text, shared: false }] }]).rules[0];
    expect(pack(rule('for n in Node report warning n: "x"')).modern).toBe(false);
    expect(pack(down).modern).toBe(true);
  });
});

describe("the other clauses", () => {
  it("`unless` drops a row only if its test is certainly true", async () => {
    const guarded = rule('for n in Node unless Pod.exists(p, p.spec.nodeName == n.metadata.name) report info n: "{n}"');
    const pod = { kind: "Pod", namespace: "a", name: "p", spec: { nodeName: "n" } };
    expect((await run(guarded, given(node("n")))).messages).toEqual(["n"]);
    expect((await run(guarded, given(node("n"), pod))).messages).toEqual([]);
  });

  it("`recent` drops what is old, and what ended with the install", async () => {
    const seen = (span) => rule(`for e in events recent ${span} at e.time report info past e: "{e.reason}"`);
    const events = ["now-40d", "now-4h", "now-1h"].map((at) => ({
      object: `Node/n${at}`,
      reason: `r${at}`,
      message: "m",
      at,
    }));
    const scenario = JSON.stringify({ version: "4.16.1", events });
    expect((await run(seen("3h"), scenario)).findings.map(({ lastSeen }) => lastSeen)).toEqual([
      "2025-06-15T11:00:00Z",
    ]);
    expect((await run(seen("90d"), scenario)).findings).toHaveLength(2);
  });

  it("a report takes the first grade that holds", async () => {
    const graded = rule(`for n in Node let id = n.metadata.name
      report warning n, critical where id == "a", info past where id != "c": "{n}"`);
    const { findings } = await run(graded, given(node("a"), node("b"), node("c")));
    expect(findings.map(({ message, severity, status }) => `${message} ${severity} ${status}`)).toEqual([
      "a critical active",
      "c warning active",
      "b info past",
    ]);
  });

  it("the new words stay usable as names, and flat_map joins lists", async () => {
    const text = rule(`let unless = [1] let lasted = 2 let since = 3 let recent = 4 let at = 5
      report info "s": "{[unless, [lasted, since], recent, at].flat_map(x, x)}"`);
    expect((await run(text, "")).messages).toEqual(["1, 2, 3, 4 and 5"]);
  });

  it("keeps the end of a long error", async () => {
    const { messages } = await run(rule(`report info "s": "{"${"wrapped: ".repeat(200)}i/o timeout"}"`), "");
    expect(messages[0]).toMatch(/^wrapped: .* … .*i\/o timeout$/);
    expect(messages[0].length).toBeLessThanOrEqual(500);
  });
});
