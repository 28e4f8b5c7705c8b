// What the HTML report holds before any script has run.
import { describe, expect, it } from "vitest";
import { axisOf, periodAround } from "../../src/report/html/timeline/axis.ts";
import { render } from "../../src/report/render.ts";
import { titleOf } from "../../src/report/view/title.ts";
import { ago, entry, finding, incident, large, NOW, result } from "./samples.ts";

const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
const between = (page, start, end) => page.slice(page.indexOf(start), page.indexOf(end, page.indexOf(start) + 1));
const plotOf = (page) => JSON.parse(/<template id="plot">(.*)<\/template>/.exec(page)[1]);
const rowsOf = (page) => [...page.matchAll(/class="track" role="group" aria-label="([^"]*)"/g)].map(([, name]) => name);
const withOverview = (change) => {
  const sample = incident();
  return { ...sample, overview: { ...sample.overview, ...change(sample.overview) } };
};

describe("the timeline", () => {
  it("starts a cause of unknown onset with its symptom, and leaves only an unknown start open", async () => {
    const findings = [
      finding("cause", { firstSeen: null, lastSeen: ago(0), bursts: [] }),
      finding("symptom", { causedBy: ["cause"], onset: { time: ago(40), exact: true }, bursts: [] }),
    ];
    const marks = plotOf(await render(result({ findings }), "html")).tracks.map((track) => track.marks[0]);
    expect(marks.map(({ target, from, to, openStart }) => [target, (NOW - from) / 60_000, to, openStart])).toEqual([
      ["finding-cause", 40, NOW, true],
      ["finding-symptom", 40, NOW, undefined],
    ]);
  });

  it("gives rows to trouble first, a cordon of unknown age included, and none to nodes at rest", async () => {
    const sample = withOverview(({ nodes, timeline }) => ({
      nodes: nodes.map((node) => ({ ...node, schedulable: node.name !== "shop-x1-worker-5" })),
      timeline: [
        ...timeline,
        entry("shop", 42, { lane: "changes", happening: "edit", kind: "Secret", label: "Changed" }),
      ],
    }));
    const page = await render(sample, "html");
    expect(rowsOf(page).slice(5)).toEqual([
      "Secret",
      "shop-x1-worker-3",
      "shop-x1-worker-5",
      "shop-x1-master-0",
      "3 other nodes",
    ]);
    expect(textOf(between(page, 'id="nodes"', "</table>"))).toContain("shop-x1-worker-5 Ready, cordoned – worker");
  });

  it("finds the time at a place, and keeps a zoom within what is known", () => {
    const extent = { from: NOW - 86_400_000, to: NOW };
    const { place, timeAt } = axisOf(extent, { from: NOW - 7_200_000, to: NOW - 3_600_000 });
    const times = [extent.from, NOW - 9_000_000, NOW - 5_000_000, NOW - 1000];
    expect(times.map((time) => timeAt(place(time)))).toEqual(times);
    expect(periodAround(NOW, 60_000, extent)).toEqual({ from: NOW - 60_000, to: NOW });
    expect(periodAround(NOW - 5000, Infinity, extent)).toEqual(extent);
  });
});

describe("the page", () => {
  it("leads from a node to its conditions, Machine, pods, events and findings", async () => {
    const sample = incident();
    sample.findings[0].subjects[0].name = "shop-x1-worker-3";
    const panel = between(await render(sample, "html"), 'id="object-node-shop-x1-worker-3"', 'class="object"');
    for (const id of ["finding-cause", "object-machine-shop-x1-worker-3", "object-pod-shop-till-0"]) {
      expect(panel).toContain(`href="#${id}"`);
    }
    expect(textOf(panel)).toMatch(
      /Ready: Unknown 37m Kubelet stopped posting.*17 in this data.*Rebooted ×2.*2 more events.*must-analyze describe gather.tar.gz node shop-x1-worker-3/,
    );
  });

  it("has one target for every link, also when not all fits", async () => {
    const page = await render(large(1200, 310), "html");
    const ids = [...page.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    const known = new Set(ids);
    const marks = plotOf(page).tracks.flatMap((track) => track.marks.map(({ target }) => target));
    const links = [...[...page.matchAll(/href="#([^"]*)"/g)].map(([, id]) => id), ...marks];
    expect([known.size, links.filter((id) => !known.has(id))]).toEqual([ids.length, []]);
  });

  it("writes the reason on a link, and says what is only a lead or too new", async () => {
    const leads = [{ kind: "change", text: "A Secret was changed.", evidence: [] }];
    const findings = [
      finding("a", { unexplained: true, leads }),
      finding("b", { causedBy: ["a"], links: [{ cause: "a", why: "It runs there." }] }),
      finding("c", { severity: "info", tooNew: true, severityIfLasting: "critical" }),
    ];
    const page = await render(result({ findings }), "html");
    expect(textOf(between(page, 'class="cause', "</section>"))).toMatch(
      /cause was not identified.*not proven causes change A Secret was changed.*Title of a.*It runs there. warning Title of b.*Title of c node-c too new to judge/,
    );
    expect(between(page, 'id="finding-c"', "</section>")).toContain("If it lasts, its severity is critical.");
  });
});

it.each([
  ["A node is not ready", "Node", "50 nodes are not ready"],
  ["A cluster operator has lost its lease", "ClusterOperator", "50 cluster operators have lost their lease"],
  ["A volume claim gets no volume", "PersistentVolumeClaim", "50 volume claims get no volume"],
  ["A Machine cannot finish deleting", "Machine", "50 Machines cannot finish deleting"],
  ["A node's network is not set up", "Node", null],
  ["A workload keeps crashing", "Pod", null],
  ["A quota refuses pods", "Pod", null],
  ["A pod that never ends blocks a drain", "Pod", null],
  ["A pod runs, but is not ready", "Pod", null],
])("the title %j for fifty of kind %s is %j", (title, kind, plural) => {
  expect(titleOf({ title, subjects: Array(50).fill({ kind }) })).toBe(plural ?? title);
  expect(titleOf({ title, subjects: [{ kind }] })).toBe(title);
});

describe("advice", () => {
  it.each(["text", "markdown", "html", "brief"])("names the input in its commands, in %s", async (format) => {
    const findings = [finding("cause", { advice: "Run `must-analyze get <input> pods`." })];
    const inputs = [{ name: "case 7.tar", kind: "must-gather" }];
    const shown = textOf(await render(result({ findings, inputs }), format)).replaceAll("&#39;", "'");
    expect(shown).toContain("must-analyze get 'case 7.tar' pods");
  });
});
