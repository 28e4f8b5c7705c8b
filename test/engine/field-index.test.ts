import { describe, expect, it } from "vitest";
import { rule, run } from "./scenario.ts";

const events = Array.from({ length: 30 }, (_, index) => ({
  object: `Node/n${index}`,
  at: `now-${100 - index}s`,
  reason: ["A", "B", "C"][index % 3],
  message: `m${index}`,
}));

describe("a test of a field against constant text", () => {
  it.each([
    'e.reason == "B"',
    'e.reason == "none"',
    'e.reason in ["C", "A", "C"]',
    'e.reason in ["C", "A"] and e.message contains "2"',
    'e.message contains "2" and e.reason == "C"',
    'e.object.name in ["n4", "n7"]',
    'e.reason == "A" or e.message == "m1"',
    'e.time == "2025-06-15T11:58:20Z"',
  ])("finds and cites what a plain scan does: %s", async (test) => {
    const findings = async (condition) => {
      const body = `for e in events where ${condition} group report info "s": "{join(e.message, " ")}"`;
      const result = await run(rule(body), JSON.stringify({ events }));
      return [result.outcome, result.messages, result.findings[0]?.evidence];
    };
    const indexed = await findings(test);
    expect(indexed).toEqual(await findings(`false or (${test})`));
    expect(indexed[0]).toBe(test.includes("none") ? "clear" : "found");
  });
});
