// The JSON Schemas of hand-written files must accept and refuse what the readers do.
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { RULE_TESTS_SCHEMA } from "../../scripts/schemas/rule-tests.ts";
import { CONFIG_SCHEMA, WAIVERS_SCHEMA } from "../../scripts/schemas/settings.ts";
import { readConfig } from "../../src/cli/options/config.ts";
import { parseWaivers } from "../../src/gate/waiver-file.ts";
import { compile } from "../../src/lang/compile.ts";
import { readCases } from "../../src/rule-tests/cases.ts";
import { runCase } from "../../src/rule-tests/run-case.ts";
import { STARTER_TESTS } from "../../src/rule-tests/starter.ts";
import { workspace } from "../cli/workspace.ts";

const SCHEMAS = { "rule-tests": RULE_TESTS_SCHEMA, waivers: WAIVERS_SCHEMA, config: CONFIG_SCHEMA };
const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false, schemas: SCHEMAS });
const accepts = (name, text) => ajv.validate(name, parse(text, { merge: true, maxAliasCount: -1 }));

const RULE = 'rule "a" { title: "t" advice: "a" for n in Node report info n: "m" }';
const program = compile([{ builtIn: false, files: [{ path: "a.rule", text: RULE, shared: false }] }]);
const READERS = {
  waivers: (text) => parseWaivers(text, "waivers.yaml"),
  config: (text) => readConfig(workspace({ "config.yaml": text }).path("config.yaml")),
  "rule-tests": (text) => runCase(program, program.rules[0], readCases(text, "a.test.yaml")[0]),
};

async function complaintOf(name, text) {
  try {
    await READERS[name](text);
    return null;
  } catch (error) {
    return error.message;
  }
}

it.each(Object.keys(SCHEMAS))("schema/%s.schema.json is up to date", (name) => {
  expect(JSON.parse(readFileSync(`schema/${name}.schema.json`, "utf8"))).toEqual(SCHEMAS[name]);
});

it("every built-in rule test fits its schema", () => {
  const files = readdirSync("rules", { recursive: true }).filter((file) => file.endsWith(".test.yaml"));
  const texts = [["the starter", STARTER_TESTS], ...files.map((file) => [file, readFileSync(`rules/${file}`, "utf8")])];
  const deepest = () => ajv.errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length).slice(0, 1);
  expect(files.length).toBeGreaterThan(100);
  expect(
    texts.flatMap(([file, text]) => (accepts("rule-tests", text) ? [] : `${file}: ${ajv.errorsText(deepest())}`)),
  ).toEqual([]);
});

describe("a schema has the keys that the reader lists for an unknown one", () => {
  const UNKNOWN = { zzzzzzzzzz: 1 };
  const { definitions } = RULE_TESTS_SCHEMA;
  const itemOf = (list) => definitions[list].items.anyOf[0];
  const inCase = (fields) => [{ name: "n", expect: "unknown", ...fields }];

  it.each([
    ["config", UNKNOWN, CONFIG_SCHEMA],
    ["waivers", [UNKNOWN], WAIVERS_SCHEMA.definitions.waiver],
    ["rule-tests", inCase(UNKNOWN), definitions.case],
    ["rule-tests", inCase({ update: UNKNOWN }), definitions.case.properties.update],
    ["rule-tests", inCase({ update: { risks: [UNKNOWN] } }), itemOf("risks")],
    ["rule-tests", inCase({ logs: { "a/b/c": [UNKNOWN] } }), itemOf("lines").anyOf[1]],
    ...["events", "alerts", "targets", "prometheusRules", "etcd", "findings"].map((key) => [
      "rule-tests",
      inCase({ [key]: [UNKNOWN] }),
      itemOf(key),
    ]),
  ])("%s: %j", async (name, data, { properties }) => {
    const [, listed] = /The keys are (.*)\.$/.exec(await complaintOf(name, stringify(data)));
    expect(Object.keys(properties).sort()).toEqual(
      listed
        .split(", ")
        .filter((key) => key !== "<<")
        .sort(),
    );
    expect(accepts(name, stringify(data))).toBe(false);
  });
});

it.each([
  ["waivers", "", true],
  ["waivers", "- {rule: a, reason: b, subject: 123, expires: 2026-03-31}", true],
  ["waivers", "waivers: {rule: a, reason: b, main-subject: [x, y]}", true],
  ["waivers", "waivers:", true],
  ["waivers", "- {rule: a}", false],
  ["waivers", "- {rule: a, reason: ''}", false],
  ["waivers", "- {rule: a, reason: b, subject: []}", false],
  ["waivers", "- {rule: a, reason: b, subject: x, main-subject: y}", false],
  ["waivers", "- {rule: a, reason: b, expires: 31.03.2026}", false],
  ["waivers", "rule: a\nreason: b", false],
  ["config", "", true],
  ["config", "rules: team.rule\nonly: [a, b]\nskip:\nanonymize: yes\nno-grace: true\nbaseline: healthy.json", true],
  ["config", "severities: {a: info}\nfail-on: warning\nwaivers: [{rule: a, reason: b}]", true],
  ["config", "fail-on: error", false],
  ["config", "severities: [a]", false],
  ["config", "anonymize: maybe", false],
  ["config", "waivers: [{rule: a}]", false],
  ["rule-tests", "shared: [&a [{kind: Node, name: n}]]\ncases: [{name: n, expect: found, resources: [*a]}]", true],
  ["rule-tests", "- {name: n, expect: clear, empty: all, logs: {a/b/c:previous: [x, {text: y, at: now-1h}]}}", true],
  ["rule-tests", "- {name: n, expect: hit}", false],
  ["rule-tests", "- {expect: found}", false],
  ["rule-tests", "- {name: n, expect: found, version: 4.16}", false],
  ["rule-tests", "- {name: n, expect: found, phase: upgrading}", false],
  ["rule-tests", "- {name: n, expect: found, logs: {a/b: [x]}}", false],
  ["rule-tests", "- {name: n, expect: found, logs: {a/b/c: [{text: x, at: yesterday}]}}", false],
  ["rule-tests", "- {name: n, expect: found, resources: [{name: n}]}", false],
])("the schema and the reader of %s agree on %j", async (name, text, isValid) => {
  expect([accepts(name, text), (await complaintOf(name, text)) === null]).toEqual([isValid, isValid]);
});
