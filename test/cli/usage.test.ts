import { expect, test } from "vitest";
import { version } from "../../package.json";
import { workspace } from "./workspace.ts";

test.each(["", "analyze", "timeline", "diff", "render", "batch", "summarize"])(
  "%s --help has examples",
  async (command) => {
    const { status, stdout } = await workspace().call(...[command, "--help"].filter(Boolean));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Examples:\n {2}must-analyze /)]);
  },
);

test("--version, and no arguments at all", async () => {
  const { call } = workspace();
  expect(await call("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await call()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Usage:") });
});

test.each([
  ["analyze", "name an input"],
  ["sumarize results", 'Did you mean "summarize"?'],
  ["healthy.json --fail-om warning", "Did you mean --fail-on?"],
  ["healthy.json --fail-on warnings", 'Did you mean "warning"?'],
  ["healthy.json --format jsno", 'Did you mean "json"?'],
  ["healthy.json --now 2025-02-30", "Give a time"],
  ["healthy.json --max-bytes lots", "Give a size"],
  ["healthy.json --log etcd.log", "Write it as"],
  ["healthy.json --waivers a --waivers b", "only once"],
  ["healthy.json --waivers nowhere.yaml --fail-on info", "cannot read nowhere.yaml: no such file"],
  ["healthy.json --baseline healthy.json --fail-on info", "healthy.json is not a saved result"],
  ["healthy.json -o json", "use --format json"],
  ["healthy.json -o report.pdf", "no format has this suffix"],
  ["healthy.json -o jnuit=a.txt", 'Did you mean "junit"?'],
  ["healthy.json -o a.md -o json=./a.md", "two reports"],
  ["healthy.json -o team.rule/a.md", "cannot write team.rule/a.md: not a directory"],
  ["diff healthy.json broken.json -o a.xml", "not junit"],
  ["diff - -", "only once"],
  ["batch healthy.json", "--out"],
  ["batch healthy.json --out results --shard 3/3", "from 0 to n-1"],
  ["batch . --out results", "--out is inside the input"],
  ["nowhere.tar.gz", "nowhere.tar.gz"],
])("%s: exit 2 and no stack trace", async (args, message) => {
  const { status, stdout, stderr } = await workspace().call(...args.split(" "));
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(["render", "--format", "--no-such"])("an error about %s cannot steer the terminal", async (word) => {
  const hostile = "\x1b]0;title\x07";
  const { stderr } = await workspace().call(...(word === "--no-such" ? [word + hostile] : [word, hostile]));
  expect(stderr).toContain("\\x1b]0;title\\x07");
});
