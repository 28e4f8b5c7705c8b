// A damaged demo ends in a result or a clear error, and the gate never passes it: the demo's cluster is broken.
import { gunzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { analyze } from "../../src/api/analyze.ts";
import { loadRules } from "../../src/api/rules.ts";
import { packTar } from "../../src/archive/formats/write-tar.ts";
import { UserError } from "../../src/base/user-error.ts";
import { gate } from "../../src/gate/gate.ts";
import { render } from "../../src/report/render.ts";
import { packZip, removeFolders, seeded } from "../archive/packing.ts";
import { demoArchive, demoFiles, withoutFiles } from "./demo.ts";

afterAll(removeFolders);

const OFFSETS = 50;
const tar = gunzipSync(demoArchive);
const archives = { "tar.gz": demoArchive, tar, zip: packZip(demoFiles) };

const rules = await loadRules();
const whole = await analyze({ name: "demo", content: demoArchive }, { rules });

/** Null for a refusal. */
async function judged(content, where) {
  const result = await analyze({ name: "demo", content }, { rules }).catch((error) => {
    expect(error, where).toBeInstanceOf(UserError);
    return null;
  });
  if (!result) return null;
  const failed = result.rules.filter(({ outcome }) => outcome === "error");
  expect(failed, where).toEqual([]);
  expect(gate(result, { failOn: "critical" }).gate.exitCode, where).not.toBe(0);
  expect(await render(result, "text"), where).not.toMatch(/^HEALTHY/i);
  return result;
}

function expectNothingLostUnsaid(result, where) {
  if (!result?.complete || result.notes.length > 0) return;
  expect(withoutFiles(result.findings), where).toEqual(withoutFiles(whole.findings));
}

describe.each(Object.entries(archives))("a %s", (type, bytes) => {
  it("is never complete when cut before the end of its data", async () => {
    const random = seeded(1);
    const results = [];
    // What follows the last file of a zip is only its directory.
    const end = type === "zip" ? bytes.indexOf("PK\x01\x02") : bytes.length - 1024;
    for (let turn = 0; turn < OFFSETS; turn++) {
      const offset = type === "tar" && turn % 2 ? random(end / 512) * 512 : random(end);
      const result = await judged(bytes.subarray(0, offset), `cut at ${offset}`);
      expect(result?.complete, `cut at ${offset}`).not.toBe(true);
      results.push(result);
    }
    expect(results.filter(Boolean).length).toBeGreaterThan(OFFSETS / 2);
  });

  it("survives corruption", async () => {
    const random = seeded(2);
    for (let turn = 0; turn < OFFSETS; turn++) {
      const [copy, offset] = [Buffer.from(bytes), random(bytes.length)];
      copy.fill(
        copy[offset] ^ (1 + random(255)),
        offset,
        Math.min(copy.length, offset + 1 + random(turn % 2 ? 600 : 1)),
      );
      const result = await judged(copy, `corrupt at ${offset}`);
      // A plain tar has no checksum over the content of its files.
      if (type !== "tar") expectNothingLostUnsaid(result, `corrupt at ${offset}`);
    }
  });
});

it("is never complete when a file of core objects was cut before it was packed", async () => {
  const random = seeded(3);
  const core = [...demoFiles].filter(([path]) => /\/(nodes\/|clusteroperators|clusterversions)/.test(path));
  for (let turn = 0; turn < OFFSETS; turn++) {
    const [path, text] = core[turn % core.length];
    const lastNeeded = path.includes("/nodes/") ? text.indexOf("type: Ready") : text.lastIndexOf("\nkind:");
    const offset = random(lastNeeded);
    const where = `${path} cut at ${offset}`;
    const result = await judged(await packTar(new Map(demoFiles).set(path, text.slice(0, offset))), where);
    expect.soft(result.complete, where).toBe(false);
  }
});

it.each(["", "<html>Please log in</html>"])("says that a download of %j is no archive", async (text) => {
  await expect(analyze({ name: "gather.tar.gz", content: Buffer.from(text) })).rejects.toThrow("it is no archive");
});
