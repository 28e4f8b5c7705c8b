// The scripts of the GitHub Action and of the ci-operator step, run as their CI systems would run them.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { CLI, cluster, PACK, workspace } from "./workspace.ts";

const readYaml = (path) => parse(readFileSync(path, "utf8"));

describe("the GitHub Action", () => {
  const { inputs, runs } = readYaml("action.yml");
  const [step] = runs.steps;

  function runAction(given) {
    const space = workspace({ "a gather.json": cluster({ down: 1 }), "team/x": "" });
    const inputFor = (expression) => /inputs\.([\w-]+)/.exec(expression)[1];
    const own = Object.entries(step.env).map(([name, value]) => [
      name,
      given[inputFor(value)] ?? inputs[inputFor(value)].default,
    ]);
    const runner = { GITHUB_ACTION_PATH: resolve("."), GITHUB_OUTPUT: "output", GITHUB_STEP_SUMMARY: "summary" };
    return { ...space, ...space.shell(`set -e\n${step.run}`, { ...Object.fromEntries(own), ...runner, INIT_CWD: "" }) };
  }

  it("fails on a broken cluster, and leaves its reports and its exit code", () => {
    const { status, stdout, read } = runAction({ input: "a gather.json\n", args: PACK.join("\n") });
    expect([status, read("output")]).toEqual([1, "exit-code=1\n"]);
    for (const report of ["summary", "must-analyze.html"]) expect(read(report)).toContain("team/node-down");
    expect(stdout).toMatch(/^::stop-commands::([\w-]{36})\n.*is not ready.*\n::\1::\n$/s);
  });

  it("only reports without fail-on", () => {
    const { status, read } = runAction({ input: "broken.json", "fail-on": "", args: PACK.join(" "), report: "page" });
    expect(status).toBe(0);
    expect(read("page")).toMatch(/^<!doctype html>/i);
  });

  it("is used in the docs with inputs that it has", () => {
    const [, workflow] = /### GitHub Actions.*?```yaml\n(.*?)```/s.exec(readFileSync("docs/ci-gate.md", "utf8"));
    const used = Object.keys(parse(workflow).jobs["must-analyze"].steps[1].with);
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(["input", ...used]));
  });
});

describe("the step for ci-operator", () => {
  const folder = resolve("integrations/ci-operator/gather/must-analyze");
  const { ref } = readYaml(`${folder}/gather-must-analyze-ref.yaml`);
  const JOB = { JOB_NAME: "job", BUILD_ID: "7", JOB_NAME_SAFE: "e2e", JOB_TYPE: "periodic", ARTIFACT_DIR: "artifacts" };
  const pull = (REPO_NAME) => ({ JOB_TYPE: "presubmit", REPO_OWNER: "openshift", REPO_NAME, PULL_NUMBER: "12" });
  const archiveOf = (job) => `/${job}/job/7/artifacts/e2e/gather-must-gather/artifacts/must-gather.tar`;

  /** The bucket is a local server that has one archive. */
  async function runStep(uploaded, settings) {
    const bucket = createServer(({ url }, response) =>
      url === uploaded ? response.end(gzipSync(cluster({ down: 1 }))) : response.writeHead(404).end(),
    );
    await once(bucket.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => bucket.close());
    const space = workspace();
    const env = {
      PATH: process.env.PATH,
      ...Object.fromEntries(ref.env.map((one) => [one.name, one.default])),
      ...JOB,
      MUST_ANALYZE_ARGS: PACK.join(" "),
      ...settings,
      MUST_ANALYZE_BUCKET_URL: `http://127.0.0.1:${bucket.address().port}`,
    };
    const script = `must-analyze() { "${process.execPath}" "${CLI}" "$@"; }\n${readFileSync(`${folder}/${ref.commands}`)}`;
    const [status] = await once(execFile("bash", ["-c", script], { cwd: space.root, env }), "close");
    return { ...space, status };
  }

  it.each([
    [archiveOf("logs"), {}, 0],
    [`${archiveOf("logs")}.gz`, { MUST_ANALYZE_FAIL_ON: "warning" }, 1],
    [archiveOf("pr-logs/pull/openshift_installer/12"), pull("installer"), 0],
    [archiveOf("pr-logs/pull/12"), pull("origin"), 0],
    [archiveOf("pr-logs/pull/batch"), { JOB_TYPE: "batch" }, 0],
  ])("analyzes %s", async (uploaded, settings, expected) => {
    const { status, read } = await runStep(uploaded, settings);
    expect(status).toBe(expected);
    for (const report of ["junit_must-analyze.xml", "must-analyze.html"])
      expect(read(`artifacts/${report}`)).toContain("team/node-down");
  });

  it.each([
    ["", 0],
    ["warning", 3],
  ])("without an archive, and with the gate %j, exits with %i", async (MUST_ANALYZE_FAIL_ON, expected) => {
    const { status, path } = await runStep(null, { MUST_ANALYZE_FAIL_ON });
    expect([status, existsSync(path("artifacts"))]).toEqual([expected, false]);
  });
});
