import { expect, it } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { collect } from "../../src/collect/collect.ts";
import { diagnose, planOf } from "../../src/engine/diagnose.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

const program = builtInProgram();
const rules = program.rules.filter(({ id }) =>
  ["pod-unschedulable", "resource-unhealthy", "log-error-persists"].includes(id),
);

async function findingsOf(scenario) {
  const content = await packTar(gatherFiles({ version: "4.16.3", ...scenario }, TEST_NOW));
  const facts = await collect([{ name: "in.tar", content }], planOf(program, rules), {});
  return diagnose(program, rules, facts).result.findings;
}

const podOf = (workload, revision, metadata = {}) => ({
  kind: "Pod",
  namespace: "shop",
  name: `${workload}-${revision}-x7k2p`,
  labels: { "pod-template-hash": revision },
  metadata: {
    ownerReferences: [{ kind: "ReplicaSet", name: `${workload}-${revision}`, controller: true }],
    ...metadata,
  },
});
const waiting = (workload) => ({
  ...podOf(workload, "6c9f8d7b54"),
  created: "now-2m",
  status: { phase: "Pending" },
  conditions: [
    {
      type: "PodScheduled",
      status: false,
      reason: "Unschedulable",
      since: "now-2m",
      message: `0/3 nodes are available: 3 Insufficient ${workload === "cart" ? "cpu" : "memory"}.`,
    },
  ],
});
const leaving = (workload) => podOf(workload, "5ffb7997c8", { deletionTimestamp: "now-1m" });
const pending = (kind, name, created) => ({ kind, name, created, status: { phase: "Pending" } });
const logged = (text, repeat) => [{ at: "now-12m", repeat, every: `${720 / repeat}s`, text: `ERROR ${text}` }];

it("a new pod that waits for the old one to leave is normal during a rollout", async () => {
  const findings = await findingsOf({ resources: [waiting("cart"), leaving("cart"), waiting("till")] });
  expect(findings.map(({ subjects, expectedDuring }) => [subjects[0].name, expectedDuring])).toEqual([
    ["till-6c9f8d7b54-x7k2p", undefined],
    ["cart-6c9f8d7b54-x7k2p", "a rollout"],
  ]);
});

it("findings at info come in the order of how likely they are to matter", async () => {
  const old = pending("example.com/Shelf", "old");
  const findings = await findingsOf({
    resources: [
      ...[waiting("cart"), leaving("cart"), waiting("till"), pending("example.com/Store", "new", "now-1h")],
      { ...old, status: { ...old.status, lastTransitionTime: "now-30d" } },
    ],
    logs: {
      "shop/rare/rare": logged("the lid is loose", 6),
      "shop/frequent/frequent": logged("the belt slips", 40),
      "shop/known/known": logged('configmap "prices" not found', 6),
    },
  });
  expect(findings.map(({ severity }) => severity)).toEqual(Array(7).fill("info"));
  expect(findings.map(({ subjects }) => subjects[0].name.split("-")[0]).join()).toBe(
    "till,new,known,frequent,rare,old,cart",
  );
});
