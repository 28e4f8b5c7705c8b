// The steps that docs offer for copying are parsed as YAML, and their shell commands are run.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cluster, workspace } from "./workspace.ts";

function yamlUnder(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return /```yaml\n(.*?)```/s.exec(text.slice(text.indexOf(`# ${heading}\n`)))[1];
}

// Inputs are known by their content, so the name does no harm.
const FILES = { "must-gather.tar.gz": cluster({ down: 1 }), ".must-analyze.yaml": "rules: team.rule\nonly: team/*" };

test.each([
  ["Prow", (step) => step.args[0], ["out/junit_must-analyze.xml", "out/must-analyze.html"]],
  ["GitLab", (jobs) => jobs["must-analyze"].script[0], ["must-analyze.html", "junit.xml"]],
  ["Tekton", (task) => task.spec.steps[0].script, ["must-analyze.html", "junit.xml"]],
])("the step for %s fails on a broken cluster and leaves its reports", (system, commandOf, reports) => {
  const { shell, read } = workspace(FILES);
  const command = commandOf(parse(yamlUnder("ci-gate.md", system)));
  expect(shell(command, { ARTIFACTS: "out" }).status).toBe(1);
  for (const report of reports) expect(read(report)).toContain("team/node-down");
});

test("the Indexed Job's command runs its shard", () => {
  const { shell, json } = workspace({ ...FILES, "inputs.txt": "healthy.json\nbroken.json\n" });
  const [command] = parse(yamlUnder("fleet.md", "Shards")).spec.template.spec.containers[0].args;
  expect(shell(command, { JOB_COMPLETION_INDEX: "1" }).status).toBe(0);
  expect(json("results/summary-1-of-20.json").totals).toMatchObject({ inputs: 1, quiet: 1 });
});
