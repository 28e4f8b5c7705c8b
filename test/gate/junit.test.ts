import { expect, test } from "vitest";
import { gate } from "../../src/gate/gate.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { finding, result, rule } from "./results.ts";

const marks = (xml) =>
  Object.fromEntries(
    [...xml.matchAll(/<testcase name="([^"]+)"[^>]*>(?:\s*<(failure|error|skipped))?/g)].map(([, name, tag]) => [
      name,
      tag ?? "passed",
    ]),
  );

const mixed = result(
  [finding("down", { severity: "critical" }), finding("slow"), finding("over", { status: "past" })],
  {
    rules: [rule("blind", "unknown", "no etcd logs"), rule("off", "skipped"), rule("odd", "error", "out of steps")],
  },
);

test("each rule is a case, and without a gate the threshold is warning", () => {
  const xml = renderJunit(mixed);
  expect(marks(xml)).toEqual({
    down: "failure",
    slow: "failure",
    over: "passed",
    quiet: "passed",
    blind: "skipped",
    off: "skipped",
    odd: "error",
  });
  expect(xml).toContain('tests="7" failures="2" errors="1" skipped="2"');
  expect(xml).toContain('<skipped message="no etcd logs">');
  expect(xml).toContain("nodes.yaml:12: status: False");
});

test("cases fail exactly where the gate does", () => {
  const waivers = [{ rule: "down", reason: "a lab" }];
  const xml = renderJunit(gate(mixed, { failOn: "critical", failOnRules: ["over"], waivers }));
  expect(marks(xml)).toMatchObject({ down: "passed", slow: "passed", over: "failure" });
  expect(xml).toContain("Waived: a lab");
});

test("an inconclusive gate is not all green", () => {
  const xml = renderJunit(gate(result([], { complete: false }), { failOn: "warning" }));
  expect(marks(xml)).toEqual({ quiet: "passed", "the gate has enough data": "error" });
});

test("the reason of an error is in the output too, which is where Prow shows it", () => {
  expect(renderJunit(mixed)).toContain("<system-out>out of steps</system-out>");
});

test("with junitRootsOnly a fault is one red case, and a failed gate is never all green", () => {
  const chain = result([
    finding("down"),
    finding("near", { causedBy: ["down"], severity: "critical", links: [{ cause: "down", why: "it runs there" }] }),
    finding("far", { causedBy: ["near"] }),
  ]);
  const xml = renderJunit(chain, { junitRootsOnly: true });
  expect(marks(xml)).toMatchObject({ down: "failure", near: "passed", far: "passed" });
  expect(xml).toMatch(/<failure[^<]*Symptom: Title of near \(near\)\nSymptom: Title of far/);
  expect(xml).toContain("Caused by: Title of down (down). Why: it runs there");
  const gated = renderJunit(gate(chain, { failOn: "critical" }), { junitRootsOnly: true });
  expect(marks(gated)).toMatchObject({ down: "passed", near: "failure", far: "passed" });
});

test("text from an input stays text", () => {
  const xml = renderJunit(result([finding("down", { title: '"><x/>&\x1b[2J\0\uffff]]>' })]));
  expect(xml).toContain('message="&quot;&gt;&lt;x/&gt;&amp;\\x1b[2J\\x00\\uffff]]&gt;"');
  expect(xml).not.toContain("<x/>");
});
