// What leads a user to the next command: next steps, suggestions, warnings and completion.
import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { diff, render, timeline } from "../../src/index.ts";
import { nextSteps } from "../../src/report/view/next-steps.ts";
import { workspace } from "../cli/workspace.ts";
import { list, object } from "../collect/trees.ts";
import { finding, result } from "../gate/results.ts";
import { at, folder, opened } from "./cluster.ts";

describe("next steps", () => {
  it.each([["text"], ["markdown"], ["text", "--anonymize"]])(
    "run as they are printed in %s %s",
    async (format, ...flags) => {
      const { call } = workspace(folder("mg"));
      const { stdout } = await call("mg", "--only", "pod-crashloop", "--format", format, ...flags);
      const commands = [...stdout.matchAll(/must-analyze ((?:describe|logs|changes) [^`\n]+)/g)].map(([, words]) =>
        words.split(" "),
      );
      expect(commands.map(([name]) => name)).toEqual(expect.arrayContaining(["describe", "logs"]));
      for (const [name, _input, ...words] of commands) expect((await call(name, "mg", ...words)).status).toBe(0);
    },
  );

  it.each([
    ["must-gather (1).tar", "'must-gather (1).tar'"],
    ["-x.tar", "./-x.tar"],
    ["a'$(id).tar", "YOUR-INPUT"],
  ])("name the input %j as %s", (name, word) => {
    const one = finding("a", { subjects: [{ group: "", kind: "Node", namespace: null, name: "n" }] });
    expect(nextSteps(one, result([one], { inputs: [{ name }] }))[0]).toBe(`must-analyze describe ${word} node n`);
  });

  it.each(["BootstrapService", "Endpoint", "Alert"])("do not describe a %s, which is no object", (kind) => {
    const one = finding("a", { subjects: [{ group: "", kind, namespace: null, name: "n" }] });
    expect(nextSteps(one, result([one])).join()).not.toContain("describe");
  });
});

describe("brief", () => {
  const long = "日本語".repeat(2000);
  const evidence = Array(9).fill({ file: long, line: 1, endLine: 1, text: long });

  it("keeps the first root within 8 KB, however much there is", async () => {
    const many = Array.from({ length: 300 }, (_, index) =>
      finding(`f${index}`, {
        title: long,
        message: long,
        advice: long,
        evidence,
        leads: [{ kind: "log", text: long, evidence }],
      }),
    );
    const text = await render(result(many), "brief");
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8000);
    expect([JSON.parse(text).findings[0].id, JSON.parse(text).totals.roots]).toEqual(["f0", 300]);
  });

  it("counts symptoms under their root", async () => {
    const findings = [finding("a"), ...["b", "c"].map((id) => finding(id, { rule: "symptom", causedBy: ["a"] }))];
    expect(JSON.parse(await render(result(findings), "brief")).findings).toMatchObject([
      { id: "a", symptoms: { symptom: 2 } },
    ]);
  });
});

describe("the timeline", () => {
  const warning = (index) =>
    object("Event", `busy/e${index}`, {
      involvedObject: { kind: "Pod", namespace: "busy", name: `pod-${index}` },
      type: "Warning",
      reason: "Noise",
      lastTimestamp: at(index === 0 ? "01:00:00" : "10:00:00"),
    });
  const BUSY = {
    "namespaces/busy/core/events.yaml": list(...Array.from({ length: 400 }, (_, index) => warning(index))),
  };

  it("is filtered before it is shortened", async () => {
    const input = await opened(BUSY);
    const names = async (question) =>
      (await input.timeline(question)).entries.filter(({ label }) => label === "Noise").map(({ name }) => name);
    expect(timeline(await input.diagnose(), { object: "pod-0" }).entries).toEqual([]);
    expect([await names({ object: "po/pod-0" }), await names({ until: "2h" })]).toEqual([["pod-0"], ["pod-0"]]);
    expect([(await names({})).length < 400, (await names({ full: true })).length]).toEqual([true, 400]);
  });
});

it("the library compares two results", async () => {
  const { findings } = await diff(result([]), result([finding("a")]));
  expect(JSON.stringify(findings)).toContain('"id":"a"');
});

it.each([
  ["gte healthy.json pods -n shop", 'Did you mean "get"'],
  ["desc healthy.json", 'Did you mean "describe"'],
  ["get pods healthy.json", "must-analyze get healthy.json pods"],
  ["healthy.json get pods", "the command comes before the input"],
])("%s gets a suggestion", async (args, hint) => {
  expect(await workspace().call(...args.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(hint),
  });
});

describe("a mistyped field", () => {
  it.each([
    [["Node.map(n, n.stauts)"], /"stauts".*Did you mean "status"/],
    [["--kind", "no", "--jsonpath", "{.items[*].metadata.nmae}"], /"nmae".*Did you mean "name"/],
    [["Node.map(n, n.spec.unschedulable)"], /^$/],
    [["--kind", "no", "--jsonpath", "{.metadata.name}.example.org"], /^$/],
  ])("in query %j", async (args, stderr) => {
    expect(await workspace().call("query", "healthy.json", ...args)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(stderr),
    });
  });

  it.each([
    ["stauts.phase", /warning\[unknown-field\].*own.rule:2:24.*did you mean `status`/s],
    ["spec.nodename", /did you mean `nodeName`/],
    ["spec.someFieldOfOurOwn", /^$/],
  ])("in rules check: %s", async (path, stderr) => {
    const rule = `rule "own/a" { title: "t" advice: "a"\n  for p in Pod where p.${path} == "x"\n  report warning p: "m" }\n`;
    expect(await workspace({ "own.rule": rule }).call("rules", "check", "own.rule")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(stderr),
    });
  });
});

it.each([
  ["desc", "describe"],
  ["hea", "healthy.json"],
  ["get hea", "healthy.json"],
  ["get -n shop healthy.json clusterop", "clusteroperators"],
  ["get healthy.json pods -o w", "wide"],
  ["logs healthy.json --pat", "--patterns"],
  ["healthy.json --format b", "brief"],
  ["rules ch", "check"],
  ["completion z", "zsh"],
])("bash completes %j to %s", async (typed, expected) => {
  const { call, root } = workspace();
  const { stdout: script } = await call("completion", "bash");
  const press = `COMP_WORDS=(must-analyze ${typed}); COMP_CWORD=${typed.split(" ").length}; _must_analyze; echo "\${COMPREPLY[*]}"`;
  expect(execFileSync("bash", { input: `${script}\n${press}`, cwd: root, encoding: "utf8" })).toBe(`${expected}\n`);
});
