import { describe, expect, it } from "vitest";
import { axisOf } from "../../src/report/html/timeline/axis.ts";
import { renderTimeline } from "../../src/report/timeline.ts";
import { EMPTY_OVERVIEW } from "../../src/result/overview.ts";
import { ago, entry, finding, NOW, result } from "./samples.ts";

const withTimeline = (timeline, findings = []) =>
  result({ findings, overview: { ...EMPTY_OVERVIEW, timeline, totals: { ...EMPTY_OVERVIEW.totals, events: 0 } } });
const sample = withTimeline(
  [entry("old", 500), entry("down", 400, { happening: "fault", label: "NotReady", ongoing: true }), entry("new", 5)],
  [finding("a")],
);
const names = async (filter) =>
  JSON.parse(await renderTimeline(sample, "json", filter)).timeline.map(({ name }) => name);

describe("the timeline", () => {
  it("puts findings and their bursts among the other entries, in order", async () => {
    expect(await names({})).toEqual(["old", "down", "rule-a", "rule-a", "new"]);
  });

  it("keeps what lasts into the chosen time", async () => {
    expect(await names({ since: Date.parse(ago(10)) })).toEqual(["down", "rule-a", "new"]);
    expect(await names({ until: Date.parse(ago(450)) })).toEqual(["old"]);
  });

  it("finds an object by name or kind, and findings by their subjects", async () => {
    expect(await names({ object: "ol?" })).toEqual(["old"]);
    expect(await names({ object: "node/n*" })).toEqual(["rule-a", "rule-a", "new"]);
  });

  it.each(["text", "markdown", "jira", "html"])("is filtered in %s too", async (format) => {
    const report = await renderTimeline(sample, format, { object: "down" });
    expect(report).toContain("6h40m, ongoing");
    expect(report).not.toContain("Reboot");
    expect(await renderTimeline(sample, format, { object: "none" })).toContain("Nothing on the timeline matches.");
  });

  it("fits a comment by dropping the oldest entries", async () => {
    const busy = withTimeline(
      Array.from({ length: 1500 }, (_, n) => entry(`n${n}`, 1500 - n, { detail: "x".repeat(300) })),
    );
    const report = await renderTimeline(busy, "markdown");
    expect(report.length).toBeLessThan(32_000);
    expect(report).toContain("Node n1499");
    expect(report).toMatch(/Left out: the first 1,\d{3} entries/);
  });

  it("refuses JUnit", async () => {
    await expect(renderTimeline(sample, "junit")).rejects.toThrow(/cannot be written as junit/);
  });

  it("gives an hour's incident most of the width of a year-old cluster", () => {
    const year = { from: NOW - 365 * 86_400_000, to: NOW };
    const { place, margins, ticks } = axisOf(year, { from: NOW - 3_600_000, to: NOW });
    expect([place(year.from), place(NOW - 3_600_000), place(NOW)]).toEqual([1, 10, 99]);
    expect(margins.map(({ label }) => label)).toEqual(["364d23h before"]);
    expect(ticks.map(({ label }) => label)).toEqual(["11:10", "11:20", "11:30", "11:40", "11:50"]);
  });
});
