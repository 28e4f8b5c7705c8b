import { expect, it } from "vitest";
import { KeptSource } from "../../src/collect/documents/kept-source.ts";

const BLOCK = 256 * 1024;

it("a file that is too large to keep as it is gives the same bytes and lines", () => {
  const bytes = Buffer.alloc(65 * 2 ** 20, "a line of 20 bytes.\n");
  for (let at = 0; at < bytes.length; at += 1000) bytes.write(String(at), at);
  const kept = new KeptSource("large.yaml", bytes);
  const spans = [
    [5, 90],
    [BLOCK + 5, BLOCK + 2000],
    [BLOCK - 1500, 3 * BLOCK + 1500],
    [BLOCK, 2 * BLOCK],
    [bytes.length - 1500, bytes.length + 1024],
  ];
  for (const [start, end] of spans) expect(kept.slice(start, end).equals(bytes.subarray(start, end))).toBe(true);
  expect(kept.slice(5, 90).buffer).not.toBe(bytes.buffer);
  expect(kept.lineAt(1_000_000)).toBe(50_001);
});
