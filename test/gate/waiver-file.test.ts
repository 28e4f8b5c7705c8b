import { expect, test } from "vitest";
import { parseWaivers } from "../../src/gate/waiver-file.ts";

const LIST = "- rule: disk\n  subject: 0123\n  reason: no\n  expires: 2025-01-31\n";

test("values stay as typed, in a bare list or under a key", () => {
  const waiver = { rule: "disk", subjects: ["0123"], reason: "no", expires: "2025-01-31" };
  expect(parseWaivers(LIST, "w.yaml")).toEqual([{ ...waiver, where: "w.yaml:1" }]);
  expect(parseWaivers(`waivers:\n${LIST}`, "w.yaml")).toEqual([{ ...waiver, where: "w.yaml:2" }]);
});

test.each(["", "# none yet\n", "waivers:\n", "[]\n", "---\n"])("%j holds no waivers", (text) => {
  expect(parseWaivers(text, "w.yaml")).toEqual([]);
});

test("no-break spaces from a web page read as spaces", () => {
  expect(parseWaivers(LIST.replaceAll(" ", "\u00a0"), "w.yaml")).toEqual(parseWaivers(LIST, "w.yaml"));
});

test("main-subject takes a glob or a list", () => {
  expect(parseWaivers("- {rule: a, reason: r, main-subject: [x, y]}", "w.yaml")[0].mainSubjects).toEqual(["x", "y"]);
});

test("an anchor can share a reason", () => {
  const waivers = parseWaivers("- {rule: a, reason: &why lab}\n- {rule: b, reason: *why}\n", "w.yaml");
  expect(waivers[1].reason).toBe("lab");
});

test.each([
  ["- rule: a\n", 'w.yaml:1: this waiver needs a "reason"'],
  ["- reason: r\n", 'w.yaml:1: this waiver needs a "rule"'],
  ["- rule: a\n  reason: ' '\n", 'w.yaml:2: "reason" has no value'],
  ["- rule: a\n  reason: null\n", 'w.yaml:2: "reason" has no value'],
  ["- rule: a\n  reason: r\n  expire: 2025-01-01\n", 'w.yaml:3: unknown key "expire". Did you mean "expires"?'],
  ["- rule: a\n  reason: r\n  expires: 2025-02-30\n", 'w.yaml:3: "expires" must be a date'],
  ["- rule: a\n  reason: r\n  expires: 01/02/2025\n", 'w.yaml:3: "expires" must be a date'],
  ["- rule: a\n  reason: r\n  subject:\n", 'w.yaml:3: "subject" has no value'],
  ["- rule: a\n  reason: r\n  subject: *-master-0\n", "w.yaml:3: Put a glob that starts with * in quotes."],
  ["- rule: a\n  reason: r\n  subject: *\n", "in quotes"],
  ["```yaml\n- rule: a\n  reason: r\n```\n", "w.yaml:1: remove the code fence"],
  ["- rule: a\n  reason: r\n  rule: b\n", "w.yaml:3: Map keys must be unique"],
  ["- rule: [a, b]\n  reason: r\n", 'w.yaml:1: "rule" must be a single value'],
  ["- {rule: a, reason: r, subject: x, main-subject: y}\n", 'w.yaml:1: give "subject" or "main-subject", not both'],
  ["- disk\n", 'w.yaml:1: a waiver needs "rule:"'],
  ["rule: a\nreason: r\n", "w.yaml:1: waivers are a list"],
  ["waiver: []\n", 'Did you mean "waivers"?'],
  ["[]\n---\n[]\n", "w.yaml:2: the file must hold one YAML document"],
])("%j is refused", (text, message) => {
  expect(() => parseWaivers(text, "w.yaml")).toThrow(message);
});
