import fc from "fast-check";
import { expect, it } from "vitest";
import { structuredKeys } from "../../src/kubernetes/structured-keys.ts";

const klog = "E0102 03:04:05.678901       1 a.go:9]";

it.each([
  [`${klog} controller "msg"="Not \\"ready\\"" "index"=1`, { level: "error", msg: 'Not "ready"', index: "1" }],
  [
    `2030-01-02T03:04:05.1Z ${klog} "Failed a=b" pod={"name":"x y"} n=2`,
    { level: "error", msg: "Failed a=b", pod: '{"name":"x y"}', n: "2" },
  ],
  [`${klog} plain words`, { level: "error" }],
  [
    '{"id":18446744073709551615,"in":{"a":"}"},"msg":"x\\ny","ok":true}',
    { id: "18446744073709551615", in: '{"a":"}"}', msg: "x\ny", ok: "true" },
  ],
  ['{"level":"warn","msg":"cut of', { level: "warn", msg: "cut of" }],
  [
    '2030-01-02T03:04:05Z\tINFO\tsetup\tStarting\t{"name": "x", "n": 1}',
    { level: "info", logger: "setup", msg: "Starting", name: "x", n: "1" },
  ],
  [
    'time="03:04" level=info msg="a b" empty= url=/a?b=c',
    { time: "03:04", level: "info", msg: "a b", empty: "", url: "/a?b=c" },
  ],
  ["nothing here", {}],
])("reads %s", (line, expected) => expect(Object.fromEntries(structuredKeys(line))).toEqual(expected));

it("gives back any text that JSON quoted", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(structuredKeys(JSON.stringify({ a: text, b: 1 })).get("a")).toBe(text);
      expect(structuredKeys(`${klog} a=${JSON.stringify(text)} b=1`).get("a")).toBe(text);
    }),
    { seed: 1 },
  );
});
