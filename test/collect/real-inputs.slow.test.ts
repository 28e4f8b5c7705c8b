import { describe, expect, it } from "vitest";
import { collect } from "../../src/collect/collect.ts";
import { corpus, hasCorpus } from "../corpus.ts";
import { of, plan, reasons } from "./trees.ts";

const KINDS = ["Machine", "ControlPlaneMachineSet", "CertificateSigningRequest", "Subscription", "Pod"];
const smallPlan = { ...plan, kinds: plan.kinds.filter(({ kind }) => KINDS.includes(kind)) };
const read = (name) => collect([corpus + name], smallPlan, {});

describe.skipIf(!hasCorpus)("real inputs", () => {
  it.each([
    ["gcp-4.18.tar.gz", "2024-10-24T14:45:15"],
    ["azure-4.8.tar.gz", "2021-09-13T15:34:17"],
  ])("%s has no gap that matters", { timeout: 60_000 }, async (name, now) => {
    const facts = await read(name);
    expect(facts).toMatchObject({ complete: true, notes: [], coverage: { missing: [], failed: false } });
    expect(new Date(facts.now).toISOString()).toContain(now);
    expect(of(facts, "Node").items).toHaveLength(6);
    const sources = [...KINDS.map((kind) => of(facts, kind)), ...plan.logs.map(({ id }) => facts.matches(id))];
    expect(sources.flatMap(reasons)).toEqual([]);
  });

  it.each([
    ["insights-2024-10-24-130637.tar.gz", "insights", true],
    ["inspect.zip", "inspect", false],
    ["support-bundle.tar.gz", "support-bundle", true],
    ["oc-get/steady", "loose", true],
    ["oc-get/master-not-ready", "loose", false],
  ])("%s is %s", async (name, kind, complete) => {
    expect(await read(name)).toMatchObject({ inputs: [{ kind }], complete });
  });
});
