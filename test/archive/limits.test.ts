import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { Budget } from "../../src/archive/limits.ts";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";
import { UserError } from "../../src/base/user-error.ts";
import { has, noise, packZip, read, removeFolders, shell, tree, writeFolder } from "./packing.ts";

afterAll(removeFolders);

const MIB = 2 ** 20;
const tar = await packTar(tree);

afterEach(() => vi.restoreAllMocks());

async function expectRefusal(reading, flag) {
  const error = await reading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(flag);
}

describe("a refusal names its flag", () => {
  const inputs = [tar, gzipSync(tar), packZip(tree), writeFolder(tree)];

  it("for bytes", async () => {
    for (const input of inputs) await expectRefusal(read(input, { limits: { maxBytes: 9000 } }), "--max-bytes");
  });

  it("for entries", async () => {
    for (const input of inputs) await expectRefusal(read(input, { limits: { maxEntries: 6 } }), "--max-entries");
    expect((await read(tar, { limits: { maxEntries: 7, maxBytes: undefined } })).files.size).toBe(7);
  });

  it("for depth", async () => {
    let bytes = tar;
    for (let layer = 0; layer < 16; layer++) bytes = layer % 2 ? gzipSync(bytes) : packZip([["in", bytes]]);
    await expectRefusal(read(bytes), "--max-depth");
    expect((await read(bytes, { limits: { maxDepth: 17 } })).files.size).toBe(7);
  });

  for (const command of ["gzip", "xz -0", "zstd", "bzip2"]) {
    it.skipIf(!has(command.split(" ")[0]))(
      `for a ${command} bomb, long before its end`,
      async () => {
        const content = Buffer.concat(Array(1000).fill(shell(command, { input: Buffer.alloc(4 * MIB) })));
        const [source] = await resolveInputs([{ name: "bomb", content }]);
        let bytes = 0;
        const visitor = { wants: () => true, open: () => ({ write: (chunk) => (bytes += chunk.length), end() {} }) };
        await expectRefusal(readInput(source, visitor, { limits: { maxRatio: 20 } }), "--max-ratio");
        expect(bytes).toBeLessThan(40 * MIB);
      },
      60_000,
    );
  }

  it("for a zip bomb", async () => {
    await expectRefusal(read(packZip([["a", Buffer.alloc(8 * MIB)]]), { limits: { maxRatio: 4 } }), "--max-ratio");
  });
});

describe("the default limits", () => {
  /** How many MiB pass when such chunks are packed at this ratio. */
  function passed(chunk, ratio, total) {
    const budget = new Budget("input");
    for (let count = 1; count <= total; count++) {
      try {
        budget.countUnpacked(chunk, (count * MIB) / ratio);
      } catch {
        return count - 1;
      }
    }
    return total;
  }
  const lines = Buffer.alloc(MIB, "slow fdatasync\n");

  it("pass a 32 GiB gather", () => expect(passed(lines, 12, 32_768)).toBe(32_768));
  it("pass 2 GiB of one line, however tightly packed", () => expect(passed(lines, 50_000, 2048)).toBe(2048));
  it("stop a bomb of zeros at 250 MiB", () => expect(passed(Buffer.alloc(MIB), 1000, 32_768)).toBe(250));
  it("stop a bomb of lines at 4,000 MiB", () => expect(passed(lines, 1000, 32_768)).toBe(4000));
});

describe("long work", () => {
  const bytes = gzipSync(noise(3 * MIB), { level: 1 });

  it("reports progress that ends at the input's size", async () => {
    const reports = [];
    await read(bytes, { onProgress: (progress) => reports.push(progress) });
    const counts = reports.map(({ bytesRead }) => bytesRead);
    expect(counts[0]).toBeLessThan(bytes.length);
    expect(counts).toEqual(counts.toSorted((left, right) => left - right));
    expect(reports.at(-1)).toEqual({ bytesRead: bytes.length, bytesTotal: bytes.length });
  });

  it("stops on a signal", async () => {
    const controller = new AbortController();
    const reading = read(bytes, { signal: controller.signal, onProgress: () => controller.abort(new Error("enough")) });
    await expect(reading).rejects.toThrow("enough");
  });

  it("stops while stdin is silent, on a signal or an error", async () => {
    const silentStdin = () => {
      const stdin = new PassThrough();
      stdin.write(gzipSync(tar));
      vi.spyOn(process, "stdin", "get").mockReturnValue(stdin);
    };
    silentStdin();
    await expect(read("-", { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
    silentStdin();
    await expectRefusal(read("-", { limits: { maxEntries: 2 } }), "--max-entries");
  });
});
