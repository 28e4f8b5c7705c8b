import { describe, expect, it } from "vitest";
import { compile } from "../../src/lang/compile.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";
import { ask, programOf, rule } from "../engine/scenario.ts";

const ending = (text) => rule(`for n in Node report info n: "m" ${text}`);
const addPack = (text) =>
  compile([{ builtIn: false, files: [{ path: "b.rule", text, shared: false }] }], builtInProgram());

describe("the model", () => {
  it("has needs of known kinds, of other kinds, of parts and of any object", () => {
    const { needs } = programOf(`
      need o in Pod, Deployment, "acme.io/Unit", "drain" where o.spec != null "runs on" most Node
      need o in Object "waits for" any Node
      need o in Node "holds" Pod`);
    expect(needs.map(({ of, verb, quorum, condition }) => [of, verb, quorum, condition !== null])).toEqual([
      [["/Pod", "apps/Deployment", "acme.io/Unit", "/drain"], "runs on", "most", true],
      [["*"], "waits for", "any", false],
      [["/Node"], "holds", "all", false],
    ]);
  });

  it("has services, which may need each other", () => {
    const { needs, signs } = programOf(`
      service books "the books" { provided by most Pod needs bank shows as ["closed", "locked"] }
      service bank "the bank" { needs books }`);
    expect(needs.map(({ of, verb, quorum }) => `${of} ${verb} ${quorum}`)).toEqual([
      "/platform service/the books is provided by most",
      "/platform service/the books needs all",
      "/platform service/the bank needs all",
    ]);
    expect(signs.map(({ service }) => service)).toEqual(["the books"]);
  });

  it("lets a rule end with what it breaks, how it shows and what it causes, in any order", () => {
    const text = ending('shows as `a+b` causes "q" breaks subjects where severity == "critical"');
    const { effects, links } = programOf(text + rule('report info "s": "m"', "q")).rules.find(({ id }) => id === "r");
    expect(effects.map(({ type, condition }) => [type, condition !== null])).toEqual([
      ["shows", false],
      ["breaks", true],
    ]);
    expect(links.map(({ rules }) => rules)).toEqual([["q"]]);
  });

  it("offers its services to users' packs, and none of its working parts", () => {
    expect(addPack(ending("breaks cluster_dns")).rules.find(({ id }) => id === "local/r").modern).toBe(true);
    expect(() => addPack(ending("breaks failing_pods"))).toThrow("`failing_pods`");
  });

  it.each([
    "need",
    "needs",
    "service",
    "provided",
    "breaks",
    "shows",
    "as",
    "any",
    "most",
    "unless",
    "lasted",
    "recent",
  ])("leaves `%s` usable as a name", (word) => {
    const text = `def ${word} = 1\ndef b = ${word}\n${rule(`for ${word} in Node where ${word}.${word} == b report info ${word}: "m"`)}`;
    expect(programOf(text).rules).toHaveLength(1);
  });

  it.each([
    ['need p in Pdo "runs on" Node', "unknown-kind", "`Pod`"],
    ['need p in Widget "runs on" Node', "unknown-kind", '"group/Widget"'],
    ['need p in "runs on" Node', "syntax", "string"],
    ["need p in Pod Node", "syntax", "string"],
    ['need p in Pod "runs on {p}" Node', "type", "without placeholders"],
    ['need p in Pod where Node "runs on" Node', "type", ".exists"],
    ['need p in Pod "runs on" q.spec', "unknown-name", "`q`"],
    ['service s "s" { provides Pod }', "syntax", "`provided by`, `needs`, `shows as` or `}`"],
    ['service s "s" { shows as 3 }', "type", "number"],
    ['service s "s" {}\ndef s = 1', "duplicate", "already declared"],
    ['service s "s" { needs Pod', "syntax", "found the end"],
    [`service books "b" {}\n${ending("breaks boks")}`, "unknown-name", "`books`"],
    [ending("breaks n"), "unknown-name", "`n`"],
    [ending('shows "x"'), "syntax", "`as`"],
    [ending("shows as 3"), "type", "number"],
    [ending("breaks subjects where subjects"), "type", ".exists"],
    [`service s "s" { needs ] }\n${ending("breaks s")}`, "syntax", "`]`"],
  ])("refuses %s", (text, code, words) => {
    let mistakes = [];
    try {
      programOf(text);
    } catch (error) {
      mistakes = error.diagnostics;
    }
    expect(mistakes.map((mistake) => mistake.code)).toEqual([code]);
    expect(`${mistakes[0].message} ${mistakes[0].hint}`).toContain(words);
  });
});

it("a record may have quoted keys", async () => {
  expect((await ask({ expression: '{"a.io/b": 1, c: 2}["a.io/b"]' })).data).toBe(1);
  expect(() => programOf('def a = {"x{1}": 1}')).toThrow("error[syntax]");
});
