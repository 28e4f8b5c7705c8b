import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { render } from "../../src/report/render.ts";
import { finding, incident, large, PREFIX, result, rewritten } from "./samples.ts";

const READABLE = ["text", "markdown", "jira", "html"] as const;

describe.each(READABLE)("the %s report", (format) => {
  it("holds the gate, the marks, the notes and what could not be checked", async () => {
    const report = (await render(incident(), format, { width: 200 })).replace(/\\|<\/?span[^>]*>/g, "");
    for (const said of [
      "Gate failed",
      "One finding is critical.",
      "The waiver for dns is unused.",
      "fails the gate",
      "accepted until the move (until 2031-06-01)",
      "known from the baseline",
      "One file did not parse.",
      "oc get machines -A",
      "No journals were collected",
      "journal-one, journal-two",
      "oc adm node-logs -u kubelet",
      "it passed its step budget",
      "2 unknown",
      "1,200 files",
      "namespaces/shop/pods/till-cause/app/app/logs/previous.log:11",
      "the telling line of cause",
      PREFIX,
    ]) {
      expect(report).toContain(said);
    }
  });

  it.each([
    ["an incomplete input", { complete: false }],
    ["an unfinished install", { cluster: { ...result().cluster, phase: "installing" } }],
    ["a rule that failed", { rules: [...result().rules, { id: "x", title: "X", outcome: "error" }] }],
    ["no rule at all", { rules: [] }],
    ["a failed collector", { coverage: { ...result().coverage, failed: true } }],
    ["mostly unknown rules", { rules: result().rules.map((rule, n) => (n ? { ...rule, outcome: "unknown" } : rule)) }],
  ])("never says healthy of %s", async (_, change) => {
    expect(await render(result(), format)).toMatch(/Healthy|HEALTHY/);
    expect(await render(result(change), format)).not.toMatch(/Healthy|HEALTHY/);
  });

  it("shows every finding despite cycles, lost causes and shared ids", async () => {
    const findings = [
      finding("a", { causedBy: ["b"] }),
      finding("b", { causedBy: ["c"] }),
      finding("c", { causedBy: ["b"] }),
      finding("d", { causedBy: ["nowhere", "d"] }),
      finding("d", { title: "Title of twin" }),
    ];
    const report = await render(result({ findings }), format);
    for (const id of ["a", "b", "c", "d", "twin"]) expect(report).toContain(`Title of ${id}`);
  });

  it("survives a chain of thousands of causes", async () => {
    const findings = Array.from({ length: 12_000 }, (_, n) => finding(`f${n}`, { causedBy: [`f${n + 1}`] }));
    expect(await render(result({ findings }), format)).toMatch(/11,\d{3} more findings/);
  });
});

describe("the text report", () => {
  it("opens with the verdict and where to start", async () => {
    const screen = (await render(incident(), "text")).split("\n").slice(0, 16).join("\n");
    expect(screen).toMatch(/^CRITICAL: 4 active problems, traced to 2 root causes\nshop-x1 · 4.16.3/);
    expect(screen).toContain("Start here\n  Title of cause");
    expect(screen).toContain("What to do: Run `oc get cause -o yaml` first.");
  });

  it("draws each finding under its first cause, and names the others", async () => {
    expect(await render(incident(), "text", { width: 120 })).toContain(
      [
        "  1. critical Title of cause (node-cause) [fails the gate]",
        "  └─ 2. warning Title of symptom (node-symptom; also caused by 4) [known from the baseline]",
        "     └─ 3. warning Title of deeper (node-deeper)",
        "  4. warning Title of second (node-second) [waived]",
        "  5. warning Title of over (node-over; past, ended 3h20m earlier)",
      ].join("\n"),
    );
  });

  it("wraps all but paths and commands, and breaks no command", async () => {
    const message = `${"word ".repeat(30)}${"x".repeat(150)} then \`oc adm drain some-node --force\`.`;
    const lines = (await render(result({ findings: [finding("a", { message })] }), "text", { width: 50 })).split("\n");
    expect(lines.filter((line) => line.length > 50 && !/\/|^ *must-analyze /.test(line))).toEqual([]);
    expect(lines.some((line) => line.includes("`oc adm drain some-node --force`."))).toBe(true);
  });

  it("is coloured only when asked", async () => {
    const [plain, coloured] = [await render(result(), "text"), await render(result(), "text", { color: true })];
    expect(plain).not.toContain("\u001b");
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });

  it("states the shared folders once, and with --full gives whole paths and every finding", async () => {
    expect((await render(large(10, 100), "text")).split(PREFIX)).toHaveLength(2);
    const full = await render(large(10, 100), "text", { full: true });
    expect(full).toContain(`${PREFIX}namespaces/shop/pods/till-f99/app/app/logs/previous.log:11`);
    expect(full).not.toContain("Left out");
  });

  it("does not let one huge tree hide a second fault", async () => {
    const crowded = large(10, 300);
    crowded.findings.push(finding("lone"));
    expect(await render(crowded, "text")).toContain("Message of lone.");
  });
});

describe("evidence", () => {
  const cite = (text, more = {}) => ({ file: "a.yaml", line: 2, endLine: 3, text, ...more });

  it("is quoted in HTML only where the marked lines do not say it all", async () => {
    const excerpt = { firstLine: 1, lines: ["  a: 1", "  message: 'it''s", "    folded'"] };
    const pageWith = (text) =>
      render(result({ findings: [finding("a", { evidence: [cite(text, { excerpt })] })] }), "html");
    expect(await pageWith("it's folded")).not.toContain("<blockquote>");
    expect(await pageWith("it's folded, and goes on")).toContain("<blockquote>");
  });

  it("passes over repeats when there is no room for all", async () => {
    const evidence = [...Array.from({ length: 6 }, () => cite("the same")), cite("something new")];
    expect(await render(result({ findings: [finding("a", { evidence })] }), "text")).toContain("something new");
  });
});

describe("size", () => {
  const bloated = (sample) =>
    rewritten(sample, (text, key) => (/^(id|causedBy)$/.test(key) ? text : `${text}${'<&"'.repeat(700)}`));

  it.each(["markdown", "jira"] as const)("%s fits a comment and says what it left out", async (format) => {
    for (const sample of [large(10, 400), bloated(large(10, 100)), bloated(incident())]) {
      const report = await render(sample, format);
      expect(report.length).toBeLessThan(32_000);
      expect(report).toContain("Left out:");
      expect(report).toContain("What was checked");
    }
    expect(await render(large(10, 400), format, { full: true })).toContain("Message of f399.");
  });

  it("HTML stays under 1.5 MB and counts what it cut", async () => {
    const page = await render(bloated(large(2000, 500)), "html");
    expect(Buffer.byteLength(page)).toBeLessThan(1_500_000);
    expect(page).toMatch(/1,\d{3} more rows are not shown/);
    expect(page).toMatch(/Left out: \d+ more findings/);
  });

  it("HTML shows all of 500 nodes", async () => {
    expect(await render(large(500, 30), "html")).toContain(
      '<td class="name"><a href="#object-node-shop-x1-worker-499">',
    );
  });
});
