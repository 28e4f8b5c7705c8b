import { describe, expect, it, vi } from "vitest";
import { printAll } from "../../src/cli/output/terminal.ts";
import { collect } from "../../src/collect/collect.ts";
import { LogShelf } from "../../src/explore/logs/shelf.ts";
import { workspace } from "../cli/workspace.ts";
import { logPath, pack } from "../collect/trees.ts";
import { files, folder, lines, NODE, opened, PASSWORD } from "./cluster.ts";

const textsOf = async (input, question) => [...(await input.logs(question)).lines].map(({ text }) => text);
const LONG = logPath("big", "pod", "app");
const numbered = (count, text = (index) => `request ${index} was served`) =>
  Array.from({ length: count }, (_, index) => lines(["09:00:00", text(index + 1)])).join("");

describe.each([[true], [false]])("with once: %s", (once) => {
  it.each([
    [{ pods: "shop/web-*/app" }, ["old", "one", "starting", "error: no table 17", "two", "three"]],
    [{ pods: "web-b-1", namespace: "shop", runs: "previous" }, ["error: no table 16"]],
    [
      { pods: "deploy/web", namespace: "shop", runs: "all", grep: "table \\d" },
      ["error: no table 16", "error: no table 17"],
    ],
    [{ pods: "shop/*", tail: 2 }, ["two", "three"]],
    [{ pods: "shop/*", since: "90s", until: "2031-03-04T10:00:35Z" }, ["starting", "error: no table 17"]],
    [{ pods: "shop/*", grep: "TWO", ignoreCase: true, context: 1 }, ["one", "two", "three"]],
    [{ journal: "kubelet" }, ["first", "second", "third"]],
    [{ journal: "kubelet", node: "*-1" }, ["second"]],
    [{ journal: "kubelet", pods: "shop/web-b-2", since: "1h" }, ["first", "one", "second", "two", "third", "three"]],
    [{ pods: "shop/*", grep: PASSWORD }, []],
    [{ around: "pod-crashloop" }, ["error: no table 16", "starting", "error: no table 17"]],
  ])("%j", async (question, expected) => {
    expect(await textsOf(await opened({}, { once }), question)).toEqual(expected);
  });

  it("finds a line and its context wherever the blocks of a long log end", async () => {
    const wanted = (index) => index % 577 === 0;
    const input = await opened(
      { [LONG]: numbered(30_000, (index) => `${wanted(index) ? "needle" : "hay"} ${index}`) },
      { once },
    );
    const found = [...(await input.logs({ pods: "big/pod/app", grep: "needle", context: 30 })).lines];
    const near = Array.from({ length: 30_000 }, (_, index) => index + 1).filter(
      (line) => line > 100 && (line + 30) % 577 <= 60 && line < 29_900,
    );
    expect(found.map(({ line }) => line)).toEqual(near);
    expect(found.every(({ line, text, context }) => text.endsWith(` ${line}`) && context !== wanted(line))).toBe(true);
  });
});

it("reads an opened input once for all its questions", async () => {
  const seen = [];
  const input = await opened({}, { onProgress: ({ bytesRead }) => seen.push(bytesRead) });
  await input.table({ kind: "pods" });
  const reports = seen.length;
  await Promise.all([
    input.logs({ pods: "*" }),
    input.diagnose(),
    input.changes(),
    input.query("Secret"),
    input.timeline(),
  ]);
  expect([reports > 0, seen.length]).toEqual([true, reports]);
});

it("redacts a key whose lines lie in several blocks", async () => {
  const body = (index) => `MIIEow${index}`.padEnd(64, "Qx7");
  const key = numbered(1500, (index) => (index === 1 ? "-----BEGIN RSA PRIVATE KEY-----" : body(index)));
  const texts = await textsOf(await opened({ [LONG]: key }, { once: true }), { pods: "big/pod/app" });
  expect([texts.length, texts.filter((text) => text.includes("Qx7"))]).toEqual([1500, []]);
});

it("hides hosts, and finds their stand-ins", async () => {
  const input = await opened({}, { anonymize: true });
  const [, line] = await textsOf(input, { pods: "shop/db-0" });
  expect(line).toMatch(/^login password=\[REDACTED\] from host/);
  expect(await textsOf(input, { pods: "shop/*", grep: line.split(" ").at(-1) })).toEqual([line]);
  expect(await textsOf(input, { pods: "shop/*", grep: NODE })).toEqual([]);
});

it("folds lines into patterns, errors first", async () => {
  const input = await opened({ [LONG]: numbered(5000) }, { once: true });
  const { patterns, totalLines } = await input.logPatterns({ pods: ["big/*", "shop/web-b-1"], runs: "all" });
  expect(totalLines).toBe(5003);
  expect(patterns.map(({ pattern, count, level, example }) => [pattern, count, level, example.line])).toEqual([
    ["error: no table *", 2, "error", 2],
    ["request * was served", 5000, null, 5000],
    ["starting", 1, null, 1],
  ]);
  expect(patterns[0]).toMatchObject({ firstTime: "2031-03-04T09:59:59.000Z", lastTime: "2031-03-04T10:00:31.000Z" });
});

it("packs what is over the budget, and gives up past a second one", async () => {
  const inputs = [{ name: "a.tar", content: await pack(files({ [LONG]: numbered(5000) })) }];
  const shelfWith = async (packed) => {
    const logTap = new LogShelf({ wants: (role) => role.namespace === "big" }, { plain: 1000, packed });
    await collect(inputs, { kinds: [], logs: [] }, { logTap });
    return logTap;
  };
  const roomy = await shelfWith(100_000);
  const log = roomy.contentOf(roomy.logs.find(({ file }) => file === LONG));
  expect(log.text(log.blocks.length - 1, log.blocks.at(-1).count - 1)).toBe("request 5000 was served");
  expect((await shelfWith(1000)).overflowed).toBe(true);
});

describe("the command", () => {
  const logs = (...args) =>
    workspace(folder("mg", { [LONG]: lines(["09:00:00", "\x1b[2Jwiped"]) })).call("logs", "mg", ...args);

  it("names each line's log and number, and tells of previous logs", async () => {
    expect(await logs("shop/web-b-1/app", "--grep", "error", "-C", "1")).toMatchObject({
      stdout:
        "2031-03-04T10:00:30.000Z web-b-1/app:1- starting\n2031-03-04T10:00:31.000Z web-b-1/app:2: error: no table 17\n",
      stderr: expect.stringContaining("1 container has a previous log"),
    });
  });

  it("gives the file in JSON", async () => {
    const { lines: found } = JSON.parse((await logs("shop/web-b-1/app", "-p", "--format", "json")).stdout);
    expect(found).toMatchObject([{ file: logPath("shop", "web-b-1", "app", "previous.log"), line: 1, previous: true }]);
  });

  it("passes no escape to the terminal", async () => {
    expect((await logs("big/pod/app", "--no-prefix")).stdout).toBe("\\x1b[2Jwiped\n");
  });

  it.each([
    ["shpo/*/*", 'Did you mean "shop"'],
    ["shop/db-0/app -p", "no previous log"],
    ["--journal crio", "The units with logs are kubelet"],
    ["--around 99", "there is no finding"],
    ["shop/* --since yesterday", "neither a time"],
    ["--tail 5", "name the logs"],
  ])("refuses %s", async (args, message) => {
    expect(await logs(...args.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it("stops making lines when the reader has left", async () => {
    const write = vi.spyOn(process.stdout, "write").mockImplementation((_, done) => done({ code: "EPIPE" }));
    const taken = await printAll(Array(100_000).fill("a line of a log\n")).finally(() => write.mockRestore());
    expect(taken).toBeLessThan(2000);
  });
});
