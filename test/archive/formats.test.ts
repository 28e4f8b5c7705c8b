import { spawn } from "node:child_process";
import { symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import {
  has,
  logLines,
  noise,
  packZip,
  read,
  removeFolders,
  seeded,
  shell,
  summary,
  tree,
  under,
  writeFolder,
} from "./packing.ts";

afterAll(removeFolders);

const folder = writeFolder(tree);
const tar = await packTar(tree);
const halves = [tar.subarray(0, 5000), tar.subarray(5000)];
const garbage = Buffer.from("<html>502 Bad Gateway</html>\n".repeat(60));
const hasGnuTar = has("tar") && shell("tar --version").includes("GNU");

const filter = (command, parts = [tar]) => Buffer.concat(parts.map((input) => shell(command, { input })));
const zipToFile = (flags, cwd = folder) =>
  shell(`zip -qr ${flags} "$0.zip" . && cat "$0.zip"`.replaceAll("$0", join(writeFolder(), "x")), { cwd });

const packings = [
  ["tar", true, () => tar],
  ["GNU tar", hasGnuTar, () => shell("tar --format=gnu -cf - .", { cwd: folder })],
  ["PAX tar with a global header", hasGnuTar, () => shell("tar -H pax --pax-option=a=b -cf - .", { cwd: folder })],
  [
    "two tars joined",
    true,
    async () =>
      Buffer.concat([await packTar(new Map([...tree].slice(0, 3))), await packTar(new Map([...tree].slice(3)))]),
  ],
  ["gzip", true, () => gzipSync(tar)],
  ["gzip twice", true, () => gzipSync(gzipSync(tar))],
  ["gzip with a file name", has("gzip"), () => shell("gzip -c a", { cwd: writeFolder([["a", tar]]) })],
  ["gzip members, one empty", true, () => Buffer.concat([halves[0], "", halves[1]].map((part) => gzipSync(part)))],
  ["xz", has("xz"), () => filter("xz")],
  ["xz with SHA-256", has("xz"), () => filter("xz -C sha256 --block-size=4096")],
  ["xz with CRC-32 in blocks", has("xz"), () => filter("xz -T2 -C crc32 --block-size=4096")],
  ["xz streams with padding", has("xz"), () => filter("xz -C none; printf '\\0\\0\\0\\0'", [halves[0], "", halves[1]])],
  ["xz twice", has("xz"), () => filter("xz -1 | xz -1")],
  ["zstd", has("zstd"), () => filter("zstd")],
  ["zstd of a known size, unchecked", has("zstd"), () => filter(`zstd --no-check --stream-size=${tar.length}`)],
  [
    "zstd frames, some skippable",
    has("zstd"),
    () => filter("printf 'P*M\\030\\1\\0\\0\\0x'; zstd", [halves[0], "", halves[1]]),
  ],
  ["bzip2", has("bzip2"), () => filter("bzip2")],
  ["bzip2 streams", has("bzip2"), () => filter("bzip2 -1", [halves[0], "", halves[1]])],
  ["zip", has("zip"), () => zipToFile("")],
  ["Zip64", has("zip"), () => zipToFile("-fz")],
  ["zip written to a pipe", has("zip"), () => shell("zip -qr - . | cat", { cwd: folder })],
  ["stored zip with descriptors", true, () => packZip(tree, { method: 0, descriptor: true })],
  ["zip with backslashes", true, () => packZip([...tree].map(([path, bytes]) => [path.replaceAll("/", "\\"), bytes]))],
  ["gzipped zip", true, () => gzipSync(packZip(tree, { descriptor: true }))],
  ["gzipped members", true, () => packTar(new Map([...tree].map(([path, bytes]) => [path, gzipSync(bytes)])))],
];

function expectWhole(result, files = tree) {
  expect(summary(result.files)).toEqual(summary(files));
  expect(result).toMatchObject({ cutOff: false, notes: [] });
}

function pipeIn(bytes, longestChunk) {
  const random = seeded(longestChunk);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + 1 + random(longestChunk)));
  }
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(chunks));
}

afterEach(() => vi.restoreAllMocks());

for (const [name, possible, make] of packings) {
  describe.skipIf(!possible)(name, () => {
    it("gives the tree from a file, whatever its name", async () => {
      expectWhole(await read(join(writeFolder([["upload.txt", await make()]]), "upload.txt")));
    });

    it("gives the tree from stdin, in chunks of any size", async () => {
      const bytes = await make();
      for (const longestChunk of [9, 3000]) {
        pipeIn(bytes, longestChunk);
        expectWhole(await read("-"));
      }
    });

    it("gives the tree with garbage after it", async () => {
      expectWhole(await read(Buffer.concat([await make(), garbage])));
    });

    it("counts as a folder inside a tar or a zip", async () => {
      const outer = new Map([
        ["a/inner", await make()],
        ["z", "last"],
      ]);
      const expected = new Map([...under("a/inner", tree), ["z", "last"]]);
      expectWhole(await read(gzipSync(await packTar(outer))), expected);
      expectWhole(await read(packZip(outer)), expected);
      expectWhole(await read(packZip(outer, { method: 0, descriptor: true })), expected);
    });
  });
}

it.skipIf(!has("xz"))("reads xz files inside an xz archive, also two such inputs at once", async () => {
  const packed = filter("xz -0", [
    await packTar(new Map([...tree].map(([path, bytes]) => [path, filter("xz -0", [bytes])]))),
  ]);
  for (const result of await Promise.all([read(packed), read(packed)])) expectWhole(result);
});

describe("larger data", () => {
  const files = new Map([
    ["a.log", logLines(90_000)],
    ["b.bin", noise(400_000)],
    ["c", "z".repeat(300_000)],
  ]);
  for (const command of ["gzip -1", "xz -0", "zstd", "bzip2 -1"]) {
    it.skipIf(!has(command.split(" ")[0]))(`comes through ${command} over many blocks`, async () => {
      expectWhole(await read(filter(command, [await packTar(files)])), files);
    });
  }

  it("comes through zip", async () => {
    expectWhole(await read(packZip(files)), files);
    expectWhole(await read(gzipSync(packZip(files, { descriptor: true }))), files);
  });
});

describe("tar dialects", () => {
  const files = new Map([[`${"d".repeat(90)}/${"f".repeat(90)}`, "split over prefix and name"]]);

  it.skipIf(!hasGnuTar)("reads ustar's prefix and the oldest format", async () => {
    expectWhole(await read(shell("tar -H ustar -cf - *", { cwd: writeFolder(files) })), files);
    const short = new Map([["d/f", "no magic"]]);
    expectWhole(await read(shell("tar -H v7 -cf - d", { cwd: writeFolder(short) })), short);
  });

  it.skipIf(!hasGnuTar).each([1, 20, 128, 2048])(
    "takes the zeros of a record of %i blocks for padding",
    async (size) => {
      const bytes = shell(`tar -b ${size} -cf - *`, { cwd: writeFolder(files) });
      expectWhole(await read(bytes), files);
      expectWhole(await read(Buffer.concat([tar, bytes])), new Map([...tree, ...files]));
    },
  );

  it("reads a base-256 size", async () => {
    const bytes = await packTar(new Map([["a", "hello"]]));
    bytes.fill(0, 124, 136).fill(" ", 148, 156);
    bytes[124] = 0x80;
    bytes[135] = 5;
    const sum = bytes.subarray(0, 512).reduce((total, byte) => total + byte);
    bytes.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
    expectWhole(await read(bytes), new Map([["a", "hello"]]));
  });

  it("reads a name of many blocks", async () => {
    const long = new Map([[`${"long/".repeat(2000)}name`, "x"]]);
    expectWhole(await read(await packTar(long)), long);
  });

  it("finds nothing wrong with an archive of no members", async () => {
    for (const bytes of [await packTar(new Map()), gzipSync(Buffer.alloc(10240)), packZip([])]) {
      expectWhole(await read(bytes), new Map());
    }
  });

  it.skipIf(!hasGnuTar)("says so when a file is stored sparse", async () => {
    for (const format of ["gnu", "pax"]) {
      const bytes = shell(`truncate -s 1M a; echo x >> a; echo y > b; tar -S -H ${format} -cf - a b`, {
        cwd: writeFolder(),
      });
      const result = await read(bytes);
      expect([...result.files.keys()]).toEqual(["b"]);
      expect(result).toMatchObject({ cutOff: true, notes: [{ code: "unsupported-format" }] });
    }
  });
});

describe("entries", () => {
  it("come from a directory too", async () => expectWhole(await read(folder)));

  it.skipIf(!has("mkfifo"))("come from a named pipe", async () => {
    const cwd = writeFolder([["a", gzipSync(tar)]]);
    shell("mkfifo pipe", { cwd });
    spawn("sh", ["-c", "cat a > pipe"], { cwd });
    expectWhole(await read(join(cwd, "pipe")));
  });

  it("are one bare file for an input that is no archive", async () => {
    const text = "BZh is no bzip2, and ustar is no tar\n";
    for (const [bytes, size, content] of [
      [Buffer.from(text), text.length, text],
      [gzipSync(text), null, text],
      [Buffer.alloc(0), 0, ""],
    ]) {
      const result = await read(bytes);
      expectWhole(result, new Map([["input", content]]));
      expect(result.entries).toEqual([{ path: "input", size, modified: null, bare: true }]);
      expect(String(result.heads[0])).toBe(content);
    }
  });

  it.skipIf(!has("tar", "zip"))("have the same size and time in every container", async () => {
    const cwd = writeFolder([["a", "four"]]);
    utimesSync(join(cwd, "a"), 1_700_000_000, 1_700_000_000);
    for (const input of [cwd, shell("tar -cf - a", { cwd }), shell("zip -q - a | cat", { cwd })]) {
      expect((await read(input)).entries).toEqual([{ path: "a", size: 4, modified: 1_700_000_000_000, bare: false }]);
    }
  });

  it("are not looked into when unwanted", async () => {
    const files = new Map([
      ["broken.tgz", gzipSync(tar).subarray(0, 99)],
      ["kept", "yes"],
    ]);
    for (const input of [
      await packTar(files),
      packZip(files),
      gzipSync(packZip(files, { descriptor: true })),
      writeFolder(files),
    ]) {
      expectWhole(await read(input, { wants: ({ path }) => path === "kept" }), new Map([["kept", "yes"]]));
    }
  });

  it("leave out what macOS adds", async () => {
    const files = new Map([
      ["a/._b.yaml", "x"],
      ["__MACOSX/a/b.yaml", "x"],
      ["a/.DS_Store", "x"],
      ["a/b._c", "kept"],
    ]);
    for (const input of [await packTar(files), packZip(files), writeFolder(files)]) {
      expectWhole(await read(input), new Map([["a/b._c", "kept"]]));
    }
  });

  it("have paths that stay inside the input", async () => {
    const files = new Map([
      ["../../a", "1"],
      ["/etc/b", "2"],
      ["C:\\x\\..\\c", "3"],
      ["./d//e", "4"],
    ]);
    for (const input of [await packTar(files), packZip(files)]) {
      expectWhole(
        await read(input),
        new Map([
          ["a", "1"],
          ["etc/b", "2"],
          ["x/c", "3"],
          ["d/e", "4"],
        ]),
      );
    }
  });
});

describe("links and special files", () => {
  it.skipIf(!has("mkfifo", "tar", "zip"))("are never followed", async () => {
    const outside = writeFolder([["secret", "outside"]]);
    const cwd = writeFolder([["file", "inside"]]);
    symlinkSync(outside, join(cwd, "link-to-folder"));
    symlinkSync(join(outside, "secret"), join(cwd, "link-to-file"));
    symlinkSync(".", join(cwd, "loop"));
    // zip cannot write links to a pipe.
    const zip = zipToFile("-y", cwd);
    shell("mkfifo pipe", { cwd });
    for (const input of [cwd, shell("tar -cf - .", { cwd }), zip]) {
      const result = await read(input);
      expect([...result.files.keys()]).toEqual(["file"]);
      expect(result).toMatchObject({
        cutOff: false,
        notes: [{ code: "link-skipped", file: "link-to-file", message: "This link and 2 more were not followed." }],
      });
    }
  });

  it("include a tar's hard links", async () => {
    const archive = pack();
    archive.entry({ name: "twin", type: "link", linkname: "/etc/hostname" });
    archive.finalize();
    const result = await read(Buffer.concat(await Readable.from(archive).toArray()));
    expect(result).toMatchObject({ entries: [], notes: [{ code: "link-skipped", file: "twin" }] });
  });
});

describe("what cannot be read", () => {
  const sevenZip = Buffer.from("377abcaf271c0004", "hex");

  it("is refused with a way to repack, if it is the input", async () => {
    await expect(read(sevenZip)).rejects.toThrow(/input is a 7z archive.*7z x.*tar -czf/);
    await expect(read(Buffer.from("Rar!\x1a\x07\x01\0"))).rejects.toThrow(/is a rar archive.*unrar x/);
    await expect(read(packZip(tree, { flags: 1 }))).rejects.toThrow(/protected by a password/);
  });

  it("is a note, if it is a member", async () => {
    const files = [
      ["a", sevenZip],
      ["b", packZip([["c", "x"]], { flags: 1 })],
      ["d", packZip([["e", "x"]], { method: 9 })],
    ];
    const result = await read(await packTar(new Map([...files, ["f", "kept"]])));
    expect(result.notes.map(({ code, file }) => `${code} ${file}`)).toEqual(
      ["a", "b/c", "d/e"].map((file) => `unsupported-format ${file}`),
    );
    expect([result.cutOff, ...result.files.keys()]).toEqual([true, "f"]);
  });
});

it("packs the same bytes whatever the order of the files", async () => {
  expect((await packTar(new Map([...tree].reverse()))).equals(tar)).toBe(true);
});
