import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDocument, readObjects } from "../../src/collect/documents/read-objects.ts";

const read = (text, options?) => readObjects("f.yaml", Buffer.from(text), options);
const names = ({ objects }) => objects.map(({ data }) => data.metadata.name);

const item = (name) => `- apiVersion: v1
  kind: Pod
  metadata:
    managedFields:
    - fieldsV1:
        ? k:long
        : {}
    name: ${name}
  status:
    conditions:
    - message: one
        two
      status: "True"
`;
const yamlList = `---\napiVersion: v1\nitems:\n${item("a")}${item("b")}${item("c")}kind: PodList\nmetadata: {}\n`;
const pod = (name) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name },
  status: { conditions: [{ message: "one two", status: "True" }] },
});
const pods = ["a", "b", "c"].map(pod);
const jsonList = JSON.stringify({ apiVersion: "v1", items: pods, kind: "PodList" }, null, 2);

describe("readObjects", () => {
  const utf16 = Buffer.from(`\ufeff${yamlList}`, "utf16le");
  it.each([
    ["YAML", yamlList],
    ["CRLF and a BOM", `\ufeff${yamlList.replaceAll("\n", "\r\n")}`],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    ["comments", yamlList.replaceAll("kind: Pod\n", "kind: Pod # é\n")],
    ["indented items", yamlList.replace(/^(?=- | )/gm, "    ")],
  ])("reads and cites a list in %s", (_, text) => {
    const { objects, lists, problem } = read(text);
    expect([objects.map(({ data }) => data), lists, problem]).toEqual([
      pods,
      [{ apiVersion: "v1", kind: "PodList" }],
      null,
    ]);
    const { origin } = objects[1];
    expect(origin.locate([])).toEqual({ line: 17, endLine: 29 });
    expect(origin.locate(["status", "conditions", 0, "message"])).toEqual({ line: 27, endLine: 28 });
    expect(origin.locate(["status", "absent", 3])).toEqual({ line: 25, endLine: 29 });
    expect(origin.source().firstLine).toBe(17);
    expect(origin.source().lines.map((line) => line.trim())[7]).toBe("name: b");
    expect(origin.source().lines).toHaveLength(13);
  });

  it("cites JSON", () => {
    const { origin, data } = read(jsonList).objects[1];
    const lines = jsonList.split("\n");
    expect(data).toEqual(pod("b"));
    expect(lines[origin.locate(["metadata", "name"]).line - 1]).toContain('"name": "b"');
    const { line, endLine } = origin.locate([]);
    expect(origin.source()).toEqual({ firstLine: line, lines: lines.slice(line - 1, endLine) });
  });

  it("quotes just the object from a huge line", () => {
    const items = Array.from({ length: 999 }, (_, index) => pod(`p${index}`));
    const { origin } = read(JSON.stringify({ items })).objects[500];
    expect(origin.source()).toEqual({ firstLine: 1, lines: [JSON.stringify(items[500])] });
  });

  it("cites a file that is too large to keep unpacked", () => {
    const filler = `- pad: ${"x".repeat(2 ** 20)}\n`.repeat(65);
    const { origin } = read(`items:\n${filler}${item("a")}`).objects[65];
    expect(origin.locate(["metadata", "name"])).toEqual({ line: 74, endLine: 74 });
    expect(origin.source().lines).toEqual(item("a").trimEnd().split("\n"));
  });

  it.each([
    ["YAML documents", "metadata:\n  name: a\n---\n---\nmetadata:\n  name: b\n...\n"],
    ["appended outputs", "kind: A\nmetadata:\n  name: a\nkind: A\nmetadata:\n  name: b\n"],
    ["JSON documents", '{"metadata":{"name":"a"}}{"metadata":{"name":"b"}}\n'],
    ["JSON, then YAML", '{"metadata":{"name":"a"}}\n---\nmetadata:\n  name: b\n'],
    ["a JSON array", '[null,{"metadata":{"name":"a"}},3,{"metadata":{"name":"b"}}]'],
    ["a YAML sequence", "- metadata:\n    name: a\n- null\n- x\n- metadata:\n    name: b\n"],
    ["flow style", "{items: [{metadata: {name: a}}, {metadata: {name: b}}]}"],
    ["anchors across items", "items:\n- metadata: {name: a}\n  x: &x 1\n- metadata: {name: b}\n  x: *x\n"],
  ])("reads %s", (_, text) => {
    const found = read(text);
    expect([names(found), found.problem]).toEqual([["a", "b"], null]);
  });

  it("types the items of nested lists and records empty ones", () => {
    const { objects, lists } = read(`kind: List
items:
- kind: RouteList
  items: null
- apiVersion: apps/v1
  kind: DeploymentList
  items:
  - metadata:
      managedFields: []
      name: a
`);
    expect(lists.map(({ kind }) => kind)).toEqual(["List", "RouteList", "DeploymentList"]);
    expect(objects[0].data).toEqual({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "a" } });
    expect(objects[0].origin.locate(["metadata", "name"]).line).toBe(10);
  });

  it.each(["Menu", "AllowList"])("leaves whole a named %s that has a field called items", (kind) => {
    const { objects } = read(`apiVersion: v1\nitems:\n- a: 1\nkind: ${kind}\nmetadata:\n  name: m\n`);
    expect(objects.map(({ data }) => data.items)).toEqual([[{ a: 1 }]]);
  });

  it.each([
    ["YAML", yamlList, yamlList.indexOf("items:") + 6, yamlList.indexOf("PodList") + 7],
    ["JSON", jsonList, 1, jsonList.length],
  ])("gives only whole items of a %s list, wherever it is cut", (_, text, from, to) => {
    for (let length = from; length < to; length++) {
      for (const cut of [false, true]) {
        const { objects, problem } = read(text.slice(0, length), { cut });
        expect(problem, `at ${length}`).toContain("cut off");
        expect(objects.map(({ data }) => data)).toEqual(pods.slice(0, objects.length));
        const begun = text.slice(0, length).match(/kind"?: "?Pod["\n]/g)?.length ?? 0;
        expect(objects.length).toBeGreaterThanOrEqual(begun - 1);
      }
    }
  });

  it.each([
    ["v1", "Node", "status:\n  conditions:\n  - status: 'False'\n    type: DiskPressure\n", true],
    ["v1", "Node", "status:\n  conditions:\n  - status: 'True'\n    type: Ready", false],
    ["config.openshift.io/v1", "Node", "spec:\n  cgroupMode: v2\n", false],
    ["config.openshift.io/v1", "ClusterOperator", "status:\n  conditions:\n  - message: all is well\n", true],
    ["config.openshift.io/v1", "ClusterOperator", "spec: {}\n", false],
    ["v1", "Pod", "spec:\n  containers:\n  - name: ap", true],
    ["v1", "Pod", "status:\n  phase: Running", false],
    ["example.com/v1", "Pod", "spec: {}", false],
    ["v1", "ConfigMap", "data: {}", false],
  ])("tells from its end whether a %s %s was cut: %j", (apiVersion, kind, rest, isCut) => {
    const metadata = 'metadata:\n  creationTimestamp: "2030-01-01T00:00:00Z"\n';
    const { objects, problem } = read(`apiVersion: ${apiVersion}\nkind: ${kind}\n${metadata}${rest}`);
    expect([objects.length, problem]).toEqual(isCut ? [0, "it is cut off"] : [1, null]);
  });

  it("drops a single object that is cut, since its status would seem absent", () => {
    expect(read("kind: Node\nmetadata:\n  name: a\n", { cut: true })).toMatchObject({
      objects: [],
      problem: "it is cut off",
    });
  });

  it.each([
    [yamlList.replace("name: b", 'name: "b'), "from line 17"],
    [yamlList.replace("    name: b", "\0\0\0\0"), "from line 17"],
    [jsonList.replace('"b"', '"b'), "not valid JSON"],
  ])("loses only the damaged item", (text, message) => {
    expect(names(read(text))).toEqual(["a", "c"]);
    expect(read(text).problem).toContain(message);
  });

  it.each([["a: 1\n__proto__:\n  b: 1\n"], ['{"a":1,"__proto__":{"b":1}}'], ["a: 1 # x\n__proto__: {b: 1}\n"]])(
    "keeps __proto__ as an own property",
    (text) => {
      expect(Object.keys(read(text).objects[0].data)).toEqual(["a", "__proto__"]);
    },
  );

  const bomb = [..."bcdefghi"].map((key, index) => `${key}: &${key} [${`*${"abcdefgh"[index]},`.repeat(9)}]`);
  it.each([
    ["", "empty"],
    ["REDACTED\n", "text"],
    [`a: &a [x]\n${bomb.join("\n")}`, "aliases"],
    ["a: &a [*a]", "nested"],
    [`a:\n${"- ".repeat(300)}x`, "nested"],
    [`{"a":${"[".repeat(50000)}${"]".repeat(50000)}}`, "nested"],
  ])("names the problem of input %#", (text, word) => {
    expect(read(text)).toMatchObject({ objects: [], problem: expect.stringContaining(word) });
  });

  it("can cite whatever it reads from corrupted files", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 255, ...Buffer.from(' \n\t\r"-:{}[],#|&'))));
    fc.assert(
      fc.property(fc.constantFrom(yamlList, jsonList), edits, (text, changes) => {
        const bytes = Buffer.from(text);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        const { objects, problem } = readObjects("f", bytes);
        expect(problem ?? "").not.toContain("could not be read");
        for (const { origin } of objects) {
          expect(origin.locate(["metadata", "name"]).line).toBeGreaterThanOrEqual(origin.source().firstLine);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});

describe("readDocument", () => {
  it.each([
    '{"id":10589575292099597279,"n":7,"hash":"1234e567"}',
    "id: 10589575292099597279\nn: 7\nhash: 1234e567\n",
    "id: 10589575292099597279 # x\nn: 7\nhash: 1234e567\n",
  ])("keeps large numbers exact in %s", (text) => {
    expect(readDocument("f", Buffer.from(text)).data).toEqual({ id: "10589575292099597279", n: 7, hash: "1234e567" });
  });

  it("cites inside an array, and refuses a broken one", () => {
    expect(readDocument("f", Buffer.from('[\n1,\n{"a":\n2}]')).origin.locate([1, "a"])).toEqual({
      line: 3,
      endLine: 4,
    });
    expect(readDocument("f", Buffer.from("[1,"))).toEqual({ problem: "it is cut off" });
  });
});
