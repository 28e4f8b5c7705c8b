// A large input in xz, zstd or bzip2 is unpacked by a second thread. It must agree with the first.

import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { afterEach, describe, expect, it, vi } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { Unpacker } from "../../src/archive/thread/unpacker.ts";
import { has, logLines, noise, packZip, read, shell, summary, tree, under } from "./packing.ts";

const MIB = 2 ** 20;
const copies = (from, to) => Array.from({ length: to - from }, (_, n) => [...under(`copy-${from + n}`, tree)]).flat();
const files = new Map([
  ...copies(0, 100),
  ["a-noise.bin", noise(MIB)],
  ["inner.zip", packZip(tree)],
  ["long.log", Buffer.from(logLines(200_000))],
  ...copies(100, 200),
]);
const tar = await packTar(files);
const pack = (bytes) => shell("zstd -1", { input: bytes });
const packed = has("zstd") ? pack(tar) : null;

function changed(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 0x55;
  return copy;
}

function useCores(count) {
  vi.spyOn(os, "availableParallelism").mockReturnValue(count);
  syncBuiltinESMExports();
}

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

async function outcomeOn(cores, bytes) {
  useCores(cores);
  const decode = vi.spyOn(Unpacker.prototype, "decode").mockClear();
  const { files, cut, entries, notes, cutOff } = await read(bytes);
  expect(decode).toHaveBeenCalledTimes(cores - 1);
  return { files: summary(files), cut: summary(cut), entries, notes, cutOff };
}

const header = tar.indexOf("copy-150/timestamp");

describe.skipIf(!packed)("the unpacking thread", { timeout: 120_000 }, () => {
  for (const [name, possible, make, codes] of [
    ["a whole archive", true, () => packed, []],
    ["garbage after it", true, () => Buffer.concat([packed, noise(3 * MIB)]), []],
    ["a cut", true, () => packed.subarray(0, -MIB / 4), ["truncated-archive"]],
    ["a wrong checksum", true, () => changed(packed, packed.length - 2), ["corrupt-archive"]],
    ["a damaged tar header", true, () => pack(changed(tar, header)), ["corrupt-archive"]],
    ["a cut tar", true, () => pack(tar.subarray(0, header + 700)), ["truncated-archive"]],
    ["a file that is no tar", true, () => pack(noise(MIB)), []],
    ["xz", has("xz"), () => shell("xz -0", { input: tar }), []],
    ["bzip2", has("bzip2"), () => shell("bzip2 -1", { input: tar }), []],
  ]) {
    it.skipIf(!possible)(`gives the same files and notes for ${name}`, async () => {
      const bytes = make();
      const outcome = await outcomeOn(2, bytes);
      expect(outcome).toEqual(await outcomeOn(1, bytes));
      expect(outcome.notes.map(({ code }) => code)).toEqual(codes);
      expect(outcome.files.length).toBeGreaterThan(0);
    });
  }

  it("stops at a limit, and when it is aborted", async () => {
    useCores(2);
    await expect(read(packed, { limits: { maxBytes: 5 * MIB } })).rejects.toThrow("--max-bytes");
    const abort = new AbortController();
    const wants = () => {
      abort.abort(new Error("enough"));
      return true;
    };
    await expect(read(packed, { wants, signal: abort.signal })).rejects.toThrow("enough");
  });
});
