// Saved results are the input here, since every command writes its output the same way.
import { existsSync, linkSync, lstatSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { finding, result } from "../gate/results.ts";
import { workspace } from "./workspace.ts";

const SAVED = JSON.stringify(result([finding("disk", { message: "It is broken. ".repeat(40_000) })]));
const withSaved = (files = {}) => workspace({ "saved.json": SAVED, ...files });

test("the format follows the suffix or a prefix, and folders are made", async () => {
  const { call, read, json } = withSaved();
  const { stdout } = await call("render", "saved.json", "--format", "junit", "-o", "a/b.JSON", "-o", "junit=a/c.txt");
  expect(json("a/b.JSON").findings[0].rule).toBe("disk");
  expect([stdout.slice(0, 5), read("a/c.txt")]).toEqual(["<?xml", stdout]);
});

test("a slow reader gets all of a long output, without colour", () => {
  const { shell } = withSaved();
  expect(JSON.parse(shell("must-analyze render - --format json <saved.json | (sleep 0.5; cat)").stdout)).toEqual(
    JSON.parse(SAVED),
  );
  expect(shell("must-analyze render saved.json").stdout).not.toContain("\x1b");
});

test("a closed pipe changes neither the verdict nor the files", () => {
  const { shell, read } = withSaved();
  const { status, stderr } = shell(
    "must-analyze render saved.json --format json --fail-on warning -o a.xml | head -c1",
  );
  expect([status, stderr]).toEqual([1, "Gate failed: 1 finding active at warning or above: disk.\n"]);
  expect(read("a.xml")).toContain("</testsuites>");
});

test("a write that fails halfway leaves the old reports and nothing else", () => {
  const { shell, read, list } = withSaved({ "out/a.md": "old", "out/b.json": "old" });
  const { status, stderr } = shell(
    "trap '' XFSZ; ulimit -f 200; must-analyze render saved.json -o out/a.md -o out/b.json",
  );
  expect([status, stderr]).toEqual([2, "must-analyze: cannot write out/b.json: file too large\n"]);
  expect([list("out"), read("out/a.md"), read("out/b.json")]).toEqual([["a.md", "b.json"], "old", "old"]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk behind stdout is exit 2", () => {
  expect(withSaved().shell("must-analyze render saved.json >/dev/full")).toMatchObject({
    status: 2,
    stderr: "must-analyze: cannot write to stdout: no space left on device\n",
  });
});

test("a link is written through, and a pipe in place", () => {
  const { shell, path, read } = withSaved({ "real.xml": "old" });
  symlinkSync("real.xml", path("link.xml"));
  shell("mkfifo pipe; timeout 20 cat pipe >piped.xml & must-analyze render saved.json -o link.xml -o junit=pipe; wait");
  expect([lstatSync(path("link.xml")).isSymbolicLink(), lstatSync(path("pipe")).isFIFO()]).toEqual([true, true]);
  expect([read("real.xml").slice(0, 5), read("piped.xml")]).toEqual(["<?xml", read("real.xml")]);
});

describe("-o refuses to replace", () => {
  test.each([
    ["an input", "healthy.json -o ./healthy.json"],
    ["an input through a link", "healthy.json -o soft.json"],
    ["an input through a hard link", "healthy.json -o hard.json"],
    ["an input on stdin", "- -o healthy.json <healthy.json"],
    ["a file in an input directory", "gather -o gather/deep/nodes.json"],
    ["the same through a linked folder", "gather -o door/nodes.json"],
    ["a bare log", "broken.json --log a/b/c=healthy.json -o healthy.json"],
    ["the baseline", "healthy.json --baseline saved.json -o saved.json"],
    ["the waivers", "healthy.json --waivers empty.txt -o empty.txt"],
    ["the config", "healthy.json --config empty.txt -o empty.txt"],
    ["a rule", "healthy.json --rules team.rule -o text=team.rule"],
    ["a summarized result", "summarize . -o saved.json"],
  ])("%s", async (_, args) => {
    const { shell, call, path } = withSaved({ "empty.txt": "", "gather/deep/nodes.json": "{}" });
    symlinkSync("healthy.json", path("soft.json"));
    symlinkSync("gather/deep", path("door"));
    linkSync(path("healthy.json"), path("hard.json"));
    const done = args.includes("<") ? shell(`must-analyze ${args}`) : await call(...args.split(" "));
    expect(done).toMatchObject({ status: 2, lastLine: expect.stringContaining("refusing") });
  });
});

describe("a saved result", () => {
  const edited = (fields) => JSON.stringify({ ...result(), ...fields });

  test.each([
    ["", "it is empty"],
    [SAVED.slice(0, 500), "cut off"],
    ["null", "not a saved result"],
    [edited({ schemaVersion: 2 }), "schema version 2, and this release reads version 1"],
    [edited({ kind: "summary" }), "is a summary"],
    [edited({ findings: [finding("disk", { subjects: null })] }), "findings[0].subjects must be array"],
  ])("is refused, case %#", async (text, message) => {
    const { status, stderr } = await workspace({ "odd.json": text }).call("render", "odd.json");
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("may come from PowerShell, and have fields of a later release", async () => {
    const text = edited({ later: true });
    const { call } = workspace({ "odd.json": Buffer.from(`\ufeff${text}\r\n`, "utf16le") });
    expect(JSON.parse((await call("render", "odd.json", "--format", "json")).stdout)).toEqual(JSON.parse(text));
  });
});

test("a saved result can come from a slow pipe", () => {
  expect(withSaved().shell("(sleep 1; cat saved.json) | must-analyze render -")).toMatchObject({
    status: 0,
    stderr: "",
  });
});
