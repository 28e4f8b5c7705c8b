// What the machine can refuse: memory, room on the disk, and time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CLI, PACK, workspace } from "./workspace.ts";

const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=40" };

test("a write to stdout that falls short is exit 2", () => {
  const { status, stderr } = workspace().shell(
    'trap "" XFSZ; ulimit -f 1; must-analyze healthy.json --format json >out',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write to stdout")]);
});

test("running out of memory is one line and exit 2, and a run that fits is as any other", () => {
  const heavy = `{"apiVersion":"v1","kind":"Node","metadata":{"name":"a"},"spec":[${"[],".repeat(3_000_000)}[]]}`;
  const { shell } = workspace({ "heavy.json": heavy });
  const { status, stderr } = shell(`must-analyze heavy.json ${PACK.join(" ")}`, SMALL_HEAP);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^must-analyze: out of memory\. [^\n]*\n$/)]);
  expect(shell(`must-analyze - ${PACK.join(" ")} --fail-on warning <broken.json`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("A node is down"),
    lastLine: expect.stringContaining("Gate failed"),
  });
});

test("an input that passes --timeout is a failed row", async () => {
  const { shell, call, json } = workspace();
  shell("mkfifo a-pipe");
  await call("batch", "a-pipe", ...PACK, "--out", "out", "--timeout", "200ms");
  expect(json("out/summary.json").inputs).toMatchObject([
    { state: "failed", detail: expect.stringContaining("timed out") },
  ]);
  expect((await call("batch", "a-pipe", "--out", "out", "--timeout", "soon")).stderr).toContain("such as 90s");
});

test.skipIf(!existsSync(`/proc/${process.pid}/task/${process.pid}/children`))(
  "a worker that is stuck ends when its batch is killed",
  async () => {
    const { shell, root } = workspace();
    shell("mkfifo a-pipe");
    const batch = spawn(process.execPath, [CLI, "batch", "a-pipe", ...PACK, "--out", "out"], {
      cwd: root,
      stdio: "ignore",
    });
    const children = () => Number(readFileSync(`/proc/${batch.pid}/task/${batch.pid}/children`, "utf8"));
    const worker = await vi.waitUntil(children, { timeout: 60_000 });
    // This returns once the worker has the pipe open, and leaves it with a writer that never writes.
    const writer = spawn("sh", ["-c", "exec 3>a-pipe; echo open; read never"], { cwd: root });
    await once(writer.stdout, "data");
    batch.kill("SIGKILL");
    const isRunning = () =>
      existsSync(`/proc/${worker}`) && !/State:\s+Z/.test(readFileSync(`/proc/${worker}/status`, "utf8"));
    await expect
      .poll(isRunning, { timeout: 30_000 })
      .toBe(false)
      .finally(() => writer.kill());
  },
);
