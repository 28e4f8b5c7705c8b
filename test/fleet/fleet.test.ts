import { describe, expect, test } from "vitest";
import { diff } from "../../src/fleet/diff.ts";
import { Tally } from "../../src/fleet/summary.ts";
import { gate } from "../../src/gate/gate.ts";
import { renderFleet } from "../../src/report/fleet/render-fleet.ts";
import { EMPTY_OVERVIEW } from "../../src/result/overview.ts";
import { finding, result, rule } from "../gate/results.ts";

describe("a diff", () => {
  const withNodes = (readiness, total = Object.keys(readiness).length) => {
    const nodes = Object.entries(readiness).map(([name, ready]) => ({ name, ready, roles: ["worker"] }));
    return result([], { overview: { ...EMPTY_OVERVIEW, nodes, totals: { ...EMPTY_OVERVIEW.totals, nodes: total } } });
  };

  test("sorts findings, and calls none resolved that was not checked again", () => {
    const changes = diff(
      result(["same", "grew", "gone", "unseen"].map((id) => finding(id))),
      result([finding("same"), finding("grew", { severity: "critical" }), finding("fresh")], {
        cluster: { version: "4.17.0" },
        rules: [rule("gone", "clear"), rule("unseen", "unknown")],
      }),
    );
    expect(changes.findings).toMatchObject({
      new: [{ rule: "fresh" }],
      resolved: [{ rule: "gone" }],
      unchecked: [{ rule: "unseen" }],
      changed: [{ worse: true, changes: [{ field: "severity", before: "warning", after: "critical" }] }],
      unchanged: 1,
    });
    expect(changes.cluster).toEqual([{ field: "version", before: "4.16.3", after: "4.17.0" }]);
    expect(renderFleet(changes, "text")).toMatch(/grew +worse +severity warning → critical +Title of grew/);
    expect(renderFleet(changes, "markdown")).toContain("| fresh | warning | active | Title of fresh (worker-a) |");
  });

  test("lists objects that came, went and changed", () => {
    expect(diff(withNodes({ a: true, b: true, c: true }), withNodes({ b: false, c: true, d: true })).nodes).toEqual([
      { name: "a", change: "removed", changes: [] },
      { name: "b", change: "changed", changes: [{ field: "ready", before: true, after: false }] },
      { name: "d", change: "added", changes: [] },
    ]);
  });

  test("takes neither an uncollected nor a shortened table for removals", () => {
    expect(diff(withNodes({ a: true }), result()).nodes).toBeNull();
    expect(diff(withNodes({ a: true, b: true }), withNodes({ b: true }, 2)).nodes).toEqual([]);
  });
});

describe("a summary", () => {
  const symptom = (fields = {}) => finding("operator", { role: "symptom", ...fields });
  const fleet = {
    one: result([finding("disk"), finding("disk", { id: "again", status: "past" }), symptom({ causedBy: ["disk"] })]),
    two: result([finding("disk", { status: "past" })], { cluster: { version: "4.17.1", platform: "GCP" } }),
    three: result([symptom()]),
    four: result([finding("hint", { severity: "info" })], { complete: false }),
  };
  const summarize = (results, { missing = 0, failure = "", options = {} } = {}) => {
    const tally = new Tally();
    for (const [name, each] of results) tally.add(name, gate(each, options));
    if (failure) tally.addFailure("bad", failure);
    return tally.summary(fleet.one.tool, missing);
  };

  test("counts each cluster once for a cause, and finds those with symptoms only", () => {
    const summary = summarize(Object.entries(fleet), { failure: "no archive" });
    expect(summary.totals).toEqual({
      inputs: 5,
      broken: 2,
      healthy: 1,
      quiet: 0,
      unsettled: 0,
      incomplete: 1,
      failed: 1,
    });
    expect(summary.causes).toMatchObject([
      { rule: "disk", clusters: 2, active: 1, past: 1, versions: [{ name: "4.16" }, { name: "4.17" }] },
      { rule: "operator", clusters: 1 },
    ]);
    expect(summary.platforms).toEqual([
      { name: "AWS", clusters: 3, broken: 2 },
      { name: "GCP", clusters: 1, broken: 0 },
    ]);
    expect(summary.unexplained).toEqual(["three"]);
  });

  test("says beside a healthy cluster that alerts fire and pods are not ready", () => {
    const alerts = ["page", "none"].map((severity) => ({ name: "Loud", severity }));
    const overview = { ...EMPTY_OVERVIEW, alerts, totals: { ...EMPTY_OVERVIEW.totals, pods: 2 } };
    expect(summarize([["one", { ...fleet.two, overview }]]).inputs).toMatchObject([
      { verdict: "healthy", detail: "No active problem, but 1 alert is firing and 2 pods are not ready" },
    ]);
  });

  test("does not depend on the order of the results", () => {
    const json = (entries) => renderFleet(summarize(entries), "json");
    expect(json(Object.entries(fleet).reverse())).toBe(json(Object.entries(fleet)));
  });

  test.each([
    [["two"], {}, 0],
    [["two", "four"], {}, 3],
    [["two"], { missing: 1 }, 3],
    [["two"], { failure: "no archive" }, 3],
    [["one", "four"], { missing: 1 }, 1],
  ])("the gate on %j with %j gives %i", (names, extra, exitCode) => {
    const chosen = names.map((name) => [name, fleet[name]]);
    expect(summarize(chosen, { ...extra, options: { failOn: "warning" } }).gate.exitCode).toBe(exitCode);
  });

  test("calls a waiver unused only if no cluster needed it", () => {
    const options = { failOn: "warning", waivers: ["disk", "quiet"].map((rule) => ({ rule, reason: "lab" })) };
    const results = Object.entries({ one: fleet.one, well: result([], { rules: [rule("disk", "clear")] }) });
    expect(summarize(results, { options }).gate.remarks).toEqual([expect.stringContaining("quiet is unused")]);
  });

  test.each(["text", "markdown", "html"])(
    "as %s, keeps text from an input harmless and counts what it cuts",
    (format) => {
      const many = Array.from({ length: 1010 }, (_, index) => [`job-${index}`, fleet.three]);
      const page = renderFleet(summarize(many, { failure: "<script>|\x1b[2J" }), format);
      expect(page).not.toContain("\x1b");
      expect(page).toContain(format === "text" ? "<script>" : "&lt;script&gt;");
      expect(page).toContain(format === "html" ? "job-1009<" : "And 960 more");
    },
  );
});
