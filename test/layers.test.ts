// Imports go one way. docs/architecture.md has the picture.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";

const READING = ["base", "result", "kubernetes", "archive", "lang", "packs", "collect", "redact"];
const ANSWERING = ["changes", "overview", "engine", "explore", "update", "rule-tests", "rule-drafts"];
const PRESENTING = ["report", "gate", "fleet"];
const MAY_IMPORT = {
  base: [],
  result: ["base"],
  kubernetes: ["base"],
  archive: ["base"],
  lang: ["base", "kubernetes"],
  redact: ["base", "result", "kubernetes", "collect"],
  packs: ["base", "result", "lang"],
  collect: ["base", "result", "kubernetes", "archive", "lang"],
  overview: [...READING, "changes", "engine"],
  update: [...READING, "engine"],
  changes: READING,
  engine: [...READING, "changes"],
  explore: [...READING, "changes", "overview", "engine"],
  "rule-tests": [...READING, "engine"],
  "rule-drafts": READING,
  report: ["base", "result", "kubernetes"],
  gate: ["base", "result"],
  fleet: ["base", "result", "gate"],
  api: [...READING, ...ANSWERING, ...PRESENTING],
  "index.ts": ["base", "result", "archive", "explore", "api", ...PRESENTING],
  lsp: ["base", "result", "kubernetes", "lang", "packs"],
  mcp: ["base", "result", "api"],
  // Every question about an input goes through the library. Only the tools for rule files and the gate are called directly.
  cli: ["base", "result", "archive", "redact", "lang", "packs", "rule-tests", ...PRESENTING, "api", "mcp", "lsp"],
};

const sources = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, layer: file.split(sep)[0], text: readFileSync(join("src", file), "utf8") }));
const importsOf = (text) => [...text.matchAll(/(?:from |import\(|require\()"([^"]+)"/g)].map((match) => match[1]);

it("each folder imports only those before it", () => {
  const wrong = sources.flatMap(({ file, layer, text }) =>
    importsOf(text)
      .filter((path) => path.startsWith("."))
      .map((path) => relative("src", join("src", dirname(file), path)).split(sep)[0])
      .filter((target) => target !== ".." && target !== layer && !MAY_IMPORT[layer]?.includes(target))
      .map((target) => `${file} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});

it("only the command line prints or exits", () => {
  const printing = sources.filter(
    ({ layer, text }) => layer !== "cli" && /console\.(log|error|warn|info)|process\.(exit|stdout|stderr)/.test(text),
  );
  expect(printing.map(({ file }) => file)).toEqual([]);
});

it("nothing can open a connection", () => {
  const connects = (text) =>
    importsOf(text).some((path) => /^(node:)?(https?|http2|tls|dgram|dns)$/.test(path)) ||
    // The language server's createConnection is given the two streams of stdio.
    /await fetch\(|\b(?<!server\.)connect\(|\bcreateConnection\((?!input as MessageReader, )/.test(text);
  expect(sources.filter(({ text }) => connects(text)).map(({ file }) => file)).toEqual([]);
});

it("the server's only transport is stdio", () => {
  const fromSdk = sources
    .flatMap(({ text }) => importsOf(text))
    .filter((path) => path.includes("modelcontextprotocol"));
  expect(fromSdk.filter((path) => !/\/(server\/(mcp|stdio)|shared\/protocol|types)\.js$/.test(path))).toEqual([]);
});
