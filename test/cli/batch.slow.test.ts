import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CLI, cluster, PACK, workspace } from "./workspace.ts";

const JOBS = {
  "a/ci/gather.json": cluster(),
  "b/ci/gather.json": cluster({ down: 1 }),
  "c/ci/gather.json": cluster({ down: 2, version: "4.17.0" }),
  "d/ci/gather.json": "no cluster data",
};
const BATCH = ["batch", ...Object.keys(JOBS), ...PACK];

test("each input is a result or a failed row, and shards summarize to the bytes of one run", async () => {
  const { call, read, json, list } = workspace(JOBS);
  expect(await call(...BATCH, "--out", "whole", "--fail-on", "warning")).toMatchObject({
    status: 1,
    lastLine: "Gate failed: Of 4 inputs: 2 failed, 1 unreadable, 1 passed.",
  });
  const own = list("whole").filter((file) => file.startsWith("ci-gather-"));
  const reports = own.filter((file) => file.endsWith(".html"));
  expect([own.length, reports.length]).toEqual([7, 3]);
  for (const report of reports) expect(read("whole/summary.html")).toContain(`href="${report}"`);
  expect(json("whole/summary.json")).toMatchObject({
    totals: { inputs: 4, broken: 2, healthy: 0, quiet: 1, failed: 1 },
    causes: [{ rule: "team/node-down", clusters: 2 }],
    unexplained: [expect.any(String), expect.any(String)],
  });

  for (const shard of [0, 1, 2])
    await call(...BATCH, "--out", `shards/${shard}`, "--shard", `${shard}/3`, "--fail-on", "warning");
  await call("summarize", "shards", "-o", "all.json", "-o", "all.html", "-o", "all.md");
  for (const suffix of ["json", "html", "md"])
    expect(read(`all.${suffix}`).replace(/href="shards\/\d\//g, 'href="')).toBe(read(`whole/summary.${suffix}`));
  expect((await call("summarize", "shards", "whole", "--format", "json")).stdout).toBe(read("all.json"));
});

test("a lost shard or a damaged result keeps the gate from passing", async () => {
  const { call, path, list, write } = workspace(JOBS);
  const inputs = Object.keys(JOBS).slice(0, 2);
  for (const shard of [0, 1])
    await call("batch", ...inputs, ...PACK, "--out", `shard-${shard}`, "--shard", `${shard}/2`);
  const gate = (...folders) => call("summarize", ...folders, "--fail-on", "critical");
  expect((await gate("shard-0", "shard-1")).status).toBe(0);
  expect(await gate("shard-0")).toMatchObject({ status: 3, lastLine: expect.stringContaining("1 missing") });
  const result = `shard-1/${list("shard-1").find((file) => /^ci-gather-.*json$/.test(file))}`;
  write(result, '{"schemaVersion": 1, "to');
  expect(await gate("shard-0", "shard-1")).toMatchObject({
    status: 3,
    lastLine: expect.stringContaining("1 unreadable"),
  });
  rmSync(path(result));
  expect((await gate("shard-0", "shard-1")).status).toBe(3);
  expect((await gate("shard-1")).status).toBe(2);
});

test("a rerun redoes only what failed or changed", async () => {
  const { call, path, write, json, read } = workspace(JOBS);
  let earlier = {};
  const redone = async (...flags) => {
    expect((await call(...BATCH, "--out", "out", ...flags)).status).toBe(0);
    const results = Object.entries(json("out/batch.manifest").inputs).filter(([name]) =>
      existsSync(path(`out/${name}.json`)),
    );
    const times = Object.fromEntries(
      results.map(([name, input]) => [input[0], statSync(path(`out/${name}.json`)).mtimeMs]),
    );
    const changed = Object.keys(times).filter((job) => times[job] !== earlier[job]);
    earlier = times;
    return changed.join("");
  };
  expect([await redone(), await redone()]).toEqual(["abc", ""]);
  write("b/ci/gather.json", cluster());
  write("d/ci/gather.json", cluster());
  expect(await redone()).toBe("bd");
  expect(JSON.parse((await call("summarize", "out", "--format", "json")).stdout).totals).toMatchObject({
    inputs: 4,
    quiet: 3,
  });
  write("team.rule", `${read("team.rule")}\n# edited\n`);
  expect([await redone(), await redone("--skip", "team/no-pods")]).toEqual(["abcd", "abcd"]);
});

test("an input that went bad no longer counts as its old result", async () => {
  const { call, write } = workspace();
  const batch = ["batch", "healthy.json", "broken.json", ...PACK, "--out", "out"];
  await call(...batch);
  write("healthy.json", "gone bad");
  await call(...batch);
  expect(JSON.parse((await call("summarize", "out", "--format", "json")).stdout).totals).toMatchObject({
    quiet: 0,
    failed: 1,
  });
});

test("with --anonymize no file names an input", () => {
  const { shell } = workspace({ "initech/good.json": cluster(), "initech/bad.json": "no data" });
  const script = "ls initech/* | must-analyze batch --from - --out out --anonymize >/dev/null && ls out && cat out/*";
  const { status, stdout } = shell(script);
  expect([status, stdout]).toEqual([0, expect.stringContaining(".failed.json")]);
  expect(stdout).not.toContain("initech");
});

test("summarize --anonymize names no input, and links to no report that does", async () => {
  const { call } = workspace({ "initech/good.json": cluster(), "initech/bad.json": "no data" });
  await call("batch", "initech/good.json", "initech/bad.json", ...PACK, "--out", "out");
  const page = async (...flags) => (await call("summarize", "out", "--format", "html", ...flags)).stdout;
  expect(await page()).toContain("initech");
  expect(await page("--anonymize")).toContain("Summary of 2 inputs");
  expect(await page("--anonymize")).not.toContain("initech");
});

/** Starts a batch whose first input is a pipe that nobody writes to, and waits until its worker is up. */
async function stuckBatch() {
  const space = workspace();
  space.shell("mkfifo a-pipe");
  const args = [CLI, "batch", "a-pipe", "healthy.json", ...PACK, "--out", "out", "--jobs", "1"];
  const batch = spawn(process.execPath, args, { cwd: space.root, stdio: "ignore", detached: true });
  const children = () => Number(readFileSync(`/proc/${batch.pid}/task/${batch.pid}/children`, "utf8"));
  return { ...space, batch, worker: await vi.waitUntil(children, { timeout: 60_000 }) };
}

const canSeeChildren = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);

test.skipIf(!canSeeChildren)("a worker that dies costs one input", async () => {
  const { batch, worker, json } = await stuckBatch();
  process.kill(worker, "SIGKILL");
  await once(batch, "exit");
  expect(json("out/summary.json").inputs).toMatchObject([
    { state: "failed", detail: expect.stringContaining("crashed") },
    { state: "quiet" },
  ]);
});

test.skipIf(!canSeeChildren)("Ctrl-C leaves no summary and no temporary file", async () => {
  const { batch, list } = await stuckBatch();
  process.kill(-batch.pid, "SIGINT");
  expect(await once(batch, "exit")).toEqual([null, "SIGINT"]);
  expect(list("out")).toEqual(["batch.manifest"]);
});
