import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { extract } from "tar-stream";
import { afterAll, describe, expect, it } from "vitest";
import { readPlainHeader } from "../../src/archive/formats/plain-tar-header.ts";

const folder = mkdtempSync(join(tmpdir(), "plain-tar-"));
afterAll(() => rmSync(folder, { recursive: true }));

function tarOf(name: string, format: string): Buffer {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), "x".repeat(700));
  utimesSync(join(folder, name), 1_700_000_000, 1_700_000_000);
  return execFileSync("tar", ["-c", `--format=${format}`, "-f", "-", "-C", folder, name]);
}

const byLibrary = (bytes: Buffer) =>
  new Promise<object>((resolve) => extract().on("entry", resolve).write(bytes.subarray(0, 2048)));
const nested = (depth: number) => `${`${"d".repeat(49)}/`.repeat(depth)}é.log`;
const isGnuTar = execFileSync("tar", ["--version"]).includes("GNU");

describe.skipIf(!isGnuTar)("a plain tar header", () => {
  it.each([
    ["gnu", "a.log"],
    ["gnu", "n".repeat(100)],
    ["gnu", nested(3)],
    ["ustar", "a.log"],
    ["ustar", nested(3)],
  ])("in the %s format reads as tar-stream reads it: %s", async (format, name) => {
    const bytes = tarOf(name, format);
    const header = readPlainHeader(bytes);
    expect(header).toMatchObject({ name, size: 700 });
    expect(await byLibrary(bytes)).toMatchObject({ ...header });
  });

  it.each([
    ["pax", nested(3)],
    ["gnu", nested(11)],
    ["v7", "a.log"],
  ])("is not what the %s format writes for %s", (format, name) => {
    expect(readPlainHeader(tarOf(name, format))).toBeNull();
  });

  it("is declined when it is cut or has a wrong checksum", () => {
    const bytes = tarOf(nested(3), "gnu");
    expect(readPlainHeader(bytes.subarray(0, 1500))).toBeNull();
    expect(readPlainHeader(Buffer.from(bytes).fill("!", 5, 6))).toBeNull();
    expect(readPlainHeader(Buffer.from(bytes).fill("!", 1030, 1031))).toBeNull();
  });
});
