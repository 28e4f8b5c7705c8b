import { parse } from "yaml";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { collect } from "../../src/collect/collect.ts";
import { diagnose, planOf } from "../../src/engine/diagnose.ts";
import { prepareQuery } from "../../src/explore/query/query.ts";
import { compile } from "../../src/lang/compile.ts";
import { EMPTY_PROGRAM } from "../../src/lang/program.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

export const programOf = (text, builtIn = true) =>
  compile([{ builtIn, files: [{ path: "a.rule", text, shared: true }] }]);

async function archiveOf(scenario) {
  return { name: "gather.tar", content: await packTar(gatherFiles(parse(scenario, { merge: true }) ?? {}, TEST_NOW)) };
}

/** Runs rules over a scenario in the format of rule tests. */
export async function run(rules, scenario, { builtIn, ...options } = {}) {
  const program = programOf(rules, builtIn);
  const facts = await collect([await archiveOf(scenario)], planOf(program, program.rules), { allowEmpty: true });
  const { result, runs } = diagnose(program, program.rules, facts, options);
  return { ...result, runs, outcome: result.rules[0].outcome, messages: result.findings.map((each) => each.message) };
}

export async function ask(question, scenario = "", program = EMPTY_PROGRAM) {
  const { plan, answer } = prepareQuery(program, question);
  return answer(await collect([await archiveOf(scenario)], plan, { allowEmpty: true }));
}

/** A rule with the fields that every rule needs. */
export const rule = (body, id = "r") => `rule "${id}" { title: "t" advice: "a" ${body} }\n`;

export const nodes = (count) => Array.from({ length: count }, (_, n) => ({ kind: "Node", name: `n${n}` }));
export const pods = (count, nodeCount) =>
  Array.from({ length: count }, (_, n) => ({
    kind: "Pod",
    namespace: "app",
    name: `p${n}`,
    spec: { nodeName: `n${n % nodeCount}` },
  }));
export const given = (...resources) => JSON.stringify({ resources: resources.flat() });
export const JOIN = "for n in Node for p in Pod where p.spec.nodeName == n.metadata.name";
