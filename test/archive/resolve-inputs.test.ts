import { chmodSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { resolveInputs } from "../../src/archive/read-input.ts";
import { packZip, read, removeFolders, summary, tree, under, writeFolder } from "./packing.ts";

afterAll(removeFolders);

const tar = await packTar(tree);
const tgz = gzipSync(tar);

function split(bytes, names, size = Math.ceil(bytes.length / names.length)) {
  return names.map((name, index) => [name, bytes.subarray(index * size, (index + 1) * size)]);
}

describe("an input that cannot be read", () => {
  it("gets one line that says why", async () => {
    await expect(resolveInputs(["no/such.tgz"])).rejects.toThrow("Cannot read no/such.tgz: no such file or directory.");
    await expect(resolveInputs(["two\nlines"])).rejects.toThrow('Cannot read "two\\nlines"');
    await expect(resolveInputs(["-", "-"])).rejects.toThrow("only once");
  });

  it("shows how to pipe a URL in", async () => {
    await expect(resolveInputs(["https://example.invalid/a.tar?x=1&y='"])).rejects.toThrow(
      "curl -fsSL 'https://example.invalid/a.tar?x=1&y=%27' | must-analyze -",
    );
  });

  it.skipIf(process.getuid?.() === 0)("is an error when named, and a note inside a directory", async () => {
    const folder = writeFolder([
      ["a", "x"],
      ["b", "y"],
    ]);
    chmodSync(join(folder, "a"), 0);
    await expect(resolveInputs([join(folder, "a")])).rejects.toThrow("permission denied");
    expect(await read(folder)).toMatchObject({ cutOff: true, notes: [{ code: "unreadable-file", file: "a" }] });
  });
});

describe("split parts", () => {
  const letters = Array.from(
    { length: 28 },
    (_, index) => `${"ab"[Math.floor(index / 26)]}${String.fromCharCode(97 + (index % 26))}`,
  );

  it.each(
    [
      ["g.tgz", tgz, ["g.tgz.partaa", "g.tgz.partab", "g.tgz.partac"]],
      ["g.tgz", tgz, ["g.tgz.00", "g.tgz.01"]],
      ["g.zip", packZip(tree), ["g.zip.001", "g.zip.002", "g.zip.003"]],
      ["g", tgz, letters.map((suffix) => `g.${suffix}`)],
      ["g", tgz, Array.from({ length: 11 }, (_, index) => `g.part${index + 1}`)],
      ["part-00", tgz, ["part-00", "part-01"]],
      [
        "g.tar",
        tar,
        Array.from({ length: tar.length / 1024 + 0.5 }, (_, index) => `g.tar.${String(index).padStart(3, "0")}`),
        1024,
      ],
    ].map(([name, bytes, names, size]) => [names[0], name, split(bytes, names, size)]),
  )("%s and the rest are one input", async (_, name, parts) => {
    const folder = writeFolder(parts);
    const paths = parts.map(([part]) => join(folder, part));
    for (const given of [paths, paths.toReversed(), paths[0], paths.at(-1)]) {
      const result = await read(given);
      expect(result).toMatchObject({ name, cutOff: false });
      expect(summary(result.files)).toEqual(summary(tree));
    }
    expect(summary((await read(folder)).files)).toEqual(summary(under(name, tree)));
  });

  it("are read up to a missing one, which is named", async () => {
    const folder = writeFolder(split(tgz, ["g.00", "g.01", "g.02", "g.03"]).filter(([name]) => name !== "g.02"));
    for (const input of [["g.00", "g.01", "g.03"].map((name) => join(folder, name)), folder]) {
      const result = await read(input);
      expect(result.cutOff).toBe(true);
      expect(result.notes[0]).toMatchObject({ code: "missing-part", message: expect.stringContaining("g.02") });
      expect(result.files.size).toBeGreaterThan(0);
    }
  });

  it("are not mistaken for numbered archives or rotated logs", async () => {
    for (const contents of [
      [tgz, tgz],
      [tar, tar],
      [tar, "kind: NodeList\n"],
      [packZip(tree), "kind: NodeList\n"],
      ["a log\n", "another\n"],
      [gzipSync("a log\n"), "a newer log\n"],
    ]) {
      const folder = writeFolder([
        ["x.1", contents[0]],
        ["x.2", contents[1]],
      ]);
      const sources = await resolveInputs([join(folder, "x.1"), join(folder, "x.2")]);
      expect(sources.map(({ name }) => name)).toEqual(["x.1", "x.2"]);
    }
  });
});
