import { describe, expect, it } from "vitest";
import { aged, agedLogs } from "../../bench/accuracy/aging.ts";
import { loadBase } from "../../bench/accuracy/base.ts";
import { readIncidents } from "../../bench/accuracy/incident.ts";
import { partsOf, shows } from "../../bench/accuracy/modes/blind.ts";
import { drawPairs } from "../../bench/accuracy/modes/draw-pairs.ts";
import { judgePair } from "../../bench/accuracy/modes/pairs.ts";
import { INPUT_NAME } from "../../bench/accuracy/rescan.ts";
import { runTrial } from "../../bench/accuracy/trial.ts";
import { analyze } from "../../src/api/analyze.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";

const incidents = readIncidents();
const named = (name) => incidents.find((incident) => incident.name === name);
const base = await loadBase("small");

describe("the small base", () => {
  it("is complete, and has no finding", async () => {
    expect(base.facts.complete).toBe(true);
    expect((await runTrial(base, [])).findings).toEqual([]);
  });

  it.each([
    "slow syncs on one member, and leader changes",
    "a corrupt write-ahead log",
    "the workers were scaled to nothing",
    "a removed add-on left its APIService",
  ])("gives the findings of the whole changed gather, for: %s", async (name) => {
    const { changed, findings } = await runTrial(base, [named(name)], { leads: true });
    const files = new Map([...new Map([...base.files, ...changed])].filter(([, content]) => content));
    expect(findings.length).toBeGreaterThan(0);
    expect(findings).toEqual((await analyze({ name: INPUT_NAME, content: await packTar(files) })).findings);
  });
});

it("adds an incident's kernel lines to the kernel that has been running", async () => {
  const dmesg = [{ node: "$worker0", at: "now-9m", text: "VFS: file-max limit 1597016 reached" }];
  const incident = { name: "no file handles", cause: "unknown", journals: { dmesg } };
  const later = { ...incident, journals: { dmesg: [{ ...dmesg[0], at: "now-5m", text: "Disk failure on sdb" }] } };
  const { changed } = await runTrial(base, [incident, later]);
  const { items } = (await base.factsWith(changed)).logPatterns();
  const minutesAgo = (time) => Math.round((base.now - time) / 60_000);
  expect(items.map(({ time, log }) => [minutesAgo(time), minutesAgo(log.firstTime)])).toEqual([
    [9, 129],
    [5, 129],
  ]);
});

describe("the blind mode", () => {
  it("has a fact for each fault, in words that the incident writes", () => {
    const unfounded = [...incidents, ...readIncidents("bench/accuracy/unknown")].filter(
      ({ name, cause, fact, ...written }) => {
        const isWritten = (part) => shows(JSON.stringify(written), part.join(" | "));
        return cause !== null && (fact === undefined || !partsOf(fact).every(isWritten));
      },
    );
    expect(unfounded.map(({ name }) => name)).toEqual([]);
  });

  it("needs every part of a fact, in any of its wordings", () => {
    const fact = ['"guard" not found', "timed out | deadline exceeded"];
    expect(shows("Deadline  exceeded: service `guard` not found", fact)).toBe(true);
    expect(shows('service "guard" not found', fact)).toBe(false);
    expect(shows("anything", null)).toBe(false);
  });
});

describe("the pair mode", () => {
  const finding = (rule, name, ...causedBy) => ({ id: name, rule, subjects: [{ kind: "Pod", name }], causedBy });
  const pair = [
    { cause: "disk", faults: [finding("disk", "a"), finding("crash", "a1", "a")] },
    { cause: "quota", faults: [finding("quota", "b"), finding("crash", "b1", "b")] },
  ];
  const [[disk, diskCrash], [quota, quotaCrash]] = pair.map(({ faults }) => faults);
  const ids = (links) => links.map(([symptom, cause]) => `${symptom.id} < ${cause.id}`);

  it("finds nothing wrong with two separate trees", () => {
    const judged = judgePair([disk, diskCrash, quota, quotaCrash], pair);
    expect(ids(judged.links)).toEqual(["a1 < a", "b1 < b"]);
    expect(judged).toMatchObject({ falseLinks: [], unlinked: [], lost: [] });
  });

  it("counts a symptom under the other cause as a false link and a missing one", () => {
    const misplaced = finding("crash", "b1", "a");
    const judged = judgePair([disk, diskCrash, quota, misplaced], pair);
    expect(ids(judged.falseLinks)).toEqual(["b1 < a"]);
    expect(judged.unlinked).toEqual([misplaced]);
  });

  it("sees a false link through a finding that neither incident gives alone", () => {
    const faults = [disk, finding("other", "new", "a"), finding("quota", "b", "new")];
    expect(ids(judgePair(faults, pair).falseLinks)).toEqual(["b < new"]);
  });

  it("notices a cause that is gone", () => {
    expect(judgePair([disk, diskCrash, finding("crash", "b1")], pair).lost).toEqual([pair[1]]);
  });

  it("pairs no incidents that are on one host", () => {
    const some = ["a worker has stopped", "a worker was powered off in vSphere", "a typo in the monitoring config"];
    const [stopped, poweredOff, typo] = some.map(named);
    expect(drawPairs(base, [stopped, { ...poweredOff, resources: poweredOff.resources.slice(-2) }], 1)).toEqual([]);
    expect(drawPairs(base, [stopped, typo], 1)).toHaveLength(1);
  });

  it("moves the start of an incident back, and leaves its end", () => {
    const hour = 3_600_000;
    expect(aged({ first: "now-40m", at: "now-1m" }, hour)).toEqual({ first: "now-6000s", at: "now-1m" });
    const lines = [
      { at: "now-40m", repeat: 40, every: "1m" },
      { at: "now-40m", repeat: 5, every: "1m" },
    ];
    expect(agedLogs({ lines }, hour).lines.map(({ repeat }) => repeat)).toEqual([100, 5]);
  });
});
