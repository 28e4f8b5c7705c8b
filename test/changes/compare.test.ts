import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compare, describeDifference } from "../../src/changes/compare.ts";

const said = (before, after, kind = "Pod", place = []) => compare(before, after, kind, place).map(describeDifference);
const env = (name, value) => ({ env: [{ name, value }] });

it("pairs the entries of a list by their names, in any order", () => {
  const [web, proxy] = [
    { name: "web", image: "web:1" },
    { name: "proxy", image: "proxy:1" },
  ];
  expect(said({ containers: [web, proxy] }, { containers: [proxy, { ...web, image: "web:2" }] })).toEqual([
    "containers[web].image went from web:1 to web:2",
  ]);
});

it("lists what an unnamed list lost and gained", () => {
  expect(said({ args: ["-a", "-b", "-c"] }, { args: ["-c"], more: ["-d"] })).toEqual([
    "args lost -a",
    "args lost -b",
    "more gained -d",
  ]);
});

it("compares a document in a string by its fields, and a script by its lines", () => {
  expect(said({ "app.yaml": "port: 1\nhost: a\n" }, { "app.yaml": "host: a\nport: 2\n" })).toEqual([
    "[app.yaml].port went from 1 to 2",
  ]);
  expect(said({ run: "cd /\nstart\n" }, { run: "cd /\nwait\nstart\n" })).toEqual(["run gained wait"]);
});

it("compares a bundle by its certificates", () => {
  const pem = readFileSync("test/kubernetes/authority.crt", "utf8");
  expect(said({ bundle: pem }, { bundle: `${pem}# a comment\n` })).toEqual([]);
  expect(said({ bundle: pem }, { bundle: "" })).toEqual([
    expect.stringMatching(/^bundle lost .*CN=.*, valid until \d{4}-/),
  ]);
});

it("keeps the place where two long texts part", () => {
  const [{ before, after }] = compare({ a: `${"x ".repeat(900)}old` }, { a: `${"x ".repeat(900)}new` }, "Pod", []);
  expect([before.slice(-3), after.slice(-3), after.length < 310]).toEqual(["old", "new", true]);
});

it.each([
  ["Pod", [], env("DB_PASSWORD", "hunter2-old"), env("DB_PASSWORD", "hunter2-new")],
  ["Pod", [], { env: [] }, env("DB_PASSWORD", "hunter2-new")],
  ["Pod", [], { args: ["--password", "hunter2-old"] }, { args: ["--password", "hunter2-new"] }],
  ["Secret", ["data"], { anything: "hunter2-old" }, { anything: "hunter2-new" }],
  ["Secret", ["data"], {}, { anything: "hunter2-new" }],
  ["ConfigMap", ["data"], { "a.json": '{"password":"hunter2-old"}' }, { "a.json": '{"password":"hunter2-new"}' }],
  [
    "ConfigMap",
    ["data"],
    { run: "cd /\nexport API_TOKEN=hunter2-old\n" },
    { run: "cd /\nexport API_TOKEN=hunter2-new\n" },
  ],
  ["MachineConfig", [], { contents: { source: "data:,hunter2-old" } }, { contents: { source: "data:,hunter2-new" } }],
])("says that a secret in a %s changed, and no more", (kind, place, before, after) => {
  const differences = compare(before, after, kind, place);
  expect(differences).toHaveLength(1);
  expect(JSON.stringify(differences)).not.toContain("hunter2");
  expect(describeDifference(differences[0])).toMatch(/ (changed|was added)$/);
});
