import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LogScanner } from "../../src/collect/logs/scanner.ts";
import { anyOf, compilePattern } from "../../src/lang/pattern.ts";

const PREFIX = "2025-01-02T03:04:05.678901234Z ";
const NOW = Date.parse("2025-01-03T00:00:00Z");
const pod = { file: "f", source: "pod", namespace: "ns", pod: "p", container: "c", previous: false, tail: true };
const journal = { file: "j", source: "journal", unit: null, node: null };
const demand = (more = {}) => ({ id: "d", source: "pod", globs: ["*/*/*"], patterns: [anyOf(["hit"])], ...more });

function feed(scanner, target, content, chunkSize = 1 << 16) {
  const bytes = Buffer.from(content);
  const sink = scanner.open(target);
  for (let at = 0; at < bytes.length; at += chunkSize) sink.write(bytes.subarray(at, at + chunkSize));
  sink.end(false);
}

function scan(content, { demands = [demand()], target = pod, limits = {}, chunkSize = undefined } = {}) {
  const scanner = new LogScanner(demands, limits);
  feed(scanner, target, content, chunkSize);
  const [scanned] = scanner.finish(NOW);
  return { ...scanned, hits: scanned.matches.get("d") };
}

const iso = (time) => time && new Date(time).toISOString();
const total = (lines) => lines.reduce((sum, { weight }) => sum + weight, 0);

describe("LogScanner", () => {
  it("equals a naive match of each line, wherever chunks and windows end", () => {
    const words = ["a", "ab", "Hit", "hit", "2025", "panic: ", "née", "slow fdatasync", "SLOW FDATASYNC took a while"];
    const literals = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 2 });
    const pattern = fc.oneof(
      literals.map(anyOf),
      literals.map((texts) => ({ source: texts.join("|"), literals: texts, plain: "exact-case" })),
      fc.constantFrom(
        { source: "^hit.*b$", literals: ["hit"], plain: null },
        { source: "^$", literals: [], plain: null },
      ),
    );
    const text = fc.array(fc.constantFrom(...words, " ", "x"), { maxLength: 9 }).map((parts) => parts.join(""));
    const lineBytes = 80;
    const cap = (line) => Buffer.from(line).subarray(0, lineBytes).toString();
    fc.assert(
      fc.property(
        fc.array(fc.array(pattern, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
        fc.array(fc.oneof({ weight: 20, arbitrary: text }, fc.constant("hit ".repeat(700))), {
          maxLength: 150,
          size: "max",
        }),
        fc.constantFrom(PREFIX, ""),
        fc.constantFrom("\n", "\r\n"),
        fc.integer({ min: 1, max: 3000 }),
        (patternSets, texts, prefix, newline, chunkSize) => {
          const whole = [...texts, "last hit"].map((line) => prefix + line);
          const lines = whole.map(cap);
          const demands = patternSets.map((patterns, id) => demand({ id: String(id), patterns }));
          const found = scan(whole.join(newline), { demands, chunkSize, limits: { lineBytes } });
          for (const { id, patterns } of demands) {
            const tests = patterns.map(compilePattern);
            const expected = lines
              .map((line, at) => [
                at + 1,
                line.slice(prefix.length),
                Math.max(1, at - 1),
                lines.slice(Math.max(0, at - 2), at + 3),
              ])
              .filter(([, line]) => tests.every((each) => each.test(line)));
            const actual = found.matches
              .get(id)
              .map((hit) => [hit.line, hit.text, hit.context().firstLine, hit.context().lines]);
            expect(actual).toEqual(expected);
          }
          expect(found.tail().map((line) => prefix + line.text)).toEqual(lines.slice(-60));
          expect(found.longLines).toBe(whole.filter((line) => Buffer.byteLength(line) > lineBytes).length);
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  it("matches globs part by part", () => {
    const scanner = new LogScanner([
      demand({ globs: ["ns/etcd-*/c"] }),
      demand({ id: "j", source: "journal", globs: ["crio"] }),
    ]);
    const targets = [
      { ...pod, tail: false, pod: "etcd-0" },
      { ...pod, tail: false },
      pod,
      journal,
      { ...journal, unit: "kubelet" },
    ];
    expect(targets.map((target) => scanner.wants(target))).toEqual([true, false, true, true, false]);
  });

  it.each([
    ["2025-01-02T05:04:05.678+02:00 hit", "2025-01-02T03:04:05.678Z"],
    ["I0102 03:04:05.678901       1 a.go:1] hit", "2025-01-02T03:04:05.678Z"],
    ["E1231 23:00:00.000000       1 a.go:1] hit", "2024-12-31T23:00:00.000Z"],
    ['{"level":"warn","ts":"2025-01-02T03:04:05.678Z","msg":"hit"}', "2025-01-02T03:04:05.678Z"],
    ['{"level":"warn","ts":1735787045.5,"msg":"hit"}', "2025-01-02T03:04:05.500Z"],
    ["2025-01-02T03:04:05.678Z\tINFO\thit", "2025-01-02T03:04:05.678Z"],
    ['time="2025-01-02T03:04:05Z" level=info msg=hit', "2025-01-02T03:04:05.000Z"],
    ["level=info ts=2025-01-02T03:04:05.678Z msg=hit", "2025-01-02T03:04:05.678Z"],
    ["2025/01/02 03:04:05 hit", "2025-01-02T03:04:05.000Z"],
    ["2025/01/02 03:04:05 first\n\tframe\nhit", "2025-01-02T03:04:05.000Z"],
    ["hit\n2025/01/02 03:04:05 later", null],
  ])("reads the time of %j", (line, time) => {
    expect(iso(scan(line).hits[0].time)).toBe(time);
  });

  it("knows the span of a log, and the newest time before the end", () => {
    const scanner = new LogScanner([demand()]);
    feed(scanner, pod, `---\n${PREFIX}a\n2025-01-02T04:00:00Z b\nc\n`);
    expect(iso(scanner.newestTime())).toBe("2025-01-02T04:00:00.000Z");
    const [{ log }] = scanner.finish(null);
    expect([log.firstTime, log.lastTime].map(iso)).toEqual(["2025-01-02T03:04:05.678Z", "2025-01-02T04:00:00.000Z"]);
  });

  it("joins the fragments of a rotated log", () => {
    const records = ["stdout P a h", "stderr F hit", "stdout P i", "stdout F t b", "stdout F", "stdout P hit"];
    const { hits } = scan(records.map((record) => PREFIX + record).join("\n"));
    expect(hits.map(({ line, text }) => `${line} ${text}`)).toEqual(["1 a hit b", "2 hit", "6 hit"]);
  });

  it("takes unit and host from the lines of a mixed journal", () => {
    const lines = [
      "Jan 02 03:04:05.678901 one kubenswrapper[1]: hit: a",
      "Jan 02 03:04:06 hit crio[2]: hit",
      "Jan 02 03:04:06 hit hyperkube[2]: miss",
      "Thu 2025-01-02 03:04:07 UTC two kubelet.service[3]: hit",
    ];
    const demands = [demand({ source: "journal", globs: ["kubelet"] })];
    const { hits } = scan(lines.join("\n"), { demands, target: journal });
    expect(hits.map(({ node, unit, text, time }) => [node, unit, text, iso(time)])).toEqual([
      ["one", "kubelet", "hit: a", "2025-01-02T03:04:05.678Z"],
      ["two", "kubelet", "hit", "2025-01-02T03:04:07.000Z"],
    ]);
  });

  it.each(["", "unable to retrieve container logs for cri-o://hit"])("counts %j as empty", (content) => {
    expect(scan(content)).toMatchObject({ log: { empty: true }, hits: [] });
    expect(scan(content).tail()).toEqual([]);
  });

  it.each([
    [Buffer.from("\ufeffé hit\r\n", "utf16le"), "é hit"],
    [Buffer.from("\ufeffé hit\r\n"), "é hit"],
    [Buffer.from("\xff hit", "latin1"), "\ufffd hit"],
  ])("decodes encoding %#", (bytes, text) => {
    expect(scan(bytes, { chunkSize: 1 }).hits[0].text).toBe(text);
  });

  it("extends the tail to a final panic, but not to one that was outlived", () => {
    const panic = `${"work\n".repeat(99)}panic: boom\n\ngoroutine 1 [running]:\n`;
    const frames = "main.run()\n\t/src/main.go:12 +0x1d\n".repeat(90);
    expect(
      scan(panic + frames, { limits: { lineBytes: 64 } })
        .tail()
        .map(({ text }) => text),
    ).toContain("panic: boom");
    expect(scan(panic + "work\n".repeat(99)).tail()).toHaveLength(60);
  });

  it("thins only the middle of a flood, and keeps its total", () => {
    const { hits } = scan(`${PREFIX}hit\n`.repeat(100_000));
    expect(total(hits)).toBe(100_000);
    expect(hits.length).toBeLessThanOrEqual(1702);
    expect([hits[199].line, total(hits.slice(0, 200))]).toEqual([200, 200]);
    expect([hits.at(-1000).line, total(hits.slice(-1000))]).toEqual([99_001, 1000]);
    expect(new Set(hits.slice(201, -1001).map(({ weight }) => weight))).toEqual(new Set([256]));
  });

  it("gives the last lines of a flood their own text and context, after their window was reused", () => {
    const lineAt = (number) => `${PREFIX}${number <= 50_000 ? "hit" : "calm"} ${number}`;
    const { hits } = scan(Array.from({ length: 120_000 }, (_, index) => lineAt(index + 1)).join("\n"));
    expect(hits.at(-1).line).toBe(50_000);
    for (const { line, text, context } of hits.slice(-1001)) {
      expect([text, context().lines]).toEqual([`hit ${line}`, [-2, -1, 0, 1, 2].map((step) => lineAt(line + step))]);
    }
  });

  it("keeps just the first matches when a demand says how many", () => {
    const { hits } = scan("hit\n".repeat(9000), { demands: [demand({ keep: 3000 })] });
    expect([hits.length, total(hits), hits.at(-1).line]).toEqual([3000, 3000, 3000]);
  });

  it("spends its budget alike in any order of files", () => {
    const sizes = [5, 900, 3000, 20_000];
    const run = (order) => {
      const scanner = new LogScanner([demand()], { matchBytes: 300_000, lineBytes: 256 });
      for (const size of order) feed(scanner, { ...pod, file: `f${sizes.indexOf(size)}` }, "hit\n".repeat(size));
      return scanner.finish(NOW).map(({ matches }) => matches.get("d").map(({ line, weight }) => ({ line, weight })));
    };
    const kept = run(sizes);
    expect(run(sizes.toReversed())).toEqual(kept);
    expect(kept.map(total)).toEqual(sizes);
    expect(kept.flat().length).toBeLessThan(1000);
  });
});
