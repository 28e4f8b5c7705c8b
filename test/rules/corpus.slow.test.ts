// The right answer for each real input.
import { describe, expect, it } from "vitest";
import { loadBase } from "../../bench/accuracy/base.ts";
import { readIncidents } from "../../bench/accuracy/incident.ts";
import { SINGLE } from "../../bench/accuracy/modes/single.ts";
import { analyze, gate, render } from "../../src/index.ts";
import { FORMATS } from "../../src/report/render.ts";
import { corpus, hasCorpus } from "../corpus.ts";
import { expectValid } from "../gate/valid-result.ts";

const loud = ({ findings }) => findings.filter(({ status, severity }) => status === "active" && severity !== "info");
const roots = (result) => loud(result).filter(({ causedBy }) => causedBy.length === 0);
const rulesOf = (findings) => findings.map(({ rule }) => rule);

function beneath(result, root) {
  const ids = new Set([root.id]);
  return loud(result).filter(({ id, causedBy }) => causedBy.some((cause) => ids.has(cause)) && ids.add(id));
}

async function resultOf(input, exitCode) {
  const result = await analyze(corpus + input);
  expectValid(result);
  expect(result.rules.filter(({ outcome }) => outcome === "error")).toEqual([]);
  expect(gate(result, { failOn: "warning" }).gate.exitCode).toBe(exitCode);
  return result;
}

describe.skipIf(!hasCorpus)("a real input", () => {
  it.each([
    ["gcp-4.18.tar.gz", 0, { gatheredAt: "2024-10-24T14:45:15Z", phase: "steady" }, []],
    ["azure-4.8.tar.gz", 0, { gatheredAt: "2021-09-13T15:34:17Z", version: "4.8.11" }, ["internal-lb-missing"]],
    ["aws-4.8.tar.xz", 0, { platform: "AWS" }, []],
    ["insights-2024-10-24-130637.tar.gz", 3, { phase: "installing" }, []],
    ["inspect.zip", 3, { version: null }, []],
    ["oc-get/steady", 0, { phase: "steady" }, []],
    ["oc-get/normal-update", 0, { phase: "updating" }, []],
    ["oc-get/single-node-update", 0, { phase: "updating" }, []],
  ])("%s is quiet", async (input, exitCode, cluster, exposed) => {
    const result = await resultOf(input, exitCode);
    expect(result.cluster).toMatchObject(cluster);
    expect(rulesOf(result.findings.filter(({ severity }) => severity !== "info"))).toEqual(exposed);
    expect(loud(result)).toEqual([]);
    expect(result.findings.length).toBeLessThanOrEqual(10);
    for (const format of FORMATS) expect(await render(result, format)).not.toContain("cGxhY2Vob2xkZXI6UExBQ0VI");
  });

  it("the support bundle has two roots", async () => {
    const result = await resultOf("support-bundle.tar.gz", 1);
    const shape = roots(result).map((root) => [root.rule, root.subjects.length, rulesOf(beneath(result, root))]);
    expect(shape).toEqual([
      ["container-oomkilled", 1, ["pod-crashloop"]],
      ["pod-crashloop", 2, []],
    ]);
  });

  it("a master without a pod network explains all the rest, from operators' messages alone", async () => {
    const result = await resultOf("oc-get/master-not-ready", 1);
    expect(rulesOf(roots(result))).toEqual(["cni-not-ready"]);
    const symptoms = rulesOf(beneath(result, result.findings[0]));
    expect(symptoms).toEqual(expect.arrayContaining(["control-plane-node-down", "upgrade-stalled"]));
    expect(symptoms.filter((rule) => rule === "clusteroperator-unhealthy")).toHaveLength(5);
  });

  it("seven failed drains are one finding above their pool, beside two other faults", async () => {
    const result = await resultOf("oc-get/worker-drains-fail", 1);
    expect([result.findings[0].rule, result.findings[0].subjects.length]).toEqual(["node-drain-failed", 7]);
    expect(rulesOf(beneath(result, result.findings[0]))).toContain("mcp-degraded");
    expect(rulesOf(result.findings)).toEqual(expect.arrayContaining(["node-not-ready", "node-left-cordoned"]));
  });
});

describe.skipIf(!hasCorpus)("laid over a real gather", () => {
  let base = null;
  const founding =
    /^(installer-eviction-loop|mcc-not-drained|cpms-premature-deletion|too-few-masters|internal-lb-missing|drain-completed-early)$/;
  const incidents = readIncidents().filter(({ cause, on }) => founding.test(cause) && (on?.includes("GCP") ?? true));

  it.each(incidents)(
    "$cause ($name) comes first, with its symptoms beneath it and its evidence on the cited lines",
    async (incident) => {
      base ??= await loadBase("GCP");
      const [test] = SINGLE.tests(base, [incident], 1);
      expect(await test.run()).toMatchObject({ passed: true, problems: [] });
    },
  );
});
