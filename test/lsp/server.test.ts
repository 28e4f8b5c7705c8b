// The language server, driven over the protocol. In each text, █ marks the cursor.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node.js";
import { serve } from "../../src/lsp/server.ts";
import { workspace } from "../cli/workspace.ts";

const LIB =
  '# Pods of the shop.\ndef shop_pods = Pod("shop")\n\nservice checkout "the checkout" {\n  provided by any shop_pods\n}\n';
const rule = (body) => `rule "team/a" {\n  title: "t"\n  advice: "a"\n  ${body}\n}\n`;

async function editor() {
  const { path } = workspace({ "lib/shop.rule": LIB });
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(new StreamMessageReader(up), new StreamMessageWriter(down));
  const client = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  client.listen();
  onTestFinished(() => client.dispose());
  await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(path(name)).href);
  const open = (name, text) =>
    client.sendNotification("textDocument/didOpen", {
      textDocument: { uri: uriOf(name), languageId: "rule", version: 1, text },
    });
  const diagnostics = (name) =>
    new Promise((done) =>
      client.onNotification("textDocument/publishDiagnostics", (sent) => {
        if (sent.uri === uriOf(name)) done(sent.diagnostics);
      }),
    );
  return { client, uriOf, open, diagnostics };
}

async function ask(method, marked, name = "a.rule") {
  const { client, uriOf, open } = await editor();
  const lines = marked.split("█")[0].split("\n");
  await open(name, marked.replace("█", ""));
  const position = { line: lines.length - 1, character: lines.at(-1).length };
  return client.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, position });
}

describe("diagnostics", () => {
  const mistyped = rule('for n in Node where nmae(n) == "a"\n  report warning n: "m"');

  it.each([
    ["a.rule", mistyped],
    ["a.rule", `\ufeff${mistyped.replaceAll("\n", "\r\n")}`],
    ["untitled:Untitled-1", mistyped],
  ])("mark the mistake and suggest a fix: %s %#", async (name, text) => {
    const { open, diagnostics } = await editor();
    await open(name, text);
    const range = { start: { line: 3, character: 22 }, end: { line: 3, character: 26 } };
    expect(await diagnostics(name)).toMatchObject([
      { range, severity: 1, message: expect.stringContaining("`name`?") },
    ]);
  });

  it("warn of a mistyped field", async () => {
    const { open, diagnostics } = await editor();
    await open("a.rule", rule('for p in Pod where p.staus.phase == "Failed"\n  report warning p: "m"'));
    expect(await diagnostics("a.rule")).toMatchObject([{ severity: 2, code: "unknown-field" }]);
  });

  it("follow an unsaved change to another file of the pack", async () => {
    const { open, diagnostics } = await editor();
    await open("a.rule", rule('for p in shop_pods\n  report warning p: "m"\n  causes "team/node-down"'));
    expect(await diagnostics("a.rule")).toEqual([]);
    await open("lib/shop.rule", LIB.replaceAll("shop_pods", "store_pods"));
    expect(await diagnostics("a.rule")).toMatchObject([{ code: "unknown-name" }]);
  });

  it.each(["rules/generic/pod-crashloop.rule", "rules/lib/pods.rule"])(
    "find only the new mistake in %s",
    async (file) => {
      const { open, diagnostics } = await editor();
      const uri = pathToFileURL(resolve(file)).href;
      await open(uri, `${readFileSync(file, "utf8")}def mistaken = nmae(1)\n`);
      expect(await diagnostics(uri)).toMatchObject([{ code: "unknown-name" }]);
    },
  );
});

describe("completion", () => {
  it.each([
    [rule("for e in events where e.█"), ["reason", "firstTime"], ["spec", "filter"]],
    [rule("for e in events where not (e.object.na█"), ["namespace", "fieldPath"], ["reason"]],
    [rule("for e in events\n  group\n  where e.█"), ["reason", "exists"], ["spec"]],
    [rule('for a in alerts\n  report warning a: "It is {a.█ now"'), ["severity"], ["spec"]],
    [rule("for p in Pod where p.status.█"), ["phase", "conditions"], []],
    [
      rule("for p in Pod\n  let owner = p\n  where █"),
      ["p", "owner", "shop_pods", "is_ready", "count", "Node"],
      ["rule"],
    ],
    [rule("for p in Pod where Node.exists(n, if █"), ["n", "p"], []],
    [rule("for p in Pod\n  █"), ["unless", "breaks", "shows as", "role:"], ["count"]],
    [rule('for p in Pod\n  report warning p: "m"\n  breaks █'), ["subjects", "checkout"], ["p"]],
    [rule('for p in Pod\n  report warning p: "m"\n  causes "pod-cr█"'), ["pod-crashloop", "team/node-down"], ["count"]],
    [rule("role: █"), ["root", "symptom"], ["count"]],
    [
      `log held in "a/b/c" matches \`held by (?<holder>\\S+)\`\n${rule("for l in held where l.█")}`,
      ["holder", "pod"],
      [],
    ],
    ['need app in Pod "calls" █\ndef later = 1\n', ["app", "checkout", "later"], []],
    ['service db "the database" {\n  █\n}\n', ["provided by", "needs", "shows as"], ["for"]],
    ["def twice(n) = █", ["n"], []],
    ["█", ["rule", "need", "service"], ["count"]],
  ])("%s", async (text, present, absent) => {
    const labels = (await ask("completion", text)).map(({ label }) => label);
    expect(present.filter((label) => !labels.includes(label))).toEqual([]);
    expect(absent.filter((label) => labels.includes(label))).toEqual([]);
  });

  it.each(['def a = "see the log.█"', "# see the log.█", "def a = `log.█`"])("offers nothing in %s", async (text) => {
    expect(await ask("completion", text)).toEqual([]);
  });

  it("replaces all of a rule id that is half typed", async () => {
    const [{ textEdit }] = await ask("completion", rule('causes "pod-cr█"'));
    expect(textEdit.range).toEqual({ start: { line: 3, character: 10 }, end: { line: 3, character: 16 } });
  });
});

describe("hover", () => {
  it.each([
    ["def a = shop_█pods", '# Pods of the shop.\ndef shop_pods = Pod("shop")\n````'],
    ["def a = is_█ready(first(Node))", "def is_ready("],
    ["def a = ta█il(1, 2)", "tail(any, text, text?)"],
    ["def a = No█de", "the kind Node"],
    ["def a = events.fil█ter(e, true)", "the items that pass"],
    ["def a = events.map(e, e.ti█me)", "`time` is a time."],
    ['def a = events.map(e, "{█e}")', "`e` is an event, with time"],
    ["def count(x) = 1\ndef a = cou█nt(2)", "def count(x) = 1"],
    ['ne█ed p in Pod "calls" checkout', "depend on"],
    [rule('report info 0: "m"\n  shows a█s "x"'), "errors of its victims"],
  ])("%s", async (text, words) => {
    expect((await ask("hover", text)).contents.value).toContain(words);
  });

  it.each(['def a = "a report█ of count"', "# a report█"])("says nothing of the words in %s", async (text) => {
    expect(await ask("hover", text)).toBeNull();
  });
});

describe("go-to-definition", () => {
  it.each([
    ["def a = shop_█pods", "lib/shop.rule", "shop_pods"],
    ['need p in Pod "calls" check█out', "lib/shop.rule", "checkout"],
    ["def a = is_█ready(1)\ndef broken = (", "rules/lib/nodes.rule", "is_ready"],
    [rule('report info 0: "m"\n  causes "pod-cr█ashloop"'), "rules/generic/pod-crashloop.rule", "pod-crashloop"],
  ])("%s", async (text, file, name) => {
    const { uri, range } = await ask("definition", text);
    expect(uri.slice(-file.length)).toBe(file);
    const line = readFileSync(fileURLToPath(uri), "utf8").split("\n")[range.start.line];
    expect(line.slice(range.start.character, range.end.character)).toBe(name);
  });

  it("takes the nearest of two variables with one name", async () => {
    const { range } = await ask("definition", "def a(x) =\r\n  x.map(x, █x)");
    expect(range.start).toEqual({ line: 1, character: 8 });
  });
});
