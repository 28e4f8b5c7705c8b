// Properties of the whole catalog, tried on the rules' own test cases.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { collect } from "../../src/collect/collect.ts";
import { diagnose, planOf } from "../../src/engine/diagnose.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { readCases } from "../../src/rule-tests/cases.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

const program = builtInProgram();
const plan = planOf(program, program.rules);
const scenarios = program.rules
  .flatMap(({ file }) => readCases(readFileSync(file.replace(/rule$/, "test.yaml"), "utf8"), file))
  .filter(({ fields }) => fields.expect === "found")
  .map(({ fields }) => fields);
const anyScenario = fc.nat(scenarios.length - 1).map((index) => scenarios[index]);

async function resultOf(files) {
  const facts = await collect([{ name: "gather.tar", content: await packTar(new Map(files)) }], plan, {
    allowEmpty: true,
  });
  return diagnose(program, program.rules, facts).result;
}

it("the result does not depend on the order of entries", async () => {
  const shuffled = anyScenario.chain((scenario) => {
    const files = [...gatherFiles(scenario, TEST_NOW)];
    return fc.tuple(fc.constant(files), fc.shuffledSubarray(files, { minLength: files.length }));
  });
  const same = async ([files, others]) => expect(await resultOf(others)).toEqual(await resultOf(files));
  await fc.assert(
    fc.asyncProperty(shuffled, async (pair) => void (await same(pair))),
    { seed: 7, numRuns: 40, endOnFailure: true },
  );
});

it("removing a whole kind, or a container's logs, never turns unknown into clear", async () => {
  const sourceOf = (path) => path.replace(/^namespaces\/[^/]+\/(?!pods\/)/, "").replace(/\/logs\/.*/, "");
  const staysUnknown = async (scenario, choice) => {
    const files = [...gatherFiles(scenario, TEST_NOW)];
    const sources = [...new Set(files.map(([path]) => sourceOf(path)))].filter((source) => source !== "timestamp");
    const removed = sources[choice % sources.length];
    const [before, after] = [
      await resultOf(files),
      await resultOf(files.filter(([path]) => sourceOf(path) !== removed)),
    ];
    const cleared = before.rules.filter(
      ({ outcome }, index) => outcome === "unknown" && after.rules[index].outcome === "clear",
    );
    expect(cleared.map(({ id }) => `${id} without ${removed}`)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(anyScenario, fc.nat(), staysUnknown), {
    seed: 11,
    numRuns: Number(process.env.RUNS ?? 150),
    endOnFailure: true,
  });
});

it("fields of the wrong type never stop a rule", async () => {
  const wrong = fc.constantFrom(null, 7, true, "text", [], [null], {}, [[{}]]);
  const survives = async (scenario, choices) => {
    let field = 0;
    const spoil = (key, value) =>
      /^(kind|name|namespace|conditions|metadata|\d*)$/.test(key) || ++field % 7 !== choices.length
        ? value
        : choices[field % choices.length];
    const resources = JSON.parse(JSON.stringify(scenario.resources ?? []), spoil).flat();
    const usable = resources.map(({ status, ...rest }) =>
      rest.conditions && (typeof status !== "object" || Array.isArray(status)) ? rest : { ...rest, status },
    );
    const { rules } = await resultOf(gatherFiles({ ...scenario, resources: usable }, TEST_NOW));
    expect(rules.filter(({ outcome }) => outcome === "error")).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(anyScenario, fc.array(wrong, { minLength: 1, maxLength: 6 }), survives), {
    seed: 13,
    numRuns: 100,
    endOnFailure: true,
  });
});
