// The same incident on a cluster where every name differs: for baselines, and for `--anonymize`.
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { archivedFilesOf } from "../../scripts/fixture-gathers.ts";
import { analyze } from "../../src/api/analyze.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { gate } from "../../src/gate/gate.ts";
import { PACK, workspace } from "../cli/workspace.ts";
import { fixtureNamed, fixtures } from "./demo.ts";

// Generated suffixes are spelt with these letters. Each is swapped for another.
const LETTERS = "bcdfghjklmnpqrstvwxz2456789";
const SUFFIX = new RegExp(`(?<=-)[${LETTERS}]{5,10}\\b`, "g");
const shifted = (suffix) => suffix.replace(/./g, (letter) => LETTERS[(LETTERS.indexOf(letter) + 1) % 20]);
const renamed = (text) =>
  text
    .replace(SUFFIX, shifted)
    .replaceAll("demo-abc12", "globex-q8z4w")
    .replaceAll("demo.example.com", "globex.initech.com")
    .replace(/\b10\.0\./g, "172.29.");
const twinOf = (fixture) => new Map([...archivedFilesOf(fixture)].map((file) => file.map(renamed)));
const run = async (files) => analyze({ name: "gather.tar", content: await packTar(files) });

it.each(fixtures.filter(({ answer }) => answer?.status === "active"))("a baseline of $name holds", async (fixture) => {
  const [baseline, twin] = [await run(archivedFilesOf(fixture)), await run(twinOf(fixture))];
  expect(gate(twin, { failOn: "warning" }).gate.exitCode).toBe(1);
  const judged = gate(twin, { failOn: "warning", baseline });
  expect(judged.gate.exitCode, judged.gate.reason).toBe(0);
});

it("leaves no name in what any command prints with --anonymize", async () => {
  const space = workspace({
    "globex-case.tar": await packTar(twinOf(fixtureNamed("demo"))),
    "globex-earlier.tar": await packTar(twinOf(fixtureNamed("too-few-masters"))),
    "globex-empty.tar": await packTar(new Map([["globex-q8z4w.txt", "nothing"]])),
  });
  await space.call("globex-case.tar", "-o", "saved.json");
  for (const command of [
    ["globex-case.tar", "--fail-on", "warning"],
    ["render", "saved.json"],
    ["timeline", "saved.json"],
    ["diff", "globex-earlier.tar", "saved.json"],
    ["query", "globex-case.tar", "[Node, Infrastructure, etcd_members]"],
    ["batch", "globex-case.tar", "globex-empty.tar", "--out", "results"],
  ]) {
    const { stdout, stderr } = await space.call(...command, "--anonymize", "-o", "out.json");
    expect(stdout + space.read("out.json"), `${command}: ${stderr}`).toMatch(/cluster-a|input-/);
    expect.soft(stdout + space.read("out.json"), `${command}`).not.toMatch(/globex|initech|172\.29\./);
  }
  for (const name of readdirSync(space.path("results")).filter((each) => !each.startsWith("."))) {
    expect.soft(name + space.read(`results/${name}`)).not.toMatch(/globex/);
  }
});

it("gives a host the same stand-in on both sides of a diff", async () => {
  const nodes = (...names) => ({
    apiVersion: "v1",
    kind: "NodeList",
    items: names.map((name) => ({ metadata: { name }, status: { conditions: [{ type: "Ready", status: "True" }] } })),
  });
  const { call } = workspace({
    "before.json": JSON.stringify(nodes("apollo", "hermes", "zeus")),
    "after.json": JSON.stringify(nodes("hermes", "zeus")),
  });
  const { stdout } = await call("diff", "before.json", "after.json", "--anonymize", "--format", "json");
  expect(JSON.parse(stdout).nodes).toEqual([{ name: "host1", change: "removed", changes: [] }]);
});

it("says in a diff which object a finding is about", async () => {
  const { stdout } = await workspace().call("diff", "healthy.json", "broken.json", ...PACK);
  expect(stdout).toContain("A node is down (lab-x7k2p-worker-0)");
});
