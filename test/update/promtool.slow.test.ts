// Prometheus is the oracle: our answers become the expectations of a `promtool test rules` file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { collect } from "../../src/collect/collect.ts";
import { createEvaluator } from "../../src/engine/diagnose.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { readGraphData } from "../../src/update/graph-data.ts";
import { Metrics, seriesName } from "../../src/update/metrics.ts";
import { evaluateQuery } from "../../src/update/promql/evaluate.ts";
import { Undecided } from "../../src/update/promql/vector.ts";
import { riskOf } from "../../src/update/risks.ts";
import { corpus, hasCorpus } from "../corpus.ts";
import { queryOver, sample } from "./series.ts";

const hasPromtool = spawnSync("promtool", ["--version"]).status === 0;
const nameOf = (labels) => seriesName(labels.__name__ ?? "", labels) || "{}";

/** What promtool prints for each case that it answers differently. */
function disagreements(groups) {
  const tests = groups.map(({ samples, cases }) => ({
    interval: "1m",
    input_series: samples.map(({ labels, value }) => ({ series: nameOf(labels), values: `${value}+0x2` })),
    promql_expr_test: cases.map(({ query, answer }) => ({
      expr: query,
      eval_time: "1m",
      exp_samples: answer.map(({ labels, value }) => ({ labels: nameOf(labels), value })),
    })),
  }));
  const folder = mkdtempSync(join(tmpdir(), "promtool-"));
  writeFileSync(join(folder, "tests.json"), JSON.stringify({ tests }));
  const { stdout, stderr, status } = spawnSync("promtool", ["test", "rules", join(folder, "tests.json")]);
  rmSync(folder, { recursive: true });
  if (status === 0) return [];
  const [start, ...cases] = `${stdout}${stderr}`.split(/\n\s*(?=expr: )/);
  return cases.length > 0 ? cases : [start];
}

function attempt(evaluate) {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof Undecided) return null;
    throw error;
  }
}

describe.skipIf(!hasPromtool)("promtool", () => {
  // No two values are equal, since `topk` breaks ties as it likes.
  const samples = [
    sample("a", { x: "1", y: "p" }, 0),
    sample("a", { x: "2", y: "p" }, 1),
    sample("a", { x: "2", y: "q" }, 2),
    sample("b", { x: "1", z: "r" }, 3),
    sample("b", { x: "2" }, -4),
    sample("c", { x: "1", y: "p" }, 5),
  ];

  it("notices a wrong answer", () => {
    const cases = [{ query: "sum(a)", answer: [{ labels: {}, value: 4 }] }];
    expect(disagreements([{ samples, cases }])).toHaveLength(1);
  });

  it("agrees on 3,000 random queries, and fails on the same ones", () => {
    const one = fc.constantFrom;
    const words = (...parts) =>
      fc.tuple(...parts.map((p) => (typeof p === "string" ? one(p) : p))).map((p) => p.join(" "));
    const labels = one("()", "(x)", "(y)", "(x, y)", "(x, z)");
    const selector = words(one("a", "b", "c", "d"), one("", '{x="1"}', '{y!="p"}', '{y=~"p|"}', '{z!~"r.*"}'));
    const operator = one("+", "-", "*", ">", "<=", "==", "!=", "> bool", "== bool");
    const matching = one("", "on ()", "on (x)", "ignoring (y)", "ignoring (y, z)");
    const many = one(
      "on (x) group_left",
      "on (x) group_left (z)",
      "on () group_right (y)",
      "ignoring (y, z) group_right ()",
    );
    const { query } = fc.letrec((tie) => {
      const inner = words("(", tie("query"), ")");
      const bare = fc.oneof(selector, inner);
      return {
        query: fc.oneof(
          { maxDepth: 3 },
          selector,
          words(one("max_over_time(", "last_over_time("), selector, "[1h])"),
          words(one("topk", "bottomk"), one("", "by (x)"), one("(1,", "(2,"), selector, ")"),
          words(one("group", "sum", "min", "max", "count"), one("by", "without"), labels, inner),
          words(
            bare,
            operator,
            fc.oneof(
              matching,
              many.map((m) => (m.endsWith(")") ? m : `${m} ()`)),
            ),
            bare,
          ),
          words(bare, one("or", "and", "unless"), matching, bare, one("", "or c", "* 2", "and a")),
          words(bare, fc.oneof(operator, one("/", "%", "^")), "2"),
          words(one("0", "-1", "2"), operator, bare),
          words("-", bare),
          words(
            "label_replace(",
            bare,
            one(', "y", "n$1", "x", "(1)")', ', "y", "", "", "")', ', "w", "v", "z", ".*")'),
          ),
        ),
      };
    });
    const cases = fc
      .sample(query, { seed: 18, numRuns: 3000 })
      .map((query) => ({ query, answer: attempt(() => queryOver(samples, query)) }));
    const failing = cases.filter(({ answer }) => !answer).map(({ query }) => ({ query, answer: [] }));
    expect(cases.filter(({ answer }) => answer?.length).length).toBeGreaterThan(1000);
    expect(disagreements([{ samples, cases: cases.filter(({ answer }) => answer) }]).slice(0, 5)).toEqual([]);
    expect(disagreements([{ samples, cases: failing }]).filter((text) => text.includes("err:"))).toHaveLength(
      failing.length,
    );
  });
});

describe.skipIf(!hasCorpus).each(["gcp-4.18.tar.gz", "azure-4.8.tar.gz", "aws-4.8.tar.xz"])("on %s", (gather) => {
  it("at least 100 named risks are decided, and promtool gives the same values", async () => {
    const { edges } = await readGraphData(join(corpus, "cincinnati-graph-data.tar.gz"));
    const facts = await collect([join(corpus, gather)], { kinds: [], logs: [] });
    const metrics = new Metrics(createEvaluator(builtInProgram(), facts));
    const named = edges.filter(({ name }) => name);
    const distinct = new Map(named.map((edge) => [JSON.stringify([edge.name, edge.matchingRules]), edge]));
    const risks = [...distinct.values()].map((edge) => riskOf(edge, metrics));
    const unknown = new Map(
      risks.filter(({ outcome }) => outcome === "unknown").map((risk) => [risk.name, risk.reason]),
    );
    const decided = new Set(named.map(({ name }) => name)).size - unknown.size;
    console.log(`${gather}: ${decided} decided. Unknown:`, unknown);
    expect(decided).toBeGreaterThanOrEqual(100);
    if (!hasPromtool) return;

    const samples = new Map();
    const select = (selector) => {
      const vector = metrics.select(selector);
      for (const each of vector.samples) samples.set(nameOf(each.labels), each);
      return vector;
    };
    // By sum and count, since the labels depend on how `topk` breaks ties.
    const cases = [...new Set(risks.flatMap(({ query }) => query ?? []))]
      .flatMap((query) => [`sum(${query})`, `count(${query})`])
      .map((query) => ({ query, answer: attempt(() => evaluateQuery(query, select)) }))
      .filter(({ answer }) => answer);
    expect(cases.length).toBeGreaterThan(100);
    expect(disagreements([{ samples: [...samples.values()], cases }])).toEqual([]);
  }, 120_000);
});
