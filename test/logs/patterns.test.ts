import { describe, expect, it } from "vitest";
import { levelOf } from "../../src/collect/logs/patterns/level.ts";
import { patternOf } from "../../src/collect/logs/patterns/pattern.ts";
import { LogScanner } from "../../src/collect/logs/scanner.ts";
import { gather, logPath, read } from "../collect/trees.ts";

const at = (second) => new Date(Date.parse("2031-03-04T09:00:00Z") + second * 1000);
const stamped = (lines) => lines.map(([second, text]) => `${at(second).toISOString()} ${text}\n`).join("");
/** A different word without digits for each number. */
const word = (number) => [...number.toString(10)].map((digit) => "abcdefghij"[digit]).join("");

it.each([
  ["E0304 09:00:00.000000       1 a.go:1] oh", "error"],
  ["F0304 09:00:00.000000       1 a.go:1] oh", "fatal"],
  ["I0304 09:00:00.000000       1 a.go:1] failed to care", null],
  ['{"msg":"ERROR ahead, it failed","level":"info"}', null],
  ['{"ts":1,"severity": "WARNING","msg":"slow"}', "warning"],
  ['{"msg":"sync","error":"boom"}', "error"],
  ['time="2031-03-04T09:00:00Z" level=error msg=oh', "error"],
  ["ts=2031-03-04T09:00:00Z caller=errors.go:3 level=debug msg=failed", null],
  ["ERRO[0003] oh", "error"],
  ["\x1b[31mERROR\x1b[0m oh", "error"],
  ["2031-03-04T09:00:00Z\terror\tsetup\toh", "error"],
  ["2031-03-04 09:00:00,917 INFO     app: a retry failed", null],
  ["2031-03-04 09:00:00.1 [main] WARN  o.e.Thing - slow", "warning"],
  ["2031-03-04 09:00:00.521 UTC [25] PANIC:  oh", "fatal"],
  ["2031-03-04 09:00:00.521 UTC [25] LOG:  could not receive data", null],
  ["ovs|00012|netdev|ERR|oh", "error"],
  ["2031/03/04 09:00:00 [emerg] 1#1: oh", "fatal"],
  ["panic: boom", "fatal"],
  ["nf_conntrack: table full, dropping packet", "error"],
  ["2021-08-03 09:45:37.123456 W | wal: sync duration of 3.4s, expected less than 1s", "warning"],
  ["2021-08-03 09:45:37.123456 I | embed: rejected connection (error EOF)", null],
  ["KeyError: 'a'", "error"],
  ["Caused by: java.io.IOException: oh", "error"],
  ["a.service: Failed with result 'exit-code'.", "error"],
  ["blk_update_request: I/O error, dev sda, sector 8", "error"],
  ["/bin/sh: line 3: jq: command not found", "error"],
  ["chmod: changing permissions of '/a': Operation not permitted", "error"],
  ["touch: /a: Read-only file system", "error"],
  ["flag provided but not defined: -x", "error"],
  ["+ echo failed", null],
  ["\tat a.B.error(B.java:3)", null],
  ["finished, error: <nil>, 0 failed, no error", null],
  ["running --ignore-error /var/log/error.log", null],
  ["", null],
])("the level of %j is %s", (text, level) => expect(levelOf(text)).toBe(level));

it.each([
  [
    "E0304 09:00:00.000000      17 a.go:88] pod web-6b8d7c9f5-t8w2n: dial tcp 10.0.0.5:443: x509: bad",
    "a.go:*] pod *: dial tcp *: x509: bad",
  ],
  ['time="2031-03-04T09:00:00Z" dns-bcdfg took 1.5s on eth0', 'time="*" * took * on eth0'],
])("the pattern of %j", (text, pattern) => expect(patternOf(text)).toBe(pattern));

it("tells long lines apart by their end", () => {
  const wrapped = "failed to sync: ".repeat(200);
  expect(patternOf(`${wrapped}no space`)).toMatch(/^failed to sync.* … .*no space$/);
});

describe("the patterns of an input", () => {
  const brief = ({ items }) => items.map((one) => [patternOf(one.text), one.count, one.firstTime, one.time, one.line]);

  it("count the lines of a container, its rotated files included", async () => {
    const facts = await read(
      gather({
        [logPath("a", "p", "c", "rotated/0.log.1")]: stamped([[1, "error: try 1"]]),
        [logPath("a", "p", "c")]: stamped([
          [2, "error: try 2"],
          [3, "fine"],
          [4, "error: try 30"],
        ]),
        [logPath("a", "p", "c", "previous.log")]: stamped([[0, "error: try 0"]]),
      }),
    );
    expect(brief(facts.logPatterns({ namespace: "a", name: "p" }))).toEqual([
      ["error: try *", 1, +at(0), +at(0), 1],
      ["error: try *", 3, +at(1), +at(4), 3],
    ]);
    expect(facts.logPatterns({ namespace: "a", name: "q" }).gaps).toMatchObject([{ minor: false }]);
    expect(facts.tail("a", "p", "c", "current").items).toHaveLength(3);
    expect(facts.tail("a", "p", "c").items).toHaveLength(1);
  });

  it("keep a journal's nodes apart, and its processes together", async () => {
    const line = (host, pid) => `Mar 04 09:00:0${pid}.000000 ${host} crio[${pid}]: level=error msg=oh\n`;
    const journal = line("master-0", 1) + line("master-1", 2) + line("master-0", 3);
    const facts = await read(gather({ "host_service_logs/masters/crio_service.log": journal }));
    expect(facts.logPatterns().items.map(({ node, unit, count }) => [node, unit, count])).toEqual([
      ["master-1", "crio", 1],
      ["master-0", "crio", 2],
    ]);
  });

  it.each([
    ["usage text", ["what is -x?", "Usage:", ...Array(300).fill("  -y   a flag")]],
    ["a long dump", ["fatal error: oh", ...Array(5000).fill("\t/src/a.go:1")]],
    ["a noisy shutdown", ["error: oh", ...Array(200).fill("stopping a worker")]],
  ])("leave the reason in a tail that ends in %s", async (_, ending) => {
    const lines = [[0, "error: long ago"], ...Array(99).fill([1, "work"]), ...ending.map((text) => [60, text])];
    const facts = await read(gather({ [logPath("a", "p", "c")]: stamped(lines) }));
    const texts = facts.tail("a", "p", "c").items.map(({ text }) => text);
    expect([texts.includes(ending[0]), texts.includes("error: long ago")]).toEqual([true, false]);
  });
});

describe("many different errors", () => {
  function scan(logs, limits) {
    const scanner = new LogScanner([], { lineBytes: 1024, ...limits });
    for (const [file, text] of logs) {
      const sink = scanner.open({ file, source: "pod", namespace: "a", pod: file, container: "c", patterns: true });
      sink.write(Buffer.from(text));
      sink.end(false);
    }
    return scanner.finish(null).map((log) => ({
      lost: log.lostErrorLines,
      counts: Object.fromEntries(log.patterns().map(({ example, count }) => [example.text, count])),
    }));
  }
  const flood = (count) =>
    Array.from({ length: count }, (_, line) => `error: ${line % 100 === 0 ? "steady" : word(line)}\n`).join("");

  it("leave the frequent and the latest ones, and an exact total", () => {
    const [{ lost, counts }] = scan([["a", flood(10_000)]]);
    expect(counts).toMatchObject({ "error: steady": 100, "error: jjjj": 1 });
    expect(Object.keys(counts).length).toBeLessThan(510);
    expect(Object.values(counts).reduce((sum, count) => sum + count, lost)).toBe(10_000);
  });

  it("share the budget in the same way in any order", () => {
    const logs = [300, 5, 120].map((count) => [`log${count}`, flood(count)]);
    const found = scan(logs, { patternBytes: 50_000 });
    expect(found.map(({ lost }) => lost > 0)).toEqual([true, true, false]);
    expect(scan(logs.toReversed(), { patternBytes: 50_000 })).toEqual(found);
  });
});
