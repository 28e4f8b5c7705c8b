// Each of these spends a whole budget of steps.
import { describe, expect, it } from "vitest";
import { analyzeWith, UNITS, unit, unitRule } from "./modelled.ts";
import { given, JOIN, nodes, pods, rule, run } from "./scenario.ts";

it("a query joins on equality within a budget that every pair would exceed", async () => {
  const scenario = given(nodes(4000), pods(4000, 4000));
  const indexed = rule(`${JOIN} group report info "s": "{count(p)}"`, "indexed");
  const everyPair = rule(
    `${JOIN.replace("==", ">=")} and p.spec.nodeName <= n.metadata.name group report info "s": "{count(p)}"`,
    "pairs",
  );
  const { rules, messages } = await run(indexed + everyPair, scenario);
  expect([rules.map(({ outcome }) => outcome), messages]).toEqual([["found", "error"], ["4000"]]);
});

describe("a rule that would not end", () => {
  const doubling = (seed, twice) =>
    `def f0(x) = ${seed}\n${Array.from({ length: 60 }, (_, n) => `def f${n + 1}(x) = ${twice.replaceAll("F", `f${n}`)}`).join("\n")}\n`;
  it.each([
    ["calls", doubling("x", "F(x) + F(x)"), "where f60(1) > 0"],
    ["a string", doubling('"{x}{x}"', "F(F(x))"), 'where f60("a") == ""'],
    ["a list", doubling("x + x", "F(F(x))"), "where empty(f60([1]))"],
    ["nested lists", doubling("[x, x]", "F([x, x])"), 'where "{f60(1)}" == ""'],
    ["rows", "", "for a in Node for b in Node for c in Node for d in Node for e in Node"],
  ])("by multiplying %s has the outcome error, and the others go on", async (_, defs, clauses) => {
    const { rules } = await run(
      defs + rule(`${clauses} report info "s": "m"`, "a") + rule('report info "s": "m"', "b"),
      given(nodes(100)),
    );
    expect(rules).toMatchObject([
      { outcome: "error", reason: expect.stringContaining("budget") },
      { outcome: "found" },
    ]);
  });
});

it("a need that would not end leaves the findings, and a note", async () => {
  const endless = `def h = [${nodes(100).map((_, n) => n)}]
    need u in "acme.io/Unit" "counts"
      units.filter(o, h.exists(a, h.exists(b, h.exists(c, h.exists(d, a + b + c + d < 0)))))`;
  const pack = UNITS + unitRule("symptom") + endless;
  const { findings, notes } = await analyzeWith(pack, [unit("db", ["symptom"]), unit("web", ["symptom"])]);
  expect(findings).toHaveLength(2);
  expect(notes.filter(({ code }) => code === "model-failed").map(({ file }) => file)).toEqual(["team.rule"]);
});
