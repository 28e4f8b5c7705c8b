import { constants, gunzipSync, gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { UserError } from "../../src/base/user-error.ts";
import { has, logLines, packZip, read, removeFolders, seeded, shell, summary, tree, under } from "./packing.ts";

afterAll(removeFolders);

const tar = await packTar(tree);
const nested = await packTar(new Map([["in", packZip(tree, { descriptor: true })]]));

const packings = [
  ["tar", true, () => tar],
  ["gzip", true, () => gzipSync(tar)],
  ["xz", has("xz"), () => shell("xz -0", { input: tar })],
  ["xz with SHA-256", has("xz"), () => shell("xz -0 -C sha256", { input: tar })],
  ["zstd", has("zstd"), () => shell("zstd -1", { input: tar })],
  ["bzip2", has("bzip2"), () => shell("bzip2 -1", { input: tar })],
  ["zip", true, () => packZip(tree)],
  ["zip with descriptors", true, () => packZip(tree, { descriptor: true })],
  ["zip in tar.gz", true, () => gzipSync(nested), under("in", tree)],
];

/** Seeded offsets, and all those near the two ends, where the framing is. */
function offsets(length, count) {
  const random = seeded(length);
  const ends = Array.from({ length: 24 }, (_, index) => [10 + index, length - 1 - index]).flat();
  return [...ends, ...Array.from({ length: count }, () => 10 + random(length - 10))];
}

function isBare(result) {
  return result.entries.length === 1 && result.entries[0].bare;
}

for (const [name, possible, make, files = tree] of packings) {
  describe.skipIf(!possible)(name, { timeout: 60_000 }, () => {
    it("cut anywhere gives one note, and only bytes that are right", async () => {
      const bytes = make();
      for (const offset of offsets(bytes.length, 100)) {
        const result = await read(bytes.subarray(0, offset));
        // Too little is left of its first header to know it for a tar.
        if (name === "tar" && offset < 263) continue;
        expect(result, `cut at ${offset}`).toMatchObject({ cutOff: true, notes: [{ code: "truncated-archive" }] });
        if (isBare(result)) continue;
        expect(result.files.size + result.cut.size).toBe(result.entries.length);
        expect(summary(files)).toEqual(expect.arrayContaining(summary(result.files)));
        for (const [path, part] of result.cut) {
          if (path !== "in") expect(part.equals(files.get(path).subarray(0, part.length))).toBe(true);
        }
      }
    });

    it("corrupted anywhere loses nothing in silence", async () => {
      const bytes = make();
      const random = seeded(7);
      let noticed = 0;
      for (const offset of offsets(bytes.length, 150)) {
        const spoiled = Buffer.from(bytes);
        if (random(3) > 0) spoiled[offset] ^= 1 << random(8);
        else spoiled.fill(random(2) * 255, offset, Math.min(offset + 1 + random(200), bytes.length));
        const result = await read(spoiled).catch((error) => {
          expect(error).toBeInstanceOf(UserError);
          return { cutOff: true };
        });
        if (result.cutOff) noticed++;
        // No checksum covers a plain tar's content or its PAX names.
        else if (name === "tar") expect(result.files.size, `at ${offset}`).toBe(files.size);
        else expect(summary(result.files), `at ${offset}`).toEqual(summary(files));
      }
      expect(noticed).toBeGreaterThan(20);
    });
  });
}

describe("damage loses only what is damaged", () => {
  const three = new Map(["a", "b", "c"].map((name, seed) => [name, logLines(200, seed)]));

  it("gives every byte of a gzip before the cut", async () => {
    const packed = gzipSync(logLines(150_000));
    for (const offset of [500, 300_000, packed.length - 9]) {
      const expected = gunzipSync(packed.subarray(0, offset), { finishFlush: constants.Z_SYNC_FLUSH });
      expect((await read(packed.subarray(0, offset))).cut.get("input").equals(expected)).toBe(true);
    }
  });

  it("names the file in which the cut falls", async () => {
    for (const bytes of [await packTar(three), gzipSync(await packTar(three)), packZip(three)]) {
      const result = await read(bytes.subarray(0, Math.floor(bytes.length / 2)));
      expect([[...result.files.keys()], [...result.cut.keys()]]).toEqual([["a"], ["b"]]);
      expect(result.notes).toMatchObject([{ code: "truncated-archive", file: "b" }]);
    }
  });

  it("notices a tar cut between two members, even inside a whole gzip", async () => {
    const result = await read(gzipSync(tar.subarray(0, -1024)));
    expect(summary(result.files)).toEqual(summary(tree));
    expect(result).toMatchObject({ cutOff: true, notes: [{ code: "truncated-archive", file: "input" }] });
  });

  it("notices a tar whose end is zeros, from a header on or from inside a file", async () => {
    const bytes = await packTar(three);
    const second = 512 + Math.ceil(three.get("a").length / 512) * 512;
    for (const from of [second, second + 1000]) {
      const result = await read(Buffer.from(bytes).fill(0, from));
      expect(result.files.get("a").toString()).toBe(three.get("a"));
      expect(result).toMatchObject({ cutOff: true, notes: [{ code: "truncated-archive" }] });
    }
  });

  it("keeps the files of a gzip whose checksum is wrong, but calls the input corrupt", async () => {
    const bytes = gzipSync(tar);
    bytes[bytes.length - 6] ^= 1;
    const result = await read(bytes);
    expect(summary(result.files)).toEqual(summary(tree));
    expect(result).toMatchObject({ cutOff: true, notes: [{ code: "corrupt-archive" }] });
  });

  it.each([0, 0xff])("goes on after a tar header overwritten with %i", async (fill) => {
    const bytes = await packTar(three);
    const header = 512 + Math.ceil(three.get("a").length / 512) * 512;
    for (const length of [512, 2048]) {
      const result = await read(Buffer.from(bytes).fill(fill, header, header + length));
      expect([...result.files.keys()]).toEqual(["a", "c"]);
      expect(result).toMatchObject({ cutOff: true, notes: [{ code: "corrupt-archive" }] });
    }
  });

  it("goes on after a corrupt member", async () => {
    const spoil = (bytes) => bytes.fill("#", bytes.length >> 1, (bytes.length >> 1) + 4);
    const zip = spoil(packZip(three));
    for (const bytes of [
      zip,
      gzipSync(zip),
      await packTar(new Map([...three, ["b", spoil(gzipSync(three.get("b")))]])),
    ]) {
      const result = await read(bytes);
      expect([...result.files.keys()]).toEqual(["a", "c"]);
      expect(result).toMatchObject({ cutOff: true, notes: [{ code: "corrupt-archive", file: "b" }] });
    }
  });

  it("reads all of a zip whose directory counts too few members", async () => {
    const bytes = packZip(three);
    bytes.writeUInt16LE(1, bytes.length - 12);
    expect(summary((await read(bytes)).files)).toEqual(summary(three));
  });

  it("keeps the notes few", async () => {
    const broken = gzipSync("text").subarray(0, -2);
    const { notes } = await read(await packTar(new Map(Array.from({ length: 130 }, (_, name) => [`${name}`, broken]))));
    expect(notes).toHaveLength(101);
    expect(notes[100].message).toContain("30 more");
  });
});

describe("the visitor", () => {
  async function visit(content, visitor) {
    const [source] = await resolveInputs([{ name: "input", content }]);
    return readInput(source, visitor, {});
  }

  it.each(["wants", "open", "write", "end"])("gets back what it throws from %s", async (step) => {
    const error = Object.assign(new Error("unexpected end of file"), { code: "Z_BUF_ERROR" });
    const at = (here, value) => () => {
      if (here === step) throw error;
      return value;
    };
    const visitor = { wants: at("wants", true), open: at("open", { write: at("write"), end: at("end") }) };
    for (const [, possible, make] of packings) if (possible) await expect(visit(make(), visitor)).rejects.toBe(error);
  });

  it("may decline a compressed file without harm to the next", async () => {
    const log = logLines(40_000);
    for (const command of ["gzip -1", "xz -0", "zstd", "bzip2 -1"].filter((each) => has(each.split(" ")[0]))) {
      const files = new Map([
        ["a", shell(command, { input: log })],
        ["b", "next"],
      ]);
      for (const bytes of [await packTar(files), gzipSync(packZip(files, { descriptor: true }))]) {
        const opened = [];
        const open = ({ path }, head) => {
          opened.push(`${path} ${head.subarray(0, 4)}`);
          return null;
        };
        expect(await visit(bytes, { wants: () => true, open })).toEqual({ cutOff: false, notes: [] });
        expect(opened).toEqual(["a I010", "b next"]);
      }
    }
  }, 60_000);
});
