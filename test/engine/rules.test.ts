import { describe, expect, it } from "vitest";
import { explain } from "../../src/engine/rules/explain.ts";
import { given, JOIN, nodes, pods, rule, run } from "./scenario.ts";

describe("a query", () => {
  it("joins and groups, and lists a repeated object once", async () => {
    const { messages } = await run(
      rule(`${JOIN} group report info n: "{count(n)} {count(p)}"`),
      given(nodes(2), pods(5, 2)),
    );
    expect(messages).toEqual(["2 5"]);
  });

  it("gives a row to the first report that fits", async () => {
    const graded = rule(
      'for n in Node report critical n where n.metadata.name == "n1": "bad" report warning past n: "over"',
    );
    const { findings } = await run(graded, given(nodes(2)));
    expect(findings.map(({ severity, status, subjects }) => [severity, status, subjects[0].name])).toEqual([
      ["critical", "active", "n1"],
      ["warning", "past", "n0"],
    ]);
  });

  it("merges into an earlier query's finding about the same object, where the worse speaks", async () => {
    const queries =
      'for n in Node report warning n: "one" also report critical subject("Node", "n0"): "two" otherwise report info "s": "three"';
    expect((await run(rule(queries), given(nodes(2)))).messages).toEqual(["two", "one"]);
  });

  it("is unknown, with the command that collects it, when its source is missing", async () => {
    const { rules } = await run(rule('for m in Machine report info m: "m"'), given(nodes(1)));
    expect(rules[0]).toMatchObject({
      outcome: "unknown",
      reason: expect.stringContaining("Machines"),
      collect: [expect.stringContaining("oc get")],
    });
  });

  it("words its message by what was seen, where a partial source leaves a choice open", async () => {
    const message = '"{if count(n) > 1 or not empty(Machine) then "several" else "one"}"';
    expect(
      (await run(rule(`for n in Node + Machine group report info n: ${message}`), given(nodes(1)))).messages,
    ).toEqual(["one"]);
  });

  it.each([
    ["{ conditions: [{ type: Available, status: 'True' }] }", "steady"],
    ["{ desired: { version: 4.16.1 } }", null],
    ["{ conditions: [{ type: Available, status: 'False' }] }", "installing"],
    ["{}", "installing"],
  ])("without a history, takes the status %s for %s", async (status, phase) => {
    const scenario = `resources: [{ kind: ClusterVersion, name: version, status: ${status} }]`;
    expect((await run(rule('report info "s": "m"'), scenario)).cluster.phase).toBe(phase);
  });

  it("keeps the space at the edge of a hole, but never two", async () => {
    expect((await run(rule('report info "s": "One.{" Two."} {""} {"Three\\n"}."'), "")).messages).toEqual([
      "One. Two. Three.",
    ]);
  });

  it("is skipped on other versions, and says so where the version is not known", async () => {
    const gated = rule('since: "4.11" fixed: "4.11.1" report info "s": "m"');
    expect((await run(gated, "version: 4.11.1")).outcome).toBe("skipped");
    expect((await run(gated, "version: 4.11.0")).messages).toEqual(["m"]);
    expect((await run(gated, "")).messages[0]).toContain("version is unknown");
  });

  it("explains which clause dropped the last row", async () => {
    const text = rule(
      '\nfor n in Node\nwhere n.metadata.name != "n0"\nwhere n.spec.x == 1\nlet y = 1\nreport info n: "m"',
    );
    const { runs } = await run(text, given(nodes(3)));
    expect(explain(runs[0], text).split("\n").slice(3, 7)).toEqual([
      "     2        3  for n in Node",
      '     3        2  where n.metadata.name != "n0"',
      "     4        0  where n.spec.x == 1   <- dropped the last row",
      "     5        -  let y = 1",
    ]);
  });
});

describe("a sequence", () => {
  const LOG = 'log l in "ns/*/c" contains "step"\n';
  const step = (word, name) => `${word} ${name} in l where ${name}.text contains "step ${name}"`;
  const sequence = (...steps) => LOG + rule(`sequence within 10m { ${steps.join(" ")} } report info a: "m"`);
  const log = (...lines) =>
    `logs: { ns/p/c: [${lines.map((line) => `{ at: now-${line.slice(2)}, text: step ${line[0]} }`)}] }`;
  const between = sequence(step("start", "a"), step("no", "x"), step("then", "b"));
  const trailing = sequence(step("start", "a"), step("no", "x"));

  it.each([
    ["in order", between, log("a 30m", "b 25m"), "found"],
    ["at one time, by line", between, log("a 30m", "b 30m"), "found"],
    ["in the wrong order", between, log("b 30m", "a 30m"), "clear"],
    ["too slow", between, log("a 30m", "b 19m"), "clear"],
    ["with the forbidden step between", between, log("a 30m", "x 28m", "b 25m"), "clear"],
    ["with the forbidden step after", between, log("a 30m", "b 25m", "x 25m"), "found"],
    ["with nothing until the window closed", trailing, log("a 30m", "x 19m"), "found"],
    ["with the window still open", trailing, log("a 3m"), "unknown"],
    ["over events that were not collected", sequence(step("start", "a"), "no e in events"), log("a 30m"), "unknown"],
  ])("%s", async (_, rules, scenario, outcome) => {
    expect((await run(rules, scenario)).outcome).toBe(outcome);
  });
});

describe("a flood", () => {
  it("is counted exactly, and cited by its ends", async () => {
    const rules = `log l in "ns/*/c" contains "again"\n${rule('for hit in l group by pod = hit.pod report info hit: "{count(hit)} {per_hour(hit, 1h)}"')}`;
    const { messages, findings } = await run(
      rules,
      "logs: { ns/p/c: [{ at: now-30m, repeat: 50000, every: 10ms, text: again }] }",
    );
    expect(messages).toEqual(["50000 100000"]);
    expect(findings[0].evidence.map(({ line }) => line)).toEqual([1, 2, 49999, 50000]);
    expect(findings[0].evidenceTotal).toBe(50000);
  });
});

describe("evidence", () => {
  const NODE =
    "resources: [{ kind: Node, name: n, spec: { a: 1, b: 2 }, conditions: [{ type: Ready, status: False, message: it broke }] }]";
  const citedBy = async (test) =>
    (await run(rule(`for n in Node where ${test} report info n: "m"`), NODE)).findings[0].evidence;

  it("is the side of a test that decided, and a condition once", async () => {
    const evidence = await citedBy('(n.spec.a == 9 or n.spec.b == 2) and condition(n, "Ready").status == "False"');
    expect(evidence.map(({ path, text }) => `${path}=${text}`).sort()).toEqual([
      "spec.b=2",
      "status.conditions[0].message=it broke",
    ]);
    const { line, excerpt } = evidence.find(({ path }) => path === "spec.b");
    expect(excerpt.lines[line - excerpt.firstLine].trim()).toBe("b: 2");
  });

  it("leaves out what is read within `uncited`, which still decides", async () => {
    expect((await citedBy("uncited(n.spec.a == 1) and n.spec.b == 2")).map(({ path }) => path)).toEqual(["spec.b"]);
    expect((await run(rule('for n in Node where uncited(n.spec.a == 9) report info n: "m"'), NODE)).outcome).toBe(
      "clear",
    );
  });

  it("points at the parent of an absent field", async () => {
    const [{ path, absent, line, excerpt }] = await citedBy("n.spec.c == null");
    expect([path, absent, excerpt.lines[line - excerpt.firstLine].trim()]).toEqual(["spec.c", true, "spec:"]);
  });

  it("holds no secret that a capture picked out", async () => {
    const rules = `log l in "ns/*/c" matches \`password=(?<word>\\S+)\`\n${rule('for hit in l report info hit: "{hit.word}"')}`;
    const { findings } = await run(rules, "logs: { ns/p/c: [password=zebra4711quux] }");
    expect(findings[0].message).toBe("[REDACTED]");
    expect(JSON.stringify(findings)).not.toContain("zebra");
  });
});

describe("links and rank in a pack of the first release", () => {
  const on = (id, node, head, tail = "") => rule(`${head} subject("Node", "${node}"): "${id}" ${tail}`, id);
  const tree = async (...rules) => {
    const { findings } = await run(rules.join(""), given(nodes(3)), { builtIn: false });
    const ruleOf = (id) => findings.find((finding) => finding.id === id).rule.replace("local/", "");
    return findings.map(({ id, causedBy }) => [id, ...causedBy].map(ruleOf).join("<"));
  };

  it("rank a root by the worst that it causes, and keep its tree together", async () => {
    const rules = [
      on("alone", "n2", "report warning"),
      on("outage", "n0", "report critical"),
      on("middle", "n0", "report warning", 'causes "outage" via node'),
      on("root", "n0", "report warning", 'causes "outage", "middle", "alone" via node'),
    ];
    expect(await tree(...rules)).toEqual(["root", "middle<root", "outage<middle<root", "alone"]);
  });

  it("put past and exposed findings after active faults, and never above them", async () => {
    const rules = [
      on("note", "n0", "report info"),
      on("risk", "n0", "report critical exposed", 'causes "fault"'),
      on("over", "n0", "report critical past", 'causes "fault"'),
      on("fault", "n0", "report warning"),
    ];
    expect(await tree(...rules)).toEqual(["fault", "over", "risk", "note"]);
  });

  it("link two rules that cause each other one way only", async () => {
    const rules = [on("a", "n0", "report warning", 'causes "b"'), on("b", "n0", "report warning", 'causes "a"')];
    expect(await tree(...rules)).toEqual(["a", "b<a"]);
  });

  it("do not blame a cause for a symptom that is much older", async () => {
    const cause = on("cause", "n0", "began now - 1h report warning", 'causes "old", "new"');
    const symptoms = [
      on("old", "n0", "began now - 1d report warning"),
      on("new", "n0", "began now - 50m report warning"),
    ];
    expect(await tree(cause, ...symptoms)).toEqual(["cause", "new<cause", "old"]);
  });

  it("find a node in a symptom's text, but not as part of another name", async () => {
    const saying = (id, text) => rule(`report warning "${id}": "${text}" caused by "cause" via node`, id);
    const rules = [
      on("cause", "n1", "report warning"),
      saying("named", "pod etcd-n1 is gone"),
      saying("other", "n10 is gone"),
    ];
    expect(await tree(...rules)).toEqual(["cause", "named<cause", "other"]);
  });
});
