import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { collect } from "../../src/collect/collect.ts";
import { fromJournalExport } from "../../src/collect/scan/journal-export.ts";
import { bare, codes, gather, list, names, object, of, pack, plan, read, reasons, version } from "./trees.ts";

const nodes = list(object("Node", "a"), object("Node", "b"));
const [yaml, json] = [stringify(nodes, { indentSeq: false }), `${JSON.stringify(nodes, null, 4)}\n`];
const give = (...inputs) => collect(inputs, plan, {});
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const DISCOVERY = "E0304 10:00:00.000001 7 memcache.go:287] couldn't get resource list for a.example/v1: it is down\n";

describe.each([
  ["YAML", yaml],
  ["JSON", json],
])("%s is read as a clean file is", (_, text) => {
  it.each([
    ["a warning", `Warning: v1 Thing is deprecated: use another\n${text}`, 1],
    ["a shell trace", `++ date\n+ oc get nodes -o yaml\n${text}+ exit 0\n`, 2],
    ["many warnings", DISCOVERY.repeat(80) + text, 80],
    ["a greeting and a signature", `Hello,\nhere it is:\n\n${text}\nThanks\n`, 3],
    ["a prompt in brackets", `[pat@box ~]$ oc get nodes\n${text}[pat@box ~]$ \n`, 1],
    ["colours", text.replace(/"?\w+"?:/g, "\x1b[34;1m$&\x1b[0m"), 0],
    ["a mail's quote marks", `Pat wrote:\n${text.replace(/^/gm, "> > ")}`, 1],
    ["PowerShell's error record", utf16(`oc : Warning: old\n+ oc get\n    + CategoryInfo  : NotSpecified\n${text}`), 3],
  ])("with %s", async (_, saved, linesAbove) => {
    const [facts, clean] = [await give(bare("out.txt", saved)), await give(bare("out.txt", text))];
    const lineOf = (all) => of(all, "Node").items[1].origin.locate(["metadata", "name"]).line;
    expect([names(of(facts, "Node")), reasons(of(facts, "Node")), codes(facts)]).toEqual([["a", "b"], [], []]);
    expect(lineOf(facts)).toBe(lineOf(clean) + linesAbove);
  });

  it("but not when it is cut off, or has text in its middle", async () => {
    const cut = `+ oc get nodes\n${text.slice(0, -30)}\nerror: unexpected EOF\n`;
    const broken = text.replace(/\n(?= +"?name"?: "?b)/, "\nconnection reset\n");
    for (const saved of [cut, broken]) expect(codes(await give(bare("out.txt", saved)))).toEqual(["unreadable-file"]);
  });
});

it.each(["sta", "error: unexpected EOF\n"])("takes one object that ends in %j for cut off", async (end) => {
  const cut = `apiVersion: v1\nkind: Node\nmetadata:\n  creationTimestamp: "2031-01-01T00:00:00Z"\n  name: a\n${end}`;
  const { notes } = await give(bare("v.yaml", stringify(version())), bare("n.yaml", `+ oc get: node\n${cut}`));
  expect(notes).toMatchObject([{ code: "unreadable-file", file: "n.yaml" }]);
});

it("names tabs as the cause when they indent YAML", async () => {
  const { notes } = await give(bare("v.yaml", stringify(version())), bare("n.yaml", yaml.replace(/^ {2}/gm, "\t")));
  expect(notes).toMatchObject([{ file: "n.yaml", message: expect.stringContaining("indented with tabs") }]);
});

it("reads a dump that PowerShell saved, with kubectl's closing line", async () => {
  const dump = `${JSON.stringify({ kind: "NodeList", apiVersion: "v1", items: nodes.items }, null, 4)}
==== START logs for container app of pod shop/web ====
trouble
==== END logs for container app of pod shop/web ====
Cluster info dumped to standard output
`;
  for (const saved of [dump, utf16(dump), `Warning: old\n${dump}`]) {
    const facts = await give(bare("dump.txt", saved));
    expect([names(of(facts, "Node")), codes(facts)]).toEqual([["a", "b"], []]);
    expect(facts.matches("any").items.map(({ text }) => text)).toEqual(["trouble"]);
  }
});

describe("a file that was given and not used", () => {
  const good = bare("version.yaml", stringify(version()));

  it.each([
    ["", "it is empty"],
    ["error: You must be logged in to the server\n", "the client's error"],
    ["starting\nlistening\n", "--log"],
    [Buffer.from(yaml, "utf16le"), "UTF-16 without a byte order mark"],
    ["apiVersion: v1\nbaseDomain: example.com\n", "no Kubernetes object with a kind and a name"],
  ])("is named with the reason: %#", async (content, reason) => {
    const note = { code: "unused-file", message: expect.stringContaining(reason) };
    expect((await give(good, bare("out.txt", content))).notes).toMatchObject([{ ...note, file: "out.txt" }]);
    expect((await read({ "v.yaml": version(), "a/out.txt": content })).notes).toMatchObject([
      { ...note, file: "a/out.txt" },
    ]);
  });

  it("can be a whole archive", async () => {
    const { notes } = await give(good, { name: "empty.tar", content: await pack({}) });
    expect(notes).toMatchObject([{ code: "unused-file", file: "empty.tar" }]);
  });

  it("is not one of a collector's own", async () => {
    expect(codes(await read(gather({ "plugin/notes.txt": "hello" })))).toEqual([]);
  });
});

describe("journals alone", () => {
  const line = "Mar 04 10:00:00 boot kubelet.sh[7]: trouble\n";
  const found = (facts) => facts.matches("kubelet").items.map(({ unit, node, line, text }) => [unit, node, line, text]);

  it("are read from a bundle's failed units, from a hosted cluster's workers, and from a bare file", async () => {
    expect(found(await read({ "unit-status/kubelet.service.log": line }))).toEqual([
      ["kubelet", "bootstrap", 1, "trouble"],
    ]);
    expect(found(await read({ "hostedcluster-a/worker.nodes.log": line }))).toEqual([
      ["kubelet", "boot", 1, "trouble"],
    ]);
    expect(found(await give(bare("j.txt", `-- Logs begin at noon. --\n${line}`)))).toEqual([
      ["kubelet", "boot", 2, "trouble"],
    ]);
  });

  const entry = (unit, message) => [`__REALTIME_TIMESTAMP=1930384800000000\n_HOSTNAME=m0\n`, message, `${unit}\n\n`];
  const raw = (text) =>
    Buffer.concat([
      Buffer.from("MESSAGE\n"),
      Buffer.from([text.length, 0, 0, 0, 0, 0, 0, 0]),
      Buffer.from(`${text}\n`),
    ]);
  const exported = Buffer.concat(
    [
      ...entry("_SYSTEMD_UNIT=agent.service", "MESSAGE=trouble elsewhere\n"),
      ...entry("_SYSTEMD_UNIT=kubelet.service", raw("first\n\nmore trouble\n")),
      ...entry("_SYSTEMD_UNIT=init.scope\nUNIT=kubelet.service", "MESSAGE=trouble at the end\n"),
    ].map((part) => Buffer.from(part)),
  );

  it("are read from agent-gather's export, at the lines of the file", async () => {
    const facts = await read({ "agent-gather/journal.export": exported });
    expect(found(facts)).toEqual([
      ["kubelet", "m0", 11, "more trouble"],
      ["kubelet", "m0", 17, "trouble at the end"],
    ]);
    expect(exported.toString().split("\n")[10]).toBe("more trouble");
    expect([facts.inputs[0].kind, facts.now]).toEqual(["bootstrap-bundle", 1930384800000]);
  });

  it("are the same from an export in chunks of any size", () => {
    const printed = (size) => {
      let text = "";
      const sink = fromJournalExport({ write: (chunk) => (text += chunk), end: (cut) => (text += cut) });
      for (let at = 0; at < exported.length; at += size) sink.write(exported.subarray(at, at + size));
      sink.end(false);
      return text;
    };
    for (const size of [1, 7, 64]) expect(printed(size)).toBe(printed(exported.length));
  });
});
