// The same data gives the same findings, however it was packed.
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { analyze } from "../../src/api/analyze.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { has, noise, packZip, removeFolders, shell, under, writeFolder } from "../archive/packing.ts";
import { workspace } from "../cli/workspace.ts";
import { demoArchive, demoFiles, demoPath, withoutFiles } from "./demo.ts";

afterAll(removeFolders);

const tar = gunzipSync(demoArchive);
const rewritten = (change) => new Map([...demoFiles].map(([path, text]) => change(path, text)));
const yamlAs = (encode) => rewritten((path, text) => [path, path.endsWith(".yaml") ? encode(text) : text]);
const made = (command) => shell(command, { cwd: writeFolder(demoFiles) });
const zipped = (flags) => made(`zip -qr ${flags} ../$$.zip . && cat ../$$.zip`);
const thirds = (bytes) => [0, 1, 2].map((n) => bytes.subarray((n * bytes.length) / 3, ((n + 1) * bytes.length) / 3));

const packings = [
  ["a directory", () => writeFolder(demoFiles)],
  ["a tar", () => tar],
  ["a GNU tar", () => made("tar --format=gnu -cf - ."), "tar"],
  ["a PAX tar", () => made("tar --format=pax -cf - ."), "tar"],
  ["a tar in reverse order", () => packTar(new Map([...demoFiles].reverse()))],
  ["gzip of several members", () => Buffer.concat(thirds(tar).map((part) => gzipSync(part)))],
  ["gzip twice", () => gzipSync(demoArchive)],
  ["gzip with garbage after it", () => Buffer.concat([demoArchive, noise(999)])],
  ["a tar with garbage after it", () => Buffer.concat([tar, noise(999)])],
  ...["xz", "zstd", "bzip2"].map((tool) => [tool, () => shell(`${tool} -c`, { input: tar }), tool]),
  ["a zip", () => zipped(""), "zip"],
  ["a Zip64", () => zipped("-fz"), "zip"],
  ["a streamed zip", () => packZip(demoFiles, { descriptor: true })],
  ["a zip with backslashes", () => packZip(rewritten((path, text) => [path.replaceAll("/", "\\"), text]))],
  ["an archive in a zip", () => packZip([["case 1/upload.bin", demoArchive]])],
  ["gzipped members", () => packZip(rewritten((path, text) => [`${path}.gz`, gzipSync(text)]))],
  ["more wrapper folders", () => packTar(under("home/namespaces/case 1", demoFiles))],
  ["no wrapper folder", () => packTar(rewritten((path, text) => [path.split("/").slice(2).join("/"), text]))],
  ["CRLF and a BOM", () => packZip(yamlAs((text) => `\ufeff${text.replaceAll("\n", "\r\n")}`))],
  ["UTF-16", () => packZip(yamlAs((text) => Buffer.from(`\ufeff${text}`, "utf16le")))],
  [
    "a zip from macOS",
    () => {
      const forks = rewritten((path) => [path.replace(/[^/]+$/, "._$&"), "\0\x05\x16\x07"]);
      return packZip([...demoFiles, ...forks, ...under("__MACOSX", forks)]);
    },
  ],
  [
    "split parts",
    () => {
      const parts = thirds(demoArchive).map((part, index) => [`demo.tar.gz.a${"abc"[index]}`, part]);
      const folder = writeFolder(parts);
      return parts.map(([name]) => join(folder, name));
    },
  ],
];

const essence = ({ complete, cluster, findings, rules }) => ({
  complete,
  cluster,
  findings: withoutFiles(findings),
  rules,
});

const expected = essence(await analyze(demoPath));

it("has findings to compare", () => expect(expected.findings.length).toBeGreaterThan(5));

for (const [name, pack, tool] of packings) {
  it.skipIf(tool && !has(tool))(`gives the same findings from ${name}`, async () => {
    const packed = await pack();
    const input = packed instanceof Uint8Array ? { name: "misnamed.txt", content: packed } : packed;
    expect(essence(await analyze(input))).toEqual(expected);
  });
}

it("gives the same findings from stdin", () => {
  const { stdout } = workspace({ "demo.zip": packZip(demoFiles) }).shell("cat demo.zip | must-analyze - --format json");
  expect(essence(JSON.parse(stdout))).toEqual(expected);
});
