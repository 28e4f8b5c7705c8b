// An invented tree, the ways to pack it, and a visitor that records what it is given.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { readInput, resolveInputs } from "../../src/archive/read-input.ts";

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function noise(length, seed = 1) {
  const random = seeded(seed);
  return Buffer.from(Uint8Array.from({ length }, () => random(256)));
}

export function logLines(count, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, line) => `I0101 line ${line} took ${random(1e9)}ns\n`).join("");
}

const image = `registry-example-com-gather-sha256-${"0123456789abcdef".repeat(5)}`;

export const tree = new Map(
  Object.entries({
    [`${image}/namespaces/demo/pods/${"web-".repeat(30)}0/web/web/logs/current.log`]: logLines(300),
    [`${image}/namespaces/demo/pods/web-1/web/web/logs/previous.log`]: "",
    "nodes/münchen-節點.yaml": "kind: Node\n",
    "nodes/one-block.txt": "x".repeat(512),
    "nodes/zeros-first.log": `${"\0".repeat(2048)}after the hole\n`,
    "noise.bin": Buffer.concat([noise(700), Buffer.from("PK\x07\x08PK\x03\x04"), noise(700, 2)]),
    timestamp: "2030-01-01 00:00:00 +0000 UTC\n",
  }).map(([path, content]) => [path, Buffer.from(content)]),
);

export function under(folder, files) {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

export function has(...tools) {
  return tools.every((tool) => spawnSync("sh", ["-c", `command -v ${tool}`]).status === 0);
}

/** Throws if any command of a pipeline fails, so that half an archive never passes for a whole one. */
export function shell(command, { cwd, input } = {}) {
  return execFileSync("bash", ["-o", "pipefail", "-c", command], { cwd, input, maxBuffer: 2 ** 28, stdio: "pipe" });
}

// Test files share this module, so the folder can be needed again after the first of them has removed it.
const scratch = mkdtempSync(join(tmpdir(), "must-analyze-archive-"));
export const removeFolders = () => rmSync(scratch, { recursive: true, force: true });

export function writeFolder(files = []) {
  mkdirSync(scratch, { recursive: true });
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/** Writes the zips that the zip command will not: any name, any method, sizes only after the bytes. */
export function packZip(files, { method = 8, descriptor = false, flags = 0 } = {}) {
  const members = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of files) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const packed = method === 8 ? deflateRawSync(content) : content;
    const sizes = fields([4, crc32(content)], [4, packed.length], [4, content.length]);
    const start = fields([2, 20], [2, flags | (descriptor ? 8 : 0)], [2, method], [4, 0]);
    const lengths = fields([2, name.length], [2, 0]);
    const header = [fields([4, 0x04034b50]), start, descriptor ? Buffer.alloc(12) : sizes, lengths, name];
    members.push(Buffer.concat([...header, packed, ...(descriptor ? [fields([4, 0x08074b50]), sizes] : [])]));
    directory.push(
      fields([4, 0x02014b50], [2, 20]),
      start,
      sizes,
      lengths,
      Buffer.alloc(10),
      fields([4, offset]),
      name,
    );
    offset += members.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, members.length];
  const end = fields([4, 0x06054b50], [4, 0], count, count, [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...members, listing, end]);
}

/** Reads bytes or paths. `files` has the entries that ended whole, and `cut` the others. */
export async function read(input, { wants = () => true, ...options } = {}) {
  const inputs = input instanceof Uint8Array ? [{ name: "input", content: input }] : [input].flat();
  const sources = await resolveInputs(inputs);
  if (sources.length !== 1) throw new Error(`${sources.length} sources`);
  const seen = { name: sources[0].name, files: new Map(), cut: new Map(), entries: [], heads: [] };
  const open = (entry, head) => {
    const chunks = [];
    seen.entries.push(entry);
    seen.heads.push(head);
    return {
      write: (chunk) => chunks.push(chunk),
      end: (cut) => (cut ? seen.cut : seen.files).set(entry.path, Buffer.concat(chunks)),
    };
  };
  return { ...(await readInput(sources[0], { wants, open }, options)), ...seen };
}

/** Files in a form that is quick to compare and short to print. */
export function summary(files) {
  return [...files].map(([path, content]) => `${path} ${content.length} ${crc32(Buffer.from(content))}`).sort();
}
