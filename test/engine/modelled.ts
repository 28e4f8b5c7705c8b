// Users' packs over the built-in model. No built-in rule runs, so these tests hold whatever the catalog says.
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { isInPack } from "../../src/base/rule-id.ts";
import { collect } from "../../src/collect/collect.ts";
import { diagnose, planOf } from "../../src/engine/diagnose.ts";
import { compile } from "../../src/lang/compile.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { gatherFiles } from "../../src/rule-tests/gather-files.ts";
import { TEST_NOW } from "../../src/rule-tests/run-case.ts";

const idOf = ({ subjects }) => subjects.map(({ name }) => name).join("+");

/** `links`: "cause > symptom", each finding by the names of its subjects. */
export async function analyzeWith(text, resources) {
  const program = compile([{ builtIn: false, files: [{ path: "team.rule", text, shared: false }] }], builtInProgram());
  const rules = program.rules.filter(({ id }) => isInPack(id));
  const content = await packTar(gatherFiles({ resources }, TEST_NOW));
  const facts = await collect([{ name: "gather.tar", content }], planOf(program, rules), { allowEmpty: true });
  const { result } = diagnose(program, rules, facts);
  const byId = new Map(result.findings.map((finding) => [finding.id, finding]));
  const links = result.findings.flatMap((finding) =>
    finding.causedBy.map((cause) => `${idOf(byId.get(cause))} > ${idOf(finding)}`),
  );
  const about = (name) => result.findings.find((finding) => idOf(finding) === name);
  return { ...result, links: links.sort(), about };
}

/** An invented kind. A unit says what it needs, and which rule is to report it. */
export const UNITS = `
def units = kind("acme.io/Unit")
def called(names) = units.filter(u, name(u) in names)
need u in "acme.io/Unit" "reads" called(u.spec.all ?? [])
need u in "acme.io/Unit" "asks" any called(u.spec.any ?? [])
need u in "acme.io/Unit" "votes with" most called(u.spec.most ?? [])
`;

export const unitRule = (role, { id = role, grade = "warning", clauses = "", ending = "" } = {}) => `
rule "${id}" {
  title: "t" advice: "Look at it." role: ${role}
  for u in units where "${id}" in u.spec.rules
  let ready = condition(u, "Ready")
  ${clauses}
  began min([ready.lastTransitionTime].flat_map(t, t))
  cite ready.message
  report ${grade} u: "{u} fails."
  ${ending}
}`;

/** `rules` report it. With none it is healthy, unless `ready` says otherwise. */
export function unit(name, rules = [], { since = "now-1h", message, ready = rules.length === 0, ...spec } = {}) {
  return {
    apiVersion: "acme.io/v1",
    kind: "Unit",
    name,
    spec: { rules, ...spec },
    conditions: [{ type: "Ready", status: ready, since, ...(message && { message }) }],
  };
}
